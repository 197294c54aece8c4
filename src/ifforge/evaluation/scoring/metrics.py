"""What is measured on a set of graded answers, and how one model's figures differ from another's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass

import numpy as np

from ifforge.evaluation.scoring import statistics
from ifforge.evaluation.scoring.statistics import Counts, Estimate, Gain
from ifforge.store.records import Record


@dataclass(frozen=True)
class GradedAnswer:
    """How one answer did under one rule set."""

    record: Record
    """Of the `answers` table. Those that share a `row_id` are resampled together."""
    strict: Sequence[bool]
    """A verdict for each rule constraint; `loose` and `ids` run alongside."""
    loose: Sequence[bool]
    ids: Sequence[str] = ()
    judged: Sequence[bool | None] = ()
    """A verdict for each judged constraint; None where no judge gave one."""


ByPrompt = list[list[GradedAnswer]]
Part = Callable[[GradedAnswer], tuple[float, float]]
"""An answer's (hits, total) towards a share."""


def _all_hold(verdicts: Sequence[bool | None]) -> tuple[float, float]:
    return (all(verdicts), 1) if verdicts and None not in verdicts else (0, 0)


_IFEVAL: dict[str, Part] = {
    "prompt_strict": lambda one: _all_hold(one.strict),
    "instruction_strict": lambda one: (sum(one.strict), len(one.strict)),
    "prompt_loose": lambda one: _all_hold(one.loose),
    "instruction_loose": lambda one: (sum(one.loose), len(one.loose)),
}
_RECAST: dict[str, Part] = {
    "rsr": lambda one: _all_hold(one.strict),
    "msr": lambda one: _all_hold(one.judged),
    "osr": lambda one: _all_hold([*one.strict, *one.judged]),
}
_QUALITY: dict[str, Part] = {
    "reward": lambda one: (0, 0) if one.record["reward"] is None else (one.record["reward"], 1),
    "junk_share": lambda one: (one.record["junk_reason"] is not None, 1),
    "cut_off_share": lambda one: (one.record["truncated"], 1),
}
"""A line here gives a column of `answers` its score, its gains and their intervals, wherever they show."""
MEDIAN_WORDS = "median_words"
QUALITY_METRICS = (*_QUALITY, MEDIAN_WORDS)
"""The same under either rule set, so they are recorded under `corrected` alone."""


def scores(answers: Sequence[GradedAnswer], *, recast: bool = False) -> dict[str, Estimate]:
    """Every metric that these answers have, by name. `recast` adds RSR, MSR, OSR and their mean."""
    prompts = list(_by_key(answers).values())
    found = {}
    for name, parts in _metrics(answers, recast).items():
        counts = _counts(prompts, parts)
        if (counts := _trimmed(counts, like=counts)).size:
            found[name] = statistics.share(counts)
    if prompts:
        found[MEDIAN_WORDS] = statistics.median(_words(prompts))
    return found


def gains(
    before: Sequence[GradedAnswer], after: Sequence[GradedAnswer], *, recast: bool = False
) -> dict[str, Gain]:
    """The paired difference in every metric, over the prompts that both sides answered."""
    old, new = _shared(before, after)
    found = {
        name: gain
        for name, parts in _metrics(before, recast).items()
        if (gain := _gain(old, new, parts)) is not None
    }
    if old:
        found[MEDIAN_WORDS] = statistics.median_gain(_words(old), _words(new))
    return found


def gain_on_types(
    before: Sequence[GradedAnswer], after: Sequence[GradedAnswer], ids: Set[str]
) -> Gain | None:
    """The paired difference in `instruction_strict`, counting only the constraints with these ids."""

    def part(one: GradedAnswer) -> tuple[float, float]:
        verdicts = [held for id, held in zip(one.ids, one.strict, strict=True) if id in ids]
        return sum(verdicts), len(verdicts)

    return _gain(*_shared([one for one in before if not ids.isdisjoint(one.ids)], after), [part])


def _metrics(answers: Sequence[GradedAnswer], recast: bool) -> dict[str, list[Part]]:
    metrics = {name: [part] for name, part in (_IFEVAL | _QUALITY).items()}
    last_turn = max((one.record["turn"] for one in answers), default=1)
    if last_turn > 1:
        for turn in range(1, last_turn + 1):
            metrics[f"composite_turn_{turn}"] = [_where("turn", turn, part) for part in _IFEVAL.values()]
    if recast or any(one.judged for one in answers):
        levels = sorted({one.record["benchmark"] for one in answers})
        rates = {
            name: [_where("benchmark", level, part) for level in levels] for name, part in _RECAST.items()
        }
        metrics |= rates | {"hsr": [part for parts in rates.values() for part in parts]}
    return metrics


def _where(column: str, value: object, part: Part) -> Part:
    return lambda one: part(one) if one.record[column] == value else (0, 0)


def _by_key(answers: Iterable[GradedAnswer]) -> dict[str, list[GradedAnswer]]:
    prompts = defaultdict(list)
    for one in answers:
        prompts[one.record["row_id"]].append(one)
    return prompts


def _shared(before: Iterable[GradedAnswer], after: Iterable[GradedAnswer]) -> tuple[ByPrompt, ByPrompt]:
    old, new = _by_key(before), _by_key(after)
    keys = sorted(old.keys() & new.keys())
    return [old[key] for key in keys], [new[key] for key in keys]


def _words(prompts: ByPrompt) -> list[list[int]]:
    return [[one.record["words"] for one in answers] for answers in prompts]


def _counts(prompts: ByPrompt, parts: list[Part]) -> Counts:
    """A prompt counts with the mean of its samples, however many it has."""
    counts = np.zeros((len(prompts), len(parts), 2))
    for index, answers in enumerate(prompts):
        samples = defaultdict(list)
        for one in answers:
            samples[one.record["benchmark"], one.record["turn"]].append([part(one) for part in parts])
        for alike in samples.values():
            counts[index] += np.mean(alike, axis=0) if len(alike) > 1 else alike[0]
    return counts


def _trimmed(counts: Counts, like: Counts) -> Counts:
    """Without the prompts and the parts that have nothing to count in `like`."""
    counted = like[..., 1] > 0
    return counts[counted.any(1)][:, counted.any(0)]


def _gain(before: ByPrompt, after: ByPrompt, parts: list[Part]) -> Gain | None:
    old, new = _counts(before, parts), _counts(after, parts)
    both = np.minimum(old, new)
    old, new = _trimmed(old, like=both), _trimmed(new, like=both)
    return statistics.share_gain(old, new) if old.size else None
