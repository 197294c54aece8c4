"""Does a broad catalog generalise better than a narrow one? Three seeds each, at equal steps.

python benchmarks/generalisation.py [HOME]

Every model answers the same prompts, on tasks that no run trains on. With the same HOME, a broken-off study
goes on where it stopped.
"""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

import ifforge
from ifforge.evaluation.evaluator import evaluate_model
from ifforge.evaluation.generation import Conditions
from ifforge.evaluation.prompts import recipe_prompts
from ifforge.evaluation.scoring import metrics
from ifforge.pipeline.runner import build
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt
from ifforge.store.records import read_records

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS = Path(ifforge.__file__).parent / "languages/en/tasks.jsonl"
SEEDS = (1, 2, 3)
PROMPTS, EVALUATION_TOKENS = 150, 192
NARROW = ["include_keyword", "no_commas", "single_paragraph", "detectable_content:postscript"]
BROAD = [
    *NARROW,
    "all_lowercase",
    "at_least_n_words",
    "at_most_n_sentences",
    "at_most_n_words",
    "detectable_content:number_placeholders",
    "detectable_format:number_highlighted_sections",
    "detectable_format:title",
    "ends_with_phrase",
    "in_second_person",
    "starts_with_phrase",
]
ARMS = {"broad": BROAD, "narrow": NARROW}
CONSTRAINTS = {"per_prompt": [1, 3], "count_distribution": "uniform", "max_answer_words": 45}
GRPO = {
    "steps": 120,
    "prompts_per_step": 8,
    "group_size": 4,
    "learn_from": 2,
    "greedy_share": 0.25,
    "max_new_tokens": 72,
    "min_words": 32,
    "learning_rate": 5e-4,
    "dev_every": 40,
}

Sheets = dict[str, list[metrics.GradedAnswer]]
"""A model's marks on each set of prompts."""


def recipe(name: str, tasks: Path, types: list[str], **settings: object) -> Recipe:
    constraints = CONSTRAINTS | {"train": types}
    return Recipe.model_validate(
        {"name": name, "sources": [{"path": tasks}], "constraints": constraints, **settings}
    )


def set_exam(home: Path) -> tuple[list[EvalPrompt], Path]:
    """Test prompts of each arm's types and of the held-out ones, and a file of the tasks that they leave."""
    prompts, used = {}, set()
    for arm, types in ARMS.items():
        sizes = {"test": PROMPTS, "held_out": PROMPTS}
        exam = recipe(f"exam-{arm}", TASKS, types, sizes=sizes, evaluate={"plain_tasks": 0})
        artifacts = build(exam, home, "dataset").artifacts
        for prompt in recipe_prompts(exam, artifacts):
            name = f"{arm} types" if prompt.benchmark == "test" else "held-out types"
            prompts[name, prompt.key] = replace(prompt, benchmark=name)
            used.add(prompt.task)
    tasks = [record["task"] for record in read_records(artifacts["base_prompts"] / "tasks.parquet")]
    rest = home / "training_tasks.jsonl"
    rest.write_text("".join(json.dumps({"prompt": task}) + "\n" for task in tasks if task not in used))
    return list(prompts.values()), rest


def sit(model: str, prompts: list[EvalPrompt], home: Path) -> Sheets:
    conditions = Conditions(home, "generalisation", "greedy", EVALUATION_TOKENS)
    results, _ = evaluate_model("model", LlmSettings(model=model, concurrency=64), prompts, None, conditions)
    return {name: marks for (name, rules), marks in results.groups().items() if rules == "corrected"}


def train(arm: str, seed: int, tasks: Path, home: Path) -> str:
    settings = {
        "seed": seed,
        "sizes": {"single_turn": 560, "dev": 80},
        "train": {"model": MODEL, "grpo": GRPO},
    }
    started = time.monotonic()
    trained = build(recipe(f"{arm}-{seed}", tasks, ARMS[arm], **settings), home, "grpo_model")
    minutes = (time.monotonic() - started) / 60
    print(f"{arm}, seed {seed}: {trained.outcomes['grpo_model'].headline} ({minutes:.1f} min)", flush=True)
    return str(trained.artifacts["grpo_model"] / "model")


def pooled(runs: list[Sheets]) -> Sheets:
    """A prompt's answers of all seeds are resampled together, so the interval is over prompts alone."""
    return {name: [marks for run in runs for marks in run[name]] for name in runs[0]}


def show(title: str, before: Sheets, after: Sheets) -> None:
    print(title)
    for name in sorted(after):
        gains = metrics.gains(before[name], after[name])
        cells = [
            f"{metric} {100 * gain.before:.1f} -> {100 * gain.after:.1f} "
            f"({100 * gain.value:+.1f}; {100 * gain.low:+.1f} to {100 * gain.high:+.1f})"
            for metric in ("instruction_strict", "reward", "junk_share")
            for gain in [gains[metric]]
        ]
        words = gains["median_words"]
        print(
            f"  {name:15}",
            *cells,
            f"median words {words.before:.0f} -> {words.after:.0f}",
            sep=" | ",
            flush=True,
        )


def main(home: Path) -> None:
    home.mkdir(parents=True, exist_ok=True)
    prompts, tasks = set_exam(home)
    runs: dict[str, list[Sheets]] = {arm: [] for arm in ARMS}
    base = sit(MODEL, prompts, home)
    for seed in SEEDS:
        for arm in ARMS:
            runs[arm].append(sit(train(arm, seed, tasks, home), prompts, home))
            show(f"base -> {arm}, seed {seed}", base, runs[arm][-1])
    for arm in ARMS:
        show(f"base -> {arm}, all seeds", pooled([base] * len(SEEDS)), pooled(runs[arm]))
    show("narrow -> broad, all seeds", pooled(runs["narrow"]), pooled(runs["broad"]))


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else ".ifforge/generalisation").resolve())
