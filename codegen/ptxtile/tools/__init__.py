"""What Triton keeps under `triton.tools`."""
