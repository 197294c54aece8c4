"""Tasks that look alike: how many the pool keeps, whether twins cross the splits, and what it costs.

    python benchmarks/look_alikes.py

Twins are counted here by comparing all pairs, without the library's index.
"""

import json
import random
import re
import tempfile
import time
from itertools import pairwise, product
from pathlib import Path

import wordfreq

from ifforge.data.contamination.leaks import LeakFinder
from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS, EvalPrompt, Turn
from ifforge.store.records import read_records

WORDS = [word for word in wordfreq.top_n_list("en", 9000)[2000:] if word.isalpha() and len(word) > 4]
TEMPLATE = (
    "Write a friendly letter to a {} who has just moved to {} with the whole family and wonders whether "
    "buying a {} is wise."
)
OPENING = "You are a helpful assistant who answers the questions of the visitors to a small museum with care."


def word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(["", *re.findall(r"\w+", text.lower()), ""]))


def twins(folder: Path, tasks: list[str], **settings: object) -> str:
    source = folder / "tasks.jsonl"
    source.write_text("".join(json.dumps({"prompt": task}) + "\n" for task in tasks))
    sizes = {"single_turn": 2000, "test": 100}
    recipe = {"name": "twins", "language": "en", "sources": [{"path": source}], "sizes": sizes, **settings}
    started = time.process_time()
    built = build(Recipe.model_validate(recipe), folder / "home", until="dataset")
    seconds = time.process_time() - started
    rows = list(read_records(built.artifacts["dataset"] / "rows.parquet"))
    trained = [word_pairs(row["task"]) for row in rows if row["split"] in TRAINING_SPLITS]
    tested = [word_pairs(row["task"]) for row in rows if row["split"] == "test"]
    crossing = sum(any(len(one & other) >= 0.8 * len(one | other) for other in trained) for one in tested)
    kept = built.outcomes["base_prompts"].figures["tasks"]
    return f"{kept:,} kept, {crossing} of {len(tested)} test tasks with a twin, {seconds:.0f} s of CPU"


def shared_opening(tasks: int, prompts: int) -> str:
    rng = random.Random(0)
    texts = [
        "{} Describe how {} and {} affect {}.".format(OPENING, *rng.sample(WORDS, 3))
        for _ in range(tasks + prompts)
    ]
    benchmark = [
        EvalPrompt("b", str(n), "en", (Turn(text, [], []),)) for n, text in enumerate(texts[:prompts])
    ]
    started = time.process_time()
    finder = LeakFinder(benchmark)
    flagged = sum(bool(finder.leaks(text)) for text in texts[prompts:])
    seconds = time.process_time() - started
    copies = sum(bool(finder.leaks(f"Hello! {text}")) for text in texts[:prompts])
    return f"{flagged} flagged, {copies} of {prompts} copies found, {seconds:.1f} s of CPU"


def main() -> None:
    for tasks, prompts in ((5000, 500), (20_000, 2000)):
        print(f"{tasks:,} tasks and {prompts:,} prompts with one opening: {shared_opening(tasks, prompts)}")
    slots = list(product(WORDS[:28], WORDS[28:56], WORDS[56:84]))
    templated = [TEMPLATE.format(*fillers) for fillers in random.Random(0).sample(slots, 20_000)]
    with_rules = [
        f"{task} Use at most {100 + n % 900} words. Write {2 + n % 7} paragraphs."
        for n, task in enumerate(templated)
    ]
    with tempfile.TemporaryDirectory() as name:
        print("20,000 tasks of one template:", twins(Path(name), templated))
        print("The same under rules that `extract` cuts:", twins(Path(name), with_rules, extract={}))


if __name__ == "__main__":
    main()
