"""`triton.runtime.cache`."""

from ptxtile.launch.store import compiler_version

triton_key = compiler_version
