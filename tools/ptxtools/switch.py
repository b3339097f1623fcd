"""`ptxedsl enable` and `ptxedsl disable`."""

from __future__ import annotations

import importlib.machinery
import site
import sys
import sysconfig
from pathlib import Path

from ptxtools import startup

_NAME = "ptxedsl_enabled.pth"


def enable() -> None:
    """Make ptxtile stand in for Triton in every program of this Python environment.

    Example: ptxedsl enable
    """
    file = _site_folder() / _NAME
    done = "Already enabled by" if file.exists() else "Wrote"
    file.write_text(startup.pth_line(by_default=True))
    print(
        f"{done} {file}",
        "`import triton` now gives ptxtile in every new process of this environment.",
        sep="\n",
    )
    if real := _real_triton():
        print(f"The Triton in {real} is untouched. {startup.VARIABLE}=0 gives it to one program.")
    print("`ptxedsl disable` undoes this.")


def disable() -> None:
    """Undo `ptxedsl enable`.

    Example: ptxedsl disable
    """
    file = _site_folder() / _NAME
    if not file.exists():
        return print(f"Nothing to do: there is no {file}")
    file.unlink()
    real = _real_triton()
    now = f"`import triton` gives the Triton in {real} again." if real else "No other Triton is installed."
    print(f"Removed {file}", now, sep="\n")


def _site_folder() -> Path:
    """The user's own, if that is where ptxedsl is installed."""
    own = Path(site.getusersitepackages())
    return (
        own
        if site.ENABLE_USER_SITE and (own / "ptxedsl.pth").exists()
        else Path(sysconfig.get_path("purelib"))
    )


def _real_triton() -> Path | None:
    spec = importlib.machinery.PathFinder.find_spec("triton", sys.path)
    return Path(spec.origin).parent if spec and spec.origin and spec.submodule_search_locations else None
