"""Builds kernels and device functions, one call for each instruction."""

from __future__ import annotations

import contextlib
import math
import numbers
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

import attrs

from ptxedsl.comparing import UNFINISHED
from ptxedsl.errors import Location, PtxError
from ptxedsl.instruction import Instruction, fitting_integer
from ptxedsl.names import check_name, check_unreserved
from ptxedsl.opcodes import Opcodes
from ptxedsl.operands import (
    FloatLiteral,
    Initializer,
    Label,
    Not,
    Register,
    Signature,
    SymbolAddress,
    TargetList,
    Variable,
    leaves,
)
from ptxedsl.spaces import Space
from ptxedsl.statements import Comment, Function, Item, Loc, Pragma, Scope, Statement, walk
from ptxedsl.types import TYPES, Kind, Named, Type, b8, f16, f32, f64, pred, u64

Extents: TypeAlias = int | Sequence[int]
Condition: TypeAlias = Register[Literal["pred"]] | Not
_Global = TypeVar("_Global", Variable, Function)


@attrs.frozen(eq=False, repr=False)
class InsertionPoint:
    """A place in a body at which statements can still be added."""

    statements: list[Statement | InsertionPoint] = attrs.field(factory=list)


@attrs.frozen(eq=False, repr=False)
class Loop:
    """Branch to `again` to go round once more, and to `done` to leave."""

    again: Label
    done: Label


def _extents(extents: Extents) -> tuple[int, ...]:
    return tuple(map(int, extents)) if isinstance(extents, Iterable) else (int(extents),)


def _initializer(values: Iterable[Any], type: Type) -> tuple[Initializer, ...]:
    def scalar(value: Any) -> Initializer:
        if isinstance(value, Variable | Signature):
            return SymbolAddress(value)
        if isinstance(value, SymbolAddress | FloatLiteral):
            return value
        if type is f32 or type is f64:
            return FloatLiteral.of(float(value), type.bits)
        if not isinstance(value, numbers.Integral) or type.kind is Kind.FLOAT:
            raise PtxError(
                f"{value!r} cannot initialise a {type} array: give integers, or a .b type and bits"
            )
        return fitting_integer(int(value), type)

    return tuple(map(scalar, values))


def _check_substituted(statements: Sequence[Statement], integers: set[int]) -> None:
    """Integers that Python puts into a fragment must fit, as they must in any other call."""
    for statement in walk(statements) if integers else ():
        if isinstance(statement, Instruction):
            for operand, use in zip(statement.operands, statement.uses, strict=True):
                for leaf in leaves(operand):
                    if use.type and isinstance(leaf, int) and leaf in integers:
                        fitting_integer(leaf, use.type)


def _checked(type: Type) -> Type:
    if not isinstance(type, Type):
        raise PtxError(f"{type!r} is not a PTX type, such as ptxedsl.u32")
    return type


def _checked_condition(condition: Condition, name: str) -> Condition:
    if not isinstance(condition, Register | Not):
        raise PtxError(f"{name} takes a .pred register, not {condition!r}: test Python values with `if`")
    return condition


def _check_deferred(condition: object, name: str) -> None:
    if not callable(condition):
        raise PtxError(
            f"{name} takes a function that emits the test, as in {name}(lambda: k.setp.lt.u32(i, n))"
        )


def _storage(type: Type, in_call: bool = True) -> Type:
    """`ld` and `st` move halves as bits, and so do calls with narrow integers."""
    as_bits = _checked(type) is f16 or type.lanes > 1 or (in_call and type.is_integer and type.bits < 32)
    return TYPES[f"b{type.bits}"] if as_bits else type.register_type


class Builder(Opcodes):
    """What kernels and device functions have in common."""

    def __init__(self, name: str) -> None:
        self.name = check_unreserved(name)
        self.location: Location | None = None
        self._owner = object()
        UNFINISHED[self._owner] = self
        self._parameters: list[Variable] = []
        self._globals: dict[int, Item | DeviceFunction] = {}  # by identity, in the order of first use
        self._declarations, self._arguments, self._entry = (
            InsertionPoint(),
            InsertionPoint(),
            InsertionPoint(),
        )
        self._point = self._body = InsertionPoint([self._declarations, self._arguments, self._entry])
        self._emit: Callable[[Statement | InsertionPoint], None] = self._point.statements.append
        self._open_branch: tuple[InsertionPoint, Label] | None = None

    # Values

    def register(self, type: Type[Named], name: str | None = None) -> Register[Named]:
        """A fresh register, to be written with `out=`."""
        if _checked(type).kind is Kind.OPAQUE:
            raise PtxError(f"no register can be a {type}: keep its handle in a .u64")
        return Register(type.register_type, name and check_name(name), self._owner)

    def parameter(self, name: str, type: Type[Named]) -> Register[Named]:
        """Add a scalar parameter, and give the register that holds its argument."""
        stored = _storage(type, in_call=isinstance(self, DeviceFunction))
        return self._load(self._add_parameter(Variable(name, Space.PARAM, stored)), type)

    def struct_parameter(self, name: str, size: int, align: int = 8) -> Variable:
        """Add a parameter of `size` bytes. Read its fields with `k.ld.param.u32(Address(it, offset))`."""
        return self._add_parameter(Variable(name, Space.PARAM, b8, (size,), align=align))

    def _add_parameter(self, variable: Variable) -> Variable:
        check_name(variable.name)
        if variable.type is pred:
            raise PtxError(f"the parameter {variable.name} cannot be a .pred: pass an integer and compare it")
        self._parameters.append(variable)
        return variable

    def _load(self, parameter: Variable, type: Type) -> Register:
        with self.at(self._arguments):
            loaded: Register = self.op("ld")["param", parameter.type](parameter, out=self.register(type))
        return loaded

    # Memory

    def shared(self, name: str, type: Type, count: Extents = (), align: int | None = None) -> Variable:
        """An array in shared memory, or with no count a scalar."""
        return self._declare(
            Variable(name, Space.SHARED, _checked(type).register_type, _extents(count), align=align)
        )

    def local(self, name: str, type: Type, count: Extents = (), align: int | None = None) -> Variable:
        return self._declare(
            Variable(name, Space.LOCAL, _checked(type).register_type, _extents(count), align=align)
        )

    def dynamic_shared(self, name: str, align: int = 16) -> Variable:
        """The bytes of shared memory that the launch gives as `shared_bytes`."""
        return self.use(Variable(name, Space.SHARED, b8, (0,), align=align, linkage="extern"))

    def constant(self, name: str, type: Type, values: Iterable[Any], align: int | None = None) -> Variable:
        return self._array(name, Space.CONST, type, values, align)

    def global_array(
        self, name: str, type: Type, values: Iterable[Any] | int, align: int | None = None
    ) -> Variable:
        """An array in global memory that holds `values`, or that many zeros."""
        if isinstance(values, int):
            return self.use(
                Variable(name, Space.GLOBAL, _checked(type).register_type, (values,), align=align)
            )
        return self._array(name, Space.GLOBAL, type, values, align)

    def use(self, variable: _Global) -> _Global:
        """Declare a variable, or a finished function, at module scope. Several functions may use the same."""
        check_unreserved(variable.name, variable.linkage == "extern")
        self._globals[id(variable)] = variable
        return variable

    def _array(
        self, name: str, space: Space, type: Type, values: Iterable[Any], align: int | None
    ) -> Variable:
        data = _initializer(values, _checked(type).register_type)
        return self.use(
            Variable(name, space, type.register_type, (len(data),), align=align, initializer=data)
        )

    def _declare(self, variable: Variable) -> Variable:
        check_name(variable.name)
        self._declarations.statements.append(variable)
        return variable

    # Places

    def mark(self) -> InsertionPoint:
        """Remember this place, to add instructions here later with `at`."""
        point = InsertionPoint()
        self._emit(point)
        return point

    @contextlib.contextmanager
    def at(self, spot: InsertionPoint) -> Iterator[None]:
        outer = self._point
        self._point, self._emit = spot, spot.statements.append
        try:
            yield
        finally:
            self._point, self._emit = outer, outer.statements.append

    def at_entry(self) -> contextlib.AbstractContextManager[None]:
        """Emit after the parameters are loaded, and before everything else."""
        return self.at(self._entry)

    def label(self, name: str | None = None) -> Label:
        return Label(name and check_unreserved(name))

    def place(self, label: Label) -> None:
        self._emit(label)

    def branch_targets(self, name: str, labels: Iterable[Label]) -> TargetList:
        """The table that `k.brx.idx(index, table)` jumps through."""
        table = TargetList(check_name(name), tuple(labels))
        self._emit(table)
        return table

    def comment(self, text: str) -> None:
        self._emit(Comment(text))

    def pragma(self, text: str) -> None:
        self._emit(Pragma(text))

    # Control flow

    @contextlib.contextmanager
    def only_if(self, condition: Condition) -> Iterator[None]:
        skip = Label()
        self.op("bra")(skip, when=~_checked_condition(condition, "only_if"))
        yield
        self._open_branch = self.mark(), skip
        self.place(skip)

    @contextlib.contextmanager
    def otherwise(self) -> Iterator[None]:
        """The other arm of the `only_if` or `otherwise_if` block that has just ended."""
        end = self._close_arm("otherwise")
        yield
        self.place(end)

    @contextlib.contextmanager
    def otherwise_if(self, condition: Callable[[], Condition]) -> Iterator[None]:
        """Python's `elif`. The function emits the test, which runs only if no earlier arm was taken."""
        _check_deferred(condition, "otherwise_if")
        end = self._close_arm("otherwise_if")
        with self.only_if(condition()):
            yield
            self.place(end)  # the earlier arms leave by whichever way this one does

    def _close_arm(self, name: str) -> Label:
        """Make the arm that has just ended jump to a label, which the caller places."""
        if self._open_branch is None or self._point.statements[-1:] != [self._open_branch[1]]:
            raise PtxError(f"{name}() must come straight after an only_if() block")
        end = Label()
        with self.at(self._open_branch[0]):
            self.op("bra")(end)
        return end

    @contextlib.contextmanager
    def while_(self, condition: Callable[[], Condition]) -> Iterator[Loop]:
        """Python's `while`. The function emits the test, which runs before each iteration."""
        _check_deferred(condition, "while_")
        with self.loop() as loop:
            self.op("bra")(loop.done, when=~_checked_condition(condition(), "while_"))
            yield loop

    @contextlib.contextmanager
    def loop(self) -> Iterator[Loop]:
        """Repeat the block until a branch leaves it: `k.bra(loop.done, when=p)`."""
        loop = Loop(Label(), Label())
        self.place(loop.again)
        yield loop
        self.op("bra")(loop.again)
        self.place(loop.done)

    @contextlib.contextmanager
    def for_range(
        self, start: Register | int, stop: Register | int, step: Register | int = 1, type: Type | None = None
    ) -> Iterator[Register]:
        """Count as `range` does. The counter has the type of the first register among the bounds, or `.s32`.

        With `type`, the counter has that type, and the registers are read as it.
        """
        from ptxedsl.counting import Counter

        again, done = Label(), Label()
        counter = Counter(self, (start, stop, step), type, done)
        self.place(again)
        yield self.op("mov")[counter.type](counter.value, out=counter.index)
        goes_on = self.op("setp")["ne", counter.type](counter.value, counter.final)
        counter.advance()
        self.op("bra")(again, when=goes_on)
        self.place(done)

    # Other code

    def extern(self, name: str, parameters: Sequence[Type], results: Sequence[Type] = ()) -> Signature:
        """Declare a function that the driver supplies, such as `vprintf`."""
        for known in self._globals.values():
            if isinstance(known, Function) and known.name == name:
                return known.signature

        def variables(stem: str, types: Sequence[Type]) -> tuple[Variable, ...]:
            return tuple(Variable(f"{name}_{stem}{i}", Space.PARAM, _storage(t)) for i, t in enumerate(types))

        check_unreserved(name, extern=True)
        signature = Signature(name, variables("param", parameters), variables("result", results))
        self._globals[id(signature)] = Function(signature, linkage="extern")
        return signature

    def invoke(self, function: DeviceFunction | Function | Signature, *arguments: Any) -> Any:
        """Call a built or parsed function. Gives its result, a tuple of several, or None.

        A struct is passed as a sequence of registers, its fields, and comes back as a tuple of words.
        """
        if not isinstance(function, DeviceFunction | Function | Signature):
            raise PtxError(f"invoke takes a DeviceFunction or a function of a module, not {function!r}")
        signature = function if isinstance(function, Signature) else function.signature
        if signature.is_kernel:
            raise PtxError(f"{signature.name} is a kernel, which can be launched but not invoked")
        if len(arguments) != len(signature.parameters):
            raise PtxError(
                f"{signature.name} takes {len(signature.parameters)} arguments, not {len(arguments)}"
            )
        if not isinstance(function, Signature):
            self._globals[id(function)] = function
        from ptxedsl.calls import emit_call

        sequence = InsertionPoint()
        with self.at(sequence):
            declared, values = emit_call(self, signature, arguments)
        self._emit(Scope((*declared, *_flatten(sequence, [], [None]))))
        return tuple(values) if len(values) > 1 else values[0] if values else None

    def inline(self, text: str, operands: Sequence[Any] = ()) -> None:
        """Check a fragment of PTX and add it here. In it, `$0`, `$1`, … stand for `operands`."""
        from ptxedsl.parser import parse_fragment

        caller = sys._getframe(1)
        statements = parse_fragment(text, operands, self.location or (caller.f_code, caller.f_lasti))
        _check_substituted(statements, {each for each in operands if isinstance(each, int)})
        for statement in statements:
            self._emit(statement)

    def extend(self, statements: Sequence[Statement]) -> None:
        """Add statements that were made elsewhere. If they declare names, they get a scope of their own."""
        if any(isinstance(each, Variable | TargetList) for each in statements):
            statements = [Scope(tuple(_flatten(InsertionPoint([*statements]), [], [None])))]
        for statement in statements:
            self._emit(statement)

    # The finished code

    def _statements(self) -> tuple[Statement, ...]:
        UNFINISHED.pop(self._owner, None)
        self._emit = self._resume
        statements = _flatten(self._body, [], [None])
        last = statements[-1] if statements else None
        if not (isinstance(last, Instruction) and last.opcode in ("ret", "exit") and last.guard is None):
            statements.append(Instruction("ret"))
        return tuple(statements)

    def _resume(self, statement: Statement | InsertionPoint) -> None:
        """Emit the first statement after `finish`, which makes this unfinished again."""
        UNFINISHED[self._owner] = self
        self._emit = self._point.statements.append
        self._emit(statement)

    def finish(self) -> Function:
        raise NotImplementedError

    def items(self, seen: set[int]) -> Iterator[Item]:
        """This function, after whatever it uses. `seen` keeps shared things from being given twice."""
        if id(self) in seen:
            return
        seen.add(id(self))
        for key, used in self._globals.items():
            if not isinstance(used, DeviceFunction):
                if key not in seen:
                    seen.add(key)
                    yield used
            elif key not in seen:
                yield from used.items(seen)
            elif used is not self:
                yield Function(used.signature)  # its body may be waiting for ours, in mutual recursion
        yield self.finish()


def _flatten(point: InsertionPoint, into: list[Statement], stamped: list[Location | None]) -> list[Statement]:
    """Also puts a `.loc` wherever the location changes; `stamped` holds the latest."""
    latest = stamped[0]
    for statement in point.statements:
        if statement.__class__ is Instruction:
            origin = statement.origin
            if origin is not latest and origin.__class__ is Location:
                if origin != latest:
                    into.append(Loc(origin))
                latest = origin
            into.append(statement)
        elif isinstance(statement, InsertionPoint):
            stamped[0] = latest
            _flatten(statement, into, stamped)
            latest = stamped[0]
        else:
            latest = None if isinstance(statement, Scope) else latest
            into.append(statement)
    stamped[0] = latest
    return into


class Kernel(Builder):
    """A `.entry`. `threads` is the only block size it may be launched with, `max_threads` the largest."""

    def __init__(
        self,
        name: str,
        threads: Extents | None = None,
        *,
        max_threads: Extents | None = None,
        max_registers: int | None = None,
        min_blocks: int | None = None,
        cluster: Extents | None = None,
        max_cluster_blocks: int | None = None,
    ) -> None:
        super().__init__(name)
        tuning = {
            "reqntid": threads,
            "maxntid": max_threads,
            "maxnreg": max_registers,
            "minnctapersm": min_blocks,
            "reqnctapercluster": cluster,
            "maxclusterrank": max_cluster_blocks,
        }
        self.directives = {name: _extents(value) for name, value in tuning.items() if value is not None}
        if math.prod(self.directives.get("reqntid", ())) > 1024:
            raise PtxError(f"a block has at most 1024 threads, not {threads}")

    def pointer(self, name: str) -> Register[Literal["u64"]]:
        """Add a parameter that points to global memory, and give the `.u64` register that holds it."""
        variable = Variable(name, Space.PARAM, u64, points_to=(Space.GLOBAL, 1))
        return self._load(self._add_parameter(variable), u64)

    def finish(self) -> Function:
        signature = Signature(self.name, tuple(self._parameters), is_kernel=True)
        return Function(signature, self._statements(), "visible", dict(self.directives))


class DeviceFunction(Builder):
    """A `.func`, for `k.invoke`. Add its parameters before it is first invoked."""

    def __init__(self, name: str, result: Type | None = None) -> None:
        super().__init__(name)
        self._results = (Variable(f"{name}_result", Space.PARAM, _storage(result)),) if result else ()
        self._signature: Signature | None = None

    @property
    def signature(self) -> Signature:
        if self._signature is None:
            self._signature = Signature(self.name, tuple(self._parameters), self._results)
        return self._signature

    def _add_parameter(self, variable: Variable) -> Variable:
        if self._signature is not None:
            raise PtxError(f"{self.name} has been invoked already, so it cannot gain a parameter")
        return super()._add_parameter(variable)

    if not TYPE_CHECKING:

        def __call__(self, *arguments):
            raise TypeError(
                f"{self.name} is PTX, so call it as k.invoke({self.name}, ...). "
                "A tile kernel gets a builder `k` in a function marked @ptxtile.ptx_function"
            )

    def return_(self, value: Any = None) -> None:
        if (value is None) != (not self._results):
            raise PtxError(
                f"{self.name} returns {'a ' + str(self._results[0].type) if self._results else 'nothing'}"
            )
        for variable in self._results:
            self.op("st")["param", variable.type](variable, value)
        self.op("ret")()

    def finish(self) -> Function:
        return Function(self.signature, self._statements())
