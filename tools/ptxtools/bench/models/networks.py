# mypy: allow-subclassing-any
"""Small models of the common kinds, in plain torch. Each takes its batch and returns a loss."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from torch.nn.attention import flex_attention

Tensor = Any
Attend = Callable[[Tensor, Tensor, Tensor], Tensor]
_HEAD = 64


def _causal(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return functional.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)


def _heads(x: Tensor) -> Tensor:
    return x.unflatten(-1, (-1, _HEAD)).transpose(1, 2)


def _rotated(x: Tensor) -> Tensor:
    position, pair = (torch.arange(n, device=x.device) for n in (x.shape[2], _HEAD // 2))
    angle = position[:, None] * 10_000 ** (-2 * pair / _HEAD)
    low, high = x.float().chunk(2, -1)
    turned = (low * angle.cos() - high * angle.sin(), low * angle.sin() + high * angle.cos())
    return torch.cat(turned, -1).to(x.dtype)


class LlamaLayer(nn.Module):
    def __init__(self, width: int, attend: Attend) -> None:
        super().__init__()
        self.attend, self.norms = attend, nn.ModuleList(nn.RMSNorm(width, 1e-5) for _ in range(2))
        self.q, self.k, self.v, self.out = (nn.Linear(width, width // n, False) for n in (1, 2, 2, 1))
        self.gate_and_up, self.down = nn.Linear(width, 6 * width, False), nn.Linear(3 * width, width, False)

    def forward(self, x: Tensor) -> Tensor:
        normal = self.norms[0](x)
        q, k, v = (_heads(project(normal)) for project in (self.q, self.k, self.v))
        x = x + self.out(self.attend(_rotated(q), _rotated(k), v).transpose(1, 2).flatten(2))
        gate, up = self.gate_and_up(self.norms[1](x)).chunk(2, -1)
        return x + self.down(functional.silu(gate) * up)


class Gpt2Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv, self.out = (
            nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width)),
            nn.Linear(width, width),
        )
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU("tanh"), nn.Linear(4 * width, width)
        )

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.out(_causal(*map(_heads, self.qkv(x).chunk(3, -1))).transpose(1, 2).flatten(2))
        return x + self.mlp(x)


class Positions(nn.Embedding):
    def forward(self, x: Tensor) -> Tensor:
        return x + self.weight


class Residual(nn.Module):
    def __init__(self, given: int, made: int) -> None:
        super().__init__()
        stride = made // given
        self.body = nn.Sequential(
            _convolution(given, made, 3, stride), nn.ReLU(), _convolution(made, made, 3, 1)
        )
        self.shortcut = _convolution(given, made, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(self.body(x) + self.shortcut(x))


def _convolution(given: int, made: int, taps: int, stride: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(given, made, taps, stride, taps // 2, bias=False), nn.BatchNorm2d(made))


def build(name: str, device: str, is_tiny: bool) -> tuple[nn.Module, Tensor, Tensor]:
    """The network, its inputs, and the classes that it should predict."""
    batch, length, width, depth, words = (1, 8, 128, 1, 50) if is_tiny else (16, 1024, 1024, 2, 32_000)
    if name == "ResNet":
        batch, side, base = (2, 32, 4) if is_tiny else (128, 224, 64)
        stem = _convolution(3, base, 7, 2), nn.ReLU(), nn.MaxPool2d(3, 2, 1)
        blocks = Residual(base, base), Residual(base, 2 * base), Residual(2 * base, 4 * base)
        network = nn.Sequential(
            *stem, *blocks, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(4 * base, 100)
        )
        return network, torch.randn(batch, 3, side, side), torch.randint(100, (batch,))
    if name == "GPT-2":
        words = words if is_tiny else 50_257
        layers = [Positions(length, width), *[Gpt2Layer(width) for _ in range(depth)], nn.LayerNorm(width)]
    else:
        attend = _causal if name == "Llama" else _sliding_window(length, device)
        layers = [*[LlamaLayer(width, attend) for _ in range(depth)], nn.RMSNorm(width, 1e-5)]
    network = nn.Sequential(nn.Embedding(words, width), *layers, nn.Linear(width, words, False))
    text = torch.randint(words, (batch, length + 1))
    return network, text[:, :-1].contiguous(), text[:, 1:].flatten()


def _sliding_window(length: int, device: str) -> Attend:
    """With a bias that falls with distance, at a slope for each head."""
    mask = flex_attention.create_block_mask(
        lambda b, h, i, j: (i >= j) & (i - j < length // 2), None, None, length, length, device
    )
    return lambda q, k, v: flex_attention.flex_attention(
        q, k, v, lambda score, b, h, i, j: score + (j - i) * (h + 1) / 256, mask, enable_gqa=True
    )
