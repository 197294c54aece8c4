"""The stages, with their real subprocesses."""

import os
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.training import NO_COMMA, make_row, mixed_rows, stage_run, train_settings

from ifforge.errors import UserError
from ifforge.recipes.training import LaunchSettings
from ifforge.store.records import read_records
from ifforge.training import launch, requirements
from ifforge.training.stages import build_grpo_model, build_sft_model


class Killed(Exception):
    pass


def records(run, table):
    return list(read_records(run.output_table(table)))


@pytest.fixture(scope="module")
def recipe(make_recipe, tiny):
    return make_recipe(
        **train_settings(tiny, {"steps": 12, "dev_every": 6}, save_every=3, tokens_per_pass=800)
    )


@pytest.fixture(scope="module")
def unbroken(recipe, tmp_path_factory):
    notes = []
    run = stage_run(
        recipe, tmp_path_factory.mktemp("unbroken"), mixed_rows(), lambda *note: notes.append(note)
    )
    return run, build_grpo_model(run), notes


def test_progress_is_live_and_the_outcome_comes_back(unbroken):
    _, outcome, notes = unbroken
    assert [(done, total) for note, done, total in notes if "reward" in note] == [
        (n, 12) for n in range(1, 13)
    ]
    assert outcome.figures["steps"] == 12 and outcome.headline.startswith("12 steps")


def test_a_killed_run_resumes_to_the_same_bytes(recipe, unbroken, tmp_path):
    def kill(note, done, total):
        if done == 5:
            raise Killed

    with pytest.raises(Killed):
        build_grpo_model(stage_run(recipe, tmp_path, mixed_rows(), kill))
    (tmp_path / "work/trainer/checkpoint-9").mkdir(exist_ok=True)  # As a kill during a save leaves it.
    steps = []
    run = stage_run(recipe, tmp_path, mixed_rows(), lambda note, done, total: steps.append(done))
    expected, outcome, _ = unbroken
    assert build_grpo_model(run) == outcome
    assert min(filter(None, steps)) in (4, 7)
    files = [path.relative_to(expected.out) for path in expected.out.rglob("*.*")]
    assert len(files) > 5
    assert [
        name for name in files if (run.out / name).read_bytes() != (expected.out / name).read_bytes()
    ] == []


def test_two_ranks_over_gloo_train_as_one_does_and_resume(recipe, unbroken, tmp_path):
    train = recipe.train.model_copy(update={"launch": LaunchSettings(processes=2)})
    run = stage_run(recipe.model_copy(update={"train": train}), tmp_path, mixed_rows())
    build_grpo_model(run)
    ours, theirs = records(run, "rollouts"), records(unbroken[0], "rollouts")
    same = {step: [a == b for a, b in zip(ours, theirs, strict=True) if a["step"] == step] for step in (1, 3)}
    assert all(same[1])
    # Step 3 samples from weights that both ranks' gradients have moved. Rounding changes a few tokens.
    assert sum(same[3]) > 0.7 * len(same[3])
    weights = (run.out / "model/model.safetensors").read_bytes()
    build_grpo_model(run)  # From step 9, in the fifth pass over the rows.
    assert records(run, "rollouts") == ours
    assert (run.out / "model/model.safetensors").read_bytes() == weights


def test_fsdp_trains_and_resumes_on_two_ranks_and_saves_its_weights_once(
    make_recipe, tiny, tmp_path, monkeypatch
):
    monkeypatch.setattr(launch, "WORKER", "support.fsdp_on_cpu")
    monkeypatch.setattr(launch, "check_can_train", lambda train: None)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)
    settings = {"launch": {"strategy": "fsdp"}, "lora_rank": 0, "save_every": 2, "tokens_per_pass": 400}
    recipe = make_recipe(**train_settings(tiny, {"steps": 3, "beta": 0.01}, **settings))
    run = stage_run(recipe, tmp_path, [row for row in mixed_rows() if row.split != "dev"])
    build_grpo_model(run)
    weights = (run.out / "model/model.safetensors").read_bytes()
    assert weights != Path(tiny, "model.safetensors").read_bytes()
    saved = {path.name for path in (run.work / "trainer/checkpoint-2").iterdir()}
    assert "pytorch_model_fsdp.bin" in saved and "model.safetensors" not in saved
    build_grpo_model(run)  # From step 2.
    assert (run.out / "model/model.safetensors").read_bytes() == weights


def test_a_user_error_in_the_subprocess_reaches_the_stage(make_recipe, tiny, tmp_path):
    settings = train_settings(tiny, sft={}) | {"constraints": {"method": "mine"}}
    run = stage_run(make_recipe(**settings), tmp_path, [make_row(1, "single_turn", (NO_COMMA, {}))])
    with pytest.raises(UserError, match="^train.sft needs answers"):
        build_sft_model(run)


def test_a_crash_shows_the_end_of_the_log(recipe, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "launch_command", lambda *_: [sys.executable, "-c", "exit('out of memory')"])
    with pytest.raises(UserError, match=r"(?s)Training broke off.*out of memory"):
        build_grpo_model(stage_run(recipe, tmp_path, mixed_rows()))


def test_a_worker_ends_when_its_parent_is_gone():
    command = launch.launch_command(None)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as worker:
        worker.stdin.close()
        assert worker.stderr.read() == b""
        assert worker.wait() == 1


@pytest.mark.parametrize(
    ("strategy", "flag"), [("ddp", "multi_gpu"), ("fsdp", "use_fsdp"), ("deepspeed", "use_deepspeed")]
)
def test_accelerate_accepts_each_strategy(strategy, flag, tmp_path):
    from accelerate.commands.launch import launch_command_parser

    command = launch.launch_command(LaunchSettings(strategy=strategy, processes=4))
    parsed = launch_command_parser().parse_args(command[3:])
    assert getattr(parsed, flag) and parsed.module
    assert (parsed.num_processes, parsed.training_script) == (4, launch.WORKER)


def test_a_config_file_gives_the_number_of_processes(tmp_path):
    from accelerate.commands.launch import _validate_launch_command, launch_command_parser

    config = tmp_path / "accelerate.yaml"
    config.write_text(
        "distributed_type: FSDP\nnum_processes: 8\nfsdp_config: {fsdp_state_dict_type: SHARDED_STATE_DICT}\n"
    )
    command = launch.launch_command(LaunchSettings(config=config))
    parsed, _, _ = _validate_launch_command(launch_command_parser().parse_args(command[3:]))
    assert (parsed.use_fsdp, parsed.num_processes, parsed.fsdp_state_dict_type) == (
        True,
        8,
        "FULL_STATE_DICT",
    )
    assert LaunchSettings(config=config, processes=4).processes == 4
    with pytest.raises(UserError, match="Can't read num_processes"):
        LaunchSettings(config=tmp_path / "missing.yaml")


def test_a_lone_process_sees_one_gpu(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3,5")
    launches = (None, LaunchSettings(processes=1), LaunchSettings(processes=2))
    assert [launch.launch_environment(one)["CUDA_VISIBLE_DEVICES"] for one in launches] == ["3", "3", "3,5"]


def test_stages_that_are_not_asked_for_say_so(make_recipe, tmp_path):
    run = stage_run(make_recipe(), tmp_path, [])
    assert all(
        build(run).headline.startswith("Not asked for") for build in (build_sft_model, build_grpo_model)
    )
    assert list(run.out.iterdir()) == []


@pytest.mark.parametrize(
    ("grpo", "message"),
    [
        ({"max_new_tokens": 10}, "would be cut off"),
        ({"min_words": 13}, "above constraints.max_answer_words"),
        ({"vllm": {}}, r"pip install ..\[vllm\]"),
        ({"trl": {"adam_beta": 0.9}}, "Did you mean `adam_beta"),
        ({"trl": {"num_generations": 4}}, "follows from the recipe"),
    ],
)
def test_settings_that_cannot_work_are_refused_at_once(make_recipe, tmp_path, monkeypatch, grpo, message):
    monkeypatch.setattr(requirements, "find_spec", lambda name: None)
    with pytest.raises(ValueError, match=message):
        build_grpo_model(stage_run(make_recipe(**train_settings("any", grpo)), tmp_path, []))


@pytest.mark.parametrize(
    ("gpus", "version", "settings", "message"),
    [
        (8, "0.99.0", {"grpo": {"vllm": {}}}, "0.99.0 is installed"),
        (0, "0.30.0", {"grpo": {"vllm": {}}}, "needs a GPU"),
        (0, None, {"launch": {"strategy": "fsdp"}}, "needs GPUs"),
        (2, None, {"launch": {"processes": 4}}, "there are 2 GPUs"),
    ],
)
def test_a_machine_that_cannot_train_the_recipe_is_named(
    make_recipe, monkeypatch, gpus, version, settings, message
):
    monkeypatch.setattr("torch.cuda.device_count", lambda: gpus)
    monkeypatch.setattr(requirements, "find_spec", lambda name: name)
    monkeypatch.setattr(
        requirements, "metadata", SimpleNamespace(version=lambda _: version, requires=requires)
    )
    with pytest.raises(ValueError, match=message):
        requirements.check_can_train(make_recipe(**train_settings("any", **settings)).train)
