from collections import Counter

import pytest
from support.command import STARTER
from support.languages import each_language

from ifforge.constraints.text import count_words
from ifforge.data.sources.files import read_file
from ifforge.languages.identification import plausibly_in
from ifforge.pipeline.runner import build

BENCHMARKS = {
    "en": "m-ifeval/data/en_input_data.jsonl",
    "fr": "m-ifeval/data/fr_input_data.jsonl",
    "da": "ifeval-da/danish.jsonl",
    "es": "m-ifeval/data/es_input_data.jsonl",
    "de": "marco-bench-mif/de.jsonl",
}


@each_language
def test_starter_tasks_are_many_varied_and_in_their_language(language):
    tasks = [record["prompt"] for record in read_file(STARTER / language / "tasks.jsonl")]
    openings = Counter(tuple(task.split()[:2]) for task in tasks)
    assert len(set(tasks)) == len(tasks) >= (900 if language == "en" else 280)
    assert max(openings.values()) < 0.1 * len(tasks)
    assert [task for task in tasks if not plausibly_in(task, language)] == []


def test_starter_answers_are_short_enough_to_train_on_a_cpu():
    lengths = [count_words(record["response"]) for record in read_file(STARTER / "en/answered_tasks.jsonl")]
    assert len(lengths) >= 180
    assert min(lengths) >= 40 and max(lengths) <= 110


@pytest.mark.parametrize("language", BENCHMARKS)
def test_no_starter_task_is_a_near_duplicate_or_a_benchmark_prompt(
    make_recipe, home, reference_data, language
):
    recipe = make_recipe(
        language=language,
        sources=[{"path": path} for path in sorted(STARTER.glob(f"{language}/*.jsonl"))],
        benchmarks=[{"name": "ifeval", "path": reference_data / BENCHMARKS[language]}],
    )
    outcomes = build(recipe, home, until="contamination_report").outcomes
    assert outcomes["base_prompts"].figures["dropped"] == {}
    assert outcomes["contamination_report"].figures["dropped"] == {}
