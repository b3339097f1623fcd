"""`TensorDescriptor`, where a program that was written for Triton looks for it."""

from ptxtile.launch.descriptors import TensorDescriptor

__all__ = ["TensorDescriptor"]
