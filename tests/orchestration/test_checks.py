"""Runs and their checks, as Dagster and the command line show them."""

import logging

import pytest
from dagster import AssetCheckKey, AssetKey
from support.command import write_recipe, write_tasks
from support.endpoint import ScriptedEndpoint

from ifforge.assets.partitions import RECIPES
from ifforge.data import splits
from ifforge.errors import UserError
from ifforge.orchestration.commands.accept import accept
from ifforge.orchestration.commands.run import run
from ifforge.orchestration.definitions import defs
from ifforge.orchestration.instance import DEFINITIONS, open_instance
from ifforge.pipeline.stages import STAGES
from ifforge.store.builds import find_build
from ifforge.store.stage_run import Check, CheckFailed
from ifforge.synthesis import gate


@pytest.fixture
def recipe_with(home, tmp_path, monkeypatch):
    """Partitions are read on import, so the recipe is a stand-in for a shipped one."""
    assert "demo" in RECIPES.get_partition_keys()
    monkeypatch.setenv("DAGSTER_HOME", "")
    monkeypatch.setattr("ifforge.store.registry.nearby_recipes", lambda: [tmp_path / "demo.yaml"])
    sources = [{"path": str(write_tasks(tmp_path / "tasks.jsonl", 30))}]
    return lambda **settings: str(write_recipe(tmp_path / "demo.yaml", sources=sources, **settings))


def shown(home):
    keys = [AssetCheckKey(AssetKey(stage.name), name) for stage in STAGES.values() for name in stage.checks]
    with open_instance(home) as instance:
        results = instance.event_log_storage.get_asset_check_partition_info(keys)
    # The graph leaves out a result that isn't of the asset's latest materialization.
    return {one.check_key.name: one.latest_execution_status.value for one in results if one.is_current}


def test_a_breach_shows_as_that_check_and_no_other(home, recipe_with, monkeypatch):
    def breach(run):
        raise CheckFailed("no_near_twins", "Two are alike.", {"sizes_exact": Check(True, "25 rows")})

    monkeypatch.setattr(gate, "build_dataset", breach)
    with pytest.raises(UserError, match="Two are alike"):
        run(recipe_with())
    # A check left as planned would show as failed.
    assert shown(home) == {"no_near_twins": "FAILED", "sizes_exact": "SUCCEEDED"}
    assert not list(home.glob("artifacts/dataset/*"))


def test_a_drop_at_an_endpoint_fails_each_run_until_it_is_accepted(home, recipe_with):
    with ScriptedEndpoint(lambda _: "The old ferry crosses the harbour twice a day.") as endpoint:
        recipe = recipe_with(
            sizes={"test": 20},
            constraints={"train": ["punctuation:no_comma"], "per_prompt": [1, 1]},
            evaluate={"llm": endpoint.settings()},
        )
        run(recipe, "benchmark_scores")
        endpoint.script = lambda _: "The old ferry crosses the harbour twice a day, weather permitting."
        for _ in range(2):
            with pytest.raises(UserError, match="no_significant_drop failed.*ifforge accept"):
                run(recipe, "benchmark_scores")
        assert shown(home)["no_significant_drop"] == "FAILED"
        accept(recipe)
        run(recipe, "benchmark_scores")
    assert shown(home)["no_significant_drop"] == "SUCCEEDED"


def test_a_run_says_what_it_reused_and_that_the_report_is_stale(home, recipe_with):
    run(recipe_with(sizes={"single_turn": 12, "multi_turn": 2, "test": 2}))
    assert shown(home)["up_to_date"] == "SUCCEEDED"
    run(recipe_with(seed=1), "splits")
    assert shown(home)["up_to_date"] == "FAILED"
    with open_instance(home) as instance:
        latest, _ = instance.get_runs()
        assert any(
            "is done. Built: splits. Reused: " in one.user_message for one in instance.all_logs(latest.run_id)
        )
        rows = instance.get_latest_materialization_event(AssetKey("dataset")).asset_materialization.metadata
    assert (latest.tags["built"], latest.tags["reused"]) == (
        "splits",
        "base_prompts, benchmarks, contamination_report",
    )
    assert latest.remote_job_origin.location_name == DEFINITIONS
    assert len(latest.asset_selection) == 4

    assert rows["dagster/row_count"].value == 16
    assert rows["preview"].schema.columns[0].name == "prompt"
    assert {row.data["split"] for row in rows["preview"].records} == {"single_turn", "multi_turn", "test"}

    run(recipe_with(seed=1))
    assert shown(home)["up_to_date"] == "SUCCEEDED"


def test_the_launchpad_s_overrides_are_built_and_recorded(home, recipe_with):
    run(recipe_with(), "splits")
    steered = {"steer": {"en:punctuation:no_comma": 1.5}}
    config = {"overrides": {"sizes": {"test": 3}, "constraints": steered}, "force": ["benchmarks"]}
    result = defs.resolve_job_def("build").execute_in_process(
        {"resources": {"forge": {"config": config}}},
        partition_key="demo",
        asset_selection=[AssetKey(stage) for stage in list(STAGES)[:4]],
    )
    assert result.dagster_run.tags["reused"] == "base_prompts"
    built = find_build(home, "demo")
    assert (built.settings["sizes"]["single_turn"], built.settings["sizes"]["test"]) == (20, 3)
    assert "test: 3" in built.recipe_text and "en:punctuation:no_comma: 1.5" in built.recipe_text


def test_a_training_s_lines_and_figures_show_while_it_runs(home, recipe_with, monkeypatch):
    def train(run, plain=splits.build_splits):
        log = logging.getLogger("ifforge.training")
        log.info("Loading 100% of the weights")
        log.info("step", extra={"figures": {"step": 1, "reward": 0.25}})
        with open_instance(home) as instance:
            so_far.extend(instance.all_logs(run.run_id))
        return plain(run)

    so_far = []
    monkeypatch.setattr(splits, "build_splits", train)
    run(recipe_with(), "splits")
    assert "Loading 100% of the weights" in [entry.user_message for entry in so_far]
    seen = so_far[-1].dagster_event.asset_observation_data.asset_observation
    assert (seen.partition, seen.metadata["reward"].value) == ("demo", 0.25)
