"""What is measured on a set of marked answers, and how one model's figures differ from another's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ifforge.evaluation.scoring import statistics
from ifforge.evaluation.scoring.statistics import Counts, Estimate, Gain


@dataclass(frozen=True)
class Marks:
    """How one answer did under one rule set."""

    key: str
    """Names the prompt or conversation. Answers that share it are resampled together."""
    strict: Sequence[bool]
    """A verdict for each rule constraint; `loose` and `ids` run alongside."""
    loose: Sequence[bool]
    reward: float | None
    junk: bool
    words: int
    truncated: bool = False
    turn: int = 1
    level: str = ""
    ids: Sequence[str] = ()
    judged: Sequence[bool | None] = ()
    """A verdict for each judged constraint; None where no judge was asked."""


Part = Callable[[Marks], tuple[float, float]]
"""An answer's (hits, total) towards a share."""


def _all_hold(verdicts: Sequence[bool | None]) -> tuple[float, float]:
    return (all(verdicts), 1) if verdicts and None not in verdicts else (0, 0)


_IFEVAL: dict[str, Part] = {
    "prompt_strict": lambda marks: _all_hold(marks.strict),
    "instruction_strict": lambda marks: (sum(marks.strict), len(marks.strict)),
    "prompt_loose": lambda marks: _all_hold(marks.loose),
    "instruction_loose": lambda marks: (sum(marks.loose), len(marks.loose)),
}
_RECAST: dict[str, Part] = {
    "rsr": lambda marks: _all_hold(marks.strict),
    "msr": lambda marks: _all_hold(marks.judged),
    "osr": lambda marks: _all_hold([*marks.strict, *marks.judged]),
}
_QUALITY: dict[str, Part] = {
    "reward": lambda marks: (0, 0) if marks.reward is None else (marks.reward, 1),
    "junk_share": lambda marks: (marks.junk, 1),
    "cut_off_share": lambda marks: (marks.truncated, 1),
}
MEDIAN_WORDS = "median_words"
QUALITY_METRICS = (*_QUALITY, MEDIAN_WORDS)
"""The same under either rule set, so they are recorded under `corrected` alone."""


def scores(answers: Sequence[Marks], *, recast: bool = False) -> dict[str, Estimate]:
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


def gains(before: Sequence[Marks], after: Sequence[Marks], *, recast: bool = False) -> dict[str, Gain]:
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


def gains_by_group(
    before: Sequence[Marks], after: Sequence[Marks], group_of: Callable[[str], str]
) -> dict[str, Gain]:
    """The paired difference in `instruction_strict`, for each group of constraint ids."""
    old, new = _shared(before, after)
    asking: dict[str, list[int]] = defaultdict(list)
    for index, answers in enumerate(old):
        for group in {group_of(one) for marks in answers for one in marks.ids}:
            asking[group].append(index)
    found = {
        group: _gain([old[i] for i in indices], [new[i] for i in indices], [_in_group(group, group_of)])
        for group, indices in sorted(asking.items())
    }
    return {group: gain for group, gain in found.items() if gain is not None}


def _metrics(answers: Sequence[Marks], recast: bool) -> dict[str, list[Part]]:
    metrics = {name: [part] for name, part in (_IFEVAL | _QUALITY).items()}
    last_turn = max((marks.turn for marks in answers), default=1)
    if last_turn > 1:
        for turn in range(1, last_turn + 1):
            metrics[f"composite_turn_{turn}"] = [_in_turn(turn, part) for part in _IFEVAL.values()]
    if recast or any(marks.judged for marks in answers):
        levels = sorted({marks.level for marks in answers})
        rates = {name: [_in_level(level, part) for level in levels] for name, part in _RECAST.items()}
        metrics |= rates | {"hsr": [part for parts in rates.values() for part in parts]}
    return metrics


def _in_turn(turn: int, part: Part) -> Part:
    return lambda marks: part(marks) if marks.turn == turn else (0, 0)


def _in_level(level: str, part: Part) -> Part:
    return lambda marks: part(marks) if marks.level == level else (0, 0)


def _in_group(group: str, group_of: Callable[[str], str]) -> Part:
    def part(marks: Marks) -> tuple[float, float]:
        verdicts = [held for one, held in zip(marks.ids, marks.strict, strict=True) if group_of(one) == group]
        return sum(verdicts), len(verdicts)

    return part


def _by_key(answers: Iterable[Marks]) -> dict[str, list[Marks]]:
    prompts = defaultdict(list)
    for marks in answers:
        prompts[marks.key].append(marks)
    return prompts


def _shared(before: Iterable[Marks], after: Iterable[Marks]) -> tuple[list[list[Marks]], list[list[Marks]]]:
    old, new = _by_key(before), _by_key(after)
    keys = sorted(old.keys() & new.keys())
    return [old[key] for key in keys], [new[key] for key in keys]


def _words(prompts: list[list[Marks]]) -> list[list[int]]:
    return [[marks.words for marks in answers] for answers in prompts]


def _counts(prompts: list[list[Marks]], parts: list[Part]) -> Counts:
    counts = np.zeros((len(prompts), len(parts), 2))
    for index, answers in enumerate(prompts):
        for marks in answers:
            counts[index] += [part(marks) for part in parts]
    return counts


def _trimmed(counts: Counts, like: Counts) -> Counts:
    """Without the prompts and the parts that have nothing to count in `like`."""
    counted = like[..., 1] > 0
    return counts[counted.any(1)][:, counted.any(0)]


def _gain(before: list[list[Marks]], after: list[list[Marks]], parts: list[Part]) -> Gain | None:
    old, new = _counts(before, parts), _counts(after, parts)
    both = np.minimum(old, new)
    old, new = _trimmed(old, like=both), _trimmed(new, like=both)
    return statistics.share_gain(old, new) if old.size else None
