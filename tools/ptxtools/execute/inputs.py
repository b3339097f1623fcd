"""The values that cases are run on. They depend on nothing but a seed, so recordings stay valid."""

from __future__ import annotations

import functools
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from ptxedsl.types import TYPES, Kind, Type

Bits: TypeAlias = "np.ndarray[Any, np.dtype[np.uint64]]"

FLOATS: dict[str, Any] = {
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "tf32": np.float32,
    "f32": np.float32,
    "f64": np.float64,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
}
KINDS = {
    "i": "edge and random values",
    "r": "fractions in [-1, 1]",
    "n": "small whole numbers",
    "w": "small whole numbers that fill 64 bits",
    "p": "fractions in [0, 1]",
    "l": "large positive numbers",
    "x": "numbers of many magnitudes",
    "s": "subnormal and barely normal numbers",
    "u": "numbers whose products underflow",
    "h": "numbers whose products overflow",
    "z": "zeros of both signs, among which a few edge values",
}
_PAIRED = 32  # the first so many edge values meet each other, in a case's first two inputs
_TIES_AND_LIMITS = (
    *(0.5, 1.5, 2.5, 3.0, 0.1, 127.5, 128.0, 255.5, 256.0, 448.0, 464.0, 465.0, 32767.5, 32768.0, 57344.0),
    *(61440.0, 65504.0, 65519.0, 65520.0, 65535.5, 2.0**31, 2.0**32, 2.0**63, 2.0**64, 2.0**127, 2.0**128),
    *(2.0**-n for n in (9, 10, 14, 16, 17, 24, 25, 126, 127, 133, 134, 149, 150)),
    *(2.0**-126 * (1 - 2.0**-n) for n in (24, 25, 26)),
)


def element_of(type: Type) -> Type:
    return TYPES[type.name.removesuffix("x2")]


def limits(type: Type) -> tuple[float, float]:
    """The smallest normal number and the largest finite one."""
    info = ml_dtypes.finfo(FLOATS[type.name])  # type: ignore[no-untyped-call]
    return float(info.smallest_normal), float(info.max)


def as_numbers(bits: Bits, type: Type) -> Any:
    """A column for each element of the type."""
    element = element_of(type)
    raw = bits.astype(f"u{type.bits // 8}").view(FLOATS[element.name])
    with np.errstate(invalid="ignore"):
        return raw.astype(np.float64).reshape(len(bits), -1)


def _encoded(numbers: Any, type: Type) -> Bits:
    with np.errstate(over="ignore"):
        wide = np.asarray(numbers, np.float64)
        if type.name not in ("f16", "f64"):  # some versions of ml_dtypes round twice, so all are made to
            wide = wide.astype(np.float32)
        return wide.astype(FLOATS[type.name]).view(f"u{type.bits // 8}").astype(np.uint64)


def _noise(seed: int, count: int) -> Bits:
    """SplitMix64."""
    x = (np.arange(count, dtype=np.uint64) + np.uint64(seed * count % 2**64)) * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> 27)) * np.uint64(0x94D049BB133111EB)
    return np.asarray(x ^ (x >> 31))


@functools.cache
def _edges(type: Type) -> Bits:
    top = 1 << (type.bits - 1)
    if type.kind is not Kind.FLOAT:
        small = [0, 1, 2, 3, 7, 8, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 127, 128, 255, 256, 0x7FFF, 0x8000]
        large = [
            0xFFFF,
            2**24 + 1,
            0x800000,
            top,
            top - 1,
            top + 1,
            -1,
            -2,
            -32,
            -129,
            2**53 + 1,
            2**31,
            2**32,
        ]
        return np.array([value % (2 * top) for value in small + large], np.uint64)
    one, tiny, most, infinity = _encoded([1, *limits(type), np.inf], type).tolist()
    near = [0, 1, tiny - 1, tiny, tiny + 1, one - 1, one, one + 1, most, infinity, top - 1, infinity + 1]
    positive = np.concatenate([np.array(near, np.uint64), _encoded(_TIES_AND_LIMITS, type)]) % np.uint64(top)
    return np.stack([positive, positive | np.uint64(top)], axis=1).ravel()


def _edge_cases(type: Type, seed: int, position: int, count: int) -> Bits:
    edges, kind, bits, more = _edges(type), *(_noise(3 * seed + n, count) for n in range(3))
    kind, mask = kind % 8, np.uint64(2**type.bits - 1)
    if type.kind is Kind.FLOAT:
        ordinary = _encoded((more.view(np.int64) / 2.0**63) * 2.0 ** (bits % 12) / 16, type)
    else:
        ordinary = np.where(bits & 1, more % 70, more >> (bits % 64))
    # A run of zeros after a one is a tie, for some narrower format.
    tie = ((ordinary >> (cut := more % max(type.bits - 4, 1))) | 1) << cut
    values = np.select([kind < 2, kind < 4, kind < 6], [edges[more % len(edges)], bits, ordinary], tie)
    if position < 2:
        pairs = np.arange(min(_PAIRED**2, count // 2))
        values[: len(pairs)] = edges[pairs // _PAIRED**position % _PAIRED]
    return np.asarray(values & mask)


def _small(type: Type, seed: int, count: int, whole: bool) -> Bits:
    noise = _noise(seed, count)
    if type.kind is not Kind.FLOAT:
        return noise >> np.uint64(64 - type.bits)
    bits = _encoded(noise % 7 - 3.0 if whole else noise.view(np.int64) / 2.0**63, type)
    return bits | (noise >> np.uint64(51)) if type.name == "tf32" else bits  # the bits that tf32 must ignore


def _biased(kind: str, type: Type, seed: int, count: int) -> Bits:
    """Floats that show how a long sum is aligned and rounded."""
    bits, more, chance = (_noise(3 * seed + n, count) for n in range(3))
    fraction, signs = bits / 2.0**64, 1.0 - 2.0 * (more >> np.uint64(63))
    tiny, largest = limits(type)
    match kind:
        case "p":
            return _encoded(fraction, type)
        case "l":
            return _encoded(fraction * 2.0 ** (more % 9) * min(64, largest / 256), type)
        case "x":
            return _encoded(signs * fraction * 2.0 ** (more % 14 - 8.0), type)
        case "s":
            return _encoded(signs * fraction * tiny * 2.0 ** (more % 12 - 8.0), type)
        case "u":  # their products are about the smallest normal number
            return _encoded(signs * fraction * tiny**0.5 * 2.0 ** (more % 12 - 10.0), type)
        case "h":  # their products are about the largest
            return _encoded(signs * fraction * largest**0.5, type)
        case _:
            zeros = (more >> np.uint64(63)) << np.uint64(type.bits - 1)
            return np.where(chance % 4 == 0, _edge_cases(type, seed + 1, 2, count), zeros)


def values(kind: str, type: Type, width: int, seed: int, position: int, count: int) -> Bits:
    """See `KINDS`."""
    element, packed = element_of(type), np.zeros(count, np.uint64)
    for lane in range(width // element.bits):
        if kind == "i":
            part = _edge_cases(element, 64 * seed + lane, position + 2 * lane, count)
        elif kind in "rnw":
            part = _small(element, 64 * seed + lane, count, whole=kind != "r")
        else:
            part = _biased(kind, element, 64 * seed + lane, count)
        packed |= part << (lane * element.bits)
    return packed
