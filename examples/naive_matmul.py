"""The naive matrix product that the Libptx library builds by hand, with 64-bit addresses.

Each thread computes one element. Each matrix arrives as a struct: width, height, then a pointer.

    python examples/naive_matmul.py
"""

import numpy as np

from ptxedsl import Address, Kernel, Module, runtime, special

WIDTH, HEIGHT, ELEMENTS = 0, 4, 8
MATRIX = np.dtype([("width", np.uint32), ("height", np.uint32), ("elements", np.uint64)])


def naive_matmul() -> Module:
    k = Kernel("naive_matmul")
    a, b, c = (k.struct_parameter(name, MATRIX.itemsize, align=8) for name in "ABC")

    k.comment("Which element of C is this thread's?")
    column = k.mad.lo.u32(k.mov.u32(special.ctaid.x), k.mov.u32(special.ntid.x), k.mov.u32(special.tid.x))
    row = k.mad.lo.u32(k.mov.u32(special.ctaid.y), k.mov.u32(special.ntid.y), k.mov.u32(special.tid.y))
    depth, b_width = k.ld.param.u32(Address(a, WIDTH)), k.ld.param.u32(Address(b, WIDTH))
    below = k.setp.ge.u32(row, k.ld.param.u32(Address(a, HEIGHT)))
    k.exit(when=k.setp.ge.or_.u32(column, b_width, below))

    k.comment("Walk along the row of A and down the column of B.")
    a_at = k.mad.wide.u32(k.mul.lo.u32(row, depth), 4, k.ld.param.u64(Address(a, ELEMENTS)))
    b_at = k.mad.wide.u32(column, 4, k.ld.param.u64(Address(b, ELEMENTS)))
    b_stride = k.mul.wide.u32(b_width, 4)
    total = k.mov.f32(0.0)
    with k.for_range(0, depth):
        k.fma.rn.f32(k.ld.global_.f32(a_at), k.ld.global_.f32(b_at), total, out=total)
        k.add.u64(a_at, 4, out=a_at)
        k.add.u64(b_at, b_stride, out=b_at)

    index = k.mad.lo.u32(row, k.ld.param.u32(Address(c, WIDTH)), column)
    k.st.global_.f32(k.mad.wide.u32(index, 4, k.ld.param.u64(Address(c, ELEMENTS))), total)
    return Module.of(k)


def multiply(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    (height, _), (_, width) = a.shape, b.shape
    matrices = [runtime.to_device(m) for m in (a, b, np.zeros((height, width), np.float32))]
    structs = [np.array((m.shape[1], m.shape[0], m.address), MATRIX) for m in matrices]
    grid = (-(-width // 16), -(-height // 16))
    naive_matmul().load()["naive_matmul"][grid, (16, 16)](*structs)
    return matrices[2].to_host()


if __name__ == "__main__":
    print(naive_matmul())
    random = np.random.default_rng(0)
    a, b = random.random((37, 53), np.float32), random.random((53, 29), np.float32)
    np.testing.assert_allclose(multiply(a, b), a.astype(np.float64) @ b, rtol=1e-5)
    print(f"37×53 by 53×29 matches NumPy on {runtime.device().name}")
