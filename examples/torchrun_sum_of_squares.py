"""One process a device, one cache between them.

    torchrun --standalone --nproc-per-node 4 examples/torchrun_sum_of_squares.py

Each process sums the squares of its shard with a tile kernel, and torch.distributed adds the sums.
With no GPU, the kernels run on the emulator.
"""

import os

import torch
import torch.distributed as distributed

import ptxtile
import ptxtile.language as tl

SIZE = 10_007


@ptxtile.autotune([ptxtile.Config({"BLOCK": size}) for size in (512, 2048)], key=["n"])
@ptxtile.jit
def sum_of_squares(x, total, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(x + at, mask=at < n)
    tl.atomic_add(total, tl.sum(values * values))


def main() -> None:
    gpus = torch.cuda.device_count() if os.environ.get("PTXEDSL_DEVICE") != "emulator" else 0
    if gpus:
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]) % gpus)
    # NCCL wants a GPU for each process.
    distributed.init_process_group("nccl" if gpus >= int(os.environ["LOCAL_WORLD_SIZE"]) else "gloo")
    rank, world = distributed.get_rank(), distributed.get_world_size()

    whole = torch.randn(world, SIZE, generator=torch.Generator().manual_seed(0))
    shard = whole[rank].to("cuda" if gpus else "cpu")
    total = shard.new_zeros(1)
    sum_of_squares[lambda meta: (ptxtile.cdiv(SIZE, meta["BLOCK"]),)](shard, total, SIZE)
    distributed.all_reduce(total)

    torch.testing.assert_close(total.item(), whole.double().square().sum().item(), rtol=1e-5, atol=0)
    if rank == 0:
        print(f"{world} processes agree: the sum of squares is {total.item():.1f}")
    distributed.destroy_process_group()


if __name__ == "__main__":
    main()
