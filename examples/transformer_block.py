"""One transformer block, forward and backward, on ptxkernels and on torch's own operators.

    python examples/transformer_block.py

It needs torch. On a GPU it also times both; without one it runs a small block on the emulator.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

import ptxkernels
from ptxedsl import runtime
from ptxtile.testing import do_bench

Weights = dict[str, Tensor]
Block = Callable[[Tensor, Weights, int], Tensor]


def split_heads(qkv: Tensor, heads: int) -> tuple[Tensor, ...]:
    return qkv.unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4).unbind()


def our_block(x: Tensor, w: Weights, heads: int) -> Tensor:
    qkv = ptxkernels.matmul(ptxkernels.rms_norm(x, w["attention_gain"], 1e-6), w["qkv"])
    mixed = ptxkernels.attention(*split_heads(qkv, heads), causal=True)
    x = x + ptxkernels.matmul(mixed.transpose(1, 2).flatten(2), w["projection"])
    normal = ptxkernels.layer_norm(x, w["mlp_gain"], w["mlp_shift"])
    hidden = ptxkernels.matmul(normal, w["up"], bias=w["up_bias"], activation="gelu")
    return x + ptxkernels.matmul(hidden, w["down"], bias=w["down_bias"])


def torch_block(x: Tensor, w: Weights, heads: int) -> Tensor:
    qkv = functional.rms_norm(x, x.shape[-1:], w["attention_gain"], 1e-6) @ w["qkv"]
    mixed = functional.scaled_dot_product_attention(*split_heads(qkv, heads), is_causal=True)
    x = x + mixed.transpose(1, 2).flatten(2) @ w["projection"]
    normal = functional.layer_norm(x, x.shape[-1:], w["mlp_gain"], w["mlp_shift"])
    hidden = functional.gelu(functional.linear(normal, w["up"].T, w["up_bias"]))
    return x + functional.linear(hidden, w["down"].T, w["down_bias"])


def random_block(batch: int, length: int, width: int, heads: int, place: str) -> tuple[Tensor, Weights, int]:
    torch.manual_seed(0)
    matrices = {"qkv": (1, 3), "projection": (1, 1), "up": (1, 4), "down": (4, 1)}
    vectors = {"attention_gain": 1, "mlp_gain": 1, "mlp_shift": 1, "up_bias": 4, "down_bias": 1}
    weights = {
        name: torch.randn(m * width, n * width) / (m * width) ** 0.5 for name, (m, n) in matrices.items()
    }
    weights |= {name: name.endswith("gain") + torch.randn(n * width) / 8 for name, n in vectors.items()}
    x = torch.randn(batch, length, width).to(place, torch.bfloat16)
    return x, {name: weight.to(x) for name, weight in weights.items()}, heads


def step(block: Block, x: Tensor, weights: Weights, heads: int) -> dict[str, Tensor]:
    """The block's output, and the gradients of half its squared length."""
    leaves = {name: each.detach().requires_grad_() for name, each in {"x": x, **weights}.items()}
    out = block(leaves["x"], leaves, heads)
    gradients = torch.autograd.grad(out, list(leaves.values()), out.detach())
    return {"output": out.detach(), **dict(zip(leaves, gradients, strict=True))}


def errors(x: Tensor, weights: Weights, heads: int) -> dict[str, tuple[float, float]]:
    """Ours and torch's, relative to float64, on the first sequence."""
    exact = step(torch_block, x[:1].double(), {name: each.double() for name, each in weights.items()}, heads)
    ours, theirs = (step(block, x[:1], weights, heads) for block in (our_block, torch_block))
    return {
        name: (
            float((ours[name] - value).norm() / value.norm()),
            float((theirs[name] - value).norm() / value.norm()),
        )
        for name, value in exact.items()
    }


def main() -> None:
    on_gpu = runtime.device().gpu is not None
    inputs = random_block(4, 2048, 2048, 16, "cuda") if on_gpu else random_block(1, 48, 64, 2, "cpu")
    print(f"bfloat16, x of shape {tuple(inputs[0].shape)}, on {runtime.device().name}")
    print(f"{'relative error':16}{'ours':>10}{'torch':>10}")
    for name, (ours, theirs) in errors(*inputs).items():
        print(f"{name:16}{ours:10.1e}{theirs:10.1e}")
    if on_gpu:
        ours, theirs = (
            do_bench(lambda block=block: step(block, *inputs)) for block in (our_block, torch_block)
        )
        print(f"{'ms a step':16}{ours:10.2f}{theirs:10.2f}")


if __name__ == "__main__":
    main()
