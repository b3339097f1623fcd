"""PTX as typed Python objects."""

from ptxedsl import special, targets
from ptxedsl.errors import KernelFault, Location, PtxError
from ptxedsl.module import Function, Module
from ptxedsl.operands import SINK, Address, Label, Register, Variable
from ptxedsl.spaces import Space
from ptxedsl.statements import Instruction
from ptxedsl.targets import Target
from ptxedsl.types import *  # noqa: F403
