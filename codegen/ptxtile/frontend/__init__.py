"""From the Python source of a kernel to the tile IR."""

from ptxtile.frontend.arguments import DescriptorArgument
from ptxtile.frontend.bindings import Binding
from ptxtile.frontend.source import Parameter, Source
from ptxtile.frontend.translation import Translation, build, translate
from ptxtile.language.constants import aggregate, constexpr_function

__all__ = [
    "Binding",
    "DescriptorArgument",
    "Parameter",
    "Source",
    "Translation",
    "aggregate",
    "build",
    "constexpr_function",
    "translate",
]
