"""Random tile programs, run on the current device and compared bit for bit with NumPy."""
