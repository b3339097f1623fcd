"""The layout algebra, against plain enumeration."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ptxtile.layouts.conversions import plan_warp_move, source_lane
from ptxtile.layouts.linear import LinearMap, bits_of, combinations, rank
from ptxtile.layouts.matrix import accumulator_layout, operand_layouts
from ptxtile.layouts.registers import Layout
from ptxtile.layouts.shared import SwizzledLayout
from ptxtile.layouts.transfers import exchange_placement, plan_transfer

quick = settings(max_examples=60, derandomize=True, deadline=None)
SIZE = 1 << 10


@st.composite
def layouts(draw, copies=True):
    order = draw(st.permutations([*bits_of(SIZE - 1), *[0] * (3 * copies)]))
    return Layout.covering(SIZE, order[:7], draw(st.permutations(bits_of(SIZE - 1))))


def held(layout, thread, index):
    return LinearMap(layout.threads)(thread) ^ index


def worst_conflict(transfer):
    """The most distinct words that one phase of lanes asks of one bank."""
    width = max(4, transfer.address_bytes)
    addresses = combinations(transfer.threads[:5])[: 128 // width]
    words = {address // 4 + word for address in addresses for word in range(width // 4)}
    return max(Counter(word % 32 for word in words).values())


@quick
@given(st.lists(st.integers(1, 63), min_size=6, max_size=6).filter(lambda bases: rank(bases) == 6))
def test_a_map_and_its_inverse_cancel(bases):
    mapping = LinearMap(tuple(bases))
    assert [mapping.inverse()(mapping(vector)) for vector in range(64)] == list(range(64))


@quick
@given(layouts())
def test_a_layout_holds_every_element(layout):
    everything = {held(layout, thread, index) for thread in range(128) for index in layout.indices}
    assert everything == set(range(SIZE))


@quick
@given(layouts(), st.permutations(range(5)), st.data())
def test_a_warp_move_finds_each_element_where_it_says(old, shuffled, data):
    lanes = [old.lanes[place] for place in shuffled]
    lanes[0] = data.draw(st.sampled_from([lanes[0], *old.registers]))
    new = Layout.covering(SIZE, (*lanes, *old.warps))
    move = plan_warp_move(old, new)
    if move is None:
        assert new.count > old.count or lanes[0] in old.registers
        return
    for thread in range(0, 128, 3):
        for index in new.indices:
            lane = (
                thread % 32 if move.lanes is None else LinearMap(move.lanes)(thread) ^ source_lane(old, index)
            )
            register = LinearMap(move.choices)(thread) ^ (index & sum(old.registers))
            assert held(old, thread & ~31 | lane, register) == held(new, thread, index)


@quick
@given(layouts(), layouts(), st.sampled_from([1, 2, 4, 8]))
def test_an_exchange_gives_each_element_a_place_of_its_own(old, new, size):
    placement = exchange_placement(old, new, size, 0, False, True)
    assert sorted(map(placement, range(SIZE))) == list(range(0, SIZE * size, size))


@quick
@given(layouts(copies=False), layouts(copies=False))
def test_an_exchange_of_words_takes_no_more_trips_than_conflict_free_single_words(old, new):
    placement = exchange_placement(old, new, 4, 0, False, False)
    instructions = trips = 0
    for layout in (old, new):
        transfer = plan_transfer(placement, layout, 4, False)
        assert transfer.wavefronts == transfer.address_bytes // 4 * worst_conflict(transfer)
        instructions += layout.count >> len(transfer.vector)
        trips += (layout.count >> len(transfer.vector)) * transfer.wavefronts
    assert instructions + trips <= 2 * (old.count + new.count)


@pytest.mark.parametrize("depth", [16, 32, 64, 128])
@pytest.mark.parametrize("axis", [0, 1])
def test_operands_come_by_ldmatrix_without_bank_conflicts(depth, axis):
    product = operand_layouts(accumulator_layout((128, 128), 7, False), (128, depth), (depth, 128), 2)
    for shape, layout in (((128, depth), product.a), ((depth, 128), product.b)):
        transfer = plan_transfer(SwizzledLayout(shape, axis, 2).placement, layout, 2, True)
        assert transfer.matrices == 4
        assert worst_conflict(transfer) == 1
