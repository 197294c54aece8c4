"""What every step of row making gives back."""

from dataclasses import dataclass, field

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
        return RowBatch(
            later.rows,
            self.drops + later.drops,
            self.llm_calls + later.llm_calls,
            self.ballots + later.ballots,
        )

    def beside(self, other: "RowBatch") -> "RowBatch":
        """The rows and records of two makers that shared the work."""
        return self.then(RowBatch(self.rows + other.rows, other.drops, other.llm_calls, other.ballots))


def drop_record(task: Task, reason: str, detail: str | None = None) -> Record:
    return {**vars(task), "reason": reason, "detail": detail}
