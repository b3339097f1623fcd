"""Tile sizes for attention: the first of a few, in order of speed, that fits in shared memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ptxkernels.plans import DeviceProperties
from ptxtile import next_power_of_2

_SCRATCH_BYTES: Final = 18 * 1024
_LONG: Final = 1024


@attrs.frozen
class AttentionConfig:
    own: int  # positions that a program keeps
    streamed: int  # positions of the other sequence that it takes in at each step
    warps: int
    stages: int


@attrs.frozen
class Head:
    size: int  # of the larger of a key and a value
    itemsize: int

    @property
    def bytes(self) -> int:
        return max(16, next_power_of_2(self.size)) * self.itemsize


_MODEST: Final = (
    AttentionConfig(64, 32, 4, 2),
    AttentionConfig(32, 32, 4, 2),
    AttentionConfig(16, 16, 4, 2),
    AttentionConfig(16, 16, 4, 1),
)


def _first_fit(
    choices: Sequence[AttentionConfig], head: Head, kept: int, device: DeviceProperties
) -> AttentionConfig:
    """A program keeps `kept` tiles of its own positions, and streams two."""
    if head.itemsize > 2:  # wider types take more registers for the same tile
        choices = _MODEST[(head.bytes > 256) + (head.bytes > 512) :]
    for each in (*choices, *_MODEST):
        positions = kept * each.own + 2 * each.streamed * each.stages
        if positions * head.bytes + _SCRATCH_BYTES <= device.shared_bytes:
            return each
    return _MODEST[-1]


def forward(head: Head, stacks: int, length: int, causal: bool, device: DeviceProperties) -> AttentionConfig:
    seen = length // 2 if causal else length  # by a typical query, if there are as many keys
    if length <= 64 or (seen <= 256 and head.bytes == 256):
        choices = [AttentionConfig(64, 64 if head.bytes <= 256 else 32, 4, 2)]
    elif device.wgmma and head.bytes <= 128:
        # Exponentials take as long as products here, so it takes three or four warpgroups to hide them.
        is_long = seen >= _LONG and stacks * length >= 1024 * device.multiprocessors
        is_even = not causal and -length % 256 * 32 <= length  # or tall tiles would be partly wasted
        choices = [AttentionConfig(256, 64, 16, 4) if is_long and is_even else AttentionConfig(64, 64, 4, 3)]
    elif head.bytes > 256:
        choices = [AttentionConfig(128, 64 if device.wgmma else 32, 8, 2)]
    elif device.wgmma:
        choices = [AttentionConfig(128, 128, 8, 2)]
    else:
        choices = [AttentionConfig(128, 32 if head.bytes > 128 else 64, 4, 3)]
    return _first_fit(choices, head, 1, device)


def decode(head: Head, queries: int, device: DeviceProperties) -> AttentionConfig:
    fit = _first_fit([AttentionConfig(16, 64, 4, 3), AttentionConfig(16, 32, 4, 3)], head, 1, device)
    return attrs.evolve(fit, own=max(16, next_power_of_2(queries)))


def query_gradient(head: Head, device: DeviceProperties) -> AttentionConfig:
    choices = (
        [AttentionConfig(64, 128 if head.bytes <= 128 and device.wgmma else 64, 4, 2)]
        if head.bytes <= 256
        else []
    )
    return _first_fit(choices, head, 2, device)


def key_gradient(head: Head, device: DeviceProperties) -> AttentionConfig:
    if head.bytes <= 128:
        choices = [AttentionConfig(64, 64 if device.wgmma else 32, 4, 3)]
    elif head.bytes <= 256:
        choices = [AttentionConfig(128, 64, 8, 3) if device.wgmma else AttentionConfig(128, 32, 8, 2)]
    else:
        choices = [AttentionConfig(32, 32, 8, 2)]
    return _first_fit(choices, head, 2, device)
