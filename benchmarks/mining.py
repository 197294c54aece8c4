"""Rule mining: how much mined rows teach, how many constraints real answers can carry, and the speed.

Usage: python benchmarks/mining.py [ANSWERS]   (to time; default 30,000, cycling through GPTeacher's)
"""

import os
import sys
import time
from collections import Counter, defaultdict
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean, median

from reference_answers import answered_tasks

from ifforge.constraints.catalog import parse_constraints, rule_name
from ifforge.constraints.text import Answer
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Task
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.mining.rows import mine_rows
from ifforge.synthesis.row_batch import RowBatch

OTHER_ANSWERS = 5
MOST_TASKS = 200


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


def met_by_others(rows: list[Row]) -> dict[str, list[bool]]:
    """By rule: the verdicts on each row's constraints with the answers of other rows."""
    answers, rng, verdicts = [Answer(row.task.answer) for row in rows], Random(0), defaultdict(list)
    for index, row in enumerate(rows):
        others = [answers[index - rng.randrange(1, len(rows))] for _ in range(OTHER_ANSWERS)]
        for constraint in parse_constraints(row.turns[0].instruction_id_list, row.turns[0].kwargs):
            verdicts[constraint.rule.name] += [bool(constraint.check(other)) for other in others]
    return verdicts


def report_teaching(name: str, language: str, pairs: list[tuple[str, str]]) -> None:
    for per_prompt in ([1, 5], [5, 20]):
        rows = mine(pairs, language, "single_turn", per_prompt=per_prompt).rows
        verdicts = met_by_others(rows)
        every = [verdict for rule in verdicts.values() for verdict in rule]
        print(
            f"{name}, per_prompt {per_prompt}: {len(rows):,} rows of "
            f"{len(every) / OTHER_ANSWERS / len(rows):.1f} constraints; "
            f"another task's answer meets {mean(every):.1%}, "
            f"and {mean(verdicts['forbidden_words']):.1%} of the forbidden-word ones"
        )


def report_capacity(name: str, language: str, pairs: list[tuple[str, str]]) -> None:
    rows = mine(pairs, language, "single_turn", per_prompt=[15, 15])
    batch = mine(pairs, language, "single_turn", per_prompt=[10, 10])
    different = [len(set(map(rule_name, row.turns[0].instruction_id_list))) for row in batch.rows]
    every = [verdict for rule in met_by_others(rows.rows).values() for verdict in rule]
    print(
        f"{name}: {len(pairs):,} answers; 10 or more constraints on {len(batch.rows) / len(pairs):.1%} "
        f"(median {median(different):g} different rules); 15 on {len(rows.rows) / len(pairs):.1%}, "
        f"of which another task's answer meets {mean(every):.1%}; "
        f"dropped at 10: {dict(Counter(drop['reason'] for drop in batch.drops))}"
    )


def main() -> None:
    sources = answered_tasks()
    for name, (language, pairs) in sources.items():
        report_teaching(name, language, pairs[-MOST_TASKS:])
        report_capacity(name, language, pairs[-MOST_TASKS:])
    answers = list(islice(cycle(sources["GPTeacher"][1]), int(sys.argv[1]) if sys.argv[1:] else 30_000))
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    batch = mine(answers, "en", "single_turn", per_prompt=[10, 20], count_distribution="uniform")
    print(
        f"{len(answers):,} answers, 10 to 20 constraints each: {len(batch.rows):,} rows in "
        f"{time.perf_counter() - wall:.1f} s ({sum(os.times()[:4]) - cpu:.1f} s of CPU)"
    )


if __name__ == "__main__":
    main()
