"""`triton.runtime.interpreter`."""


class InterpretedFunction:
    """Libraries test for it. No kernel is one."""
