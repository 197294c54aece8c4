import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from ifforge.evaluation.scoring.statistics import median, median_gain, share, share_gain

SIMULATIONS = 400


def counts(hits, totals=1):
    return np.stack(np.broadcast_arrays(hits, totals), -1).astype(float)[:, None]


def coverage(intervals, truth):
    return np.mean([interval.low <= truth <= interval.high for interval in intervals])


def simulate(rng, prompts, rate, gain):
    """Prompts of 1 to 5 constraints and of varied difficulty, so that a prompt's verdicts go together."""
    totals = rng.integers(1, 6, prompts)
    before = rng.beta(2 * rate, 2 * (1 - rate), prompts)
    after = before + (1 - before) * gain / (1 - rate)
    return counts(rng.binomial(totals, before), totals), counts(rng.binomial(totals, after), totals)


@pytest.mark.parametrize(("hits", "n"), [(0, 1), (1, 1), (0, 12), (7, 12), (200, 200), (3, 500)])
def test_one_outcome_a_prompt_gives_wilsons_interval(hits, n):
    estimate = share(counts(np.arange(n) < hits))
    assert (estimate.low, estimate.high) == pytest.approx(binomtest(hits, n).proportion_ci(method="wilson"))
    assert (estimate.value, estimate.n) == (hits / n, n)


@pytest.mark.parametrize(("prompts", "rate"), [(15, 0.9), (150, 0.4)])
def test_a_shares_interval_covers_the_truth(prompts, rate):
    rng = np.random.default_rng(1)
    estimates = [share(simulate(rng, prompts, rate, 0)[0]) for _ in range(4 * SIMULATIONS)]
    assert 0.93 <= coverage(estimates, rate) <= 0.985


@pytest.mark.parametrize(("prompts", "gain"), [(20, 0.15), (100, 0.0), (100, 0.2)])
def test_a_gains_interval_covers_the_truth(prompts, gain):
    rng = np.random.default_rng(2)
    gains = [share_gain(*simulate(rng, prompts, 0.4, gain)) for _ in range(SIMULATIONS)]
    assert 0.925 <= coverage(gains, gain) <= 0.985


def test_a_medians_interval_covers_the_truth():
    rng = np.random.default_rng(3)
    estimates = [median(rng.lognormal(4, 1, (80, 1))) for _ in range(SIMULATIONS)]
    assert 0.93 <= coverage(estimates, np.exp(4)) <= 0.985


def test_repeating_a_run_adds_no_certainty():
    once = counts(np.arange(40) % 2)
    assert share(3 * once).low == pytest.approx(share(once).low)


def test_pairing_finds_a_gain_that_overlapping_intervals_hide():
    before, after = counts(np.arange(200) < 100), counts(np.arange(200) < 112)
    assert share(after).low < share(before).high
    assert share_gain(before, after).low > 0


def test_three_prompts_prove_nothing():
    assert share_gain(counts([0, 0, 0]), counts([1, 1, 1])).low <= 0


def test_a_median_gain_takes_conversations_of_any_length():
    before = [[10 + n] * (1 + n % 3) for n in range(30)]
    gain = median_gain(before, [[words + 5 for words in turns] for turns in before])
    assert (gain.value, gain.low, gain.high, gain.n) == (5, 5, 5, 30)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), st.integers(1, 4)), min_size=1, max_size=12))
def test_an_interval_holds_its_value_and_is_never_a_point(prompts):
    old, new, totals = np.array(prompts).T
    before, after = counts(np.minimum(old, totals), totals), counts(np.minimum(new, totals), totals)
    for estimate, floor in ((share(before), 0), (share_gain(before, after), -1)):
        assert floor <= estimate.low <= estimate.value <= estimate.high <= 1
        assert estimate.low < estimate.high
