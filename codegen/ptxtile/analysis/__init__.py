"""What can be known about a tile program without changing it."""
