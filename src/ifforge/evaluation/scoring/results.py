"""Graded answers as the tables hold them, and the scores and gains that follow from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from itertools import combinations
from pathlib import Path

import numpy as np

from ifforge.evaluation.names import CORRECTED, LEVELS, LM_EVAL, benchmark_order, is_level, is_public
from ifforge.evaluation.scoring import metrics, statistics
from ifforge.evaluation.scoring.metrics import CORRECTED_ONLY, GradedAnswer
from ifforge.store.records import Record, read_records, write_records
from ifforge.store.tables import TABLES

Groups = dict[tuple[str, str], list[GradedAnswer]]
"""One model's answers, by benchmark and rule set."""


@dataclass
class Results:
    """One or more models' records of the tables with these names."""

    answers: list[Record] = field(default_factory=list)
    verdicts: list[Record] = field(default_factory=list)
    ability: list[Record] = field(default_factory=list)

    @classmethod
    def read(cls, *artifacts: Path) -> "Results":
        """A table or a column that an artifact lacks is empty."""
        results = cls()
        for name, records in vars(results).items():
            blank = dict.fromkeys(TABLES[name].names)
            for path in filter(Path.exists, (folder / f"{name}.parquet" for folder in artifacts)):
                records.extend(blank | record for record in read_records(path))
        return results

    def write(self, folder: Path) -> None:
        for name, records in vars(self).items():
            write_records(folder / f"{name}.parquet", records)

    def __add__(self, other: "Results") -> "Results":
        return Results(*(records + vars(other)[name] for name, records in vars(self).items()))

    def models(self) -> list[str]:
        return list(dict.fromkeys(one["model"] for one in (*self.answers, *self.ability)))

    def traces(self) -> int:
        """How many answers had reasoning removed before they were checked."""
        return sum(answer.get("had_reasoning", 0) for answer in self.answers)

    def of(self, model: str) -> "Results":
        return Results(
            *([one for one in records if one["model"] == model] for records in vars(self).values())
        )

    def by_answer(self) -> Iterator[tuple[Record, list[Record]]]:
        verdicts = defaultdict(list)
        for verdict in self.verdicts:
            verdicts[verdict["answer_id"]].append(verdict)
        return ((answer, verdicts[answer["answer_id"]]) for answer in self.answers)

    def groups(self) -> Groups:
        groups: Groups = defaultdict(list)
        for answer, verdicts in self.by_answer():
            for rules in sorted({CORRECTED} | {verdict["rules"] for verdict in verdicts}):
                graded = _graded(answer, [verdict for verdict in verdicts if verdict["rules"] == rules])
                groups[answer["benchmark"], rules].append(graded)
                if is_level(answer["benchmark"]):
                    groups[LEVELS, rules].append(graded)
        return dict(sorted(groups.items(), key=lambda group: benchmark_order(group[0][0])))

    def scores(self) -> list[Record]:
        return [{"model": model} | score for model in self.models() for score in _scores(self.of(model))]

    def gains(self, trained_ids: set[str]) -> list[Record]:
        """Of each model against each earlier one."""
        return [
            {"model": later, "against": earlier} | gain
            for earlier, later in combinations(self.models(), 2)
            for gain in gain_records(self.of(earlier), self.of(later), trained_ids)
        ]


def _scores(results: Results) -> Iterator[Record]:
    for (benchmark, rules), answers in results.groups().items():
        for metric, estimate in metrics.scores(answers).items():
            if _recorded(metric, rules):
                yield _record(benchmark, rules, metric, estimate)
    for (task, metric), values in _questions(results).items():
        yield _record(task, LM_EVAL, metric, statistics.share(_as_counts(values, values)))


def gain_records(before: Results, after: Results, trained_ids: set[str] | None = None) -> Iterator[Record]:
    """Each metric's paired difference, on what both sides answered. With `trained_ids`, each type's too."""
    earlier = before.groups()
    for (benchmark, rules), answers in after.groups().items():
        old = earlier.get((benchmark, rules), [])
        for metric, gain in metrics.gains(old, answers).items():
            if _recorded(metric, rules):
                yield _record(benchmark, rules, metric, gain)
        if trained_ids is not None and rules == CORRECTED and not is_level(benchmark):
            for metric, id, counted in _kinds(answers, trained_ids):
                if part := metrics.gain_on_types(old, answers, counted):
                    about = {"instruction_id": id, "trained": counted <= trained_ids}
                    yield _record(benchmark, rules, metric, part) | about
    asked = _questions(before)
    for (task, metric), values in _questions(after).items():
        if shared := sorted(values.keys() & asked[task, metric].keys()):
            change = statistics.share_gain(
                _as_counts(asked[task, metric], shared), _as_counts(values, shared)
            )
            yield _record(task, LM_EVAL, metric, change)


def _kinds(answers: list[GradedAnswer], trained: set[str]) -> Iterator[tuple[str, str | None, set[str]]]:
    """Each type alone, then the trained and the untrained together, less those that length alone meets."""
    ids = {id for one in answers for id in one.ids}
    yield from (("instruction_strict", id, {id}) for id in sorted(ids))
    binding = ids.difference(*(one.by_length for one in answers))
    if is_public(answers[0].record["benchmark"]) or (ids & trained and ids - trained):
        yield "trained_types_strict", None, binding & trained
        yield "untrained_types_strict", None, binding - trained


def _questions(results: Results) -> dict[tuple[str, str], dict[str, float]]:
    tasks: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for one in results.ability:
        tasks[one["benchmark"], one["metric"]][one["row_id"]] = one["value"]
    return tasks


def _as_counts(values: dict[str, float], questions: Iterable[str]) -> statistics.Counts:
    return np.array([[[values[question], 1.0]] for question in questions])


def _record(benchmark: str, rules: str, metric: str, figure: statistics.Estimate) -> Record:
    return {"benchmark": benchmark, "rules": rules, "metric": metric} | asdict(figure)


def _graded(answer: Record, verdicts: list[Record]) -> GradedAnswer:
    ruled = [verdict for verdict in verdicts if not verdict["judged"]]
    strict, loose, ids = ([one[name] for one in ruled] for name in ("strict", "loose", "instruction_id"))
    judged = [one["strict"] for one in verdicts if one["judged"]]
    return GradedAnswer(
        answer, strict, loose, ids, judged, {one["instruction_id"] for one in ruled if one["by_length"]}
    )


def _recorded(metric: str, rules: str) -> bool:
    return rules == CORRECTED or metric not in CORRECTED_ONLY
