"""How much CPU time the report takes to build, to load and to search.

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
from functools import partial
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
SEARCH = """(text) => {
    const input = document.querySelector("#rows input");
    input.value = text;
    input.dispatchEvent(new Event("input", {bubbles: true}));
    document.body.offsetHeight;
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


def seconds(work, clock=time.process_time):
    start = clock()
    work()
    return clock() - start


def time_in_browser(page):
    def tab_clock():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime")

    with open_chromium() as chromium:
        tab = chromium.new_page()
        tab.goto(page.as_uri())
        tab.wait_for_selector("#rows article")
        session = tab.context.new_cdp_session(tab)
        session.send("Performance.enable")
        ready = seconds(lambda: (tab.reload(), tab.wait_for_selector("#rows article")), tab_clock)
        searches = (partial(tab.evaluate, SEARCH, text) for text in ("garden", "write poem"))
        first, later = (seconds(search, tab_clock) for search in searches)
    print(f"in Chromium's tab: ready in {ready:.1f} s; first search {first:.2f} s, later ones {later:.2f} s")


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
