"""Where a tile's elements live, in registers and in shared memory, as linear maps over GF(2)."""
