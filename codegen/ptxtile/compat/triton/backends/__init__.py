"""`triton.backends`."""

import attrs

from ptxtile.compat import lazy
from ptxtile.compat.triton.runtime.driver import Driver


@attrs.frozen
class Backend:
    driver: type[Driver]


backends = {"nvidia": Backend(Driver)}
__getattr__ = lazy.attributes(__name__)
