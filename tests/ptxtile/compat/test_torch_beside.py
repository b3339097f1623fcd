"""torch.compile over our launches when ptxtile does not stand in for Triton."""

import pytest

import ptxtile
import ptxtile.language as tl

torch = pytest.importorskip("torch")


@ptxtile.jit
def double(x, y, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + at, 2 * tl.load(x + at, at < n), at < n)


tuned = ptxtile.autotune([ptxtile.Config({"BLOCK": 64})], key=["n"])(double)


def doubled(x, kernel=double, **constants):
    y = torch.empty_like(x)
    kernel[lambda meta: (ptxtile.cdiv(x.numel(), meta["BLOCK"]),)](x, y, x.numel(), **constants)
    return y


@pytest.fixture
def x():
    return torch.rand(100, device=ptxtile.runtime.driver.active.get_active_torch_device())


def test_a_launch_breaks_the_graph_and_nothing_of_ours_is_traced(x):
    def function(x):
        x = doubled(x + 1, BLOCK=128).sin()
        for _ in range(3):  # a break in a loop makes Dynamo run this frame, and compile those that it calls
            y = torch.empty_like(x)
            tuned[(2,)](x, y, 100)
            double.run(y, x, 100, 128, grid=(1,), warmup=False)
        return x

    def record(graph, examples):
        operations.update(str(each.target) for each in graph.graph.nodes if each.op.startswith("call"))
        return graph

    operations = set()
    assert torch.equal(torch.compile(function, backend=record)(x), 64 * (2 * (x + 1)).sin())
    assert all(any(name in each for name in ("add", "empty_like", "sin")) for each in operations)


def test_a_triton_op_stays_one_node_of_a_whole_graph(x):
    @torch.library.triton_op("ptxtile_tests::doubled", mutates_args=())
    def operator(x: torch.Tensor) -> torch.Tensor:
        return doubled(x, torch.library.wrap_triton(tuned))

    compiled = torch.compile(lambda x: operator(x + 1) * 3, fullgraph=True, backend="aot_eager")
    assert torch.equal(compiled(x), 6 * (x + 1)) and torch.equal(operator(x), 2 * x)
