"""Barriers, waits and the asynchronous work that they wait for."""
