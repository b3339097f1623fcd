"""`triton.backends`."""

import abc

import attrs

from ptxtile.compat import lazy
from ptxtile.compat.target import uses_emulator
from ptxtile.compat.triton.backends.compiler import BaseBackend
from ptxtile.compat.triton.backends.nvidia.compiler import CUDABackend
from ptxtile.compat.triton.runtime.driver import Driver

__all__ = ["Backend", "BaseBackend", "backends"]


@attrs.frozen
class Backend:
    compiler: type[BaseBackend]
    driver: type


class EmulatorDriver(abc.ABC):  # noqa: B024
    """The one Driver serves both back ends, and libraries insist that exactly one is active."""

    @staticmethod
    def is_active() -> bool:
        return False


EmulatorDriver.register(Driver)
backends = {"nvidia": Backend(CUDABackend, Driver)}
if uses_emulator():  # torch compiles kernels on CPU tensors only if it finds this name
    backends["cpu"] = Backend(CUDABackend, EmulatorDriver)
__getattr__ = lazy.attributes(__name__)
