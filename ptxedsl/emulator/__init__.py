"""Runs a Module on NumPy, and checks it as it runs."""

from ptxedsl.emulator.arrays import Array
from ptxedsl.emulator.checks import UnknownCheck
from ptxedsl.emulator.program import Program
from ptxedsl.emulator.report import Counts, Report, reports
from ptxedsl.emulator.tensor_maps import encode_tensor_map
from ptxedsl.emulator.tile_programs import ProgramGrid

__all__ = [
    "Array",
    "Counts",
    "Program",
    "ProgramGrid",
    "Report",
    "UnknownCheck",
    "encode_tensor_map",
    "reports",
]
