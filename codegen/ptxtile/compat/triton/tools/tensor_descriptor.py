"""`triton.tools.tensor_descriptor`."""

from ptxtile.launch.descriptors import TensorDescriptor

__all__ = ["TensorDescriptor"]
