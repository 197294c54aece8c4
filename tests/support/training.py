"""Rows that the tiny model can learn from, and stage runs over them."""

from ifforge.rows import Row, Task, Turn
from ifforge.store.records import row_records, write_records
from ifforge.store.stage_run import StageRun
from ifforge.training.job import Job

KEYWORD, NO_COMMA, WORDS = (
    "en:keywords:existence",
    "en:punctuation:no_comma",
    "en:length_constraints:number_words",
)
RIVER = (KEYWORD, {"keywords": ["river"]})
RESPONSE = " the old river carries music"


def make_row(number, split="single_turn", *constraints, response=None):
    """A turn for each constraint, cumulative."""
    task = Task(f"task{number}", f"Describe place {number}.", "made up", number)
    ids, kwargs = map(list, zip(*(constraints or [RIVER]), strict=True))
    prompts = [task.task, *(f"Again, with rule {turn}." for turn in range(2, len(ids) + 1))]
    turns = (Turn(prompt, ids[:n], kwargs[:n], response=response) for n, prompt in enumerate(prompts, 1))
    return Row(task, split, tuple(turns))


def mixed_rows(response=None):
    garden = (KEYWORD, {"keywords": ["garden"]})
    return [
        *(make_row(number, response=response) for number in range(7)),
        *(make_row(number, "multi_turn", RIVER, garden, response=response) for number in range(7, 10)),
        *(make_row(number, "dev") for number in range(10, 13)),
        make_row(13, "test", response=response),
    ]


def train_settings(model, grpo=None, **settings):
    quick = {
        "steps": 6,
        "prompts_per_step": 4,
        "max_new_tokens": 24,
        "learning_rate": 0.01,
    }
    train = {"model": str(model), "lora_rank": 4, "plain_tasks": 0, "grpo": quick | (grpo or {}), **settings}
    # A random model is no judge of quality.
    return {"train": train, "constraints": {"max_answer_words": 12}, "reward": {"quality_weight": 0}}


def stage_run(recipe, folder, rows, progress=lambda *_: None, **inputs):
    for name in ("dataset", "out", "work"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    write_records(folder / "dataset/rows.parquet", (record for row in rows for record in row_records(row)))
    inputs["dataset"] = folder / "dataset"
    return StageRun("grpo_model", recipe, folder, "run", folder / "out", folder / "work", inputs, progress)


def job_for(recipe, folder, rows, method="grpo"):
    """For training inside the test's process, which spares it the imports."""
    run = stage_run(recipe, folder, rows)
    rows_file = run.input_table("dataset", "rows")
    return Job(method, recipe, recipe.train.model, (rows_file,), run.home, run.run_id, run.work, run.out)
