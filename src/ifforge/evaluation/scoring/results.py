"""Marked answers as the tables hold them, and the scores and gains that follow from them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from ifforge.evaluation.names import CORRECTED, LEVELS, benchmark_order, is_level
from ifforge.evaluation.scoring import metrics
from ifforge.evaluation.scoring.metrics import QUALITY_METRICS, Marks
from ifforge.store.records import Record, read_records, write_records

Sheets = dict[tuple[str, str], list[Marks]]
"""One model's marks, by benchmark and rule set."""


@dataclass
class Results:
    """One or more models' records of the `answers` and `verdicts` tables."""

    answers: list[Record]
    verdicts: list[Record]

    @classmethod
    def read(cls, *artifacts: Path) -> "Results":
        def table(name: str) -> list[Record]:
            return [record for folder in artifacts for record in read_records(folder / f"{name}.parquet")]

        return cls(table("answers"), table("verdicts"))

    def write(self, folder: Path) -> None:
        write_records(folder / "answers.parquet", self.answers)
        write_records(folder / "verdicts.parquet", self.verdicts)

    def extend(self, other: "Results") -> None:
        self.answers += other.answers
        self.verdicts += other.verdicts

    def models(self) -> list[str]:
        return list(dict.fromkeys(answer["model"] for answer in self.answers))

    def of(self, model: str) -> "Results":
        return Results(
            [answer for answer in self.answers if answer["model"] == model],
            [verdict for verdict in self.verdicts if verdict["model"] == model],
        )

    def verdicts_by_answer(self) -> dict[str, list[Record]]:
        grouped = defaultdict(list)
        for verdict in self.verdicts:
            grouped[verdict["answer_id"]].append(verdict)
        return grouped

    def sheets(self) -> Sheets:
        sheets: Sheets = defaultdict(list)
        verdicts_of = self.verdicts_by_answer()
        for answer in self.answers:
            verdicts = verdicts_of[answer["answer_id"]]
            for rules in sorted({CORRECTED} | {verdict["rules"] for verdict in verdicts}):
                marks = _marks(answer, [verdict for verdict in verdicts if verdict["rules"] == rules])
                sheets[answer["benchmark"], rules].append(marks)
                if is_level(answer["benchmark"]):
                    sheets[LEVELS, rules].append(marks)
        return dict(sorted(sheets.items(), key=lambda sheet: benchmark_order(sheet[0][0])))


def score_records(model: str, sheets: Sheets) -> Iterator[Record]:
    for (benchmark, rules), marks in sheets.items():
        for metric, estimate in metrics.scores(marks, recast=_is_recast(benchmark)).items():
            if _recorded(metric, rules):
                yield {"model": model, "benchmark": benchmark, "rules": rules, "metric": metric} | asdict(
                    estimate
                )


def gain_records(before: Sheets, after: Sheets) -> Iterator[Record]:
    """Each metric's paired difference, on the prompts that both sides answered."""
    for (benchmark, rules), marks in after.items():
        found = metrics.gains(before.get((benchmark, rules), []), marks, recast=_is_recast(benchmark))
        for metric, gain in found.items():
            if _recorded(metric, rules):
                yield {"benchmark": benchmark, "rules": rules, "metric": metric} | asdict(gain)


def type_gain_records(before: Sheets, after: Sheets, trained_ids: Collection[str]) -> Iterator[Record]:
    """Each constraint type's paired difference and, where a benchmark has both kinds, that of
    all its trained types and all its untrained ones."""
    for (benchmark, rules), marks in after.items():
        if rules != CORRECTED or is_level(benchmark):
            continue
        old, place = before[benchmark, rules], {"benchmark": benchmark, "rules": rules}
        for one, gain in metrics.gains_by_group(old, marks, lambda one: one).items():
            about = {"metric": "instruction_strict", "instruction_id": one, "trained": one in trained_ids}
            yield place | about | asdict(gain)
        kinds = metrics.gains_by_group(
            old, marks, lambda one: "trained" if one in trained_ids else "untrained"
        )
        if len(kinds) > 1:
            for kind, gain in kinds.items():
                yield place | {"metric": f"{kind}_types_strict", "trained": kind == "trained"} | asdict(gain)


def _marks(answer: Record, verdicts: list[Record]) -> Marks:
    ruled = [verdict for verdict in verdicts if not verdict["judged"]]
    return Marks(
        key=answer["row_id"],
        strict=[verdict["strict"] for verdict in ruled],
        loose=[verdict["loose"] for verdict in ruled],
        ids=[verdict["instruction_id"] for verdict in ruled],
        judged=[verdict["strict"] for verdict in verdicts if verdict["judged"]],
        reward=answer["reward"],
        junk=answer["junk_reason"] is not None,
        words=answer["words"],
        truncated=answer["truncated"],
        turn=answer["turn"],
        level=answer["benchmark"],
    )


def _is_recast(benchmark: str) -> bool:
    return benchmark == LEVELS or is_level(benchmark)


def _recorded(metric: str, rules: str) -> bool:
    return rules == CORRECTED or metric not in QUALITY_METRICS
