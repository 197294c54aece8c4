"""A stage's key must cover all that the stage reads, or a stale result would be reused."""

import re
from collections import defaultdict

import pytest
from support.endpoint import ScriptedEndpoint
from support.mined import mined_recipe
from support.scripted_training import scripted_training, write_model
from support.tasks import write_jsonl

from ifforge.pipeline import runner
from ifforge.pipeline.code_hash import LIBRARY
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.schema import Recipe
from ifforge.store.artifacts import _PROVENANCE
from ifforge.store.stage_run import StageRun

SIZES = {"single_turn": 4, "multi_turn": 2, "test": 2, "held_out": 1}


def covered(stage):
    """A budget can stop a stage, but not change its result."""
    return {"budget", *(path.partition(".")[0] for path in STAGES[stage].settings)}


class Watched:
    def __init__(self, recipe, read):
        self._recipe, self._read = recipe, read

    def __getattr__(self, name):
        self._read.add(name)
        return getattr(self._recipe, name)


@pytest.fixture
def reads(monkeypatch):
    """The recipe keys and the input files that each stage has read."""
    keys, files = defaultdict(set), set()

    class WatchedRun(StageRun):
        def __init__(self, stage, recipe, *rest):
            super().__init__(stage, Watched(recipe, keys[stage]), *rest)

        def input_table(self, stage, table):
            files.add(f"{table}.parquet")
            return super().input_table(stage, table)

    monkeypatch.setattr(runner, "StageRun", WatchedRun)
    return keys, files


def test_a_stage_reads_only_what_its_key_covers(home, tmp_path, make_recipe, reads):
    row = {
        "prompt": "Praise the lighthouse.",
        "instruction_id_list": ["punctuation:no_comma"],
        "kwargs": [{}],
    }
    benchmarks = [{"name": "public", "path": write_jsonl(tmp_path / "public.jsonl", [row])}]
    train = {"model": write_model(tmp_path / "base", {}), "sft": {}, "grpo": {"steps": 50}}
    with scripted_training(), ScriptedEndpoint(lambda _: "Sure!") as endpoint:
        llm = endpoint.settings()
        voting = {"instructions": {"llms": [llm]}, "responses": {"llms": [llm], "keep_unanswered": True}}
        for recipe in (
            make_recipe(sizes=SIZES, benchmarks=benchmarks, train=train, extract={}, rewrite={"llm": llm}),
            make_recipe(sizes=SIZES, **voting),
            mined_recipe({"levels": [1]}, sizes=SIZES),
        ):
            runner.build(recipe, home)
    keys, files = reads
    assert keys.keys() == STAGES.keys()
    assert {stage: extra for stage, read in keys.items() if (extra := read - covered(stage))} == {}
    assert files and not files & _PROVENANCE


def test_the_training_processes_name_only_what_a_training_key_covers():
    code = "".join(path.read_text() for path in (LIBRARY / "training").glob("*.py"))
    named = set(re.findall(r"recipe\.(\w+)", code)) & Recipe.model_fields.keys()
    assert "train" in named
    assert named <= set().union(*map(covered, ("sft_model", "grpo_model")))
