"""How well the two SmolLM2 models judge, vote and synthesise, on the starter answers.

Usage: python benchmarks/recast_small_models.py
The right verdict and vote are known: a task's own answer is on its subject, and another task's is not.
"""

import asyncio
import json
from collections import Counter
from itertools import islice
from pathlib import Path

import ifforge
from ifforge.data.sources.files import read_file
from ifforge.hashing import digest
from ifforge.llm.judge import judge_answers, unrelated_pass_rate
from ifforge.llm.payloads import quoted
from ifforge.recipes.recast import JudgeSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import Task
from ifforge.store.home import open_home
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.assembly import make_rows
from ifforge.synthesis.panel import Clients
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.voting.election import Election, elect
from ifforge.synthesis.voting.outcome import recast_outcome
from ifforge.synthesis.voting.responses import CRITERIA

MODELS = [{"model": f"HuggingFaceTB/SmolLM2-{size}-Instruct"} for size in ("360M", "135M")]
ANSWERED = Path(ifforge.__file__).parent / "languages/en/answered_tasks.jsonl"
PROBED_TASKS, BUILT_TASKS = 20, 6


def report_judging(tasks: list[Task], run: StageRun) -> None:
    items = [(task.task, "Stay on the subject of the task.", task.answer) for task in tasks]
    for model in MODELS:
        asking = (JudgeSettings(llm=model), run.home, None, run.run_id, items)
        own, unrelated = sum(judge_answers(*asking)) / len(items), unrelated_pass_rate(*asking)
        print(f"{model['model']} passes {own:.0%} of own answers and {unrelated:.0%} of unrelated ones")


async def report_voting(tasks: list[Task], run: StageRun) -> None:
    batch = RowBatch()
    async with Clients(run) as clients:
        panel = await clients.panel(run.recipe.responses.llms)
        for task, other in zip(tasks, tasks[1:] + tasks[:1], strict=True):
            context = f"Each candidate answers this request: {quoted(task.task)}"
            candidates = {"own": task.answer, "unrelated": other.answer}
            await elect(Election(task.task_id, 1, "response", context, CRITERIA, candidates), panel, 0, batch)
    for voter in panel:
        cast = [
            [json.loads(b[key])[0] for key in ("ranking", "shown")]
            for b in batch.ballots
            if b["voter"] == voter
        ]
        right, first = sum(top == "own" for top, _ in cast), sum(top == shown for top, shown in cast)
        print(
            f"{voter} prefers the own answer in {right} of {len(cast)} votes, and the first shown in {first}"
        )


def report_synthesis(tasks: list[Task], run: StageRun) -> None:
    batch = make_rows([(task, "single_turn") for task in tasks], run)
    figures, warnings = recast_outcome(batch.llm_calls)
    print(json.dumps(figures, indent=1), *warnings, sep="\n")
    print(
        "calls:", dict(Counter(call["purpose"] for call in batch.llm_calls)), "ballots:", len(batch.ballots)
    )
    for call in batch.llm_calls:
        if call["purpose"] == "propose" and call["accepted"]:
            print("proposed:", call["reply"])
    for row in batch.rows:
        (turn,) = row.turns
        response = "the source answer" if turn.response == turn.witness else turn.response
        print(f"\n[{turn.wording}] {turn.prompt}\n-> {response}")


def main() -> None:
    recipe = Recipe.model_validate(
        {
            "name": "small-models",
            "sources": [{"path": ANSWERED}],
            "sizes": {"single_turn": BUILT_TASKS},
            "constraints": {
                "method": "mine",
                "train": ["mined", "judged:tone", "judged:topic", "judged:style"],
                "per_prompt": [2, 3],
                "max_answer_words": 70,
            },
            "judge": {"llm": MODELS[0]},
            "instructions": {"llms": MODELS},
            "responses": {"llms": MODELS},
        }
    )
    home = open_home()
    run = StageRun("constraint_sets", recipe, home, "benchmark", home, home, {})
    records = islice(read_file(ANSWERED), PROBED_TASKS)
    tasks = [Task(digest(r["prompt"]), r["prompt"], "starter", 0, r["response"]) for r in records]
    report_judging(tasks, run)
    asyncio.run(report_voting(tasks, run))
    report_synthesis(tasks[:BUILT_TASKS], run)


if __name__ == "__main__":
    main()
