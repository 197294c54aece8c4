"""Keeping twins apart at the gate, where tasks have their final text and rows come from the reserve."""

from functools import cached_property

from ifforge.data.twins import MOST_BARRED, Tasks
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS, Task


class Separation:
    """The evaluation tasks are settled first. Training then gives up their twins."""

    def __init__(self, drafted: dict[str, str], spare: int, recipe: Recipe, relaxed: bool) -> None:
        """`drafted` has the training tasks' texts by id. If `relaxed`, a shared preamble makes no twins."""
        self._recipe, self._spare, self._relaxed = recipe, spare, relaxed
        self._training, self._training_ids = Tasks(drafted.values(), recipe), list(drafted)
        self._drafted = set(drafted)
        self._barred: dict[str, str] = {}
        """The drafted tasks that are twins of an evaluation task, with its id."""
        self._evaluation: list[Task] = []
        self.may_share_preamble: set[str] = set()

    def objection(self, task: Task, split: str) -> str | None:
        """Why the task shouldn't stand in that split."""
        if split in TRAINING_SPLITS:
            twin = self._evaluated_twin(task)
            return twin and f"of evaluation task {twin}"
        spare, twins = self._spare - len(self._barred), len(self._unbarred_twins(task))
        allowance = spare if self._relaxed else min(spare / 2, MOST_BARRED * len(self._training))
        return f"of {twins:,} training tasks" if twins > allowance else None

    def evaluate(self, task: Task) -> None:
        self._barred |= dict.fromkeys(self._unbarred_twins(task), task.task_id)
        self._evaluation.append(task)
        index = self._training.index
        if self._relaxed and index.is_mostly_frame(task.task) and len(index.twins(task.task)):
            self.may_share_preamble.add(task.task_id)

    @cached_property
    def _evaluated(self) -> Tasks:
        return Tasks((task.task for task in self._evaluation), self._recipe)

    def _evaluated_twin(self, task: Task) -> str | None:
        if task.task_id in self._drafted or not self._evaluation:
            return self._barred.get(task.task_id)
        twins = self._evaluated.twins(task.task)
        strict = [twin for twin in twins if self._evaluation[twin].task_id not in self.may_share_preamble]
        found = strict or self._evaluated.copies(task.task, twins)
        return self._evaluation[found[0]].task_id if found else None

    def _unbarred_twins(self, task: Task) -> list[str]:
        twins = (self._training_ids[twin] for twin in self._training.twins(task.task, self._relaxed))
        return [twin for twin in twins if twin not in self._barred]
