"""`triton.experimental`."""

from ptxtile.compat import lazy

__getattr__ = lazy.attributes(__name__)
