"""How Triton names what it compiles for."""

import attrs


@attrs.frozen
class GPUTarget:
    backend: str
    arch: int
    warp_size: int
