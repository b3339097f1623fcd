"""Tools for maintainers, which are not in the wheel. Run them from the root of a checkout."""
