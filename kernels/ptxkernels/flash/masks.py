# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""Which keys a query sees: from LEFT before its position to RIGHT after it, where None is no limit."""

import ptxtile
import ptxtile.language as tl


@ptxtile.jit
def key_ranges(first, last, keys, LEFT: tl.constexpr, RIGHT: tl.constexpr, BN: tl.constexpr):
    """For the queries at positions `first` to `last`, four bounds in order.

    The outer two enclose the keys that any of them sees, and the inner two the whole blocks that all see.
    """
    stop = keys if RIGHT is None else max(min(last + RIGHT + 1, keys), 0)
    unmasked_stop = (keys if RIGHT is None else max(min(first + RIGHT, keys), 0)) // BN * BN
    if LEFT is None:
        return 0, 0, unmasked_stop, stop
    unmasked_start = tl.cdiv(max(last - LEFT, 0), BN) * BN
    return min(max(first - LEFT, 0), stop), unmasked_start, max(unmasked_start, unmasked_stop), stop


@ptxtile.jit
def is_visible(positions, columns, keys, LEFT: tl.constexpr, RIGHT: tl.constexpr):
    """A mask with a row for each query. No key from `keys` on is seen, unless that is None."""
    if RIGHT is None:
        visible = True if keys is None else columns[None, :] < keys
    else:
        last = positions + RIGHT if keys is None else tl.minimum(positions + RIGHT, keys - 1)
        visible = columns[None, :] <= last[:, None]
    return visible if LEFT is None else visible & (columns[None, :] >= positions[:, None] - LEFT)
