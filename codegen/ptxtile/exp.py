import os

X = {k: int(v) for k, v in (p.split("=") for p in os.environ.get("PTXX", "").split(",") if p)}


def dump(function, options):
    if d := os.environ.get("PTXDUMP"):
        import pickle
        import sys

        from ptxtile.ir import nodes, types

        class P(pickle.Pickler):
            def persistent_id(self, o):
                if isinstance(o, types.Element):
                    return ("e", o.name)
                if isinstance(o, nodes.Kind):
                    return ("k", o.name)

        sys.setrecursionlimit(100000)
        os.makedirs(d, exist_ok=True)
        n = sum(1 for _ in function.body.walk())
        with open(
            f"{d}/{function.name}-{n}-{options.num_warps}-{abs(hash(tuple(a.divisor for a in function.arguments))) % 1000}.pk",
            "wb",
        ) as f:
            P(f).dump((function, options))


def load(path):
    import pickle

    from ptxtile.ir import ops, types

    def el(n):
        return types.pointer(el(n[1:])) if n[0] == "*" else types.BY_NAME[n]

    class U(pickle.Unpickler):
        def persistent_load(self, p):
            return el(p[1]) if p[0] == "e" else next(k for k in ops.KINDS if k.name == p[1])

    return U(open(path, "rb")).load()
