"""RECAST without any LLM, on GPTeacher's shorter answers: mining, SFT, RLVC and the test at four levels.

Usage: python benchmarks/recast_gpteacher.py [--rows N] [--steps N] [--test N]
The build stays in IFFORGE_HOME as `recast-gpteacher`, so a second call only prints it again.
"""

import argparse
import time

from reference_answers import reference_folder
from rich.console import Console
from rich.table import Table

from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.store.home import open_home
from ifforge.store.records import read_records

METRICS = ("instruction_strict", "rsr", "reward", "junk_share", "cut_off_share", "median_words")
MODELS = ("base", "sft", "grpo")


def recipe(rows: int, steps: int, test: int) -> Recipe:
    return Recipe.model_validate(
        {
            "name": "recast-gpteacher",
            "sources": [{"path": reference_folder() / "tasks/en_gpteacher_roleplay.json", "licence": "MIT"}],
            "sizes": {"single_turn": rows, "dev": max(2, test // 3), "test": test},
            "constraints": {
                "method": "mine",
                "per_prompt": [3, 20],
                "levels": [5, 10, 15],
                "max_answer_words": 100,
            },
            "train": {
                "model": "HuggingFaceTB/SmolLM2-135M-Instruct",
                "sft": {"epochs": 1, "learning_rate": 1e-3},
                "grpo": {
                    "steps": steps,
                    "learn_from": 4,
                    "learning_rate": 2e-4,
                    "dev_every": max(1, steps // 2),
                },
            },
            "evaluate": {"max_new_tokens": 160, "plain_tasks": 0},
        }
    )


def results(scores: list[dict], gains: list[dict]) -> Table:
    value = {
        (r["benchmark"], r["metric"], r["model"]): r["value"] for r in scores if r["rules"] == "corrected"
    }
    gain = {
        (
            r["benchmark"],
            r["metric"],
            r["model"],
            r["against"],
        ): f"{r['value']:+.3f} [{r['low']:+.3f}, {r['high']:+.3f}]"
        for r in gains
        if r["rules"] == "corrected" and r["instruction_id"] is None
    }
    table = Table("test", "metric", "base", "SFT", "RLVC", "SFT - base", "RLVC - base", "RLVC - SFT")
    for test in ("level_1", "level_2", "level_3", "level_4", "levels"):
        for metric in METRICS:
            if (test, metric, "base") in value:
                pairs = (("sft", "base"), ("grpo", "base"), ("grpo", "sft"))
                figures = [f"{value[test, metric, model]:.3f}" for model in MODELS]
                table.add_row(
                    test, metric, *figures, *(gain.get((test, metric, *pair), "") for pair in pairs)
                )
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=560)
    parser.add_argument("--steps", type=int, default=12)
    parser.add_argument("--test", type=int, default=60)
    started = time.perf_counter()
    built = build(recipe(**vars(parser.parse_args())), open_home())
    base, trained = built.artifacts["baseline_scores"], built.artifacts["benchmark_scores"]
    scores = [*read_records(base / "scores.parquet"), *read_records(trained / "scores.parquet")]
    gains = list(read_records(trained / "gains.parquet"))
    console = Console(width=160, markup=False)
    for stage, outcome in built.outcomes.items():
        console.print(f"{stage}: {outcome.headline}")
    console.print(results(scores, gains), f"{(time.perf_counter() - started) / 60:.1f} minutes")


if __name__ == "__main__":
    main()
