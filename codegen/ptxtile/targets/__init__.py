"""What the compiler knows of the hardware, and what it has been tuned to on an H100."""
