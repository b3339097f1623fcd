"""What goes wrong on the way to a device."""

from __future__ import annotations

import linecache
import sys
from types import FrameType

_OUR_PACKAGES = ("ptxedsl", "ptxtile", "ptxkernels")


class LaunchError(TypeError, ValueError):
    """A launch's arguments, grid or options are wrong. Names the line that made the launch."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        frame: FrameType = sys._getframe(1)
        while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] in _OUR_PACKAGES:
            frame = frame.f_back
        self.file, self.line = frame.f_code.co_filename, frame.f_lineno

    def __str__(self) -> str:
        source = linecache.getline(self.file, self.line).strip()
        return f"{self.file}:{self.line}: {self.problem}" + (f"\n    {source}" if source else "")


class DeviceError(RuntimeError):
    """The driver refused something, or the device that was asked for cannot be used."""
