"""The swizzles of TMA and wgmma, and the descriptors that name them, for the kit and compilers alike."""

from typing import Final

CHUNK_BYTES: Final = 16  # what a swizzle moves as a whole, and the unit of a descriptor's fields
SWIZZLE_ROWS: Final = 8  # after which its pattern repeats
SWIZZLE_SHIFT: Final = 3
SWIZZLE_CODES: Final = {128: 1, 64: 2, 32: 3}  # in a descriptor, by the bytes in a row
DESCRIPTOR_ADDRESS_BITS: Final = (4, 14)  # the first and how many of a shared address that it holds


def swizzle_mask(swizzle_bytes: int) -> int:
    """The bits of an offset that the swizzle changes."""
    return max(0, swizzle_bytes - CHUNK_BYTES)


def swizzled(offset: int, swizzle_bytes: int) -> int:
    """Where TMA and wgmma put the byte that would otherwise lie at this offset."""
    return offset ^ (offset >> SWIZZLE_SHIFT & swizzle_mask(swizzle_bytes))


def descriptor_fields(swizzle_bytes: int, leading_bytes: int = CHUNK_BYTES) -> int:
    """All of a wgmma descriptor but its address, for swizzled rows that follow one another.

    Only a transposed operand needs `leading_bytes`, the distance from one slab of rows to the next.
    """
    leading, stride = leading_bytes // CHUNK_BYTES, SWIZZLE_ROWS * swizzle_bytes // CHUNK_BYTES
    return leading << 16 | stride << 32 | SWIZZLE_CODES[swizzle_bytes] << 62
