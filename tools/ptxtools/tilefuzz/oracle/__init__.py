"""The tile language in NumPy. It imports nothing of the compiler's.

A kernel's text runs as ordinary Python. Wherever the language leaves a result open (the order of an
inexact sum, a race between programs, a cast out of range) the oracle raises `Undefined`. So whatever
it does give is the only right answer, and can be compared with no tolerance.
"""
