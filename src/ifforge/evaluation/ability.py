"""General ability: lm-eval's tasks, question by question, so that two models can be paired."""

import io
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stderr
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.llm.local.models import load_model
from ifforge.recipes.evaluation import AbilityTask
from ifforge.store.records import Record

_ACCURACIES = ("acc_norm", "acc", "exact_match")
"""A task is measured by the first of these that it has."""
_BATCH = 8


def check_ability(tasks: Sequence[AbilityTask]) -> None:
    """What can be told without loading lm-eval."""
    if tasks and find_spec("lm_eval") is None:
        raise UserError(
            '`evaluate.ability` needs lm-eval. In the ifforge folder, run: pip install ".[ability]"'
        )
    for task in tasks:
        if task.path and not task.path.is_file():
            raise UserError(f"There is no file {task.path}. `evaluate.ability` takes a task's YAML file.")


def measure_ability(name: str, model: str, tasks: Sequence[AbilityTask]) -> list[Record]:
    """Records of the `ability` table, for a local model."""
    check_ability(tasks)
    from lm_eval.models.huggingface import HFLM

    weights, tokenizer = load_model(model)
    with redirect_stderr(io.StringIO()):  # Its progress bars would tear ours.
        harnessed = HFLM(weights, tokenizer=tokenizer, batch_size=_BATCH)
        return [{"model": name} | record for task in tasks for record in _questions(harnessed, task)]


def _questions(model: Any, task: AbilityTask) -> Iterator[Record]:
    from lm_eval import evaluate
    from lm_eval.tasks import TaskManager

    with _as_user_error(task), chdir(task.path.parent if task.path else Path.cwd()):
        # Not `simple_evaluate`, which also seeds the whole process, runs git and lists every package.
        loaded = TaskManager(include_defaults=not task.path).load(str(task.path or task.task))
        for part in loaded["tasks"].values():
            shots = part.get_config("num_fewshot") if task.few_shot is None else task.few_shot
            part.set_config("num_fewshot", shots or 0)
            part.set_fewshot_seed(0)
        run = evaluate(
            lm=model,
            task_dict=loaded,
            limit=task.limit,
            bootstrap_iters=0,
            apply_chat_template=task.chat_template,
        )
    samples = [
        (part, one)
        for part, found in run["samples"].items()
        for one in found
        if one["filter"] == found[0]["filter"]
    ]
    metric = next((name for name in _ACCURACIES if all(name in one for _, one in samples)), None)
    if metric is None:
        raise UserError(f"The lm-eval task {task.name} needs one of the metrics {', '.join(_ACCURACIES)}.")
    for part, one in samples:
        # The hash keeps an edited question from being paired with its old self.
        question = f"{part}/{one['doc_id']}/{one['doc_hash'][:16]}"
        yield {"benchmark": task.name, "metric": metric, "row_id": question, "value": float(one[metric])}


@contextmanager
def _as_user_error(task: AbilityTask) -> Iterator[None]:
    """A task's faults come from its YAML, its templates or its data, as errors of any kind."""
    try:
        yield
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise UserError(f"lm-eval can't run the task {task.name}: {type(error).__name__}: {cause}") from error
