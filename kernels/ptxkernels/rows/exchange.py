# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Lets the programs that hold the parts of one long row share two numbers each.

Each program keeps its part in registers while it waits for the others, so the row is read once.
Nothing promises that the others are running. A program that has waited too long measures the missing
parts itself, with the same code and so the same bits, and then reads its own part again.
"""

import ptxtile
import ptxtile.language as tl

_BLANK = tl.constexpr(-1)  # as a float, a NaN that arithmetic does not make
_PATIENCE = tl.constexpr(64)  # looks at the board, each a trip to L2


@ptxtile.jit(do_not_specialize=["size"])
def wipe_kernel(board, size, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(board + at, _BLANK, at < size)


@ptxtile.jit
def post(board, part, first, second):
    """Put two 1×1 tiles on a row's board. Each word stands alone, so no ordering is needed."""
    which = tl.arange(0, 2)[None, :]
    words = tl.where(which == 0, first, second).to(board.dtype.element_ty, bitcast=True)
    tl.atomic_store(board + 2 * part + which, tl.where(words == _BLANK, _BLANK - 1, words), sem="relaxed")


@ptxtile.jit
def look(board, parts, PARTS: tl.constexpr):
    """The words on the board, and the first part that has not posted its own, or else `parts`."""
    slots = tl.arange(0, 2 * PARTS)
    words = tl.atomic_load(board + slots, slots < 2 * parts, sem="relaxed")
    words = tl.where(slots < 2 * parts, words, 0)
    return words, tl.min(tl.where(words == _BLANK, slots // 2, parts))


@ptxtile.jit
def exchange(measure: tl.constexpr, arguments, constants, kept, board, mine, parts, PARTS: tl.constexpr):
    """Waits for all parts of a row to post. Returns `kept`, and their numbers as two 1×PARTS tiles.

    `measure(part, *arguments, *constants)` gives the tiles to keep of a part, and its two numbers.
    """
    words, missing = look(board, parts, PARTS)
    looks = 1
    while missing < parts and looks < _PATIENCE:
        words, missing = look(board, parts, PARTS)
        looks += 1
    part = missing
    while part < parts:
        kept, first, second = measure(part, *arguments, *constants)
        post(board, part, first, second)
        words, missing = look(board, parts, PARTS)
        part = missing if missing < parts or part == mine else mine
    firsts, seconds = tl.split(tl.reshape(words.to(kept[0].dtype, bitcast=True), (1, PARTS, 2)))
    return kept, firsts, seconds
