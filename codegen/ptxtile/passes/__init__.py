"""Rewrites of the tile IR. `ptxtile.compiler` gives their order."""
