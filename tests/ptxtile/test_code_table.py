"""Guards speed where there is no GPU: what the compiler makes of usual kernels must match `code_table.md`.

After a deliberate change, run this file with PTXEDSL_UPDATE_TABLE=1, and read the diff of the table.
"""

import os
import re
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from kernels.products import product, types, unrolled

import ptxtile
import ptxtile.language as tl
from kernels import operations, ordinary

TABLE = Path(__file__).with_name("code_table.md")
HALF, FLOAT8 = np.float16, ml_dtypes.float8_e4m3fn
# Each counts the instructions that match it.
FEATURES = {
    "Barriers": r"bar\.(sync|arrive)",
    "Vectors": r"(ld|st)\.global\S*\.v[24]",
    "cp.async": r"cp\.async\.c[ag]",
    "TMA": r"cp\.async\.bulk\.tensor",
    "Matrix": r"(wgmma\.mma_async|mma\.sync)",
    "Prefetches": r"prefetch\.global",
    "Read-only": r"ld\.global\S*\.nc",
    "nounroll": r'\.pragma "nounroll"',
}
HEADINGS = ("Kernel", "Instructions", "Threads", "Shared bytes", "Registers", "Spilt bytes", *FEATURES)


@ptxtile.jit
def row_sum(x, out, n, BLOCK: tl.constexpr):
    total = tl.zeros((BLOCK,), tl.float32)
    for start in range(0, n, BLOCK):
        total += tl.load(x + tl.program_id(0) * n + start + tl.arange(0, BLOCK))
    tl.store(out + tl.program_id(0), tl.sum(total))


def matmul(size, tile, warps, **options):
    arguments = (*[HALF] * 3, *[size] * 3, *(size, 1) * 3, *tile)
    return ordinary.matmul_kernel, arguments, {"num_warps": warps, **options}


def attention(head, causal, tile, warps, **options):
    return (
        ordinary.attention_kernel,
        (*[HALF] * 4, 4096, 1.0, head, causal, *tile),
        {"num_warps": warps, **options},
    )


def softmax(width, block):
    return ordinary.softmax_kernel, (HALF, HALF, width, width, width, block), {}


KERNELS = {
    "add": (ordinary.add_kernel, (*[HALF] * 3, 1 << 20, 1024), {}),
    "add, ragged": (ordinary.add_kernel, (*[np.float32] * 3, 1000003, 1024), {}),
    "softmax 256": softmax(256, 256),
    "softmax 4096": softmax(4096, 4096),
    "softmax 4099": softmax(4099, 8192),
    "softmax 32768": softmax(32768, 32768),
    "rms_norm 4096": (ordinary.rms_norm_kernel, (*[HALF] * 3, 4096, 4096, 4096, 1e-5, 4096), {}),
    "row sum in a loop": (row_sum, (np.float32, np.float32, 1 << 16, 2048), {}),
    "cumsum 4096": (operations.cumsum_rows, (np.float32, np.float32, 4096, 4096), {}),
    "take": (operations.take, (np.float32, np.int32, np.float32, 1 << 20, 1024), {}),
    "transpose": (operations.transpose, (HALF, HALF, 4096, 4096, 64, 64), {}),
    "matmul 128×256": matmul(4096, (128, 256, 64), 8),
    "matmul 128×128": matmul(4096, (128, 128, 64), 8),
    "matmul 128×208": matmul(4096, (128, 208, 64), 8),
    "matmul 16×64": matmul(4096, (16, 64, 128), 4, num_stages=4),
    "matmul, clusters": matmul(4096, (128, 256, 64), 8, num_ctas=2),
    "matmul, ragged": matmul(4095, (128, 128, 64), 8),
    "matmul, sm_80": matmul(4096, (128, 128, 64), 4, target="sm_80"),
    "matmul, ragged, sm_80": matmul(4095, (128, 128, 32), 8, target="sm_80"),
    "matmul, sm_75": matmul(4096, (64, 64, 32), 4, target="sm_75"),
    "product, float32": (product, (*types(np.float32, c=np.float32), "plain", 64, 64, 32), {}),
    "product, tf32": (product, (*types(np.float32, c=np.float32), "plain", 128, 128, 32, None, "tf32"), {}),
    "product, fp8": (product, (*types(FLOAT8), "plain", 128, 256, 128), {"num_warps": 8}),
    "product, fp8, scaled": (product, (*types(FLOAT8), "scaled", 128, 128, 128), {"num_warps": 8}),
    "product, int8 weights": (product, (*types(b=np.int8), "converted"), {"num_warps": 8}),
    "product, gathered rows": (product, (*types(scales=np.int32), "gathered"), {"num_warps": 8}),
    "product, unrolled": (unrolled, (HALF, HALF, np.float32, 256, 64), {}),
    "attention 64": attention(64, False, (64, 64), 4),
    "attention 128": attention(128, False, (128, 128), 8, num_stages=2),
    "attention 128, causal": attention(128, True, (128, 64), 8),
    "attention 64, sm_80": attention(64, False, (128, 64), 4, target="sm_80"),
    "attention 128, causal, sm_80": attention(128, True, (128, 64), 8, target="sm_80"),
}


def row(name, ptxas):
    kernel, arguments, options = KERNELS[name]
    compiled = kernel.warmup(*arguments, **{"target": "sm_90a", "grid": (1024,), **options})
    ptx = compiled.asm["ptx"]
    report = ptxas.assemble(ptx)
    assert "C75" not in report.log  # a serialised wgmma, or an ignored setmaxnreg
    instructions = len(re.findall(r"^\t[@a-z]", ptx, re.MULTILINE))
    figures = [instructions, compiled.plan.threads, compiled.shared, report.registers, report.spill_bytes]
    return [name, *map(str, figures + [len(re.findall(each, ptx)) for each in FEATURES.values()])]


@pytest.fixture(scope="module")
def table(ptxas):
    if os.environ.get("PTXEDSL_UPDATE_TABLE"):
        rows = [HEADINGS, ["---", *["--:"] * (len(HEADINGS) - 1)], *(row(name, ptxas) for name in KERNELS)]
        TABLE.write_text("".join(f"| {' | '.join(each)} |\n" for each in rows), encoding="utf-8")
    rows = [line.strip("| ").split(" | ") for line in TABLE.read_text(encoding="utf-8").splitlines()]
    return {each[0]: each for each in rows[2:]}


@pytest.mark.parametrize("name", KERNELS)
def test_the_code_is_as_the_table_says(name, table, ptxas):
    assert dict(zip(HEADINGS, row(name, ptxas), strict=True)) == dict(zip(HEADINGS, table[name], strict=True))
