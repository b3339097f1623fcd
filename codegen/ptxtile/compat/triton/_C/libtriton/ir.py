"""`triton._C.libtriton.ir`: what callers of `ASTSource.make_ir` prepare. The tile IR needs neither."""


class context:
    pass


def load_dialects(context: context) -> None:
    pass
