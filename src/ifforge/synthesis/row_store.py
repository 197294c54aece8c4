"""Writing what the row makers give back, and counting it for the stage's figures."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from ifforge.data.ledger import DropLedger
from ifforge.rows import Row
from ifforge.store.records import Record, TableWriter, read_records, row_records
from ifforge.store.stage_run import Outcome, StageRun
from ifforge.synthesis.call_account import account_of_calls
from ifforge.synthesis.row_batch import RowBatch


@dataclass
class Mix:
    splits: Counter[str] = field(default_factory=Counter)
    types: Counter[str] = field(default_factory=Counter)
    counts: Counter[int] = field(default_factory=Counter)
    wording: Counter[str] = field(default_factory=Counter)

    def add(self, row: Row) -> None:
        ids = row.turns[-1].instruction_id_list
        self.splits[row.split] += 1
        self.counts[len(ids)] += 1
        self.types.update(ids)
        self.wording.update(turn.wording for turn in row.turns if turn.prompt)

    def update(self, other: "Mix") -> None:
        for name, counts in vars(self).items():
            counts.update(vars(other)[name])

    @property
    def rows(self) -> int:
        return self.splits.total()

    @property
    def mean_constraints(self) -> float:
        return self.types.total() / max(self.rows, 1)

    def figures(self) -> dict[str, Any]:
        return {
            "rows": self.rows,
            "splits": dict(self.splits),
            "mean_constraints": round(self.mean_constraints, 2),
            "constraints_per_row": {str(count): rows for count, rows in sorted(self.counts.items())},
            "constraint_types": dict(self.types.most_common()),
        } | ({"wording": dict(self.wording)} if self.wording else {})


class Packed:
    """A batch as the records that are stored, which also pass between processes faster than rows do."""

    def __init__(self, batch: RowBatch) -> None:
        self.rows, self.drops, self.mix = list[Record](), batch.drops, Mix()
        for row in batch.rows:
            self.rows += row_records(row)
            self.mix.add(row)
        # A row's id covers its prompts, so the calls for a row that isn't worded yet go by task alone.
        row_ids = {row.task.task_id: row.row_id for row in batch.rows if row.turns[0].prompt}
        self.calls, self.ballots = (
            [record | {"row_id": row_ids.get(record["task_id"])} for record in records]
            for records in (batch.llm_calls, batch.ballots)
        )


class RowStore(ExitStack):
    """A stage's rows, drops, LLM calls and ballots."""

    def __init__(self, run: StageRun, table: str) -> None:
        super().__init__()
        self._run = run
        self._rows, self._calls, self._ballots = (
            self.enter_context(TableWriter(run.output_table(name)))
            for name in (table, "llm_calls", "ballots")
        )
        self.drops = self.enter_context(DropLedger(run))
        self.mix = Mix()

    def add(self, batch: RowBatch) -> None:
        self.add_packed(Packed(batch))

    def add_packed(self, packed: Packed) -> None:
        self._rows.extend(packed.rows)
        self.mix.update(packed.mix)
        self.drops.add_records(packed.drops)
        for table, records in ((self._calls, packed.calls), (self._ballots, packed.ballots)):
            table.extend(record | {"stage": self._run.stage} for record in records)

    @property
    def handled(self) -> int:
        return self.mix.rows + self.drops.count

    def outcome(self, headline: str) -> Outcome:
        """Call it once the store is closed: it reads the calls back."""
        figures, warnings = account_of_calls(read_records(self._run.output_table("llm_calls")))
        return Outcome(headline, self.mix.figures() | self.drops.figures() | figures, warnings=warnings)
