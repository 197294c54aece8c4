"""Rule mining: how many constraints real answers can carry, and how fast they are read.

Usage: python benchmarks/mining.py [ANSWERS]   (default 30,000, cycling through GPTeacher's)
"""

import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from reference_answers import answered_tasks

from ifforge.constraints.catalog import rule_name
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Task
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.mining.rows import mine_rows
from ifforge.synthesis.row_batch import RowBatch


def mine(pairs: list[tuple[str, str]], language: str, split: str, **constraints: object) -> RowBatch:
    settings = {
        "sources": [{"path": "unread"}],
        "sizes": {},
        "constraints": {"method": "mine", **constraints},
    }
    recipe = Recipe.model_validate({"name": "mining", "language": language, **settings})
    run = StageRun("constraint_sets", recipe, Path(), "benchmark", Path(), Path(), {})
    tasks = [Task(str(number), task, "source", number, answer) for number, (task, answer) in enumerate(pairs)]
    return mine_rows([Row(task, split, ()) for task in tasks], run)


def report_capacity(name: str, language: str, pairs: list[tuple[str, str]]) -> None:
    # Test rows of a recipe with levels take every constraint that they can get.
    batch = mine(pairs, language, "test", per_prompt=[1, 20], levels=[1])
    ids = [row.turns[0].instruction_id_list for row in batch.rows]
    different = [len(set(map(rule_name, row))) for row in ids]
    print(
        f"{name}: {len(pairs):,} answers; 10 or more different rules on "
        f"{sum(count >= 10 for count in different) / len(pairs):.1%}, 15 or more constraints on "
        f"{sum(len(row) >= 15 for row in ids) / len(pairs):.1%}; "
        f"median {median(different):g} different rules; "
        f"{len({rule_name(id_) for row in ids for id_ in row})} rules in all; "
        f"dropped {dict(Counter(drop['reason'] for drop in batch.drops))}"
    )


def main() -> None:
    sources = answered_tasks()
    for name, (language, pairs) in sources.items():
        report_capacity(name, language, pairs)
    answers = list(islice(cycle(sources["GPTeacher"][1]), int(sys.argv[1]) if sys.argv[1:] else 30_000))
    wall, cpu = time.perf_counter(), time.process_time()
    batch = mine(answers, "en", "single_turn", per_prompt=[10, 20], count_distribution="uniform")
    print(
        f"{len(answers):,} answers, 10 to 20 constraints each: {len(batch.rows):,} rows in "
        f"{time.perf_counter() - wall:.1f} s ({time.process_time() - cpu:.1f} s of CPU)"
    )


if __name__ == "__main__":
    main()
