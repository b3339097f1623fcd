# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""A board in global memory, on which the programs that share a long row post two numbers each."""

import ptxtile
import ptxtile.language as tl

BLANK = tl.constexpr(-1)  # as a float, a NaN that arithmetic does not make
_PATIENCE = tl.constexpr(64)  # looks at the board, each a trip to L2


@ptxtile.jit
def post(workspace, part, first, second):
    """Put two 1×1 tiles on a row's board. Each word stands alone, so no ordering is needed."""
    which = tl.arange(0, 2)[None, :]
    words = tl.where(which == 0, first, second).to(workspace.dtype.element_ty, bitcast=True)
    tl.atomic_store(workspace + 2 * part + which, tl.where(words == BLANK, BLANK - 1, words), sem="relaxed")


@ptxtile.jit
def look(workspace, parts, PARTS: tl.constexpr):
    """The words on the board, and the first part that has not posted its own, or else `parts`."""
    slots = tl.arange(0, 2 * PARTS)
    words = tl.atomic_load(workspace + slots, slots < 2 * parts, sem="relaxed")
    words = tl.where(slots < 2 * parts, words, 0)
    return words, tl.min(tl.where(words == BLANK, slots // 2, parts))


@ptxtile.jit
def posted(words, dtype):
    """The first and the second numbers of all parts, as two 1×PARTS tiles padded with zeros."""
    return tl.split(tl.reshape(words.to(dtype, bitcast=True), (1, words.shape[0] // 2, 2)))


@ptxtile.jit
def exchange(measure: tl.constexpr, arguments, constants, kept, workspace, mine, parts, PARTS: tl.constexpr):
    """Waits for all parts of a row to post. Returns `kept`, and what was `posted`.

    Nothing promises that the other programs are running. One that has waited too long measures the
    missing parts itself, with the same code and so the same bits, and then its own part again.
    `measure(part, *arguments, *constants)` gives the tiles to keep of a part, and its two numbers.
    """
    words, missing = look(workspace, parts, PARTS)
    looks = 1
    while missing < parts and looks < _PATIENCE:
        words, missing = look(workspace, parts, PARTS)
        looks += 1
    part = missing
    while part < parts:
        kept, first, second = measure(part, *arguments, *constants)
        post(workspace, part, first, second)
        words, missing = look(workspace, parts, PARTS)
        part = missing if missing < parts or part == mine else mine
    firsts, seconds = posted(words, kept[0].dtype)
    return kept, firsts, seconds
