"""The functions of the language that depend on their arguments alone."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from ptxtools.tilefuzz.oracle import numbers
from ptxtools.tilefuzz.oracle.numbers import (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT8,
    INT32,
    TYPES,
    Data,
    Type,
    require,
)
from ptxtools.tilefuzz.oracle.tiles import (
    RULES,
    Diverges,
    Tile,
    as_tile,
    keeping_size,
    overflowed,
    promoted,
    widened,
)

# Inline assembly: its constraints, its type, how many elements it takes at a time, and its meaning.
ASSEMBLY: Final[dict[str, tuple[str, str, int, Callable[[Data, Data], Data]]]] = {
    "mad.lo.s32 $0, $1, $2, $1;": ("=r,r,r", "int32", 1, lambda a, b: a * b + a),
    "xor.b32 $0, $1, $2;": ("=r,r,r", "uint8", 4, np.bitwise_xor),
    "lop3.b32 $0, $1, $2, 0, 0x30;": ("=r,r,r", "int16", 2, lambda a, b: a & ~b),
    "{ .reg .pred p; setp.lt.s64 p, $1, $2; selp.b64 $0, $1, $2, p; }": ("=l,l,l", "int64", 1, np.minimum),
}
FUNCTIONS: Final[dict[str, Callable[..., Any]]] = {}


def _named(name: str) -> Callable[[Callable[..., Any]], None]:
    return functools.partial(FUNCTIONS.__setitem__, name)


def _function(function: Callable[..., Any]) -> Callable[..., Any]:
    return FUNCTIONS.setdefault(function.__name__, function)


# Elementwise


@_function
def arange(start: int, end: int) -> Tile:
    return Tile(np.arange(start, end), INT32)


@_function
def full(shape: Sequence[int], value: Any, dtype: Type) -> Tile:
    number = as_tile(float(value) if dtype.is_float8 and isinstance(value, int) else value)
    return Tile(np.broadcast_to(number.to(dtype).data, shape), dtype)


@_function
def zeros(shape: Sequence[int], dtype: Type) -> Any:
    return full(shape, 0, dtype)


@_function
def cdiv(dividend: Any, divisor: Any) -> Any:
    return (dividend + (divisor - 1)) // divisor


@_function
def where(condition: Any, first: Any, second: Any) -> Tile:
    chosen, (left, right) = as_tile(condition).to(BOOL).data, promoted(first, second)
    return _chosen(lambda *sides: np.where(chosen, *sides), left, right)


def _chosen(choose: Callable[..., Data], *tiles: Tile) -> Tile:
    """From among their elements."""
    result = Tile(choose(*(each.data for each in tiles)), tiles[0].dtype)
    if not any(each.wide for each in tiles):
        return result
    exact = np.asarray(choose(*(each.unwrapped for each in tiles)))
    are_indices = all(each.is_index for each in tiles if each.wide)
    return overflowed(Tile(exact.astype(np.int32), INT32) if are_indices else result, exact, tiles)


def _extreme(function: Any, first: Any, second: Any) -> Tile:
    pair = [each.to(FLOAT32) if each.dtype is BFLOAT16 else each for each in map(as_tile, (first, second))]
    left, right = promoted(pair[0], pair[1])
    require(not left.dtype.is_float8, "fp8 has no arithmetic")
    if not left.dtype.is_float:
        return keeping_size(function, left, right)
    return Tile(function(left.data + 0.0, right.data + 0.0), left.dtype)  # the sum quiets a NaN


FUNCTIONS.update(minimum=functools.partial(_extreme, np.fmin), maximum=functools.partial(_extreme, np.fmax))


@_function
def clamp(tile: Tile, low: Any, high: Any) -> Tile:
    return _extreme(np.fmin, _extreme(np.fmax, tile, low), high)


@_named("abs")
def _abs(tile: Tile) -> Tile:
    return (
        Tile(abs(tile.data), tile.dtype)
        if tile.dtype.is_float
        else keeping_size(np.abs, tile, is_clear=False)
    )


@_function
def fma(first: Tile, second: Tile, third: Tile) -> Tile:
    require(first.dtype is second.dtype is third.dtype and first.dtype.is_float, "not floats of one type")
    product = first.data * second.data
    total = product + third.data
    require(numbers.is_exact_product(first.data, second.data, product), "float64 cannot hold a product")
    require(numbers.is_exact_sum(product, third.data, total), "float64 cannot hold a sum")
    return Tile(numbers.rounded(total, first.dtype), first.dtype)


@_function
def umulhi(first: Tile, second: Tile) -> Tile:
    require(first.dtype is second.dtype and first.dtype.kind == "uint", "not unsigned integers of one type")
    return Tile(first.data.astype(object) * second.data.astype(object) >> first.dtype.bits, first.dtype)


def _correctly_rounded(function: Any, *tiles: Tile) -> Tile:
    dtype = tiles[0].dtype
    require(dtype in (FLOAT32, FLOAT64) and all(each.dtype is dtype for each in tiles), "not wide floats")
    if function is np.divide:
        require(tiles[1].data != 0, "the sign of a zero is open")
    return Tile(numbers.rounded(function(*(each.data for each in tiles)), dtype), dtype)


for _name, _meaning in {"floor": np.floor, "ceil": np.ceil, "sqrt_rn": np.sqrt, "div_rn": np.divide}.items():
    FUNCTIONS[_name] = functools.partial(_correctly_rounded, _meaning)


@_function
def lookup(table: Sequence[int], index: Tile, dtype: Type) -> Tile:
    return Tile(np.array(table)[np.clip(index.data.astype(np.int64), 0, len(table) - 1)], dtype)


@_function
def inline_asm_elementwise(text: str, _: str, args: Sequence[Tile], dtype: Type, **__: Any) -> Tile:
    require(all(each.dtype is dtype for each in args), "the operands have the wrong type")
    return Tile(ASSEMBLY[text][3](*(each.data for each in args)), dtype)


def _applied(function: Callable[..., Any], tiles: Sequence[Tile]) -> list[Tile]:
    """On whole tiles if it does not branch, and else on one element after another."""

    def results(*arguments: Tile) -> list[Tile]:
        returned = function(*arguments)
        return [
            Tile(each.data, each.dtype) for each in (returned if isinstance(returned, tuple) else [returned])
        ]

    try:
        return results(*tiles)
    except Diverges:
        columns = np.broadcast_arrays(*(each.data for each in tiles))
        rows = [
            results(*(Tile(column[at], each.dtype) for column, each in zip(columns, tiles, strict=True)))
            for at in np.ndindex(columns[0].shape)
        ]
        return [
            Tile(np.reshape([each.data for each in column], columns[0].shape), column[0].dtype)
            for column in zip(*rows, strict=True)
        ]


def _one_or_all(tiles: Sequence[Tile]) -> Any:
    return tiles[0] if len(tiles) == 1 else tuple(tiles)


@_function
def map_elementwise(function: Callable[..., Any], *tiles: Tile) -> Any:
    return _one_or_all(_applied(function, tiles))


# Promises, which must be true


def _runs(tile: Tile, length: int) -> Data:
    require(len(tile.shape) == 1 and tile.shape[0] % length == 0, "a promise is false")
    return tile.data.reshape(-1, length)


@_function
def multiple_of(tile: Tile, divisor: int) -> Tile:
    require(
        tile.data.flat[0] % divisor == 0 and np.all(np.diff(tile.data.ravel()) == 1), "a promise is false"
    )
    return tile


@_function
def max_contiguous(tile: Tile, length: int) -> Tile:
    require(np.diff(_runs(tile, length)) == 1, "a promise is false")
    return tile


@_function
def max_constancy(tile: Tile, length: int) -> Tile:
    require(np.diff(_runs(tile, length)) == 0, "a promise is false")
    return tile


# Shapes

for _name, _move in {
    "reshape": np.reshape,
    "permute": np.transpose,
    "broadcast_to": np.broadcast_to,
    "expand_dims": np.expand_dims,
    "flip": np.flip,
    "ravel": np.ravel,
    "trans": np.matrix_transpose,
}.items():
    FUNCTIONS[_name] = lambda tile, *rest, move=_move: tile.moved(lambda data: move(data, *rest))


@_function
def join(first: Tile, second: Tile) -> Any:
    return where(Tile([True, False], BOOL), first[..., None], second[..., None])


@_function
def interleave(first: Tile, second: Tile) -> Any:
    return join(first, second).moved(lambda data: data.reshape(*data.shape[:-2], -1))


@_function
def split(tile: Tile) -> tuple[Tile, Tile]:
    require(tile.shape[-1:] == (2,), "the last axis is not a pair")
    return tile[..., 0], tile[..., 1]


@_function
def cat(first: Tile, second: Tile, can_reorder: bool) -> Tile:
    require(first.dtype is second.dtype and not (first.wide or second.wide), "unlike tiles")
    return Tile(np.concatenate([first.data, second.data]), first.dtype)


@_function
def gather(tile: Tile, index: Tile, axis: int) -> Tile:
    require((index.data >= 0) & (index.data < tile.shape[axis]), "an index is out of range")
    return tile.moved(lambda data: np.take_along_axis(data, index.data.astype(np.int64), axis))


# Across elements


def _added(function: Any, tile: Tile, axis: int | None, **keywords: Any) -> Tile:
    wide = widened(tile)
    if tile.dtype.is_float:
        sizes = abs(np.nan_to_num(tile.data, posinf=0, neginf=0)).sum(axis)
        numbers.require_exact(sizes, numbers.grain(tile.data), wide.dtype.digits)
    else:
        require(not RULES.get().traps or abs(tile.data.astype(float)).sum() < 2**31, "an overflow may trap")
    total = Tile(function(wide.data, axis, dtype=wide.dtype.held, **keywords), wide.dtype)
    if total.dtype is not INT32:
        return total
    # A total of lengths may be an offset, and then it does not wrap.
    return overflowed(total, function(wide.unwrapped, axis, dtype=np.int64, **keywords), [wide])


@_named("sum")
def _sum(tile: Tile, axis: int | None = None, keep_dims: bool = False) -> Tile:
    total = _added(np.sum, tile, axis, keepdims=keep_dims)
    return total.to(tile.dtype) if tile.dtype.is_float else total


@_function
def cumsum(tile: Tile, axis: int, reverse: bool = False) -> Tile:
    flip = functools.partial(np.flip, axis=axis if reverse else ())
    sums = _added(np.cumsum, tile.moved(flip), axis).moved(flip)
    return sums.to(tile.dtype) if tile.dtype.is_float and tile.dtype is not BFLOAT16 else sums


def _extremum(function: Any, tile: Tile, axis: int | None = None, keep_dims: bool = False) -> Tile:
    tile = widened(tile, unsigned=INT32)
    tile = Tile(tile.data + 0.0, tile.dtype) if tile.dtype.is_float else tile
    return _chosen(lambda data: function.reduce(data, axis, keepdims=keep_dims), tile)


def _position(function: Any, tile: Tile, axis: int, keep_dims: bool = False) -> Tile:
    return Tile(function(tile.settled().data, axis, keepdims=keep_dims), INT32)


def _bits(function: Any, tile: Tile, axis: int | None = None, keep_dims: bool = False) -> Tile:
    require(not tile.dtype.is_float, "not integers")
    return Tile(function.reduce(tile.data, axis, keepdims=keep_dims), tile.dtype)


FUNCTIONS.update(
    max=functools.partial(_extremum, np.fmax),
    min=functools.partial(_extremum, np.fmin),
    argmax=functools.partial(_position, np.argmax),
    argmin=functools.partial(_position, np.argmin),
    xor_sum=functools.partial(_bits, np.bitwise_xor),
    reduce_or=functools.partial(_bits, np.bitwise_or),
)


def _slices(tiles: Any, axis: int) -> list[Tile]:
    tiles = tiles if isinstance(tiles, tuple) else (tiles,)
    require(
        all(each.shape == tiles[0].shape and not each.dtype.is_float for each in tiles), "unlike integers"
    )
    require(not RULES.get().traps, "an overflow may trap")
    return [Tile(np.moveaxis(each.data, axis, 0), each.dtype) for each in tiles]


def _prefixes(tiles: list[Tile], combine: Callable[..., Any]) -> list[Tile]:
    """Along the first axis: each odd place from the scan of the pairs, and each even one from that."""
    length = tiles[0].shape[0]
    if length == 1:
        return tiles
    pairs = _applied(combine, [each[: length - 1 : 2] for each in tiles] + [each[1::2] for each in tiles])
    odd, results = _prefixes(pairs, combine), [Tile(each.data.copy(), each.dtype) for each in tiles]
    for result, values in zip(results, odd, strict=True):
        require(values.dtype is result.dtype, "a combiner changes the type")
        result.data[1::2] = values.data
    if length > 2:
        even = _applied(combine, [each[: (length - 1) // 2] for each in odd] + [each[2::2] for each in tiles])
        for result, values in zip(results, even, strict=True):
            result.data[2::2] = values.data
    return results


@_function
def associative_scan(tiles: Any, axis: int, combine: Callable[..., Any], reverse: bool = False) -> Any:
    way = slice(None, None, -1 if reverse else 1)
    scanned = _prefixes([each[way] for each in _slices(tiles, axis)], combine)
    return _one_or_all([Tile(np.moveaxis(each.data[way], 0, axis), each.dtype) for each in scanned])


@_function
def reduce(tiles: Any, axis: int, combine: Callable[..., Any]) -> Any:
    return _one_or_all([each[-1] for each in _prefixes(_slices(tiles, axis), combine)])


@_function
def sort(tile: Tile, descending: bool = False) -> Tile:
    return _chosen(lambda data: np.sort(data)[..., :: -1 if descending else 1], tile)


@_function
def topk(tile: Tile, count: int) -> Any:
    require(count <= tile.shape[-1], "too few elements")
    return sort(tile, descending=True)[..., :count]


@_function
def histogram(tile: Tile, bins: int, mask: Tile | None = None) -> Tile:
    counted = (tile.data >= 0) & (tile.data < bins) & (True if mask is None else mask.data)
    return Tile(np.bincount(tile.data[counted].astype(np.int64), minlength=bins), INT32)


@_function
def dot(
    left: Tile, right: Tile, acc: Tile | None = None, input_precision: str = "", out_dtype: Type | None = None
) -> Tile:
    kind = left.dtype
    require(kind is right.dtype or (kind.is_float8 and right.dtype.is_float8), "the factors' types differ")
    require(kind.is_float or kind is INT8, "no dot takes this type")
    dtype = out_dtype or {INT8: INT32, FLOAT64: FLOAT64}.get(kind, FLOAT32)
    a, b = left.data.astype(np.float64), right.data.astype(np.float64)
    start = zeros((*a.shape[:-1], b.shape[-1]), dtype) if acc is None else acc
    require(start.dtype is dtype and start.shape == (*a.shape[:-1], b.shape[-1]), "a misfit accumulator")
    if kind is INT8:
        return Tile((a @ b).astype(np.int32) + start.data, INT32)
    RULES.get().has_dot = True
    if input_precision == "tf32":
        require(all(np.all(numbers.rounded(each, FLOAT16) == each) for each in (a, b)), "tf32 would round")
    # Tensor cores keep fewer bits than their result has, and with fp8 factors far fewer.
    digits = 11 if dtype is TYPES["float16"] else 13 if kind.is_float8 else dtype.digits - 2
    unit = min(numbers.grain(a) * numbers.grain(b), numbers.grain(start.data))
    numbers.require_exact(abs(a) @ abs(b) + abs(start.data), unit, digits)
    return Tile(a @ b + start.data, dtype)
