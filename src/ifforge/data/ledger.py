"""A stage's `drops` table, with the count of each reason."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ifforge.rows import Task
from ifforge.store.records import Record, TableWriter
from ifforge.store.stage_run import StageRun


class DropLedger(TableWriter):
    def __init__(self, run: StageRun) -> None:
        super().__init__(run.output_table("drops"))
        self._stage = run.stage
        self.reasons: Counter[str] = Counter()

    def add(self, task: Task, reason: str, detail: str | None = None) -> None:
        self.add_records([{**vars(task), "reason": reason, "detail": detail}])

    def add_records(self, drops: Iterable[Record]) -> None:
        for drop in drops:
            self.reasons[drop["reason"]] += 1
            self.extend([drop | {"stage": self._stage}])

    def figures(self) -> dict[str, dict[str, int]]:
        return {"dropped": dict(self.reasons.most_common())}


def describe_counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in Counter(counts).most_common())
