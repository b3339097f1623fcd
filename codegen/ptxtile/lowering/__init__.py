"""From the tile IR to typed PTX. `kernel.lower` is the way in; each other module has some rules."""
