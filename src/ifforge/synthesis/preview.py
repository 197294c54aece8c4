"""A few finished rows of a recipe, and what its LLM calls would come to at full size."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from ifforge.data.splits import ordered_sizes
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, TRAINING_SPLITS, Task
from ifforge.store.records import read_records, task_of
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.assembly import make_rows
from ifforge.synthesis.rewriting.rows import is_rewritten
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.sampling import check_constraints, is_sampled


@dataclass
class Usage:
    calls: float = 0
    tokens: float = 0
    cost: float = 0

    def add(self, calls: float, tokens: float, cost: float) -> None:
        self.calls, self.tokens, self.cost = self.calls + calls, self.tokens + tokens, self.cost + cost

    def __str__(self) -> str:
        return f"{self.calls:,.0f} calls, {self.tokens:,.0f} tokens, cost {self.cost:,.4f}"


@dataclass(frozen=True)
class Preview:
    batch: RowBatch
    spent: Usage
    """Just now: replies that were cached cost nothing."""
    estimate: dict[tuple[str, str], Usage]
    """For the whole recipe, by purpose and model."""


def preview_rows(run: StageRun, count: int) -> Preview:
    """Makes rows that the build would make too, so that it finds their calls in the cache."""
    recipe = run.recipe
    check_constraints(recipe)
    batch, spent, estimate = RowBatch(), Usage(), defaultdict[tuple[str, str], Usage](Usage)
    kinds = _kinds(recipe)
    share = recipe.rewrite.share if recipe.rewrite and not recipe.instructions else 1.0
    for place, (split, size) in enumerate(kinds.items()):
        # Where only a share is rewritten, the sample is of that share, and the estimate allows for it.
        items = _first_tasks(run, split, max(len(range(place, count, len(kinds))), 1), share)
        sample = make_rows(items, run)
        batch = batch.beside(sample)
        for call in sample.llm_calls:
            scale = (
                size
                / max(len(sample.rows), 1)
                * (share if call["purpose"] in ("rewrite", "read_back") else 1)
            )
            tokens = call["prompt_tokens"] + call["completion_tokens"]
            estimate[call["purpose"], call["model"]].add(scale, scale * tokens, scale * call["cost_now"])
            if not call["cached"]:
                spent.add(1, tokens, call["cost"])
    return Preview(batch, spent, dict(estimate))


def _kinds(recipe: Recipe) -> dict[str, int]:
    """Of the splits whose rows take the same steps: the largest, with the number of rows in them all."""
    kinds = defaultdict[tuple[bool, ...], dict[str, int]](dict)
    for split, size in ordered_sizes(recipe.sizes).items():
        answered = bool(recipe.responses) and split in TRAINING_SPLITS
        kinds[split in MULTI_TURN_SPLITS, is_sampled(recipe, split), not answered][split] = size
    return {max(alike, key=alike.__getitem__): sum(alike.values()) for _, alike in sorted(kinds.items())}


def _first_tasks(run: StageRun, split: str, count: int, share: float) -> list[tuple[Task, str]]:
    def first(share: float) -> list[tuple[Task, str]]:
        records = (
            record
            for record in read_records(run.input_table("splits", "split_tasks"))
            if record["split"] == split
        )
        chosen = (record for record in records if is_rewritten(record["task_id"], run.recipe.seed, share))
        return [(task_of(record), split) for record in islice(chosen, count)]

    return first(share) or first(1.0)
