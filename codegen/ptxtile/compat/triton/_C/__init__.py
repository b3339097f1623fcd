"""`triton._C`, which in Triton is native code."""

from ptxtile.compat import lazy

__getattr__ = lazy.attributes(__name__)
