"""The former name of futures.py."""

from ptxedsl.runtime.futures import Future


class Errand(Future):
    finish = Future.result
