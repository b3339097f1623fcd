"""At run time `Chains` makes each opcode on demand. The generated stub beside this file gives them types."""

from ptxedsl.chains import Chains


class Opcodes(Chains):
    pass
