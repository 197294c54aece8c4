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
from ifforge.constraints.witness.building import build_witness
from ifforge.languages import get_language, languages
from ifforge.languages.contract import starter_tasks

COUNT_WEIGHTS = (30, 28, 22, 12, 8)


def draw_rows(language: str, rows: int) -> None:
    rng = random.Random(0)
    tasks = starter_tasks(get_language(language))
    pool = expand(["ifeval", "ood_train", *(get_language(language).grammar.own_ids & {"danish"})], language)
    counts = rng.choices(range(1, 6), COUNT_WEIGHTS, k=rows)
    start = time.process_time()
    drawn = [draw_turns(rng.choice(tasks), [pool], [count], language, 400, rng) for count in counts]
    milliseconds = 1000 * (time.process_time() - start) / rows
    types = Counter(id for turns in drawn if turns for id in turns[0].instruction_id_list)
    rarest = min((id for id in pool if "alone" not in resolve(id)[1].rule.tags), key=types.__getitem__)
    share = types[rarest] * len(pool) / types.total()
    lost = drawn.count(None)
    print(f"{language}: {milliseconds:.2f} ms a row, {lost} rows lost, {len(types)}/{len(pool)} types,")
    print(f"    the rarest that combines at {share:.2f} of an even share ({rarest})")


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
