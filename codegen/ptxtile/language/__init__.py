"""The tile language: the names and meaning of `triton.language`."""

from ptxtile.language.constants import constexpr  # noqa: F401
from ptxtile.language.dtypes import *  # noqa: F403
