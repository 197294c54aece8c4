import random
from functools import cache
from itertools import islice
from pathlib import Path

import pytest
from support.languages import each_language

import ifforge
from ifforge.constraints.catalog import expand, parse_constraints
from ifforge.constraints.drawing import draw_turns
from ifforge.constraints.guards.recital import recital_share
from ifforge.data.sources.files import read_file

STARTER = Path(ifforge.__file__).parent / "languages"
TASK = "Describe a walk along the river."


@cache
def drawn(language, rows=150):
    """From the starter tasks that three rules suit."""
    rng, pool = random.Random(0), expand(["ifeval", "ood_train", "ood_held_out", "mined"], language)
    tasks = [record["prompt"] for record in read_file(STARTER / language / "tasks.jsonl")]
    rng.shuffle(tasks)
    every = (
        (task, parse_constraints(turn.instruction_id_list, turn.kwargs), turn.witness)
        for task in tasks
        for turn in draw_turns(task, [pool], [3], language, 60, rng) or []
    )
    found = list(islice(every, rows))
    assert len(found) == rows
    return found


@each_language
def test_a_witness_recites_nothing(language):
    reciting = [text for task, constraints, text in drawn(language) if recital_share(task, text, constraints)]
    assert reciting == []


@each_language
def test_the_rules_said_back_are_a_recital(language):
    rng = random.Random(1)
    shares = [
        recital_share(task, "\n".join(one.phrase(rng) for one in constraints), constraints)
        for task, constraints, _ in drawn(language)
    ]
    assert sum(share > 0.5 for share in shares) >= 0.95 * len(shares)


@pytest.mark.parametrize(
    ("task", "id", "kwargs", "answer", "share"),
    [
        (TASK, "single_paragraph", {}, "Herons wade in the shallows. My reply is one paragraph.", 0.5),
        ("How do I make a single paragraph?", "single_paragraph", {}, "Keep a single paragraph short.", 0),
        (TASK, "detectable_content:number_placeholders", {"num_placeholders": 2}, "To [name], [address]", 0),
        (TASK, "startend:end_checker", {"end_phrase": "That ends my answer."}, "That ends my answer.", 0),
        (TASK, "judged:topic", {"requirement": "Focus on evening light."}, "The evening light fades.", 0),
        (TASK, "no_commas", {}, "", 0),
    ],
)
def test_what_the_task_or_a_rule_asks_to_say_is_no_recital(task, id, kwargs, answer, share):
    assert recital_share(task, answer, parse_constraints([id], [kwargs])) == share
