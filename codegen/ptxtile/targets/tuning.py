"""Numbers that were fitted by measurement. They change speed, never results.

All were fitted on an H100 with ptxas 13.0. Each group names the benchmark that refits it.
"""

from __future__ import annotations

from typing import Final

# Warps for a program without a dot: `ptxedsl bench operations` and `ptxedsl bench liger`.
PROGRAMS_PER_BLOCK: Final = 4  # where each program is one warp
ONE_WARP_ELEMENTS: Final = 256
ONE_WARP_ELEMENTS_IN_A_LOOP: Final = 64  # such a program is long, so one warp takes fewer
ONE_WARP_ELEMENTS_IF_ASKED: Final = 2048
USUAL_WARPS: Final = 4
MOST_WARPS_CHOSEN: Final = 16
FEWEST_ELEMENTS_A_THREAD: Final = 4
MOST_ELEMENTS_A_THREAD: Final = 32
MOST_WORDS_A_THREAD: Final = 72
MOST_WORDS_A_STREAMING_THREAD: Final = 40  # which with its temporaries makes a light kernel

# When to tell the assembler how many registers to use: `ptxedsl bench liger`.
LIGHT_KERNEL_REGISTERS: Final = 64  # below this it aims at 32, and issues one load at a time
HEAVY_KERNEL_REGISTERS: Final = 128  # above this it may cut down, and spill

# Registers that a thread needs beside its tiles: `ptxedsl bench matmul attention`, and spills in `ptxas -v`.
TEMPORARY_REGISTERS: Final = 24
TEMPORARY_REGISTERS_WITH_WGMMA: Final = 40  # cp.async addresses too
TEMPORARY_REGISTERS_WITH_MMA_SYNC: Final = 96  # its operands too
OPERAND_REGISTERS_OF_MMA_SYNC: Final = 16  # the fewest that it runs well with, where TMA loads for it
REGISTERS_TO_SPILL_AROUND_WGMMA: Final = 48  # with fewer, ptxas may refuse a kernel with several dots
MOST_WARPS_WITH_SEVERAL_WGMMA: Final = 16  # which leave it those
MOST_ACCUMULATORS_A_THREAD: Final = 128  # that it loads from tensor memory

# Dots of float32 and of 8-bit floats: `ptxedsl bench types`.
MOST_SPLIT_ACCUMULATORS_A_THREAD: Final = 64
SPLIT_WORDS_OF_A: Final = 32  # that are kept while a split product goes through its columns
MOST_COLUMNS_PROMOTED: Final = 128
FEWEST_COLUMNS_PROMOTED: Final = 32

# Pipelines: `ptxedsl bench matmul attention sources`.
MOST_BLOCKS_WITH_A_PRODUCER: Final = 3
MOST_CONSUMER_WARPS: Final = 16
MOST_COPIES_A_WARP: Final = 384  # for each stage, by the threads of a producer that gathers
SHORT_PROGRAM_BYTES: Final = 400 * 1024  # of operands. Blocks that gather are persistent up to this
GATHERING_REGISTERS: Final = 32  # that each of those needs beside its pointers
MOST_SCALES_READ_EARLY: Final = 8  # by each thread, before the dot
FEWEST_TMA_STAGES: Final = 3  # that hide the memory's latency
MOST_TMA_STAGES_CHOSEN: Final = 6
TAIL_PERCENT: Final = (6, 25)  # the least and the most of a GPU that runs a persistent kernel's tail blocks
IDLE_ROUNDS_A_TAIL: Final = 3  # that make up for starting the tail blocks of one multiprocessor
TAIL_BLOCKS_IN_A_ROW: Final = 6  # that last as long as one main block
ROUNDS_THAT_HIDE_A_TAIL: Final = 64  # even where the last wave is full
EPILOGUE_BYTES_A_WARP: Final = 2048  # of shared memory, for an epilogue that stores from registers
SMALL_STAGE_BYTES: Final = 16 * 1024  # such a product is over long before the next tiles can arrive
RING_BYTES: Final = 16 * 1024  # that a ring of small stages grows to, to keep enough bytes in flight
MOST_SMALL_STAGES: Final = 8

# Loops of attention: `ptxedsl bench sources serving`.
MOST_CHAINED_ACCUMULATORS_A_THREAD: Final = 160  # above which a second warpgroup shares them
TEMPORARY_REGISTERS_BESIDE_EARLY_DOTS: Final = 48  # or beside operands that are held
MOST_COLUMNS_WITH_HELD_OPERAND: Final = 64
PROGRAMS_ORDERED_TOGETHER: Final = 384  # a few waves, whose keys L2 can hold
FEWEST_MASKS_SKIPPED: Final = 16  # of a thread, to be worth a test and a branch
MOST_INDICES_FETCHED: Final = 256  # of one load, which a loop then carries
FEWEST_PROGRAMS_MERGED: Final = 256  # in the grid. Fewer do not use up L2's bandwidth
FEWEST_ITERATIONS_MERGED: Final = 16
MOST_MERGED_WORDS: Final = 144 * 128  # that the merged loop carries
TEMPORARY_REGISTERS_WHEN_MERGED: Final = 48

# L2 prefetches: `ptxedsl bench liger operations`.
PREFETCH_DISTANCE_BYTES: Final = 6 << 20  # more than the running programs hold
PREFETCH_SHARE_OF_L2: Final = 4  # the distance is at most one part in this many
LEAST_BYTES_PREFETCHED: Final = 256
LEAST_BYTES_PREFETCHED_WITHOUT_A_LOOP: Final = 4096
MOST_LOADS_PREFETCHED: Final = 16  # more keep the memory busy by themselves
ENOUGH_BYTES_IN_FLIGHT: Final = 8192  # in one iteration of one program
ENOUGH_BYTES_IN_FLIGHT_IN_A_GRID: Final = 4 << 20  # in one iteration of every program
MOST_BYTES_PREFETCHED: Final = 24 * 1024  # more would crowd the cache
MOST_BYTES_PREFETCHED_BESIDE_A_REDUCTION: Final = 64 * 1024
MOST_BYTES_PREFETCHED_FOR_REALIGNING: Final = 128 * 1024  # a program with more spills already
MOST_BYTES_PREFETCHED_FOR_AN_EPILOGUE: Final = 2048  # of one load

# Rows that start off 16 bytes: `ptxedsl bench operations liger`.
FEWEST_REALIGNED_ELEMENTS_A_THREAD: Final = 8
LEAST_ALIGNMENT_KEPT: Final = 8  # bytes. Vectors of that width are as good as realigned ones
MOST_BYTES_REALIGNED_FOR_A_STORE: Final = 64 * 1024
MOST_BYTES_LOADED_WHEN_REALIGNING: Final = 192 * 1024  # a program with more has no registers to spare
WIDEST_REALIGNED_ALONE: Final = 2  # bytes
LEAST_PERCENT_UNMASKED: Final = 75  # of a row of constant length, in a kernel whose elements are costly

# Layouts and their conversions: `ptxedsl bench operations attention`.
ASSUMED_TRIP_COUNT: Final = 8
BARRIER_COST: Final = 24  # in instructions
WORDS_KEPT_ACROSS_A_LOOP: Final = 16
EXCHANGE_BYTES: Final = 16 * 1024  # a conversion that would add more shared memory goes in rounds
EXCHANGE_BYTES_NEVER_SPLIT: Final = 4096
LEAST_WORK_OF_SHARED_ROWS: Final = 32  # operations that each warp would repeat at the end of a reduction
MOST_BYTES_OF_SHARED_ROWS: Final = 32 * 1024
SMALL_SCRATCH_BYTES: Final = 2048  # not reused by the next operation, which then needs no barrier to write

# What ptxas does by itself: `ptxedsl bench latency liger`.
LONGEST_UNROLLED_LOOP: Final = 48  # instructions. Unrolling a longer one only slows the JIT
MOST_READ_ONLY_LOADS: Final = 4  # instructions of one load. It would sink more among the stores
ELEMENTS_A_CHUNK: Final = 8  # that go through a chain of elementwise operations together
