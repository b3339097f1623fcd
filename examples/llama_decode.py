"""Decodes a batch from a Llama-shaped model with a paged cache, in bfloat16 and in int4, beside torch.

    python examples/llama_decode.py

It needs torch. The weights are random. Without a GPU it only checks a tiny model, on the emulator.
"""

import itertools

import torch
from torch.nn import functional

import ptxkernels
import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxtile.testing import do_bench_cudagraph

ON_GPU = runtime.device().gpu is not None
LAYERS, WIDTH, INNER, HEADS, KEY_HEADS, WORDS = (
    (16, 2048, 8192, 32, 8, 32000) if ON_GPU else (1, 64, 64, 2, 1, 64)
)
BATCH, PROMPT, STEPS = (16, 512, 8) if ON_GPU else (2, 6, 1)
SIZE, PAGE, EPS = WIDTH // HEADS, 16, 1e-5
PAGES = ptxtile.cdiv(PROMPT + STEPS + 1, PAGE)  # of each sequence


@ptxtile.jit
def rotate_and_cache(qkv, angles, positions, sequences, table, cache, PAGES: tl.constexpr, PAGE: tl.constexpr,
                     HEADS: tl.constexpr, KEY_HEADS: tl.constexpr, SIZE: tl.constexpr):  # fmt: skip
    """Rotary embedding of one head of one token. Queries stay in place; keys and values go to the cache."""
    token, head, half = tl.program_id(0), tl.program_id(1), tl.arange(0, SIZE // 2)
    position = tl.load(positions + token)
    row = qkv + (token * (HEADS + 2 * KEY_HEADS) + head) * SIZE
    x, y = tl.load(row + half).to(tl.float32), tl.load(row + SIZE // 2 + half).to(tl.float32)
    if head < HEADS + KEY_HEADS:
        angle = position * tl.load(angles + half)
        x, y = x * tl.cos(angle) - y * tl.sin(angle), y * tl.cos(angle) + x * tl.sin(angle)
    page = tl.load(table + tl.load(sequences + token) * PAGES + position // PAGE)
    slot = cache + ((page * PAGE + position % PAGE) * 2 * KEY_HEADS + head - HEADS) * SIZE
    tl.store(row + half, x, head < HEADS)
    tl.store(row + SIZE // 2 + half, y, head < HEADS)
    tl.store(slot + half, x, head >= HEADS)
    tl.store(slot + SIZE // 2 + half, y, head >= HEADS)


@ptxtile.jit
def swiglu(gate_up, out, INNER: tl.constexpr, BLOCK: tl.constexpr):
    token, at = tl.program_id(0), tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    gate = tl.load(gate_up + token * 2 * INNER + at).to(tl.float32)
    tl.store(
        out + token * INNER + at, gate * tl.sigmoid(gate) * tl.load(gate_up + (token * 2 + 1) * INNER + at)
    )


def our_layer(x, weights, gain, cache, angles, positions, sequences, table, lengths, bounds):
    """x is (tokens, WIDTH), with the sequences' new tokens one after another."""
    qkv = ptxkernels.matmul(ptxkernels.rms_norm(x, gain, EPS), weights[0]).view(len(x), -1, SIZE)
    rotate_and_cache[qkv.shape[:2]](
        qkv, angles, positions, sequences, table, cache, PAGES, PAGE, HEADS, KEY_HEADS, SIZE, num_warps=1
    )
    mixed = ptxkernels.paged_attention(qkv[:, :HEADS], *cache.unbind(2), table, lengths, bounds)
    x = x + ptxkernels.matmul(mixed.flatten(1), weights[1])
    hidden, block = x.new_empty(len(x), INNER), min(INNER, 1024)
    gate_up = ptxkernels.matmul(ptxkernels.rms_norm(x, gain, EPS), weights[2])
    swiglu[len(x), INNER // block](gate_up, hidden, INNER, block)
    return x + ptxkernels.matmul(hidden, weights[3])


def torch_layer(x, weights, gain, keys, values, angles, positions):
    """x is (BATCH, tokens, WIDTH), and the cache is dense."""
    qkv = (functional.rms_norm(x, (WIDTH,), gain, EPS) @ weights[0]).unflatten(2, (-1, SIZE))
    angle, (first, second) = positions[..., None, None] * angles, qkv[:, :, :-KEY_HEADS].chunk(2, 3)
    cos, sin = angle.cos(), angle.sin()
    rotated = torch.cat([first * cos - second * sin, second * cos + first * sin], 3).to(x.dtype)
    slots = torch.arange(BATCH, device=x.device)[:, None], slice(None), positions
    keys[slots], values[slots] = rotated[:, :, HEADS:], qkv[:, :, -KEY_HEADS:]
    q = rotated[:, :, :HEADS].transpose(1, 2).reshape(BATCH, KEY_HEADS, -1, SIZE)
    visible = (
        torch.arange(PAGES * PAGE, device=x.device)
        <= positions.repeat(1, HEADS // KEY_HEADS)[:, None, :, None]
    )
    mixed = functional.scaled_dot_product_attention(q, keys, values, visible)
    x = x + mixed.reshape(BATCH, HEADS, -1, SIZE).transpose(1, 2).flatten(2) @ weights[1]
    gate, up = (functional.rms_norm(x, (WIDTH,), gain, EPS) @ weights[2]).chunk(2, 2)
    return x + (functional.silu(gate) * up) @ weights[3]


def random(rows, columns):
    return (torch.randn(rows, columns) / rows**0.5).bfloat16()


def run(kind, layers, embedding):
    """Feeds both models the same prompts, and then the words that ours picks."""
    ours = [[ptxkernels.quantize(w, kind) for w in layer] for layer in layers] if kind == "int4" else layers
    theirs = [[w.dequantize() for w in layer] for layer in ours] if kind == "int4" else layers
    gain, angles = embedding.new_ones(WIDTH), 500_000.0 ** -(torch.arange(0, SIZE, 2) / SIZE)
    table, everyone = torch.randperm(BATCH * PAGES).int().view(BATCH, PAGES), torch.arange(BATCH)
    paged = embedding.new_full((LAYERS, BATCH * PAGES, PAGE, 2, KEY_HEADS, SIZE), torch.nan)
    dense = [[embedding.new_zeros(BATCH, KEY_HEADS, PAGES * PAGE, SIZE) for _ in "kv"] for _ in layers]

    def our_step(words, positions, sequences, lengths, bounds=None):
        x = embedding[words] * WIDTH**0.5
        for weights, cache in zip(ours, paged, strict=True):
            x = our_layer(x, weights, gain, cache, angles, positions, sequences, table, lengths, bounds)
        last = x if bounds is None else x[bounds[1:] - 1]
        return ptxkernels.matmul(ptxkernels.rms_norm(last, gain, EPS), embedding.T)

    def torch_step(words, positions, last=0, layer=torch_layer):
        x = embedding[words] * WIDTH**0.5
        for weights, cache in zip(theirs, dense, strict=True):
            x = layer(x, weights, gain, *cache, angles, positions)
        return (
            functional.rms_norm(x[everyone, last] if words.shape[1] > 1 else x[:, 0], (WIDTH,), gain, EPS)
            @ embedding.T
        )

    prompts, lengths = torch.randint(WORDS, (BATCH, PROMPT)), torch.randint(PROMPT // 2, PROMPT + 1, (BATCH,))
    sequences, positions = (torch.arange(PROMPT) < lengths[:, None]).nonzero().T.contiguous()
    bounds = torch.tensor([0, *itertools.accumulate(lengths.tolist())])
    logits = [our_step(prompts[sequences, positions], positions, sequences, lengths, bounds)]
    expected = [torch_step(prompts, torch.arange(PROMPT).expand(BATCH, -1), lengths - 1)]
    for _ in range(STEPS):
        words, positions, lengths = logits[-1].argmax(1), lengths, lengths + 1
        logits.append(our_step(words, positions, everyone, lengths))
        expected.append(torch_step(words[:, None], positions[:, None]))
    found, expected = torch.stack(logits).float(), torch.stack(expected).float()
    error = float((found - expected).norm() / expected.norm())
    assert error < 0.03, error  # both round every activation to bfloat16
    print(f"{kind}: the logits differ from torch's by {error:.2%}")
    if ON_GPU:
        compiled = torch.compile(torch_layer)
        for name, step in [
            (f"ptxkernels in {kind}", lambda: our_step(words, positions, everyone, lengths)),
            (
                "torch.compile in bfloat16",
                lambda: torch_step(words[:, None], positions[:, None], 0, compiled),
            ),
        ]:
            milliseconds = do_bench_cudagraph(step, return_mode="median")
            print(f"  {name}: {1000 * BATCH / milliseconds:,.0f} tokens a second")


def main():
    torch.manual_seed(0)
    with torch.device("cuda" if ON_GPU else "cpu"):
        shapes = [(WIDTH, (HEADS + 2 * KEY_HEADS) * SIZE), (WIDTH, WIDTH), (WIDTH, 2 * INNER), (INNER, WIDTH)]
        layers, embedding = (
            [[random(*shape) for shape in shapes] for _ in range(LAYERS)],
            random(WIDTH, WORDS).T,
        )
        for kind in ("bfloat16", "int4"):
            run(kind, layers, embedding.contiguous())


if __name__ == "__main__":
    main()
