"""Standing in for Triton. The package `triton` here has Triton's module paths, and `finder` installs it."""
