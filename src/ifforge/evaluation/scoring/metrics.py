"""What is measured on a set of graded answers, and how one model's figures differ from another's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from ifforge.evaluation.names import HELD_OUT, is_level
from ifforge.evaluation.scoring import statistics
from ifforge.evaluation.scoring.statistics import Counts, Estimate, Gain
from ifforge.rewards.scorers import USEFUL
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
    by_length: Set[str] = frozenset()
    """Those of `ids` that nearly any long answer meets."""


@dataclass(frozen=True)
class CheckedGain(Gain):
    """A gain, with what might make it less than it seems."""

    when_finished: float | None = None
    """The difference on the prompts where no answer was cut off; None if all or none were."""
    cap_explains: bool = False
    quality: float | None = None
    """The difference in quality on the same prompts, with its interval."""
    quality_low: float | None = None
    quality_high: float | None = None


FEWEST_FINISHED = 10
"""Fewer prompts without a cut-off answer can't clear a gain of being the token cap's doing."""

ByPrompt = list[list[GradedAnswer]]
Part = Callable[[GradedAnswer], tuple[float, float]]
"""An answer's (hits, total) towards a share."""


def _all_hold(verdicts: Sequence[bool | None]) -> tuple[float, float]:
    return (all(verdicts), 1) if verdicts and None not in verdicts else (0, 0)


def _of_column(name: str, value: Callable[[float], float] = float) -> Part:
    return lambda one: (0, 0) if one.record[name] is None else (value(one.record[name]), 1)


def _useful_and_obedient(one: GradedAnswer) -> tuple[float, float]:
    verdicts = [held for held in (*one.strict, *one.judged) if held is not None]
    if one.record["quality"] is None or not verdicts:
        return 0, 0
    return all(verdicts) and one.record["quality"] >= USEFUL, 1


def _met(counts: Callable[[GradedAnswer, str], bool]) -> Part:
    """`instruction_strict` over some of the ids."""

    def part(one: GradedAnswer) -> tuple[float, float]:
        verdicts = [held for id, held in zip(one.ids, one.strict, strict=True) if counts(one, id)]
        return sum(verdicts), len(verdicts)

    return part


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
BOTH, USEFUL_SHARE, QUALITY = "useful_and_obedient", "useful_share", "quality"
_SENSE: dict[str, Part] = {
    BOTH: _useful_and_obedient,
    USEFUL_SHARE: _of_column("quality", lambda quality: quality >= USEFUL),
    QUALITY: _of_column("quality"),
}
_HEALTH: dict[str, Part] = {
    "reward": _of_column("reward"),
    "junk_share": lambda one: (one.record["junk_reason"] not in (None, "cut_off"), 1),
    "cut_off_share": _of_column("truncated"),
}
"""A line here gives a column of `answers` its score, its gains and their intervals, wherever they show."""
MEDIAN_WORDS, BINDING = "median_words", "binding_strict"
CORRECTED_ONLY = (*_SENSE, *_HEALTH, MEDIAN_WORDS)
"""No published checker has these."""


def scores(answers: Sequence[GradedAnswer]) -> dict[str, Estimate]:
    """Every metric that these answers have, by name. Levels and judged rules add RSR, MSR, OSR and HSR."""
    prompts = list(_by_key(answers).values())
    found = {}
    for name, parts in _metrics(answers).items():
        counts = _counts(prompts, parts)
        if (counts := _trimmed(counts, like=counts)).size:
            found[name] = statistics.share(counts)
    if prompts:
        found[MEDIAN_WORDS] = statistics.median(_words(prompts))
    return found


def gains(before: Sequence[GradedAnswer], after: Sequence[GradedAnswer]) -> dict[str, CheckedGain]:
    """The paired difference in every metric, over the prompts that both sides answered."""
    old, new = _shared(before, after)
    found = {name: gain for name, parts in _metrics(before).items() if (gain := _gain(old, new, parts))}
    if old:
        found[MEDIAN_WORDS] = CheckedGain(**vars(statistics.median_gain(_words(old), _words(new))))
    return {name: _beside(gain, found.get(QUALITY)) for name, gain in found.items()}


def gain_on_types(
    before: Sequence[GradedAnswer], after: Sequence[GradedAnswer], ids: Set[str]
) -> Gain | None:
    """The paired difference in `instruction_strict`, counting only the constraints with these ids."""
    old, new = _shared([one for one in before if not ids.isdisjoint(one.ids)], after)
    gain = _gain(old, new, [_met(lambda one, id: id in ids)])
    return gain and _beside(gain, _gain(old, new, [_SENSE[QUALITY]]))


def _beside(gain: CheckedGain, quality: Gain | None) -> CheckedGain:
    if quality is None:
        return gain
    return replace(gain, quality=quality.value, quality_low=quality.low, quality_high=quality.high)


def _metrics(answers: Sequence[GradedAnswer]) -> dict[str, list[Part]]:
    metrics = {name: [part] for name, part in (_SENSE | _IFEVAL | _HEALTH).items()}
    if any(one.record["benchmark"] == HELD_OUT for one in answers):
        metrics[BINDING] = [_met(lambda one, id: id not in one.by_length)]
    last_turn = max((one.record["turn"] for one in answers), default=1)
    if last_turn > 1:
        for turn in range(1, last_turn + 1):
            metrics[f"composite_turn_{turn}"] = [_where("turn", turn, part) for part in _IFEVAL.values()]
    if any(one.judged or is_level(one.record["benchmark"]) for one in answers):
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


def _paired(old: Counts, new: Counts) -> tuple[Counts, Counts]:
    both = np.minimum(old, new)
    return _trimmed(old, like=both), _trimmed(new, like=both)


def _gain(before: ByPrompt, after: ByPrompt, parts: list[Part]) -> CheckedGain | None:
    """The cap explains a gain unless half of it remains where both models finished their answers."""
    counts = _counts(before, parts), _counts(after, parts)
    old, new = _paired(*counts)
    if not old.size:
        return None
    gain = CheckedGain(**vars(statistics.share_gain(old, new)))
    finished = [not any(one.record["truncated"] for one in a + b) for a, b in zip(before, after, strict=True)]
    old, new = _paired(counts[0][finished], counts[1][finished])
    if len(old) == gain.n:
        return gain
    remaining = statistics.share_difference(old, new) if old.size else None
    stands = (
        remaining is not None and len(old) >= FEWEST_FINISHED and remaining * gain.value >= gain.value**2 / 2
    )
    return replace(gain, when_finished=remaining, cap_explains=not stands)
