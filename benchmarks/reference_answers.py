"""The public benchmarks and the recorded answers to them, from the folder in IFFORGE_REFERENCE_DATA."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.data.sources.files import read_file
from ifforge.recipes.data import Benchmark
from ifforge.rows import Turn

BENCHMARKS = {
    "en": "m-ifeval/data/en_input_data.jsonl",
    "fr": "m-ifeval/data/fr_input_data.jsonl",
    "da": "ifeval-da/danish.jsonl",
}
MODELS = ("gpt-4o-mini", "o1-mini", "Qwen2.5-7B", "Qwen2.5-0.5B")


@dataclass(frozen=True)
class Recorded:
    turn: Turn
    response: str | None
    strict: list[bool]
    loose: list[bool]


def reference_folder() -> Path:
    return Path(os.environ.get("IFFORGE_REFERENCE_DATA") or sys.exit("Set IFFORGE_REFERENCE_DATA."))


def benchmark_turns(language: str) -> list[Turn]:
    file = BENCHMARKS.get(language, f"m-ifeval/data/{language}_input_data.jsonl")
    benchmark = Benchmark(name=language, path=reference_folder() / file)
    return [prompt.turns[0] for prompt in read_benchmark(benchmark, language) if not prompt.fault]


def recorded_answers(language: str, model: str) -> list[Recorded]:
    turns = {turn.prompt: turn for turn in benchmark_turns(language)}
    (folder,) = (reference_folder() / "m-ifeval/evaluations").glob(f"{language}_*{model}*")
    strict, loose = (read_file(folder / f"eval_results_{mode}.jsonl") for mode in ("strict", "loose"))
    return [
        Recorded(
            turns[one["prompt"]],
            one["response"],
            one["follow_instruction_list"],
            other["follow_instruction_list"],
        )
        for one, other in zip(strict, loose, strict=True)
    ]


def answered_tasks() -> dict[str, tuple[str, list[tuple[str, str]]]]:
    """By source: its language, and its (task, answer) pairs. These carry no constraints."""
    sources = {
        "GPTeacher": ("en", "en_gpteacher_roleplay.json"),
        "Self-Instruct": ("en", "en_self_instruct_seeds.jsonl"),
        "Lærebogen": ("da", "da_laerebogen_seeds.jsonl"),
    }
    return {
        name: (language, list(map(_task_and_answer, read_file(reference_folder() / "tasks" / file))))
        for name, (language, file) in sources.items()
    }


def _task_and_answer(record: dict) -> tuple[str, str]:
    instance = record.get("instances", [record])[0]
    task = f"{record['instruction']}\n{instance.get('input') or ''}".strip()
    return task, instance.get("output") or instance["response"]
