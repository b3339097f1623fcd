"""Lowering of what only Hopper has: TMA, wgmma, and warps with roles."""
