"""The types that a kernel can name, each standing for one element type of the IR."""

from __future__ import annotations

import enum
import math
from collections.abc import Sequence
from typing import Any, ClassVar, Final, NamedTuple

from ptxtile.ir import types
from ptxtile.ir.types import Element


class Signedness(enum.Enum):
    SIGNED = 0
    UNSIGNED = 1


class Category(enum.Enum):
    BOOLEAN = 0
    INTEGRAL = 1
    FLOATING = 2


# name: (mantissa bits, exponent bias)
_FLOAT_FORMATS: Final = {
    "fp8e4b15": (3, 15),
    "fp8e4nv": (3, 7),
    "fp8e4b8": (3, 8),
    "fp8e5": (2, 15),
    "fp8e5b16": (2, 16),
    "fp16": (10, 15),
    "bf16": (7, 127),
    "fp32": (23, 127),
    "fp64": (52, 1023),
}
_BY_NAME: Final[dict[str, dtype]] = {}
_BY_ELEMENT: Final[dict[Element, dtype]] = {}


class dtype:
    """A scalar type. There is one object for each, so `is` and `==` agree."""

    SIGNEDNESS: ClassVar = Signedness
    KIND: ClassVar = Category
    SINT_TYPES: ClassVar = ["int8", "int16", "int32", "int64"]
    UINT_TYPES: ClassVar = ["int1", "uint8", "uint16", "uint32", "uint64"]
    FP_TYPES: ClassVar = list(_FLOAT_FORMATS)
    STANDARD_FP_TYPES: ClassVar = ["fp16", "bf16", "fp32", "fp64"]
    OTHER_TYPES: ClassVar = ["void"]

    name: str
    element: Element
    primitive_bitwidth: int
    itemsize: int
    int_bitwidth: int  # integers only
    int_signedness: Signedness
    fp_mantissa_width: int  # floats only
    exponent_bias: int
    element_ty: dtype  # pointers and tiles only
    has_values = True  # false of the types that can be named, but not held by a tensor

    def __new__(cls, name: str) -> dtype:
        if name not in _BY_NAME:
            raise ValueError(f"no type is called {name!r}; the names are {', '.join(_BY_NAME)}")
        return _BY_NAME[name]

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype, (self.name,)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"triton.language.{self.codegen_name()}"  # torch.compile evaluates this text

    def __eq__(self, other: object) -> bool:
        return self is getattr(other, "value", other)  # a constexpr may hold the other type

    __hash__ = object.__hash__

    def codegen_name(self) -> str:
        """Its name as an attribute of the language."""
        return self.name.replace("fp", "float").replace("bf", "bfloat")

    @property
    def scalar(self) -> dtype:
        return self

    def with_element_ty(self, element_ty: dtype) -> dtype:
        return element_ty

    def kind(self) -> Category:
        if self.is_floating():
            return Category.FLOATING
        return Category.BOOLEAN if self is int1 else Category.INTEGRAL

    @staticmethod
    def is_dtype(name: str) -> bool:
        return name in _BY_NAME

    def is_floating(self) -> bool:
        return self.name in _FLOAT_FORMATS

    def is_standard_floating(self) -> bool:
        return self.name in self.STANDARD_FP_TYPES

    def is_fp8(self) -> bool:
        return self.name.startswith("fp8")

    def is_int_signed(self) -> bool:
        return self.name in self.SINT_TYPES

    def is_int_unsigned(self) -> bool:
        return self.name in self.UINT_TYPES

    def is_int(self) -> bool:
        return self.name in self.SINT_TYPES or self.name in self.UINT_TYPES

    def is_bool(self) -> bool:
        return self is int1

    def is_ptr(self) -> bool:
        return isinstance(self, pointer_type)

    def is_block(self) -> bool:
        return isinstance(self, block_type)

    def is_const(self) -> bool:
        return isinstance(self, pointer_type) and self.const

    def get_int_max_value(self) -> int:
        return self.get_int_min_value() + (1 << self.int_bitwidth) - 1

    def get_int_min_value(self) -> int:
        return -(1 << (self.int_bitwidth - 1)) if self.is_int_signed() else 0


class pointer_type(dtype):
    """The address of an `element_ty` in global memory. Nothing is stored through a `const` one."""

    address_space = 1
    primitive_bitwidth = 64
    itemsize = 8
    const: bool

    def __new__(cls, element_ty: dtype, address_space: int = 1, const: bool = False) -> pointer_type:
        element_ty = getattr(element_ty, "value", element_ty)
        if not isinstance(element_ty, dtype) or isinstance(element_ty, block_type):
            raise TypeError(f"a pointer points at a scalar type, not at {element_ty!r}")
        name = f"{'const_' * const}pointer<{element_ty}>"
        if name not in _BY_NAME:
            made = object.__new__(cls)
            made.name, made.element_ty, made.const = name, element_ty, const
            made.element = types.pointer(element_ty.element)
            _BY_NAME.setdefault(name, made)
        found = _BY_NAME[name]
        assert isinstance(found, pointer_type)
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        return pointer_type, (self.element_ty, 1, self.const)

    def __repr__(self) -> str:
        return self.name


class block_type(dtype):
    """The type of a tile: what `x.type` gives when `x` has a shape."""

    shape: tuple[int, ...]

    def __new__(cls, element_ty: dtype, shape: Sequence[int]) -> block_type:
        made = object.__new__(cls)
        made.element_ty, made.shape = element_ty, tuple(map(int, shape))
        made.name = f"<{made.shape}, {element_ty}>"
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return block_type, (self.element_ty, self.shape)

    def __repr__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, block_type) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def scalar(self) -> dtype:
        return self.element_ty

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.numel * self.element_ty.itemsize

    def get_block_shapes(self) -> tuple[int, ...]:
        return self.shape

    def with_element_ty(self, element_ty: dtype) -> dtype:
        return block_type(element_ty, self.shape)


def _define(name: str, element: Element, *, has_values: bool = True) -> dtype:
    made = _BY_NAME[name] = object.__new__(dtype)
    made.name, made.element, made.has_values = name, element, has_values
    made.primitive_bitwidth, made.itemsize = element.bits, element.bits // 8
    if has_values:
        _BY_ELEMENT[element] = made
    if made.is_int():
        made.int_bitwidth = element.bits
        made.int_signedness = Signedness.SIGNED if element.is_signed else Signedness.UNSIGNED
    elif made.is_floating():
        made.fp_mantissa_width, made.exponent_bias = _FLOAT_FORMATS[name]
    setattr(dtype, f"is_{name}", lambda self: self is made)  # is_fp16, is_uint8 and the like
    return made


int1: Final = _define("int1", types.bool_)
int8: Final = _define("int8", types.int8)
int16: Final = _define("int16", types.int16)
int32: Final = _define("int32", types.int32)
int64: Final = _define("int64", types.int64)
uint8: Final = _define("uint8", types.uint8)
uint16: Final = _define("uint16", types.uint16)
uint32: Final = _define("uint32", types.uint32)
uint64: Final = _define("uint64", types.uint64)
float8e4nv: Final = _define("fp8e4nv", types.float8e4)
float8e5: Final = _define("fp8e5", types.float8e5)
float16: Final = _define("fp16", types.float16)
bfloat16: Final = _define("bf16", types.bfloat16)
float32: Final = _define("fp32", types.float32)
float64: Final = _define("fp64", types.float64)
# No NVIDIA instruction knows this format: its values are bytes, converted by way of float16.
float8e4b15: Final = _define("fp8e4b15", types.uint8)
_BY_ELEMENT[types.uint8] = uint8
float8e4b8: Final = _define("fp8e4b8", types.uint8, has_values=False)
float8e5b16: Final = _define("fp8e5b16", types.uint8, has_values=False)
void: Final = _define("void", types.uint8, has_values=False)
pi32_t: Final = pointer_type(int32)


def of_element(element: Element) -> dtype:
    """The language's type for an element type of the IR."""
    return _BY_ELEMENT.get(element) or pointer_type(of_element(element.target))


def get_int_dtype(bitwidth: int, signed: bool) -> dtype:
    if bitwidth == 1:
        return int1
    return dtype(f"{'int' if signed else 'uint'}{int(bitwidth)}")


def str_to_ty(name: str, c: object = None) -> dtype:
    """The type written `name` in a signature, such as "i32", "*fp16" or, if read-only, "*kfp16"."""
    if name.startswith("*"):
        return pointer_type(str_to_ty(name[1:].removeprefix("k")), const=name.startswith("*k"))
    if name in ("u1", "B"):
        return int1
    if name[1:].isdigit() and name[0] in "iu":
        return get_int_dtype(int(name[1:]), name[0] == "i")
    return dtype(name)


def of_annotation(annotation: object) -> dtype | None:
    """The type that a parameter's annotation, evaluated or still a string, fixes for its argument."""
    if isinstance(annotation, dtype):
        return annotation
    name = annotation if isinstance(annotation, str) else getattr(annotation, "__name__", "")
    name = name.strip("'\" ")
    head, bracket, inside = name.partition("(")
    if bracket:
        pointee = of_annotation(inside[:-1]) if head.endswith("pointer_type") else None
        return pointee and pointer_type(pointee)
    name = name.rpartition(".")[2].replace("bfloat", "bf").replace("float", "fp")
    try:
        return {"int": int32, "fp": float32, "bool": int1}.get(name) or str_to_ty(name)
    except ValueError:
        return None


class tuple_type(NamedTuple):
    """What `.type` gives for a tuple."""

    types: Sequence[object]
    fields: Sequence[str] | None = None


class tensor_descriptor_type(NamedTuple):
    """What `.type` gives for a tensor descriptor."""

    block_type: block_type
    shape_type: tuple_type
    strides_type: tuple_type
