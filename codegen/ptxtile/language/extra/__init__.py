"""The parts of the language that belong to NVIDIA's GPUs."""

from ptxtile.language.extra import cuda, libdevice

__all__ = ["cuda", "libdevice"]
