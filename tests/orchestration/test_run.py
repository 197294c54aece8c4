import json
import re
import socket
import subprocess
import sys
import time

import dagster as dg
import pytest
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteRepositoryOrigin
from support.command import call, write_recipe, write_tasks
from support.tiny_model import save_tiny_model

from ifforge.orchestration.instance import DEFINITIONS, HOST_TAG, fail_killed_runs, open_instance
from ifforge.pipeline.stages import STAGES
from ifforge.store.builds import find_build, list_builds
from ifforge.store.runs import presence


@pytest.fixture
def instance(home, monkeypatch):
    monkeypatch.setenv("DAGSTER_HOME", "")
    with open_instance(home) as opened:
        yield opened


def sql(query):
    return [json.loads(line) for line in call("sql", query, "--json").splitlines()]


def test_the_graph_shows_all_that_each_stage_reads_and_checks():
    from ifforge.orchestration.definitions import defs

    nodes = {node.key.path[0]: node for node in defs.resolve_asset_graph().asset_nodes}
    assert nodes.keys() == STAGES.keys()
    for name, node in nodes.items():
        assert {key.path[0] for key in node.parent_keys} == set(STAGES[name].reads)
        assert {key.name for key in node.check_keys} == set(STAGES[name].checks)
    assert len(nodes["dataset"].parent_keys) == 5


def test_a_recipe_runs_from_tasks_to_scores_and_then_recomputes_nothing(instance, tmp_path):
    grpo = {"steps": 2, "max_new_tokens": 64, "topic_guard": False, "min_words": 0}
    recipe = write_recipe(
        tmp_path / "mine.yaml",
        sources=[{"path": str(write_tasks(tmp_path / "tasks.jsonl", 60))}],
        constraints={"per_prompt": [1, 2], "max_answer_words": 30},
        train={"model": str(save_tiny_model(tmp_path / "model")), "grpo": grpo},
        evaluate={"max_new_tokens": 16, "plain_tasks": 2},
    )
    call("run", recipe)
    assert call("run", "mine").count(" reused ") == len(STAGES)

    scores = sql("SELECT * FROM scores WHERE benchmark = 'test' AND metric = 'instruction_strict'")
    assert {score["model"] for score in scores} == {"base", "grpo"}
    assert all(score["low"] <= score["value"] <= score["high"] for score in scores)
    again, first = instance.get_runs()
    assert again.is_success and first.is_success
    seen = instance.fetch_observations(dg.AssetKey("grpo_model"), limit=9, ascending=True).records
    assert [one.asset_observation.metadata["step"].value for one in seen] == [1, 2]
    redrawn, drawn = instance.fetch_materializations(dg.AssetKey("grpo_model"), limit=2).records
    assert redrawn.asset_materialization.metadata["curves"] == drawn.asset_materialization.metadata["curves"]
    events = [entry.dagster_event for entry in instance.all_logs(again.run_id) if entry.dagster_event]
    assert sum(event.is_step_materialization for event in events) == len(STAGES)
    checks = [e.event_specific_data for e in events if e.event_type_value == "ASSET_CHECK_EVALUATION"]
    assert {(check.passed, check.partition) for check in checks} == {(True, "mine")}
    assert {"sizes_exact", "no_significant_drop"} <= {check.check_name for check in checks}


def test_until_stops_after_that_asset_and_a_bad_nightly_time_stops_only_the_ui(home, tmp_path, monkeypatch):
    monkeypatch.setenv("IFFORGE_NIGHTLY_CRON", "at 2am")
    call("run", write_recipe(tmp_path / "mine.yaml"), "--until", "dataset")
    assert sql("SELECT count(*) AS n FROM rows") == [{"n": 25}]
    assert "report" not in {record["stage"] for record in sql("FROM stage_runs")}
    assert "IFFORGE_NIGHTLY_CRON is 'at 2am'" in call("ui", succeeds=False)


def test_a_stage_that_fails_gives_one_message_and_a_failed_run(instance, tmp_path):
    recipe = write_recipe(tmp_path / "mine.yaml", sizes={"single_turn": 100_000})
    assert call("run", recipe, succeeds=False).count("Error:") == 1
    assert instance.get_runs()[0].is_failure


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "nothing"], "fr-starter"),
        (["run", "fr-starter", "--until", "data"], "contamination_report"),
        (["sql", "FROM nothing"], "SHOW TABLES"),
        (["report", "fr-starter"], "ifforge run fr-starter"),
    ],
)
def test_a_mistake_gets_the_fix_and_no_traceback(home, arguments, message):
    assert message in call(*arguments, succeeds=False)


def test_a_killed_run_is_marked_failed_by_the_next_command(home, instance):
    tags = {HOST_TAG: socket.gethostname()}
    run = instance.add_run(dg.DagsterRun("build", status=dg.DagsterRunStatus.STARTED, tags=tags))
    open_instance(home)
    assert instance.get_run_by_id(run.run_id).is_failure


def test_a_run_of_the_ui_is_failed_once_it_has_no_process_and_is_silent(home, instance, monkeypatch):
    def started(location):
        origin = RemoteRepositoryOrigin(RegisteredCodeLocationOrigin(location), "repo").get_job_origin(
            "build"
        )
        run = instance.add_run(
            dg.DagsterRun("build", status=dg.DagsterRunStatus.STARTED, remote_job_origin=origin)
        )
        instance.report_engine_event("Working", run)
        (home / "runs" / run.run_id).mkdir(parents=True)
        return run.run_id

    def failed():
        fail_killed_runs(instance, home)
        return [instance.get_run_by_id(run_id).is_failure for run_id in runs]

    runs = _, alive, _ = started(DEFINITIONS), started(DEFINITIONS), started("another location")
    with presence(home, alive):
        assert failed() == [False, False, False]
        monkeypatch.setattr("time.time", lambda now=time.time: now() + 60)
        assert failed() == [True, False, False]


STEPS_APART = """
import dagster as dg
from ifforge.orchestration.definitions import definitions

defs = definitions(executor=dg.multiprocess_executor.configured({"start_method": {"forkserver": {}}}))
"""


def test_steps_in_processes_of_their_own_make_one_build(home, instance, tmp_path):
    (tmp_path / "apart.py").write_text(STEPS_APART)
    command = [sys.executable, "-m", "dagster", "asset", "materialize", "-f", tmp_path / "apart.py"]
    subprocess.run([*command, "--select", "*contamination_report", "--partition", "fr-starter"], check=True)
    assert set(find_build(home, "fr-starter").keys) == {"base_prompts", "benchmarks", "contamination_report"}


def test_members_are_built_at_once_and_one_that_fails_fails_alone(home, tmp_path):
    variants = {"broken": {"sources": [{"path": "missing.jsonl"}]}}
    recipe = write_recipe(tmp_path / "mine.yaml", study={"variants": variants})
    shown = call("run", recipe, "--study", "--parallel", "2", "--until", "base_prompts", succeeds=False)
    assert re.search(r"^mine@broken  .*missing\.jsonl", shown, re.MULTILINE)
    assert shown.endswith("Error: mine@broken failed: see its lines above.\n")
    assert [build.recipe_name for build in list_builds(home)] == ["mine"]
