from hypothesis import given
from hypothesis import strategies as st

from ifforge.training.schedule import grpo_order, sft_order


@given(st.integers(4, 20), st.integers(1, 4), st.integers(1, 30))
def test_every_grpo_step_is_full_and_holds_no_row_twice(rows, size, steps):
    order = grpo_order(rows, size, steps, seed=1)
    assert [len(set(order[start : start + size])) for start in range(0, len(order), size)] == [size] * steps


@given(st.lists(st.integers(1, 99), min_size=1, max_size=40), st.integers(1, 8), st.integers(1, 3))
def test_every_sft_epoch_holds_each_row_once(lengths, size, epochs):
    order, rows = sft_order(lengths, size, epochs, seed=1), len(lengths)
    passes = [sorted(order[start : start + rows]) for start in range(0, len(order), rows)]
    assert passes == [list(range(rows))] * epochs
