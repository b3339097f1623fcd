"""The launches of attention. Arrays are seen as (batch or page, heads, positions, size)."""

from __future__ import annotations

import functools
from typing import Any

import attrs

from ptxkernels import tuning
from ptxkernels.copying import as_row_major, as_vectorisable, packer_of, unchanged
from ptxkernels.flash import backward, forward, tiling
from ptxkernels.flash.large_scores import large_scores_kernel
from ptxkernels.flash.scoring import Scoring
from ptxkernels.hardware import DeviceProperties
from ptxkernels.metadata import Array, Shape, TensorMeta
from ptxkernels.plans import Plan, bind_launch, cached_plan, last_derivative, no_launch
from ptxkernels.ragged import plan_schedule
from ptxtile import cdiv


def heads_first(x: TensorMeta) -> TensorMeta:
    """Packed tokens, (tokens, heads, size), as a batch of one."""
    return x.view((1, *x.shape), (0, *x.strides)).permuted(0, 2, 1, 3)


def logsumexp_meta(q: TensorMeta) -> TensorMeta:
    return q.new(q.shape[:3] if len(q.shape) == 4 else q.shape[1::-1], q.accumulator_dtype)


def _constants(
    size: int, value_size: int, scoring: Scoring, config: tiling.AttentionConfig
) -> dict[str, Any]:
    tiles = {"BM": config.kept, "BN": config.streamed, "num_warps": config.warps, "num_stages": config.stages}
    return {"D": size, "DV": value_size, "LEFT": scoring.left, "RIGHT": scoring.right, **tiles}


@attrs.frozen
class Packing:
    """What `packed_kernel` is compiled and planned for. The number of keys is no part of it."""

    q: TensorMeta
    key_heads: int
    value_size: int
    scoring: Scoring
    natural: bool  # whether the logsumexp is in base e
    lse_shape: tuple[int, int] = (1, 0)  # heads and tokens, if the result has its tokens first
    sequences: int | None = None  # if they follow one another in q
    page: int = 0
    scale_strides: tuple[int, int] = (0, 0)
    values_in_keys: bool = False  # as in latent attention, whose cache is then read once
    bounds_dtype: str | None = None  # a pinned launch lists the tiles from them, and does not test it


class PackedLaunches:
    """Chooses tiles once. A new number of keys then costs only `bind`, and compiles nothing."""

    def __init__(self, packing: Packing) -> None:
        q, self.packing = packing.q, packing
        batch, heads, length, size = q.shape
        device, group = DeviceProperties.of(q.gpu), heads // packing.key_heads
        self.sequences = batch if packing.sequences is None else packing.sequences
        rows = cdiv(batch * length * group, max(1, self.sequences))
        head = tiling.Head(max(size, packing.value_size), q.itemsize, 2 - packing.values_in_keys)
        self.config = config = tiling.packed(head, rows, packing.page, device)
        self.slots, self.schedule = batch * cdiv(rows, config.kept), no_launch
        if packing.sequences is not None:
            count = self.sequences + 1
            self.slots, self.schedule = plan_schedule(q, count, count + 1, length, config.kept, group, True)
        busy = max(1, self.sequences) * cdiv(rows, config.kept) * packing.key_heads
        self.most_splits = tiling.most_splits(config, busy, packing.page > 0, device)
        self.splits_keys = self.most_splits > 1 and (packing.page > 0 or packing.sequences is None)
        self.has_combined = False
        is_dense = packing.lse_shape == (1, 0)
        self.row_strides = (heads * length, length, 1) if is_dense else (heads, 1, heads)
        self.scales = packing.scoring.forward_scales(q.accumulator_dtype)
        self.constants = _constants(size, packing.value_size, packing.scoring, config) | {
            "GROUP": group,
            "PAGE": packing.page,
            "ONE_LOOP": self.splits_keys or config.kept < 64,
            "NATURAL": packing.natural,
        }
        self._combining = functools.cache(self._plan_combine)

    def _plan_combine(self, splits: int) -> tuple[Plan, list[Plan]]:
        """The partial results' allocator, and a launch to pin with a logsumexp and one without."""
        q, size = self.packing.q, self.packing.value_size
        rows = q.size // q.shape[3]
        partials = q.new(
            (rows if splits > 1 else 1, splits, forward.partial_width(size)), q.accumulator_dtype
        )
        bind = functools.partial(
            bind_launch,
            forward.combine_kernel,
            rows * cdiv(size, forward.COMBINED_FEATURES.value),
            *(splits, self.packing.lse_shape),
            DV=size,
            SPLITS=16 if self.most_splits <= 16 else tuning.MOST_DECODING_SPLITS,
            NATURAL=self.packing.natural,
        )
        return partials.allocator(), [bind(), bind()]

    def bind(
        self, keys: int, k_strides: Shape, v_strides: Shape, page_count: int = 0, table_stride: int = 0
    ) -> Plan:
        """The plan for this many keys, or for a table with room for them."""
        packing, schedule = self.packing, self.schedule
        seen = keys if packing.scoring.left is None else min(keys, packing.scoring.left + self.config.kept)
        blocks = cdiv(seen, self.config.streamed)
        splits = min(self.most_splits, blocks // tuning.FEWEST_BLOCKS_PER_SPLIT) if self.splits_keys else 1
        splits = cdiv(blocks, cdiv(blocks, splits)) if splits > 1 else 1
        attend = bind_launch(
            forward.packed_kernel,
            self.slots * packing.key_heads * splits,
            *(self.slots, self.sequences, packing.key_heads, packing.q.shape[2], keys, splits, page_count),
            *(table_stride, packing.q.strides[:3], k_strides[:3], v_strides[:3], self.row_strides),
            *(packing.lse_shape, packing.scale_strides, *self.scales),
            **self.constants,
        )
        allocate, combine = self._combining(splits) if self.splits_keys else (no_launch, [no_launch] * 2)

        def run(
            q: Array,
            k: Array,
            v: Array,
            out: Array,
            logsumexp: Array,
            sinks: Array,
            bounds: Array = None,
            key_bounds: Array = None,
            table: Array = None,
            k_scale: Any = None,
            v_scale: Any = None,
        ) -> None:
            tiles, partials = schedule(q, bounds), allocate(q)
            attend(q, k, v, out, logsumexp, sinks, partials, tiles, key_bounds, table, k_scale, v_scale)
            if splits > 1 or not self.has_combined:  # once in vain, so that a growing cache never compiles it
                combine[logsumexp is None](partials, out, logsumexp)
                self.has_combined = True

        return run


packed_launches = cached_plan(PackedLaunches)


def decoding_launches(q: TensorMeta, v: TensorMeta, scoring: Scoring, natural: bool) -> PackedLaunches | None:
    """For dense arrays, if all the queries of a key head fit in one small tile."""
    (_, heads, length, size), (_, key_heads, _, value_size) = q.shape, v.shape
    most = 64 if tiling.Head(max(size, value_size), q.itemsize).bytes <= 256 else 16
    if not q.size or length > 16 or heads // key_heads * length > most:
        return None
    return packed_launches(Packing(q, key_heads, value_size, scoring, natural))


def plan_forward(
    q: TensorMeta, k: TensorMeta, v: TensorMeta, sinks: TensorMeta | None, scoring: Scoring, natural: bool
) -> Plan:
    """A function of dense q, k and v, the result, the logsumexp and sinks. The last two may be None."""
    (q, pack_q), (k, pack_k), (v, pack_v) = map(as_vectorisable, (q, k, v))
    (batch, heads, length, size), (_, key_heads, keys, value_size) = q.shape, v.shape
    if not batch * heads * length:
        return no_launch
    head, group = tiling.Head(max(size, value_size), q.itemsize), heads // key_heads
    if launches := decoding_launches(q, v, scoring, natural):
        attend = launches.bind(keys, k.strides, v.strides)
    else:
        is_masked = scoring.left is not None or scoring.right is not None
        config = tiling.forward(head, batch * heads, length, is_masked, DeviceProperties.of(q.gpu))
        attend = bind_launch(
            forward.forward_kernel,
            batch * heads * cdiv(length, config.kept),
            *(batch * heads, heads, group, length, keys, q.strides[:3], k.strides[:3], v.strides[:3]),
            *scoring.forward_scales(q.accumulator_dtype),
            RAGGED=keys % config.streamed > 0,
            NATURAL=natural,
            **_constants(size, value_size, scoring, config),
        )
    pack_sinks = packer_of(sinks)
    if pack_q is pack_k is pack_v is pack_sinks is unchanged:
        return attend
    return lambda q, k, v, out, lse, sinks: attend(
        pack_q(q), pack_k(k), pack_v(v), out, lse, pack_sinks(sinks)
    )


def plan_varlen(
    q: TensorMeta, k: TensorMeta, v: TensorMeta, vectors: list[Any], scoring: Scoring, natural: bool
) -> Plan:
    """As `plan_forward`, for packed tokens. `vectors` are sinks and the two arrays of bounds."""
    (q, pack_q), (k, pack_k), (v, pack_v) = map(as_vectorisable, (q, k, v))
    (tokens, heads, _), (keys, key_heads, value_size) = q.shape, v.shape
    if not tokens * heads:
        return no_launch
    packing = Packing(
        heads_first(q), key_heads, value_size, scoring, natural, (heads, tokens), vectors[1].size - 1
    )
    packing = attrs.evolve(packing, bounds_dtype=vectors[1].dtype)
    attend = packed_launches(packing).bind(keys, heads_first(k).strides, heads_first(v).strides)
    packers = [packer_of(each) for each in vectors]

    def run(q: Array, k: Array, v: Array, out: Array, logsumexp: Array, *vectors: Array) -> None:
        packed = [pack(each) for pack, each in zip(packers, vectors, strict=True)]
        attend(pack_q(q), pack_k(k), pack_v(v), out, logsumexp, *packed)

    return run


def plan_paged(
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    vectors: list[Any],
    table: TensorMeta,
    scale_strides: tuple[int, int],
    scoring: Scoring,
) -> Plan:
    """As `plan_varlen`, with the numbers of keys for their bounds, and then the table and the two scales."""
    (q, pack_q), (tokens, heads, size), (pages, page, key_heads, value_size) = (
        as_vectorisable(q),
        q.shape,
        v.shape,
    )
    if not tokens * heads:
        return no_launch
    # A cache is never copied, whatever its layout: most of it belongs to other sequences.
    k_strides, v_strides = (each.broadcast_to(each.shape).permuted(0, 2, 1, 3).strides for each in (k, v))
    table, pack_table = (table, unchanged) if table.strides[1] == 1 else as_row_major(table)
    sequences = None if vectors[1] is None else table.shape[0]
    queries = (
        q.view((tokens, heads, 1, size), (*q.strides[:2], 0, 1)) if sequences is None else heads_first(q)
    )
    packing = Packing(
        queries, key_heads, value_size, scoring, True, (heads, tokens), sequences, page, scale_strides
    )
    packing = attrs.evolve(packing, bounds_dtype=None if sequences is None else vectors[1].dtype)
    keys = min(table.shape[1] * page, 2**30)
    attend, latent = (
        packed_launches(each).bind(keys, k_strides, v_strides, pages, table.strides[0])
        for each in (packing, attrs.evolve(packing, values_in_keys=True))
    )
    pack_sinks, pack_bounds, pack_lengths = map(packer_of, vectors)
    may_be_latent, address = size > 512 == value_size and k_strides == v_strides, k.framework.address

    def run(
        q: Array,
        k: Array,
        v: Array,
        out: Array,
        logsumexp: Array,
        sinks: Array,
        bounds: Array,
        lengths: Array,
        table: Array,
        *scales: Any,
    ) -> None:
        rest = (
            out,
            logsumexp,
            pack_sinks(sinks),
            pack_bounds(bounds),
            pack_lengths(lengths),
            pack_table(table),
        )
        if may_be_latent and address(k) == address(v):
            latent(pack_q(q), k, None, *rest, *scales)
        else:
            attend(pack_q(q), k, v, *rest, *scales)

    return run


@cached_plan
def plan_backward(
    grad: TensorMeta,
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    scoring: Scoring,
    *vectors: TensorMeta | None,
) -> Plan:
    """A function of grad, q, k, v, the result, the logsumexp in base 2 and `vectors`.

    Those are the natural logsumexp's gradient, sinks, and the bounds of queries and keys; any may be None.
    """
    arguments, query_bounds = (grad, q, k, v, *vectors), vectors[2]
    allocators = [meta.new(meta.shape).allocator() for meta in (q, k, v)]
    allocate_workspace = q.new((3, *logsumexp_meta(q).shape), q.accumulator_dtype).allocator()
    metas, packers = map(list, zip(*map(as_vectorisable, (grad, q, k, v)), strict=True))
    packers += map(packer_of, vectors)
    if query_bounds is not None:
        metas = list(map(heads_first, metas))
    (batch, heads, length, size), (_, key_heads, keys, value_size) = metas[1].shape, metas[3].shape
    device, head = DeviceProperties.of(q.gpu), tiling.Head(max(size, value_size), q.itemsize)
    sequences = batch if query_bounds is None else query_bounds.size - 1
    sizes = (
        *(sequences, heads // max(1, key_heads), length, keys),
        *(meta.strides[:3] for meta in metas),
        *scoring.backward_scales,
    )

    def tiles_of(height: int, config: tiling.AttentionConfig, last_first: bool) -> tuple[int, Plan]:
        if query_bounds is None:
            return cdiv(height, config.kept), no_launch
        return plan_schedule(q, sequences + 1, sequences + 2, height, config.kept, 1, last_first)

    config = tiling.query_gradient(head, device)
    slots, schedule_queries = tiles_of(length, config, True)
    for_queries = bind_launch(
        backward.query_kernel,
        batch * heads * slots,
        *(batch * heads, heads, slots, *sizes),
        RAGGED=keys % config.streamed > 0 or query_bounds is not None,
        **_constants(size, value_size, scoring, config),
    )
    config = tiling.key_gradient(head, device)
    slots, schedule_keys = tiles_of(keys, config, False)
    for_keys = bind_launch(
        backward.key_kernel,
        batch * key_heads * slots,
        *(batch * key_heads, key_heads, slots, *sizes),
        **_constants(size, value_size, scoring, config),
    )
    for_large_scores = bind_launch(
        large_scores_kernel,
        sequences * key_heads if heads * length * keys else 0,
        *(key_heads, *sizes),
        D=size,
        DV=value_size,
        LEFT=scoring.left,
        RIGHT=scoring.right,
        BLOCK=32 if q.itemsize == 2 and head.bytes <= 256 else 16,
    )

    def run(grad: Array, q: Array, k: Array, v: Array, out: Array, logsumexp: Array, *vectors: Array) -> Any:
        packed = [pack(array) for pack, array in zip(packers, (grad, q, k, v, *vectors), strict=True)]
        *inputs, lse_grad, sinks, query_bounds, key_bounds = packed
        gradients = q_grad, k_grad, v_grad = tuple(allocate(q) for allocate in allocators)
        workspace = allocate_workspace(q)  # two numbers for each query, and later its three statistics
        query_tiles, key_tiles = schedule_queries(q, query_bounds), schedule_keys(q, key_bounds)
        for_queries(*inputs, out, logsumexp, lse_grad, sinks, workspace, q_grad, query_tiles, key_bounds)
        for_keys(*inputs, logsumexp, workspace, k_grad, v_grad, key_tiles, query_bounds)
        for_large_scores(*inputs, logsumexp, lse_grad, sinks, workspace, *gradients, query_bounds, key_bounds)
        return gradients

    return last_derivative(run, arguments, "attention")
