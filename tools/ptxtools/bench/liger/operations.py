"""A call of each operation in `liger_kernel.ops`, on random inputs of the sizes that models have."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import Any

from ptxtools.bench.liger.settings import Variant


class Inputs:
    """Draws one call's inputs, and keeps those that get gradients."""

    def __init__(self, variant: Variant, on_gpu: bool, seed: int) -> None:
        import torch

        self.torch, self.device = torch, "cuda" if on_gpu else "cpu"
        self.dtype = torch.float32 if variant is Variant.FLOAT32 else torch.bfloat16
        self.leaves: list[Any] = []
        torch.manual_seed(seed)
        ragged = variant is Variant.RAGGED
        if on_gpu:
            self.batch, self.length, self.heads = 4, 1021 if ragged else 1024, 28 if ragged else 32
            self.hidden, self.wide, self.vocabulary = (4099, 11003, 50257) if ragged else (4096, 14336, 32000)
            self.head, self.narrow = (72, 1000) if ragged else (128, 1024)
        else:
            self.batch, self.length, self.heads = 2, 7 if ragged else 8, 3 if ragged else 4
            self.hidden, self.wide, self.vocabulary = (131, 301, 517) if ragged else (128, 320, 512)
            self.head, self.narrow = (24, 40) if ragged else (32, 64)
        self.tokens = self.batch * self.length

    def fixed(self, *shape: int, scale: float = 1, dtype: Any = None) -> Any:
        return (self.torch.randn(shape, device=self.device) * scale).to(dtype or self.dtype)

    def learned(self, *shape: int, scale: float = 1, dtype: Any = None) -> Any:
        return self.track(self.fixed(*shape, scale=scale, dtype=dtype))

    def track(self, values: Any) -> Any:
        self.leaves.append(values.requires_grad_())
        return values.clone()  # many operations work in place

    def labels(self, count: int, *shape: int, ignored: bool = False) -> Any:
        labels = self.torch.randint(count, shape, device=self.device)
        if ignored:
            labels.view(-1)[::5] = -100
        return labels

    def rows(self) -> Any:
        return self.learned(self.batch, self.length, self.hidden)

    def gain(self) -> Any:
        return self.learned(self.hidden)

    def logits(self) -> Any:
        return self.fixed(self.length, self.vocabulary)

    def projection(self, learned: bool = True) -> tuple[Any, Any]:
        """Hidden states, and the weights that turn them into logits."""
        draw = self.learned if learned else self.fixed
        return draw(self.length, self.narrow), draw(self.vocabulary, self.narrow, scale=self.narrow**-0.5)

    def targets(self) -> Any:
        return self.labels(self.vocabulary, self.length, ignored=True)

    def queries_and_keys(self) -> list[Any]:
        return [
            self.learned(self.batch, self.length, heads, self.head)
            for heads in (self.heads, max(1, self.heads // 4))
        ]

    def rotation(self, *shape: int) -> tuple[Any, Any]:
        angles = self.fixed(*shape, self.head // 2)
        angles = self.torch.cat([angles, angles], -1)
        return angles.cos(), angles.sin()


def _op(name: str) -> Any:
    found = getattr(importlib.import_module("liger_kernel.ops"), name)
    return getattr(found, "apply", found)


def _fused_moe(x: Inputs) -> Any:
    experts, width = 8, x.narrow
    weights, chosen = x.fixed(x.tokens, experts, dtype=x.torch.float32).softmax(-1).topk(2)
    up, down = (x.learned(experts, rows, width, scale=width**-0.5) for rows in (2 * width, width))
    return _op("LigerFusedMoEFunction")(
        x.learned(x.tokens, width), up, down, chosen.int(), x.track(weights.to(x.dtype))
    )


def _grpo_loss(x: Inputs) -> Any:
    length, float32 = x.length // 4, x.torch.float32
    old, reference = (x.fixed(x.batch, length, scale=0.3, dtype=float32) - 10 for _ in range(2))
    logits, mask = x.learned(x.batch, length + 1, x.vocabulary), (x.labels(8, x.batch, length) > 0).int()
    ids, advantages = x.labels(x.vocabulary, x.batch, length), x.fixed(x.batch, dtype=float32)
    return _op("GrpoLossFunction")(logits, old, reference, ids, advantages, mask, 0.9, 0.04, 0.2, 0.4, True)


def _score_centering(x: Inputs) -> Any:
    (hidden, weight), length, float32 = x.projection(), x.length, x.torch.float32
    log_chances = x.fixed(1, length, x.vocabulary, scale=3, dtype=float32).log_softmax(-1)
    top, top_ids = log_chances.topk(8)
    mask, advantages = (x.labels(8, 1, length) > 0).int(), x.fixed(1, length, dtype=float32)
    chosen = (top_ids[..., 1].contiguous(), mask, advantages, top[..., 1].contiguous(), top_ids, top)
    return _op("LigerFusedLinearScoreCenteringFunction")(hidden[None], weight, *chosen)


def _tensor_parallel_cross_entropy(x: Inputs) -> Any:
    distributed = importlib.import_module("torch.distributed")
    if not distributed.is_initialized():
        distributed.init_process_group("gloo", store=distributed.HashStore(), rank=0, world_size=1)
    return _op("LigerFusedLinearScaledCrossEntropyTPFunction")(
        *x.projection(), x.targets(), distributed.group.WORLD
    )


def _mhc_coefficients(x: Inputs) -> Any:
    streams, float32 = 4, x.torch.float32
    outputs, width = streams * (streams + 2), streams * x.narrow
    mixing = x.learned(width, outputs, scale=width**-0.5), x.learned(outputs, dtype=float32)
    gates = [x.track(x.torch.tensor(0.7, device=x.device)) for _ in range(3)]
    states = x.learned(x.tokens, streams, x.narrow)
    return _op("LigerMHCCoeffsFunction")(states, *mixing, *gates, True, 20, 1e-6, 0.0, 1e-6, 2.0)


def _mhc_post(x: Inputs) -> Any:
    weights = [x.learned(x.tokens, *shape, dtype=x.torch.float32) for shape in ((4,), (4, 4))]
    return _op("LigerMHCPostResFunction")(
        x.learned(x.tokens, 4, x.narrow), x.learned(x.tokens, x.narrow), *weights
    )


def _mlp(x: Inputs) -> Any:
    width = x.narrow
    weights = [
        x.learned(*shape, scale=width**-0.5) for shape in ((3 * width, width),) * 2 + ((width, 3 * width),)
    ]
    return _op("LigerMLPFunction")(x.learned(x.batch, x.length, width), *weights)


def _tiled_mlp(x: Inputs) -> Any:
    def gated(module: Any, rows: Any) -> Any:
        return _op("LigerSiLUMulFunction")(2 * rows, rows + 1)

    return _op("apply_tiled_mlp")(gated, x.torch.nn.Identity(), x.rows(), 2, [])


def _llama4_rope(x: Inputs) -> Any:
    angles = x.fixed(x.length, x.head // 2, dtype=x.torch.float32)
    return _op("LigerLlama4RopeFunction")(
        *x.queries_and_keys(), x.torch.polar(x.torch.ones_like(angles), angles)
    )


def _qwen2vl_mrope(x: Inputs) -> Any:
    q, k = (each.transpose(1, 2) for each in x.queries_and_keys())
    sections = [x.head // 8, x.head // 4, x.head // 2 - x.head // 8 - x.head // 4]
    return _op("LigerQwen2VLMRopeFunction")(q, k, *x.rotation(3, x.batch, x.length), sections)


def _multi_token_attention(x: Inputs, sparse: bool) -> Any:
    side, dtype = x.length // 2, x.torch.float32 if sparse else x.dtype
    operands = [x.learned(*shape, dtype=dtype) for shape in ((x.batch, 4, side, side), (4, 4, 3, 3), (4,))]
    return _op("LigerMultiTokenAttentionFunction")(*operands, 1, 1, 1, 1, sparse)


def _packed_matmul(x: Inputs) -> Any:
    module, inner = importlib.import_module("liger_kernel.ops.experimental.mm_int8int2"), 2048
    a, b = (
        (x.labels(255, x.length, inner) - 127).to(x.torch.int8),
        x.labels(256, inner // 4, x.narrow).to(x.torch.uint8),
    )
    return module.matmul(a, b)


OPERATIONS: dict[str, Callable[[Inputs], Any]] = {
    "attn_res": lambda x: _op("LigerAttnResFunction")(
        x.learned(4, 1, x.length, x.hidden), x.learned(x.hidden, scale=0.02), x.gain(), 1e-6
    ),
    "cross_entropy": lambda x: _op("LigerCrossEntropyFunction")(x.track(x.logits()), x.targets(), None),
    "cross_entropy_options": lambda x: _op("LigerCrossEntropyFunction")(
        x.track(x.logits()),
        x.targets(),
        x.fixed(x.vocabulary).abs(),
        -100,
        1e-4,
        0.1,
        "none",
        30.0,
        True,
        True,
        True,
    ),
    "dyt": lambda x: _op("LigerDyTFunction")(x.rows(), x.learned(1), x.gain(), x.gain()),
    "embedding": lambda x: _op("LigerEmbeddingFunction")(
        x.learned(x.vocabulary, x.narrow), x.labels(x.vocabulary, x.batch, x.length)
    ),
    "fused_add_rms_norm": lambda x: _op("LigerFusedAddRMSNormFunction")(x.rows(), x.rows(), x.gain(), 1e-6),
    "fused_ce_tvd": lambda x: _op("LigerFusedCETVDFunction")(x.track(x.logits()), x.logits(), x.targets()),
    "fused_gate_up": lambda x: _op("LigerFusedGateUpSiLUMulFunction")(x.learned(x.tokens, 2 * x.wide)),
    "fused_linear_cross_entropy": lambda x: _op("LigerFusedLinearCrossEntropyFunction")(
        *x.projection(), x.targets()
    ),
    "fused_linear_jsd": lambda x: _op("LigerFusedLinearJSDFunction")(
        *x.projection(), *x.projection(False), x.targets()
    ),
    "fused_linear_kl_div": lambda x: _op("LigerFusedLinearKLDivFunction")(
        *x.projection(), x.logits().softmax(-1), x.targets()
    ),
    "fused_linear_scaled_cross_entropy": lambda x: _op("LigerFusedLinearScaledCrossEntropyFunction")(
        *x.projection(), x.targets(), 0.8
    ),
    "fused_linear_scaled_cross_entropy_tp": _tensor_parallel_cross_entropy,
    "fused_linear_score_centering": _score_centering,
    "fused_moe": _fused_moe,
    "fused_neighborhood_attention": lambda x: _op("LigerFusedNeighborhoodAttentionFunction")(
        *[x.learned(x.batch, 2, x.length, x.head) for _ in range(3)]
    ),
    "geglu": lambda x: _op("LigerGELUMulFunction")(x.learned(x.tokens, x.wide), x.learned(x.tokens, x.wide)),
    "group_norm": lambda x: _op("LigerGroupNormFunction")(
        x.learned(4 * x.batch, 4 * x.heads, x.hidden),
        x.learned(4 * x.heads),
        x.learned(4 * x.heads),
        4 * x.heads,
        x.heads,
        1e-6,
    ),
    "grpo_loss": _grpo_loss,
    "jsd": lambda x: _op("LigerJSDFunction")(
        x.track(x.logits().log_softmax(-1)), x.logits().log_softmax(-1), x.targets()
    ),
    "kl_div": lambda x: _op("LigerKLDivLossFunction")(
        x.track(x.logits().log_softmax(-1)), x.logits().softmax(-1)
    ),
    "layer_norm": lambda x: _op("LigerLayerNormFunction")(x.rows(), x.gain(), x.gain(), 1e-6),
    "llama4_rope": _llama4_rope,
    "mhc_coefficients": _mhc_coefficients,
    "mhc_post": _mhc_post,
    "mhc_pre": lambda x: _op("LigerMHCPreFunction")(
        x.learned(x.tokens, 4, x.narrow), x.learned(x.tokens, 4, dtype=x.torch.float32)
    ),
    "mlp": _mlp,
    "modulated_rms_norm": lambda x: _op("LigerModulatedRMSNormFunction")(
        x.rows(), x.gain(), x.learned(x.batch, x.hidden), x.learned(x.batch, x.hidden), 1e-6
    ),
    "multi_token_attention": lambda x: _multi_token_attention(x, sparse=False),
    "multi_token_attention_sparse": lambda x: _multi_token_attention(x, sparse=True),
    "packed_matmul": _packed_matmul,
    "poly_norm": lambda x: _op("LigerPolyNormFunction")(x.rows(), x.learned(3), x.learned()),
    "qwen2vl_mrope": _qwen2vl_mrope,
    "relu_squared": lambda x: _op("LigerReLUSquaredFunction")(x.learned(x.tokens, x.wide)),
    "rms_norm": lambda x: _op("LigerRMSNormFunction")(x.rows(), x.gain(), 1e-6),
    "rms_norm_short_rows": lambda x: _op("LigerRMSNormFunction")(
        x.learned(x.tokens * x.heads, x.head), x.learned(x.head), 1e-6, 1.0, "gemma"
    ),
    "rope": lambda x: _op("LigerRopeFunction")(
        *[each.transpose(1, 2) for each in x.queries_and_keys()], *x.rotation(1, x.length)
    ),
    "softmax": lambda x: _op("LigerSoftmaxFunction")(x.rows()),
    "sparsemax": lambda x: _op("LigerSparsemaxFunction")(x.learned(x.length, x.hidden), -1),
    "strided_rope": lambda x: _op("LigerStridedRopeFunction")(
        *x.queries_and_keys(), *x.rotation(x.length), x.head, 1
    ),
    "swiglu": lambda x: _op("LigerSiLUMulFunction")(x.learned(x.tokens, x.wide), x.learned(x.tokens, x.wide)),
    "tiled_mlp": _tiled_mlp,
    "tvd": lambda x: _op("LigerTVDLossFunction")(
        x.track(x.logits().softmax(-1)), x.logits().softmax(-1), x.targets()
    ),
    "vocab_parallel_cross_entropy": lambda x: _op("LigerVocabParallelCEFunction")(
        x.track(x.logits())[:, None], x.targets()[:, None], None, -100, 0.1, "pytorch", "global"
    ),
}
NEEDING_A_GPU = {"dyt", "fused_linear_scaled_cross_entropy_tp", "mlp"}  # Liger itself insists
# Triton's float32 dot keeps 10 bits, so these cannot agree with it more closely than that.
WITH_A_DOT = {"fused_moe", "fused_neighborhood_attention", "mhc_coefficients", "mlp", "packed_matmul"}
