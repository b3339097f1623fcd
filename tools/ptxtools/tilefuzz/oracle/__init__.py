"""The expected result of a generated program, from `ptxtile.interpreter` and so without the compiler.

Wherever the language leaves a result open (the order of an inexact sum, a race between programs, a cast out
of range) the oracle raises `Undefined`. So whatever it does give is the only right answer, and can be
compared with no tolerance.
"""
