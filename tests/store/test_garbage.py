import pytest
from support.command import write_tasks

from ifforge.orchestration.commands.gc import gc
from ifforge.pipeline.runner import Runner, build
from ifforge.pipeline.stages import stages_until
from ifforge.recipes.rehearsal import rehearsal
from ifforge.store.builds import find_build, list_builds
from ifforge.store.catalog import connect
from ifforge.store.garbage import find_garbage, remove_garbage
from ifforge.store.rehearsals import rehearsals, remember_rehearsal
from ifforge.store.runs import presence


@pytest.fixture
def seeded(make_recipe, tmp_path):
    tasks = write_tasks(tmp_path / "tasks.jsonl", 40)
    return lambda seed: make_recipe(sources=[{"path": tasks}], seed=seed)


def run_without_finishing(runner):
    return [runner.run(stage).artifact.path for stage in stages_until("dataset")]


def test_gc_lists_first_and_then_removes_only_what_no_kept_build_needs(home, seeded, capsys):
    old, kept = build(seeded(1), home, "dataset"), build(seeded(2), home, "dataset")
    gc(keep=1)
    assert old.build_id in capsys.readouterr().out
    assert old.artifacts["dataset"].exists()
    gc(keep=1, yes=True)
    assert list_builds(home) == [kept]
    assert not old.artifacts["dataset"].exists()
    assert all(path.exists() for path in kept.artifacts.values())
    assert connect(home).sql("SELECT count(*) FROM history.rows").fetchall() == [(20,)]


def test_a_running_build_keeps_its_artifacts_and_a_dead_one_loses_them_once_superseded(home, seeded):
    runner = Runner(seeded(1), home)
    with presence(home, runner.run_id):
        paths = run_without_finishing(runner)
        build(seeded(2), home, "dataset")
        assert find_garbage(home, keep=1).folders == []
    assert paths[-1] in find_garbage(home, keep=1).folders


def test_a_failed_run_keeps_its_work_for_the_rerun(home, seeded):
    build(seeded(1), home, "dataset")
    run_without_finishing(Runner(seeded(2), home))
    assert find_garbage(home, keep=1).folders == []


def test_what_a_run_claims_after_the_listing_is_spared(home, seeded):
    build(seeded(1), home, "dataset")
    build(seeded(2), home, "dataset")
    announced = find_garbage(home, keep=1)
    paths = run_without_finishing(Runner(seeded(1), home))
    assert paths[-1] in announced.folders
    remove_garbage(home, 1, announced)
    assert all(path.exists() for path in paths)


def test_partial_builds_push_out_only_each_other(home, seeded):
    whole = build(seeded(0), home)
    partial = [build(seeded(seed), home, "splits") for seed in (1, 2, 3)]
    assert find_garbage(home, keep=2).builds == partial[:1]
    assert not set(find_garbage(home, keep=1).folders) & set(whole.artifacts.values())
    assert find_build(home, "small") == partial[-1]
    assert find_build(home, "small", needs="report") == whole


def test_a_rehearsal_and_its_partition_go_once_the_recipe_is_built_as_far(home, seeded):
    remember_rehearsal(home, "small@scale0.5")
    trial = build(rehearsal(seeded(0), 0.5), home, "splits")
    build(seeded(0), home, "base_prompts")
    assert find_garbage(home, keep=3).builds == []
    whole = build(seeded(0), home, "splits")
    gc(yes=True)
    assert trial not in list_builds(home) and not trial.artifacts["splits"].exists()
    assert all(path.exists() for path in whole.artifacts.values())
    assert rehearsals(home, "small") == []


def test_builds_without_a_model_don_t_push_out_a_trained_one(home, seeded):
    trained = build(seeded(0), home)
    (trained.artifacts["grpo_model"] / "model").mkdir()
    build(seeded(1), home)
    assert find_garbage(home, keep=1).builds == []
