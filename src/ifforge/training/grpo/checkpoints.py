"""What the `dev` split says of each candidate, the starting weights included, and which one is kept."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from ifforge.constraints.catalog import rule_name
from ifforge.store.records import Record
from ifforge.training.grpo.learning_signal import Metrics, answer_metrics
from ifforge.training.grpo.rewards import Rollout

START = 0


@dataclass(frozen=True)
class DevResult:
    """Empty without a dev split."""

    metrics: Metrics = field(default_factory=dict)
    qualities: list[float | None] = field(default_factory=list)
    """Of each answer, in the same order at every step."""
    verdicts: dict[str, list[bool]] = field(default_factory=dict)
    """By constraint id."""

    @classmethod
    def of(cls, rollouts: list[Rollout]) -> "DevResult":
        turns, verdicts = [turn for rollout in rollouts for turn in rollout.turns], defaultdict(list)
        for turn in turns:
            for one, verdict in zip(turn.instruction_id_list, turn.verdicts, strict=True):
                if verdict is not None:
                    verdicts[one].append(verdict)
        metrics, qualities = answer_metrics(rollouts), [turn.quality for turn in turns]
        if measured := [quality for quality in qualities if quality is not None]:
            metrics["quality"] = fmean(measured)
        return cls(metrics, qualities, dict(verdicts))

    def loses_quality(self, start: "DevResult") -> bool:
        """By more than the standard error of the paired difference."""
        pairs = zip(start.qualities, self.qualities, strict=True)
        losses = [before - after for before, after in pairs if before is not None and after is not None]
        return bool(losses) and fmean(losses) > (stdev(losses) / sqrt(len(losses)) if losses[1:] else 0)


def chosen_step(results: Mapping[int, DevResult]) -> int:
    """The best reward among those that keep the starting quality; the latest in a tie."""
    kept = (step for step, result in results.items() if not result.loses_quality(results[START]))
    return max(kept, key=lambda step: (results[step].metrics.get("reward", 0), step))


def checkpoint_records(results: Mapping[int, DevResult]) -> Iterator[Record]:
    chosen = chosen_step(results)
    for step, result in results.items():
        scores = {f"dev_{name}": result.metrics.get(name) for name in ("reward", "quality")}
        yield {"model": "grpo", "step": step, **scores, "chosen": step == chosen}


def rule_records(results: Mapping[int, DevResult]) -> Iterator[Record]:
    for step, result in results.items():
        for one, verdicts in sorted(result.verdicts.items()):
            about = {"model": "grpo", "step": step, "instruction_id": one, "rule": rule_name(one)}
            yield about | {"asked": len(verdicts), "met": sum(verdicts)}


def curve_records(results: Mapping[int, DevResult]) -> Iterator[Record]:
    for step, result in results.items():
        for name, value in result.metrics.items():
            yield {"model": "grpo", "step": step, "metric": f"dev_{name}", "value": value}
