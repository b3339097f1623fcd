"""Counter-based random numbers: Philox 4×32 and 4×64 (Salmon, Moraes, Dror and Shaw, 2011)."""

from __future__ import annotations

import math
import operator
from typing import Any, Final

import numpy as np

from ptxtile.interpreter import numbers
from ptxtile.interpreter.elementwise import high_product, maximum
from ptxtile.interpreter.errors import expect
from ptxtile.interpreter.numbers import FLOAT32, INT32, UINT32, UINT64, Data
from ptxtile.interpreter.tiles import Tile, as_tile, convert, define, public

_ROUNDS: Final = 10
# By the bits of a word: the two multipliers, and the two steps of the key.
_CONSTANTS: Final[dict[int, Data]] = {
    32: np.array([0xD2511F53, 0xCD9E8D57, 0x9E3779B9, 0xBB67AE85], np.uint32),
    64: np.array([0xD2E7470EE14C6C93, 0xCA5A826395121157, 0x9E3779B97F4A7C15, 0xBB67AE8584CAA73B], np.uint64),
}
# The float32 values that map a non-negative word to [0, 1) even when it rounds up.
_SCALES: Final = {32: np.uint32(0x2FFFFFFF).view(np.float32), 64: np.uint32(0x1FFFFFFE).view(np.float32)}


def _word_bits(value: Any) -> int:
    element = as_tile(value).element
    expect(element.is_integer and element.bits >= 32, f"expected 32- or 64-bit integers, not {element}")
    return element.bits


@public
def philox_impl(c0: Any, c1: Any, c2: Any, c3: Any, k0: Any, k1: Any, n_rounds: Any = _ROUNDS) -> Any:
    word = numbers.integer_type(_word_bits(c0), False)
    c0, c1, c2, c3, k0, k1 = (convert(each, word).data for each in (c0, c1, c2, c3, k0, k1))
    a, b, step0, step1 = _CONSTANTS[word.bits]
    for _ in range(operator.index(n_rounds)):
        c0, c1, c2, c3 = high_product(c2, b) ^ c1 ^ k0, c2 * b, high_product(c0, a) ^ c3 ^ k1, c0 * a
        k0, k1 = k0 + step0, k1 + step1
    return tuple(Tile(each, word) for each in np.broadcast_arrays(c0, c1, c2, c3))


@public
def philox(seed: Any, c0: Any, c1: Any, c2: Any, c3: Any, n_rounds: Any = _ROUNDS) -> Any:
    expect(not as_tile(seed).element.is_float, "a seed must be an integer")
    key = convert(seed, UINT64)
    return philox_impl(c0, c1, c2, c3, key, 0 if _word_bits(c0) == 64 else key >> 32, n_rounds)


@public
def randint4x(seed: Any, offset: Any, n_rounds: Any = _ROUNDS) -> Any:
    counter = as_tile(offset)
    counter = counter.settled() if counter.element.bits == 64 else counter
    expect(not counter.element.is_float, "an offset into a random stream must be an integer")
    high = convert(counter >> 32, UINT32) if counter.element.bits == 64 else 0
    return philox(seed, convert(counter, INT32), high, 0, 0, n_rounds)


@public
def uint_to_uniform_float(x: Any) -> Tile:
    bits = _word_bits(x)
    word = as_tile(x).data.view(f"i{bits // 8}")
    return Tile(np.where(word < 0, ~word, word).astype(np.float32) * _SCALES[bits], FLOAT32)


@public
def rand4x(seed: Any, offsets: Any, n_rounds: Any = _ROUNDS) -> Any:
    return tuple(map(uint_to_uniform_float, randint4x(seed, offsets, n_rounds)))


@public
def pair_uniform_to_normal(u1: Any, u2: Any) -> Any:
    """The Box-Muller transform."""
    radius, angle = (-2.0 * maximum(u1, 1e-7).log()).sqrt(), as_tile(u2) * math.tau
    return radius * angle.cos(), radius * angle.sin()


@public
def randn4x(seed: Any, offset: Any, n_rounds: Any = _ROUNDS) -> Any:
    uniform = rand4x(seed, offset, n_rounds)
    return (*pair_uniform_to_normal(*uniform[:2]), *pair_uniform_to_normal(*uniform[2:]))


define("randint", lambda seed, offset, n_rounds=_ROUNDS: randint4x(seed, offset, n_rounds)[0])
define("rand", lambda seed, offset, n_rounds=_ROUNDS: rand4x(seed, offset, n_rounds)[0])
define("randn", lambda seed, offset, n_rounds=_ROUNDS: randn4x(seed, offset, n_rounds)[0])
