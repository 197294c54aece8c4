"""The `contamination_report` stage: tasks that give away a benchmark prompt leave the pool."""

from collections import Counter

import pyarrow.parquet as pq

from ifforge.data.contamination.encoder import Encoder, why_unchecked
from ifforge.data.contamination.leaks import Leak, LeakFinder
from ifforge.data.ledger import DropLedger
from ifforge.parallel import with_results
from ifforge.store.records import TableWriter, read_eval_prompts, read_records, task_of
from ifforge.store.stage_run import Outcome, StageRun

_PROGRESS_EVERY = 5000


def build_contamination_report(run: StageRun) -> Outcome:
    prompts = list(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    by_benchmark, by_method = Counter({prompt.benchmark: 0 for prompt in prompts}), Counter[str]()
    finder, pool = LeakFinder(prompts), run.input_table("base_prompts", "tasks")
    total, settings = pq.read_metadata(pool).num_rows, run.recipe.contamination
    unchecked = why_unchecked(run.recipe) if prompts else "the recipe names no benchmark"
    same_meaning: dict[int, list[Leak]] = {}
    if not unchecked:
        from ifforge.data.contamination.meaning import MeaningFinder  # Brings in scipy.

        meaning = MeaningFinder(finder.passages, Encoder(str(settings.model)), settings.threshold)
        same_meaning = meaning.search(pq.read_table(pool, columns=["task"])["task"], run.progress)
    with (
        TableWriter(run.output_table("tasks")) as clean,
        TableWriter(run.output_table("contamination")) as matches,
        DropLedger(run) as drops,
    ):
        searched = with_results(lambda record: finder.leaks(record["task"]), read_records(pool))
        for position, (record, worded) in enumerate(searched):
            if leaks := worded or same_meaning.get(position):
                task = task_of(record)
                drops.add(task, "contaminated", str(leaks[0]))
                matches.extend(leak.record(task) for leak in leaks)
                by_benchmark.update({leak.benchmark for leak in leaks})
                by_method[leaks[0].matched_by] += 1
            else:
                clean.extend([record])
            if position % _PROGRESS_EVERY == 0:
                run.progress("matching tasks", position, total)
    by_meaning = "not checked" if unchecked else by_method["meaning"]
    outcome = Outcome(
        f"{total:,} tasks against {len(prompts):,} prompts. Removed by wording: {by_method['wording']}; "
        f"by meaning: {by_meaning}",
        {
            "tasks": clean.count,
            "matches": matches.count,
            "leaks": dict(by_benchmark),
            "by_meaning": by_meaning,
        }
        | drops.figures(),
    )
    if not prompts:
        outcome.headline = f"No benchmarks: all {clean.count:,} tasks passed on unchecked"
    elif not unchecked:
        outcome.figures["read_by_encoder"] = meaning.read
    elif settings.model:
        outcome.warnings.append(f"Translated and paraphrased leaks were not checked: {unchecked}.")
    return outcome
