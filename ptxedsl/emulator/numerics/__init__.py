"""Arithmetic that matches the hardware to the bit."""
