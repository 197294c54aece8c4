"""Checks as Dagster and the command line show them."""

import pytest
from dagster import AssetCheckKey, AssetKey
from support.command import write_recipe, write_tasks
from support.endpoint import ScriptedEndpoint

from ifforge.assets.partitions import RECIPES
from ifforge.errors import UserError
from ifforge.orchestration.commands.accept import accept
from ifforge.orchestration.commands.run import run
from ifforge.orchestration.instance import open_instance
from ifforge.pipeline.stages import STAGES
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
        records = instance.event_log_storage.get_latest_asset_check_execution_by_key(keys)
    return {key.name: record.status.value for key, record in records.items()}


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
