"""`triton._C.libtriton`."""

from ptxtile.compat import lazy

__getattr__ = lazy.attributes(__name__)
