"""Runs the compiler as far as one pass, and gives the IR."""

import os
from unittest import mock

import ptxtile
from ptxtile import compiler
from ptxtile.passes.pipeline import PASSES, run_passes

NAMES = [each.__name__ for each in PASSES]


class _Stop(BaseException):
    pass


def run_until(name, kernel, *arguments, inclusive=True, **options):
    """The function and the context after the pass `name`. Dtypes stand for arrays, as in `warmup`."""

    def stop(function, context):
        raise _Stop(run_passes(function, context, PASSES[: NAMES.index(name) + inclusive]), context)

    options = {"target": "sm_90a", "grid": (1024,), **options}
    with (
        mock.patch.object(compiler, "run_passes", stop),
        mock.patch.dict(os.environ, PTXEDSL_CACHE_BYTES="0"),
    ):
        try:
            ptxtile.jit(getattr(kernel, "fn", kernel)).warmup(*arguments, **options)
        except _Stop as stopped:
            return stopped.args
    raise AssertionError("the kernel was not compiled")


def after(name, kernel, *arguments, **options):
    return run_until(name, kernel, *arguments, **options)[0]


def before(name, kernel, *arguments, **options):
    return run_until(name, kernel, *arguments, inclusive=False, **options)[0]


def find(within, *kinds):
    """The operations of these kinds in a function, or in an operation's regions."""
    blocks = [within.body] if hasattr(within, "body") else within.regions
    return [op for block in blocks for op in block.walk() if op.kind in kinds]


def count(within, *kinds):
    return len(find(within, *kinds))
