import pytest
from support.command import write_tasks

from ifforge.errors import UserError
from ifforge.pipeline.runner import Runner, build
from ifforge.pipeline.stages import STAGES
from ifforge.store.builds import find_build
from ifforge.store.catalog import connect


def recomputed(recipe, home):
    runner = Runner(recipe, home)
    stages = {name for name in STAGES if not runner.run(name).reused}
    runner.finish(["report"])
    return stages


@pytest.fixture
def recipe_with(make_recipe, tmp_path):
    tasks = write_tasks(tmp_path / "tasks.jsonl", 60)
    return lambda **settings: make_recipe(**{"sources": [{"path": tasks}]} | settings)


def test_an_unchanged_recipe_recomputes_nothing(home, recipe_with):
    assert recomputed(recipe_with(), home) == set(STAGES)
    assert recomputed(recipe_with(budget={"calls": 5}), home) == set()
    assert connect(home).sql("SELECT count(*) FROM history.builds").fetchall() == [(1,)]


def test_a_setting_reruns_only_what_depends_on_it(home, recipe_with):
    build(recipe_with(), home)
    stages = recomputed(recipe_with(constraints={"per_prompt": [1, 1]}), home)
    assert {"constraint_sets", "dataset", "report"} <= stages
    assert not stages & {"base_prompts", "benchmarks", "contamination_report", "splits"}


def test_a_source_edit_that_leaves_the_tasks_alone_stops_at_the_pool(home, recipe_with, tmp_path):
    build(recipe_with(), home)
    write_tasks(tmp_path / "tasks.jsonl", 60, extra=["Hi"])
    stages = recomputed(recipe_with(), home)
    assert "base_prompts" in stages
    assert not stages & {"constraint_sets", "dataset", "grpo_model"}
    assert connect(home).sql("SELECT count(*) FROM drops WHERE task = 'Hi'").fetchall() == [(1,)]


def test_history_keeps_earlier_builds_and_going_back_reuses_them(home, recipe_with):
    first, second = build(recipe_with(), home), build(recipe_with(sizes={"single_turn": 30}), home)
    sizes = "SELECT build_id, count(*) FROM {} GROUP BY ALL"
    assert connect(home).sql(sizes.format("rows")).fetchall() == [(second.build_id, 30)]
    assert dict(connect(home).sql(sizes.format("history.rows")).fetchall())[first.build_id] == 20
    assert recomputed(recipe_with(), home) == set()
    assert find_build(home, "small").build_id == first.build_id


def test_running_only_the_first_stages_again_keeps_the_whole_build(home, recipe_with):
    whole = build(recipe_with(), home)
    assert build(recipe_with(), home, until="splits") == whole


def test_a_stage_is_not_run_on_inputs_that_are_out_of_date(home, recipe_with):
    build(recipe_with(), home)
    with pytest.raises(UserError, match="`splits` is missing or out of date"):
        Runner(recipe_with(sizes={"single_turn": 21}), home).run("constraint_sets")
