"""Graded answers as the tables hold them, and the scores and gains that follow from them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from ifforge.evaluation.names import CORRECTED, LEVELS, benchmark_order, is_level
from ifforge.evaluation.scoring import metrics
from ifforge.evaluation.scoring.metrics import QUALITY_METRICS, GradedAnswer
from ifforge.store.records import Record, read_records, write_records

Groups = dict[tuple[str, str], list[GradedAnswer]]
"""One model's answers, by benchmark and rule set."""


@dataclass
class Results:
    """One or more models' records of the `answers` and `verdicts` tables."""

    answers: list[Record]
    verdicts: list[Record]

    @classmethod
    def read(cls, folder: Path) -> "Results":
        return cls(*(list(read_records(folder / f"{name}.parquet")) for name in ("answers", "verdicts")))

    def write(self, folder: Path) -> None:
        write_records(folder / "answers.parquet", self.answers)
        write_records(folder / "verdicts.parquet", self.verdicts)

    def extend(self, other: "Results") -> None:
        self.answers += other.answers
        self.verdicts += other.verdicts

    def models(self) -> list[str]:
        return list(dict.fromkeys(answer["model"] for answer in self.answers))

    def traces(self) -> int:
        """How many answers had reasoning removed before they were checked."""
        return sum(answer["had_reasoning"] for answer in self.answers)

    def of(self, model: str) -> "Results":
        return Results(
            [answer for answer in self.answers if answer["model"] == model],
            [verdict for verdict in self.verdicts if verdict["model"] == model],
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
        return [
            {"model": model, "benchmark": benchmark, "rules": rules, "metric": metric} | asdict(estimate)
            for model in self.models()
            for (benchmark, rules), answers in self.of(model).groups().items()
            for metric, estimate in metrics.scores(answers, recast=_is_recast(benchmark)).items()
            if _recorded(metric, rules)
        ]


def gain_records(before: Groups, after: Groups) -> Iterator[Record]:
    """Each metric's paired difference, on the prompts that both sides answered."""
    for (benchmark, rules), answers in after.items():
        found = metrics.gains(before.get((benchmark, rules), []), answers, recast=_is_recast(benchmark))
        for metric, gain in found.items():
            if _recorded(metric, rules):
                yield {"benchmark": benchmark, "rules": rules, "metric": metric} | asdict(gain)


def type_gain_records(before: Groups, after: Groups, trained_ids: set[str]) -> Iterator[Record]:
    """Each constraint type's paired difference and, where a benchmark has both kinds, that of
    all its trained types and all its untrained ones."""
    for (benchmark, rules), answers in after.items():
        if rules != CORRECTED or is_level(benchmark):
            continue
        ids = {id for one in answers for id in one.ids}
        kinds: list[tuple[str, str | None, set[str]]] = [
            ("instruction_strict", id, {id}) for id in sorted(ids)
        ]
        if ids & trained_ids and ids - trained_ids:
            kinds += [
                ("trained_types_strict", None, ids & trained_ids),
                ("untrained_types_strict", None, ids - trained_ids),
            ]
        for metric, id, counted in kinds:
            if gain := metrics.gain_on_types(before[benchmark, rules], answers, counted):
                about = {"metric": metric, "instruction_id": id, "trained": counted <= trained_ids}
                yield {"benchmark": benchmark, "rules": rules} | about | asdict(gain)


def _graded(answer: Record, verdicts: list[Record]) -> GradedAnswer:
    ruled = [verdict for verdict in verdicts if not verdict["judged"]]
    strict, loose, ids = ([one[name] for one in ruled] for name in ("strict", "loose", "instruction_id"))
    return GradedAnswer(answer, strict, loose, ids, [one["strict"] for one in verdicts if one["judged"]])


def _is_recast(benchmark: str) -> bool:
    return benchmark == LEVELS or is_level(benchmark)


def _recorded(metric: str, rules: str) -> bool:
    return rules == CORRECTED or metric not in QUALITY_METRICS
