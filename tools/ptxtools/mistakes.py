"""Tells a user's mistake from a fault of ours. Only the second needs our frames in a traceback."""

from __future__ import annotations

import sys
from types import TracebackType

_OUR_PACKAGES = ("ptxedsl", "ptxtile", "ptxkernels")


def is_users(error: BaseException) -> bool:
    from ptxedsl import KernelFault, PtxError
    from ptxedsl.emulator import UnknownCheck
    from ptxedsl.runtime import DeviceError, LaunchError
    from ptxtile import CompilationError

    return isinstance(
        error, PtxError | KernelFault | UnknownCheck | DeviceError | LaunchError | CompilationError
    )


def shorten_tracebacks() -> None:
    """From here on, a mistake that ends the process is shown with the user's frames alone."""
    show = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
        if is_users(error):
            frames = error.__traceback__ = _users_frames(frames)
        elif isinstance(error, ImportError) and (error.name or "").startswith(("triton.", "ptxtile.")):
            error.add_note("ptxtile stands in for Triton here, and lacks this part of it.")
        show(kind, error, frames)

    sys.excepthook = hook


def _users_frames(frames: TracebackType | None) -> TracebackType | None:
    if frames is None:
        return None
    rest, frame = _users_frames(frames.tb_next), frames.tb_frame
    # Some of our functions have a context manager as their decorator, and its frame says nothing.
    if frame.f_globals.get("__name__", "").partition(".")[0] in (*_OUR_PACKAGES, "contextlib"):
        return rest
    return TracebackType(rest, frame, frames.tb_lasti, frames.tb_lineno)
