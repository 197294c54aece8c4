"""95% intervals for shares, medians and paired differences.

The prompt is the unit throughout: its constraints, turns and repeated runs succeed and fail together,
and counting them as independent would make every interval too narrow.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Z = NormalDist().inv_cdf(0.975)
RESAMPLES = 2000
CELLS_PER_BATCH = 2_000_000

Counts = NDArray[np.float64]
"""Prompts × parts × (hits, total). Its share is the mean over the parts of hits / total."""


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    n: int
    """The number of prompts."""


@dataclass(frozen=True)
class Gain(Estimate):
    before: float
    after: float


def share(counts: Counts) -> Estimate:
    """Wilson's interval, at the number of independent yes/no trials that the prompts are worth.

    With one yes/no outcome a prompt, that number is n and this is Wilson's interval exactly.
    """
    value, n = float(_share(counts.T)), len(counts)
    padded = _with_extremes(counts, 0, 1)
    hits, totals = padded[..., 0], padded[..., 1]
    rates = hits.sum(0) / totals.sum(0)
    influence = ((hits - rates * totals) / totals.mean(0)).mean(1)
    trials = n * rates.mean() * (1 - rates.mean()) / np.mean(influence**2)

    pull = Z**2 / trials
    centre = (value + pull / 2) / (1 + pull)
    margin = float(np.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull))
    low = 0.0 if value == 0 else max(0.0, float(centre - margin))
    high = 1.0 if value == 1 else min(1.0, float(centre + margin))
    return Estimate(value, low, high, n)


def median(values_by_prompt: Sequence[Sequence[float]]) -> Estimate:
    """The median of all values, between the order statistics that a sign test over the prompts allows."""
    values, n = np.concatenate(values_by_prompt), len(values_by_prompt)
    reach = min(0.5, Z / (2 * n**0.5))
    low = np.quantile(values, 0.5 - reach, method="lower")
    high = np.quantile(values, 0.5 + reach, method="higher")
    return Estimate(float(np.median(values)), float(low), float(high), n)


def share_gain(before: Counts, after: Counts) -> Gain:
    """The paired difference of two shares over the same prompts, in the same order.

    One imaginary prompt that gains everything and one that loses everything join the resampling.
    Without them, five prompts that all went from fail to pass would "prove" a gain of exactly 100 points.
    """
    pairs = _with_extremes(before, 0, 1), _with_extremes(after, 1, 0)
    return _gain(_share, before, after, resampled=pairs)


def share_difference(before: Counts, after: Counts) -> float:
    return float(_share(after.T) - _share(before.T))


def median_gain(before: Sequence[Sequence[float]], after: Sequence[Sequence[float]]) -> Gain:
    """The paired difference of two medians over the same prompts, in the same order."""
    pairs = _rectangular(before), _rectangular(after)
    return _gain(lambda values: np.nanmedian(values, axis=(0, -1)), *pairs, resampled=pairs)


def _gain(
    statistic: Callable[[NDArray], NDArray],
    before: NDArray,
    after: NDArray,
    resampled: tuple[NDArray, NDArray],
) -> Gain:
    """`statistic` gets the arrays transposed: with the prompts last, resampling is five times as fast."""
    from scipy.stats import bootstrap  # Takes a second, which plain scoring shouldn't pay.

    was, now = float(statistic(before.T)), float(statistic(after.T))
    old, new = resampled
    low = high = now - was
    if len(old) > 1:
        low, high = bootstrap(
            (np.arange(len(old)),),
            lambda prompts, axis: statistic(new.T.take(prompts, -1)) - statistic(old.T.take(prompts, -1)),
            n_resamples=RESAMPLES,
            batch=max(1, CELLS_PER_BATCH // old.size),
            method="percentile",
            rng=np.random.default_rng(0),
        ).confidence_interval
    return Gain(now - was, min(float(low), now - was), max(float(high), now - was), len(before), was, now)


def _share(transposed: NDArray) -> NDArray:
    hits, totals = transposed.sum(-1)
    # A resample may miss every prompt that has some part; that part then has no say.
    rates = np.divide(hits, totals, out=np.zeros_like(hits), where=totals > 0)
    return rates.sum(0) / np.count_nonzero(totals, axis=0)


def _with_extremes(counts: Counts, *rates: float) -> Counts:
    """Adds an average-sized prompt with each of these success rates."""
    totals = counts[..., 1].mean(0)
    return np.concatenate([counts, [np.stack([rate * totals, totals], -1) for rate in rates]])


def _rectangular(values_by_prompt: Sequence[Sequence[float]]) -> NDArray:
    width = max(map(len, values_by_prompt))
    return np.array([[*values, *[np.nan] * (width - len(values))] for values in values_by_prompt], float)
