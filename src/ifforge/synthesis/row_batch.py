"""What every step of row making gives back."""

from dataclasses import dataclass, field, replace

from ifforge.rows import Row, Task
from ifforge.store.records import Record


@dataclass
class RowBatch:
    """A maker fills in `task_id` on its records; the stage that stores them adds `row_id` and `stage`."""

    rows: list[Row] = field(default_factory=list)
    drops: list[Record] = field(default_factory=list)
    llm_calls: list[Record] = field(default_factory=list)
    ballots: list[Record] = field(default_factory=list)

    def then(self, later: "RowBatch") -> "RowBatch":
        """The later step's rows, with the records of both steps."""
        return replace(self, rows=[]).beside(later)

    def beside(self, other: "RowBatch") -> "RowBatch":
        """The rows and records of two makers that shared the work."""
        return RowBatch(*(own + vars(other)[name] for name, own in vars(self).items()))


def drop_record(task: Task, reason: str, detail: str | None = None) -> Record:
    return {**vars(task), "reason": reason, "detail": detail}
