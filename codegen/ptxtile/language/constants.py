"""Values and functions that exist at compile time only."""

from __future__ import annotations

import copy
import enum
import functools
import linecache
import operator
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, TypeVar, overload

if TYPE_CHECKING:

    class Open:
        """A base for classes whose operators and methods are attached after their definition."""

        def _operator(self, other: Any) -> Any: ...

        def __getattr__(self, name: str) -> Any: ...

        to: Any
        cast: Any
        T: Any
        __abs__: Any
        __neg__: Any
        __pos__: Any
        __invert__: Any
        __getitem__: Any
        __setitem__: Any
        __pow__ = __rpow__ = __matmul__ = _operator
        __rand__ = __ror__ = __rxor__ = __rlshift__ = __rrshift__ = _operator
        __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = _operator
        __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = _operator
        __and__ = __or__ = __xor__ = __lshift__ = __rshift__ = __pow__ = __rpow__ = _operator
        __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = _operator

else:
    Open = object

TRITON_MAX_TENSOR_NUMEL: Final = 1 << 20
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Record = TypeVar("_Record")


class PropagateNan(enum.Enum):
    NONE = 0
    ALL = 1


class const:
    """Annotates a pointer parameter that the kernel does not store through."""


class constexpr_type:
    """What `.type` gives for a compile-time value."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        if isinstance(self.value, tuple) and hasattr(other, "types"):  # a tuple's type lists its items'
            return list(other.types) == list(map(constexpr_type, self.value))
        return isinstance(other, constexpr_type) and bool(self.value == other.value)

    def __hash__(self) -> int:
        return hash(self.value)

    def __repr__(self) -> str:
        return f"constexpr_type[{self.value!r}]"


class constexpr(Open):
    """Marks a parameter, a name or a global as known at compile time.

    Inside a kernel such a value is the bare Python object: the front end unwraps what it reads.
    """

    __slots__ = ("value",)
    value: Any

    def __init__(self, value: Any) -> None:
        object.__setattr__(self, "value", unwrap(value))

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("a tl.constexpr cannot change: bind the name to a new one")

    def __reduce__(self) -> tuple[Any, ...]:
        return constexpr, (self.value,)

    def __repr__(self) -> str:
        return f"constexpr[{self.value}]"

    def __hash__(self) -> int:
        return hash(self.value)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __index__(self) -> int:
        return operator.index(self.value)

    def __int__(self) -> int:
        return int(self.value)

    def __float__(self) -> float:
        return float(self.value)

    def __iter__(self) -> Iterator[Any]:
        yield from self.value

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.value(*args, **kwargs)

    @property
    def type(self) -> constexpr_type:
        return constexpr_type(self.value)


def unwrap(value: Any) -> Any:
    return value.value if isinstance(value, constexpr) else value


def plain(value: Any) -> Any:
    """A host object as a kernel sees it: no constexpr wrappers, lists or NumPy scalars."""
    if isinstance(value, constexpr):
        value = value.value
    if isinstance(value, (tuple, list)):
        return same_sequence(value, [plain(item) for item in value])
    is_numpy_scalar = type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0
    return value.item() if is_numpy_scalar else value


class KernelList(tuple[Any, ...]):
    """A list that a kernel made. Changing it makes a new version, which has the same `identity`."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self.identity = object()

    def __add__(self, other: tuple[Any, ...]) -> KernelList:
        return KernelList(super().__add__(other))

    def __mul__(self, count: SupportsIndex) -> KernelList:
        return KernelList(super().__mul__(count))

    __rmul__ = __mul__


def same_sequence(model: Any, items: list[Any]) -> tuple[Any, ...]:
    """`items` as a tuple, which is a named one if `model` is, or as the next version of a kernel's list."""
    if type(model) is KernelList:
        version = KernelList(items)
        version.identity = model.identity
        return version
    return model._make(items) if hasattr(model, "_fields") else tuple(items)


def _forward(name: str) -> None:
    function = getattr(operator, f"__{name}__")

    def direct(*operands: Any) -> constexpr:
        return constexpr(function(*map(unwrap, operands)))

    setattr(constexpr, f"__{name}__", direct)
    if hasattr(int, f"__r{name}__"):
        setattr(constexpr, f"__r{name}__", lambda self, other: direct(other, self))


for _name in (
    *("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor", "lshift", "rshift"),
    *("lt", "le", "gt", "ge", "eq", "ne", "neg", "pos", "invert", "getitem"),
):
    _forward(_name)


def _source_of(fn: Callable[..., Any]) -> str:
    """Its text from `def` on, which torch.compile hashes; empty if there is none."""
    code = getattr(fn, "__code__", None)
    if code is None:
        return ""
    last = max([line or 0 for _, _, line in code.co_lines()], default=0)
    text = "".join(linecache.getlines(code.co_filename)[code.co_firstlineno - 1 : last])
    start = re.search(r"^[ \t]*def ", text, re.MULTILINE)
    return textwrap.dedent(text[start.start() :]) if start else ""


def ignoring_semantic(function: _Function) -> _Function:
    """Libraries extend Triton with Python functions that hand its `_semantic` on to each one they call."""

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if kwargs and kwargs.pop("_semantic", call) is not call:
            args, kwargs = plain(args), {name: plain(value) for name, value in kwargs.items()}
        return function(*args, **kwargs)

    return call  # type: ignore[return-value]


def constexpr_function(fn: _Function) -> _Function:
    """Let kernels call an ordinary Python function while they compile. Its result is a constexpr."""

    @functools.wraps(fn)
    def call(*args: Any, **kwargs: Any) -> Any:
        return fn(*map(unwrap, args), **{name: unwrap(value) for name, value in kwargs.items()})

    vars(call).update(fn=fn, runs_at_compile_time=True, src=_source_of(fn))
    return call  # type: ignore[return-value]


@overload
def must_use_result(x: str) -> Callable[[_Function], _Function]: ...
@overload
def must_use_result(x: _Function, s: Any = "") -> _Function: ...
def must_use_result(x: Any, s: Any = "") -> Any:
    """Makes it an error to discard a function's result. As a decorator, it may take advice for that error."""
    if isinstance(x, str):
        return lambda function: must_use_result(function, x)
    x.unused_result_advice = s if isinstance(s, str) else ""
    return x


def aggregate(cls: type[Any]) -> type[Any]:
    """Make a class of annotated fields into a record that kernels can build, pass and carry."""
    fields = [name for base in reversed(cls.__mro__) for name in vars(base).get("__annotations__", ())]
    cls.aggregate_fields = names = tuple(dict.fromkeys(fields))

    def initialise(self: Any, *args: Any, **kwargs: Any) -> None:
        given = dict(zip(names, args, strict=False))
        missing = [name for name in names if name not in given | kwargs and not hasattr(cls, name)]
        if len(args) > len(names) or missing or any(name in given or name not in names for name in kwargs):
            raise TypeError(f"{cls.__name__} takes one value for each of {', '.join(names)}")
        vars(self).update(given, **kwargs)

    if "__init__" not in vars(cls):
        cls.__init__ = initialise
    return cls


def aggregate_replace(instance: _Record, /, **changes: Any) -> _Record:
    """A copy of an aggregate, with some of its fields changed."""
    kind = type(instance)
    if not hasattr(kind, "aggregate_fields"):
        raise TypeError(f"tl.aggregate_replace takes an instance of an @aggregate class, not {instance!r}")
    if unknown := changes.keys() - kind.aggregate_fields:  # type: ignore[attr-defined]
        raise TypeError(f"{kind.__name__} has no field `{min(unknown)}`")
    made = copy.copy(instance)
    vars(made).update(changes)
    return made
