import pytest
from support.command import write_tasks
from support.endpoint import ScriptedEndpoint

from ifforge.data import splits
from ifforge.errors import UserError
from ifforge.pipeline.runner import Runner, build
from ifforge.pipeline.stages import STAGES
from ifforge.store.artifacts import open_artifact
from ifforge.store.records import read_records


@pytest.fixture
def recipe_with(make_recipe, tmp_path):
    tasks = write_tasks(tmp_path / "tasks.jsonl", 20)
    return lambda **settings: make_recipe(sources=[{"path": tasks}], sizes={"test": 4}, **settings)


def rebuilt(recipe, home, *forced):
    runner = Runner(recipe, home, forced=forced)
    stages = {name for name in STAGES if not runner.run(name).reused}
    return stages, runner.finish(["report"])


def test_forcing_rebuilds_what_follows_and_leaves_the_earlier_build_whole(home, recipe_with):
    first = build(recipe_with(), home)
    stages, forced = rebuilt(recipe_with(), home, "sft_model")
    assert stages == {"sft_model", "grpo_model", "benchmark_scores", "report"}
    assert {stage for stage, key in forced.keys.items() if key != first.keys[stage]} == stages
    assert all(open_artifact(home, *pair) for pair in first.keys.items())
    stages, later = rebuilt(recipe_with(), home)
    assert (stages, later.keys) == (set(), forced.keys)


def test_a_forced_stage_that_broke_off_finds_its_work_again(home, recipe_with, monkeypatch):
    def break_off(run):
        runs.append(run)
        raise UserError("broken off")

    first, runs = build(recipe_with(), home, "splits"), []
    monkeypatch.setattr(splits, "build_splits", break_off)
    for _ in range(2):
        with pytest.raises(UserError, match="broken off"):
            rebuilt(recipe_with(), home, "splits")
    assert runs[0].work == runs[1].work and runs[0].afresh
    assert build(recipe_with(), home, "splits").keys == first.keys


@pytest.mark.parametrize(("revision", "seen"), [(None, "New weights."), ("v1", "Old weights.")])
def test_an_endpoint_is_scored_again_unless_it_is_pinned(home, recipe_with, revision, seen):
    def answers(made):
        return {one["answer"] for one in read_records(made.artifacts["baseline_scores"] / "answers.parquet")}

    with ScriptedEndpoint(lambda _: "Old weights.") as endpoint:
        recipe = recipe_with(evaluate={"llm": endpoint.settings(revision=revision)})
        first = build(recipe, home, "baseline_scores")
        endpoint.script = lambda _: "New weights."
        assert answers(build(recipe, home, "baseline_scores")) == {seen}
    assert answers(first) == {"Old weights."}
