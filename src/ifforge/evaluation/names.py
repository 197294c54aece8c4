"""The names of models, benchmarks and rule sets in the evaluation tables, and of the pages."""

import re

BASE, SFT, GRPO, TRAINED = MODELS = ("base", "sft", "grpo", "trained")
CORRECTED, PUBLISHED = "corrected", "published"
LM_EVAL = "lm-eval"
"""Stands under `rules` in a figure of general ability."""
SCORING_STAGES = ("baseline_scores", "benchmark_scores")
QUALITY_KEPT, ABILITY_KEPT = "quality_kept", "ability_kept"
REPORT_FILE, REPORT_URL, STUDY_URL = "report.html", "/ifforge/report/{key}", "/ifforge/study/{name}"

HELD_OUT = "held_out"
EVALUATION_SPLITS = ("test", "multi_turn_test", HELD_OUT)
PLAIN = "plain"
"""Test tasks asked without any constraint."""
LEVELS = "levels"
"""All levels of a mined test together."""


def is_level(benchmark: str) -> bool:
    return re.fullmatch(r"level_\d+", benchmark) is not None


def is_public(benchmark: str) -> bool:
    return benchmark not in (*EVALUATION_SPLITS, PLAIN, LEVELS) and not is_level(benchmark)


def benchmark_order(benchmark: str) -> tuple[int, str]:
    """The dataset's own tests first, then public benchmarks, then the plain tasks."""
    if benchmark in EVALUATION_SPLITS:
        return 0, str(EVALUATION_SPLITS.index(benchmark))
    return 3 if benchmark == PLAIN else 2 if is_public(benchmark) else 1, benchmark
