"""The `contamination_report` stage: tasks that give away a benchmark prompt leave the pool."""

from collections import Counter

import pyarrow.parquet as pq

from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.ledger import DropLedger
from ifforge.store.records import TableWriter, read_eval_prompts, read_records, task_of
from ifforge.store.stage_run import Outcome, StageRun

_PROGRESS_EVERY = 5000


def build_contamination_report(run: StageRun) -> Outcome:
    prompts = list(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    by_benchmark = Counter({prompt.benchmark: 0 for prompt in prompts})
    finder, pool = LeakFinder(prompts), run.input_table("base_prompts", "tasks")
    total = pq.read_metadata(pool).num_rows
    with (
        TableWriter(run.output_table("tasks")) as clean,
        TableWriter(run.output_table("contamination")) as matches,
        DropLedger(run) as drops,
    ):
        for done, task in enumerate(map(task_of, read_records(pool))):
            if leaks := finder.leaks(task.task):
                drops.add(task, "contaminated", str(leaks[0]))
                matches.extend(leak.record(task) for leak in leaks)
                by_benchmark.update({leak.benchmark for leak in leaks})
            else:
                clean.extend([vars(task)])
            if done % _PROGRESS_EVERY == 0:
                run.progress("matching tasks", done, total)
    headline = f"{drops.count:,} of {total:,} tasks removed, against {len(prompts):,} prompts"
    return Outcome(
        headline if prompts else f"No benchmarks: all {clean.count:,} tasks passed on unchecked",
        {"tasks": clean.count, "matches": matches.count, "leaks": dict(by_benchmark), **drops.figures()},
    )
