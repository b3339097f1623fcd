"""The instruction table: one row for each form of each instruction, one file for each chapter."""
