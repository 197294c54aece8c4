"""Which losses are more than chance, when each benchmark is another chance of a false alarm."""

from statistics import NormalDist

from ifforge.evaluation.scoring.statistics import Z
from ifforge.store.records import Record

_TAIL = 1 - NormalDist().cdf(Z)


def firm_losses(gains: list[Record]) -> list[Record]:
    """Of figures where more is better, in their benchmarks' order.

    The first benchmark is held to its 95% interval, so adding others never hides a loss there.
    The others share as much risk again between them, by Bonferroni's rule.
    """
    first, *others = dict.fromkeys(gain["benchmark"] for gain in gains) or [""]
    wider = NormalDist().inv_cdf(1 - _TAIL / len(others)) / Z if others[1:] else 1

    def highest(gain: Record) -> float:
        return gain["value"] + (gain["high"] - gain["value"]) * (1 if gain["benchmark"] == first else wider)

    return [gain for gain in gains if highest(gain) < 0]
