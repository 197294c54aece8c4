"""How long the report takes to build, to load and to search.

    python benchmarks/report_speed.py [ROWS]

A small build with scripted models supplies the scores and answers. Its rows are then multiplied, each copy
with a task of words drawn at random, which compresses worse than real text.
"""

import os
import random
import resource
import shutil
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.browser import CHROMIUM, open_chromium
from support.scripted_training import scripted_training, write_model

import ifforge
from ifforge.evaluation.names import REPORT_FILE
from ifforge.evaluation.report.stage import build_report
from ifforge.hashing import digest
from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.home import open_home
from ifforge.store.records import read_records, read_rows, row_records, write_records
from ifforge.store.stage_run import StageRun

STARTER = Path(ifforge.__file__).parent / "languages/en/tasks.jsonl"
TIMED_SEARCH = """(text) => {
    const input = document.querySelector("#rows input"), start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input", {bubbles: true}));
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def multiplied(rows, count):
    rng, words = random.Random(0), [word for row in rows for word in row.task.task.split()]
    training = [row for row in rows if row.split in TRAINING_SPLITS]
    yield from rows
    for row in islice(cycle(training), count - len(rows)):
        text = " ".join(rng.choices(words, k=40))
        turns = tuple(replace(turn, prompt=turn.prompt.replace(row.task.task, text)) for turn in row.turns)
        yield replace(row, task=replace(row.task, task_id=digest(text), task=text), turns=turns)


def large_run(folder, count):
    recipe = Recipe.model_validate(
        {
            "name": "large",
            "sources": [{"path": STARTER}],
            "sizes": {"single_turn": 100, "multi_turn": 100, "test": 200, "held_out": 100},
            "train": {"model": write_model(folder / "base", {}), "grpo": {"steps": 60}},
        }
    )
    with scripted_training():
        inputs = dict(build(recipe, open_home()).artifacts)
    del inputs["report"]
    rows = list(read_rows(inputs["dataset"] / "rows.parquet"))
    inputs["dataset"] = shutil.copytree(inputs["dataset"], folder / "dataset")
    records = (record for row in multiplied(rows, count) for record in row_records(row))
    write_records(inputs["dataset"] / "rows.parquet", records)
    return StageRun("report", recipe, open_home(), "benchmark", folder, folder, inputs)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_in_browser(page):
    with open_chromium() as chromium:
        tab = chromium.new_page()
        ready = seconds(lambda: (tab.goto(page.as_uri()), tab.wait_for_selector("#rows article")))
        first, later = (tab.evaluate(TIMED_SEARCH, text) for text in ("garden", "write poem"))
    print(f"in Chromium: ready in {ready:.1f} s; first search {first:.0f} ms, later ones {later:.0f} ms")


def main(count):
    with tempfile.TemporaryDirectory() as name:
        os.environ["IFFORGE_HOME"] = f"{name}/home"
        run = large_run(Path(name), count)
        reading = seconds(lambda: sum(1 for _ in read_records(run.input_table("dataset", "rows"))))
        building = seconds(lambda: build_report(run))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
        page = run.out / REPORT_FILE
        print(f"{count:,} rows: a page of {page.stat().st_size / 1e6:.1f} MB in {building:.1f} s")
        print(f"{building / reading:.1f} times one pass over the rows in Python; peak memory {peak:.1f} GB")
        if CHROMIUM:
            time_in_browser(page)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 50_000)
