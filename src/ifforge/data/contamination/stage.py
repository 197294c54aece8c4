"""The `contamination_report` stage: tasks that give away a benchmark prompt leave the pool."""

from collections import Counter

import pyarrow.parquet as pq

from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.ledger import DropLedger
from ifforge.data.scratch import scratch_database
from ifforge.store.records import TableWriter, read_eval_prompts, task_of
from ifforge.store.stage_run import Outcome, StageRun

_CHUNK = 5000


def build_contamination_report(run: StageRun) -> Outcome:
    prompts = list(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    by_benchmark = Counter({prompt.benchmark: 0 for prompt in prompts})
    with (
        pq.ParquetFile(run.input_table("base_prompts", "tasks")) as pool,
        scratch_database(run.work) as database,
        TableWriter(run.output_table("tasks")) as clean,
        TableWriter(run.output_table("contamination")) as matches,
        DropLedger(run) as drops,
    ):
        finder = LeakFinder(prompts, database)
        for batch in pool.iter_batches(_CHUNK):
            records = batch.to_pylist()
            for record, leaks in zip(records, finder.leaks([r["task"] for r in records]), strict=True):
                if leaks:
                    drops.add(task_of(record), "contaminated", str(leaks[0]))
                    matches.extend(leak.record(task_of(record)) for leak in leaks)
                    by_benchmark.update({leak.benchmark for leak in leaks})
                else:
                    clean.extend([record])
            run.progress("matching tasks", clean.count + drops.count, pool.metadata.num_rows)
    headline = (
        f"{drops.count:,} of {clean.count + drops.count:,} tasks removed, against {len(prompts):,} prompts"
    )
    return Outcome(
        headline if prompts else f"No benchmarks: all {clean.count:,} tasks passed on unchecked",
        {"tasks": clean.count, "matches": matches.count, "leaks": dict(by_benchmark), **drops.figures()},
    )
