"""Tokens, read on demand, and constant expressions."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from ptxedsl.errors import PtxError
from ptxedsl.operands import FloatLiteral

MAX_NESTING = 48  # of parentheses, braces and operators in one operand or initialiser

NAME = r"(?:[A-Za-z][A-Za-z0-9_$]*+|[_$%][A-Za-z0-9_$]++)"
BLANK = r"(?:[ \t\r\n\f\v]++|//[^\n]*+|/\*.*?\*/)*+"
_TOKEN = re.compile(
    rf"""{BLANK}(?:
        (?P<name>{NAME})
      | (?P<float>0[fF][0-9a-fA-F]{{8}}|0[dD][0-9a-fA-F]{{16}}
          | (?:[0-9]++\.[0-9]*+|\.[0-9]++(?![A-DF-Za-df-z]))(?:[eE][+-]?[0-9]++)? | [0-9]++[eE][+-]?[0-9]++)
      | (?P<word>\.[A-Za-z0-9_$]++(?:::[A-Za-z0-9_]++)*+)
      | (?P<integer>(?:0[xX][0-9a-fA-F]++|0[bB][01]++|[0-9]++)U?)
      | (?P<string>"[^"\n]*+")
      | (?P<mark><<|>>|<=|>=|==|!=|&&|\|\||/\*|.)
      | (?P<end>)
    )""",
    re.VERBOSE | re.DOTALL,
)
_OCTAL_BYTE = re.compile(rb"\\([0-3][0-7]{2}|\\)")
_MASK = 2**64 - 1

Number = int | FloatLiteral


def _divide(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_BINARY: dict[str, tuple[int, Callable[[Any, Any], Any]]] = {
    "||": (1, lambda a, b: bool(a or b)),
    "&&": (2, lambda a, b: bool(a and b)),
    "|": (3, operator.or_),
    "^": (4, operator.xor),
    "&": (5, operator.and_),
    "==": (6, operator.eq),
    "!=": (6, operator.ne),
    "<": (7, operator.lt),
    ">": (7, operator.gt),
    "<=": (7, operator.le),
    ">=": (7, operator.ge),
    "<<": (8, lambda a, b: a << (b & 63)),
    ">>": (8, lambda a, b: a >> (b & 63)),
    "+": (9, operator.add),
    "-": (9, operator.sub),
    "*": (10, operator.mul),
    "/": (10, _divide),
    "%": (10, lambda a, b: (a & _MASK) % (b & _MASK)),
}
_FLOAT_OPERATORS = {"+", "-", "*", "/", "==", "!=", "<", ">", "<=", ">="}


class _Unsigned(int):
    """An integer constant of type .u64. A plain int is .s64."""


def _wrapped(value: int, unsigned: bool) -> int:
    return _Unsigned(value & _MASK) if unsigned else (value + 2**63 & _MASK) - 2**63


class Scanner:
    """Looks at one `token` of some `kind`, from `start` to `end`. The one before ended at `after`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.kind = self.token = ""
        self.after = self.start = self.end = 0
        self._counted = 0
        self._line = 1
        self._nesting = 0
        self.seek(0)

    def seek(self, position: int) -> None:
        found = _TOKEN.match(self.text, position)
        assert found is not None and found.lastgroup is not None
        self.kind = kind = found.lastgroup
        self.token = found[kind]
        self.after = position
        self.start, self.end = found.span(kind)

    def next(self) -> str:
        token = self.token
        self.seek(self.end)
        return token

    def take(self, token: str) -> bool:
        if self.token != token:
            return False
        self.seek(self.end)
        return True

    def expect(self, token: str) -> None:
        if not self.take(token):
            # A missing `;` is the fault of the line that lacks it, not of the next.
            raise self.unexpected(repr(token), self.after if token == ";" else None)

    def name(self, what: str = "a name") -> str:
        if self.kind != "name" or self.token == "WARP_SZ":
            raise self.unexpected(what)
        return self.next()

    def string(self) -> str:
        if self.kind != "string":
            raise self.unexpected("a string")
        raw = self.next()[1:-1].encode(errors="replace")
        unescaped = _OCTAL_BYTE.sub(
            lambda found: b"\\" if found[1] == b"\\" else bytes([int(found[1], 8)]), raw
        )
        return unescaped.decode(errors="replace")

    def line_at(self, position: int) -> int:
        if position >= self._counted:
            self._line += self.text.count("\n", self._counted, position)
        else:
            self._line -= self.text.count("\n", position, self._counted)
        self._counted = position
        return self._line

    def error(self, message: str, position: int | None = None) -> PtxError:
        at = self.start if position is None else position
        return PtxError(message, self.line_at(at), at - self.text.rfind("\n", 0, at))

    def unexpected(self, wanted: str, position: int | None = None) -> PtxError:
        if self.token == "/*":
            return self.error("this comment never ends")
        found = "the end of the text" if self.kind == "end" else ascii(self.token[:40])
        return self.error(f"expected {wanted}, not {found}", position)

    def nest(self) -> None:
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise self.error(f"this nests more than {MAX_NESTING} deep")

    def unnest(self) -> None:
        self._nesting -= 1

    def reset_nesting(self) -> None:
        self._nesting = 0

    def integer(self) -> int:
        """A literal, with no sign or operator."""
        if self.kind != "integer":
            raise self.unexpected("an integer")
        digits = self.token.rstrip("U")
        is_octal = digits[0] == "0" and digits.isdigit()
        if is_octal and not set(digits).isdisjoint("89"):
            raise self.error(f"{digits[:40]} begins with 0, so it is octal, and has no 8 or 9")
        value = int(digits, 8 if is_octal else 0) if len(digits) < 200 else _MASK + 1
        if value > _MASK:
            raise self.error("an integer literal must fit in 64 bits")
        self.next()
        return value

    def constant(self) -> Number:
        value = self._conditional()
        if isinstance(value, float):
            return FloatLiteral.of(value, 64)
        return value if isinstance(value, FloatLiteral) else int(value)

    def integer_constant(self) -> int:
        start = self.start
        value = self.constant()
        if not isinstance(value, int):
            raise self.error("expected an integer, not a float", start)
        return value

    def _conditional(self) -> Any:
        self.nest()
        value = self._binary(1)
        if self.take("?"):
            chosen = self._conditional()
            self.expect(":")
            other = self._conditional()
            if not all(isinstance(each, int) for each in (value, chosen, other)):
                raise self.error("?: takes integers")
            value = chosen if value else other
        self.unnest()
        return value

    def _binary(self, lowest: int) -> Any:
        left = self._unary()
        while self.kind == "mark" and self.token in _BINARY and _BINARY[self.token][0] >= lowest:
            at, sign = self.start, self.next()
            left = self._apply(sign, left, self._binary(_BINARY[sign][0] + 1), at)
        return left

    def _apply(self, sign: str, left: Any, right: Any, at: int) -> Any:
        precedence, function = _BINARY[sign]
        if isinstance(left, int) and isinstance(right, int):
            shifts = precedence == _BINARY["<<"][0]
            unsigned = isinstance(left, _Unsigned) or (isinstance(right, _Unsigned) and not shifts)
            if sign in ("/", "%") and right == 0:
                raise self.error("a constant is divided by zero", at)
            value = function(_wrapped(left, unsigned), _wrapped(right, unsigned))
            if isinstance(value, bool) and sign not in ("&", "|", "^"):
                return int(value)
            return _wrapped(value, unsigned or sign == "%")
        left, right = self._as_float(left, at), self._as_float(right, at)
        if sign not in _FLOAT_OPERATORS or (sign == "/" and right == 0):
            raise self.error(f"{sign} cannot be applied to these floats", at)
        value = left / right if sign == "/" else function(left, right)
        return int(value) if isinstance(value, bool) else value

    def _as_float(self, value: Any, at: int) -> float:
        if isinstance(value, FloatLiteral) and value.width == 64:
            return value.value
        if not isinstance(value, float):
            raise self.error("an expression cannot mix floats with integers, nor hold a 0f literal", at)
        return value

    def _unary(self) -> Any:
        at = self.start
        if self.kind == "integer":
            unsigned = self.token.endswith("U")
            value = self.integer()
            return _wrapped(value, unsigned or value >= 2**63)
        if self.kind == "float":
            token = self.next()
            if token[:2].lower() in ("0f", "0d"):
                return FloatLiteral(int(token[2:], 16), 4 * len(token[2:]))
            if math.isinf(float(token)):
                raise self.error("this float is too large", at)
            return float(token)
        if self.take("WARP_SZ"):
            return 32
        if self.token not in ("(", "+", "-", "!", "~"):
            raise self.unexpected("an operand")
        self.nest()
        result = self._prefixed(self.next(), at)
        self.unnest()
        return result

    def _prefixed(self, sign: str, at: int) -> Any:
        if sign == "(" and self.token not in (".s64", ".u64"):
            inner = self._conditional()
            self.expect(")")
            return inner
        if sign == "(":
            sign = self.next()
            self.expect(")")
        value = self._unary()
        if sign in ("+", "-") and not isinstance(value, int):
            return self._as_float(value, at) * (-1 if sign == "-" else 1)
        if not isinstance(value, int):
            raise self.error(f"{sign} takes an integer", at)
        if sign == "!":
            return int(not value)
        unsigned = sign in ("~", ".u64") or (isinstance(value, _Unsigned) and sign != ".s64")
        return _wrapped(-value if sign == "-" else ~value if sign == "~" else value, unsigned)
