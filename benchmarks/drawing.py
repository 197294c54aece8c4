"""Drawing with witnesses: its speed, the evenness of the types, and how many satisfiable sets it would lose.

python benchmarks/drawing.py [ROWS]
"""

import os
import random
import sys
import time
from collections import Counter

from reference_answers import MODELS, recorded_answers, reference_folder

import ifforge
from ifforge.constraints.catalog import expand, parse_constraints, resolve
from ifforge.constraints.drawing import draw_turns
from ifforge.constraints.suiting.profile import read_task
from ifforge.constraints.witness.building import build_witness
from ifforge.languages import get_language, languages
from ifforge.languages.contract import starter_tasks

COUNT_WEIGHTS = (30, 28, 22, 12, 8)


def draw_rows(language: str, rows: int) -> None:
    rng = random.Random(0)
    tasks = [read_task(task, get_language(language)) for task in starter_tasks(get_language(language))]
    pool = expand(["ifeval", "ood_train", *(get_language(language).grammar.own_ids & {"danish"})], language)
    asked = list(
        zip(rng.choices(tasks, k=rows), rng.choices(range(1, 6), COUNT_WEIGHTS, k=rows), strict=True)
    )
    start = time.process_time()
    drawn = [
        draw_turns(task.task, [pool], [min(count, task.most_rules or count)], language, 400, rng)
        for task, count in asked
    ]
    milliseconds = 1000 * (time.process_time() - start) / rows
    types = Counter(id for turns in drawn if turns for id in turns[0].instruction_id_list)
    # A rule that needs a certain subject is only as common as that subject.
    rarest = min((id for id in pool if not resolve(id)[1].rule.needs), key=types.__getitem__)
    share = types[rarest] * len(pool) / types.total()
    lost = drawn.count(None)
    print(f"{language}: {milliseconds:.2f} ms a row, {lost} rows lost, {len(types)}/{len(pool)} types,")
    print(f"    the rarest that needs no subject at {share:.2f} of an even share ({rarest})")


def witness_benchmark_rows(language: str) -> None:
    """Rows that some model got right are satisfiable. Those in a language without filler are left out."""
    passed = {}
    for recorded in (answer for model in MODELS for answer in recorded_answers(language, model)):
        turn = recorded.turn
        has_filler = all(kwargs.get("language") in (None, *languages()) for kwargs in turn.kwargs)
        if (
            has_filler
            and ifforge.reward(turn.prompt, recorded.response, turn.instruction_id_list, turn.kwargs) == 1
        ):
            passed[turn.prompt] = parse_constraints(turn.instruction_id_list, turn.kwargs)
    found = sum(
        build_witness(asked, 2000, random.Random(0), prompt) is not None for prompt, asked in passed.items()
    )
    print(f"{language}: a witness for {found} of the {len(passed)} benchmark rows that some model passed")


if __name__ == "__main__":
    for code in languages():
        draw_rows(code, int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
    if os.environ.get("IFFORGE_REFERENCE_DATA"):
        for code in languages():
            if any(reference_folder().glob(f"m-ifeval/evaluations/{code}_*")):
                witness_benchmark_rows(code)
