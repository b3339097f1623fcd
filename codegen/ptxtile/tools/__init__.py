"""The import path of `TensorDescriptor`, which follows Triton's."""
