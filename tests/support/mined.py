"""Mined recipes, and their rows without the stages around them."""

from itertools import islice
from pathlib import Path

import ifforge
from ifforge.constraints.catalog import parse_constraints
from ifforge.data.sources.files import read_file
from ifforge.hashing import digest
from ifforge.recipes.schema import Recipe
from ifforge.rows import Task
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.assembly import make_rows

ANSWERED = Path(ifforge.__file__).parent / "languages/en/answered_tasks.jsonl"


def starter_pairs(count):
    return [(record["prompt"], record["response"]) for record in islice(read_file(ANSWERED), count)]


def mined_recipe(constraints=None, **settings):
    defaults = {"name": "mined", "sources": [{"path": ANSWERED}], "sizes": {"single_turn": 4}}
    return Recipe.model_validate(
        defaults | settings | {"constraints": {"method": "mine", **(constraints or {})}}
    )


def made_from(pairs, recipe, home=Path(), split="single_turn"):
    run = StageRun("constraint_sets", recipe, home, "run", home, home, {})
    return make_rows([(Task(digest(task), task, "test", 1, answer), split) for task, answer in pairs], run)


def constraints_of(row):
    return parse_constraints(row.turns[-1].instruction_id_list, row.turns[-1].kwargs)
