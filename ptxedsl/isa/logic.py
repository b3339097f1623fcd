"""Logic and shifts."""

from __future__ import annotations

from ptxedsl.isa.common import BINARY, BITS, INTEGERS, UNARY, A, B, C, D
from ptxedsl.isa.forms import Form
from ptxedsl.isa.slots import Value, constant, result
from ptxedsl.targets import since
from ptxedsl.types import pred, u32

_AMOUNT = Value("amount", u32)
_TABLE = constant("table")

FORMS = (
    Form("and", f"pred|{BITS}", BINARY, "Bitwise and."),
    Form("or", f"pred|{BITS}", BINARY, "Bitwise or."),
    Form("xor", f"pred|{BITS}", BINARY, "Bitwise exclusive or."),
    Form("not", f"pred|{BITS}", UNARY, "Invert every bit."),
    Form("cnot", BITS, UNARY, "1 if a is 0, else 0."),
    Form(
        "lop3",
        "b32",
        (result(sink=True), A, B, C, _TABLE),
        "Any bitwise function of three values, by truth table.",
        since(4.3, 50),
    ),
    Form(
        "lop3",
        "combine=and|or b32",
        (result(pair=True, sink=True), A, B, C, _TABLE, Value("q", pred)),
        "The same, and also combine whether the result is not 0 with q.",
        since(8.2, 70),
    ),
    Form(
        "shf",
        "^direction=l|r mode=clamp|wrap b32",
        (*BINARY, _AMOUNT),
        "Shift the 64 bits b:a, keeping 32.",
        since(3.1, 32),
    ),
    Form("shl", BITS, (D, A, _AMOUNT), "Shift left."),
    Form(
        "shr",
        f"{BITS}|{INTEGERS}",
        (D, A, _AMOUNT),
        "Shift right, filling with the sign if the type has one.",
    ),
)
