"""What goes wrong, and where."""

from __future__ import annotations

import attrs


@attrs.frozen
class Location:
    """A place in the source that PTX was made from. Column 0 means the whole line."""

    file: str
    line: int
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + (f":{self.column}" if self.column else "")


class PtxError(Exception):
    """PTX that ptxas would refuse. `line` and `column` count from 1, and are None for built code."""

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        *,
        operand: int | None = None,
        location: Location | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.column = column
        self.operand = operand  # the position of the operand at fault, if one is
        self.location = location

    def __str__(self) -> str:
        if self.line is not None:
            column = "" if self.column is None else f", column {self.column}"
            return f"line {self.line}{column}: {self.message}"
        return self.message if self.location is None else f"{self.location}: {self.message}"


class KernelFault(Exception):
    """The kernel trapped, or the emulator caught it misbehaving."""
