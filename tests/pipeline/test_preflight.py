import json
import shutil
import struct
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.command import free_port, write_recipe, write_tasks
from support.endpoint import ScriptedEndpoint, error
from support.hub import Repository, mock_hub
from support.rewriter import faithful
from support.scripted_training import scripted_training, write_model

from ifforge.errors import UserError
from ifforge.llm.local.identity import hub_revision
from ifforge.orchestration.commands.preview import preview
from ifforge.orchestration.commands.run import run
from ifforge.pipeline.gpus import Gpu
from ifforge.pipeline.preflight import checks, resources
from ifforge.pipeline.preflight.findings import Findings
from ifforge.pipeline.preflight.hours import H100, duration, training_seconds
from ifforge.pipeline.preflight.models import model_facts
from ifforge.pipeline.preflight.pending import pending_stages
from ifforge.pipeline.runner import build
from ifforge.pipeline.stages import STAGES, stages_until
from ifforge.recipes.rehearsal import rehearsal

GB = 10**9
BIG_GPU = Gpu("id", "H100", 85 * GB, 3.35e12)
CONFIG = {"model_type": "qwen2", "num_hidden_layers": 28, "hidden_size": 3584, "vocab_size": 152_064}
SMALL_FILES = {"config.json": json.dumps(CONFIG).encode(), "chat_template.jinja": b"{{ messages }}"}


@pytest.fixture
def check(home, make_recipe, monkeypatch):
    """On a machine with these GPUs, 128 GB of memory and this much disk."""

    def check(gpus=(), disk=2000 * GB, until="report", **settings):
        monkeypatch.setattr(checks, "visible_gpus", lambda: list(gpus))
        monkeypatch.setattr("torch.cuda.device_count", lambda: len(gpus))
        monkeypatch.setattr(resources, "host_memory", lambda: 128 * GB)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=disk))
        return checks.preflight(make_recipe(**settings), home, "run", stages_until(until))

    return check


def model_of(folder, billions):
    """Only the header of its weights, which is all that is read."""
    folder = Path(write_model(folder, {}))
    for name, content in SMALL_FILES.items():
        (folder / name).write_bytes(content)
    count = int(billions * GB)
    header = json.dumps({"w": {"dtype": "BF16", "shape": [count], "data_offsets": [0, 2 * count]}}).encode()
    (folder / "model.safetensors").write_bytes(struct.pack("<Q", len(header)) + header)
    return str(folder)


@pytest.fixture
def hub(tmp_path):
    hub_revision.cache_clear()
    with mock_hub(tmp_path / "cache") as repositories:
        yield repositories
    hub_revision.cache_clear()


def down(**more):
    """An endpoint where nothing listens."""
    return {"model": "gone", "base_url": f"http://127.0.0.1:{free_port()}/v1", "patience": 0.01, **more}


def test_every_mistake_is_named_at_once_and_no_weights_are_downloaded(check, hub, tmp_path):
    hub["model", "acme/chat"] = Repository(files=SMALL_FILES, parameters=GB)
    hub["model", "acme/base"] = Repository(files={"config.json": SMALL_FILES["config.json"]}, parameters=GB)
    hub["model", "acme/new"] = Repository(files={"config.json": b'{"model_type": "next_year"}'})
    found = check(
        sources=[{"path": tmp_path / "lost.jsonl"}, {"hub": "acme/tasks"}],
        train={"model": "acme/chat", "track": "trackio", "grpo": {"prompts_per_step": 21}},
        reward={"model": "acme/base"},
        evaluate={"llm": {"model": "acme/chta"}, "quality": {"reward_model": "acme/new"}},
        rewrite={"llm": down(), "reader": down(api_key_env="NO_SUCH_KEY")},
    )
    expected = [
        "There is no file",
        "acme/tasks can't be read",
        "'acme/base' has no chat template",
        "acme/chta is no folder",
        "architecture, 'next_year'",
        "A GRPO step takes 21 rows",
        "gone at http://127.0.0.1",
        "NO_SUCH_KEY isn't set",
    ]
    assert [cause for cause in expected if not any(cause in problem for problem in found.problems)] == []
    with pytest.raises(UserError, match=r"Nothing was built, because of \d+ problems"):
        found.stop_at_problems()
    assert not list((tmp_path / "cache").rglob("*.safetensors"))


def test_a_rewriter_needs_no_chat_template(check, tmp_path):
    model = model_of(tmp_path / "base", 0.1)
    Path(model, "chat_template.jinja").unlink()
    assert check(rewrite={"llm": {"model": model}}).problems == []


def test_vllm_is_checked_for_a_model_that_only_answers(check, tmp_path):
    [problem] = check(evaluate={"llm": {"model": model_of(tmp_path / "m", 1), "generation": "vllm"}}).problems
    assert "`generation: vllm` needs a GPU" in problem


def test_offline_a_downloaded_model_passes_and_one_without_its_weights_does_not(hub, tmp_path, monkeypatch):
    hub["model", "acme/chat"] = Repository(files=SMALL_FILES, parameters=2 * GB)
    assert model_facts("acme/chat", chats=True).stored_bytes == 4 * GB
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(UserError, match="weights of acme/chat aren't on this machine"):
        model_facts("acme/chat", chats=True)
    [snapshot] = tmp_path.glob("cache/*/snapshots/*")
    shutil.copy(Path(model_of(tmp_path / "weights", 2), "model.safetensors"), snapshot)
    facts = model_facts("acme/chat", chats=True)
    assert (facts.parameters, facts.is_downloaded) == (2 * GB, True)


@pytest.mark.parametrize(
    ("gpus", "disk", "train", "problem", "warning"),
    [
        (1, 2000, {}, None, None),
        (1, 2000, {"lora_rank": 0}, "at least 103 GB, and the GPU (H100) has room for 85 GB", None),
        (1, 2000, {"lora_rank": 0, "grpo": {"trl": {"optim": "adafactor"}}}, None, "Training"),
        (1, 2000, {"tokens_per_pass": 40_000}, None, "activation_checkpointing"),
        (4, 2000, {"lora_rank": 0, "launch": {"strategy": "fsdp", "processes": 4}}, None, None),
        (8, 2000, {"lora_rank": 0, "launch": {"strategy": "fsdp", "processes": 8}}, None, "Loading it"),
        (2, 2000, {"launch": {"processes": 4}}, "there are 2 GPUs", None),
        (4, 300, {"lora_rank": 0, "launch": {"strategy": "fsdp", "processes": 4}}, None, "The run writes"),
        (1, 10, {}, "The run writes at least 15 GB", None),
        (0, 2000, {}, None, "There is no GPU. On one H100"),
    ],
)
def test_what_cannot_fit_stops_and_what_may_not_is_a_warning(
    check, tmp_path, gpus, disk, train, problem, warning
):
    found = check([BIG_GPU] * gpus, disk * GB, train={"model": model_of(tmp_path / "m", 7.6), **train})
    for wanted, said in ((problem, found.problems), (warning, found.warnings)):
        assert [wanted in one for one in said] == [True] if wanted else said == []
    assert "of GRPO on" in found.notes[0]


def test_the_hours_grow_with_the_work_and_shrink_with_the_gpus(make_recipe, tmp_path):
    def hours(billions=1, **train):
        name = model_of(tmp_path / "m", billions)
        recipe, facts = make_recipe(train={"model": name, "sft": {}, **train}), model_facts(name, chats=True)
        return training_seconds(recipe, facts, H100, STAGES)

    usual = hours()
    assert hours(grpo={"steps": 1000})["GRPO"] == pytest.approx(10 * usual["GRPO"])
    assert hours(sft={"epochs": 3})["SFT"] == pytest.approx(3 * usual["SFT"])
    assert hours(launch={"processes": 4})["GRPO"] < usual["GRPO"] < hours(billions=8)["GRPO"]
    assert list(map(duration, (20, 1234, 45_678, 10**7))) == [
        "a minute",
        "21 minutes",
        "13 hours",
        "120 days",
    ]


def test_each_endpoint_of_a_dear_run_is_asked_once(check, monkeypatch):
    monkeypatch.setenv("GOOD", "sk-the-right-key")
    monkeypatch.setenv("BAD", "sk-a-revoked-key")
    with ScriptedEndpoint(key="sk-the-right-key", models=["writer-v2", "voter"]) as endpoint:
        panel = [("voter", "GOOD"), ("writer-v3", "GOOD"), ("writer-v2", "BAD")]
        found = check(responses={"llms": [endpoint.settings(name, api_key_env=key) for name, key in panel]})
    assert len(endpoint.calls) == 3
    refused, unknown = sorted(found.problems)
    assert "Did you mean 'writer-v2'?" in unknown
    assert "HTTP 401" in refused and "revoked" not in refused


def test_a_lone_endpoint_costs_no_call_and_a_passing_fault_stops_nothing(check):
    with ScriptedEndpoint(models=["scripted"]) as endpoint:
        assert check(rewrite={"llm": endpoint.settings()}).problems == endpoint.calls == []
        endpoint.models, endpoint.script = None, lambda _: error(503)
        found = check(rewrite={"llm": endpoint.settings(), "reader": endpoint.settings("other")})
    assert (found.problems, len(found.warnings)) == ([], 2)


def test_only_the_stages_of_the_run_are_checked(check):
    late = {"judge": {"llm": down()}, "train": {"model": "no/such", "launch": {"strategy": "fsdp"}}}
    assert check(until="dataset", **late).problems == []
    assert len(check(**late).problems) == 3
    scored = {"llm": down(model="base"), "trained": down(revision="1")}
    [problem] = check(until="baseline_scores", evaluate=scored).problems
    assert problem.startswith("base at") and len(check(evaluate=scored).problems) == 2


def test_the_switch_turns_it_off(check, monkeypatch):
    monkeypatch.setenv("IFFORGE_PREFLIGHT", "off")
    assert check(rewrite={"llm": down()}).problems == []


def test_what_is_reused_or_may_be_cached_never_stops_a_run(check, home, make_recipe, tmp_path):
    with ScriptedEndpoint(faithful) as endpoint, scripted_training():
        settings = {
            "sources": [{"path": write_tasks(tmp_path / "tasks.jsonl", 12)}],
            "sizes": {"single_turn": 4, "test": 2},
            "rewrite": {"llm": endpoint.settings(patience=0.5)},
            "train": {"model": write_model(tmp_path / "base", {}), "launch": {"strategy": "fsdp"}},
        }
        recipe = make_recipe(**settings)
        build(recipe, home, "grpo_model")
    assert vars(check(until="grpo_model", **settings)) == {"problems": [], "warnings": [], "notes": []}
    assert pending_stages(recipe, home, stages_until("grpo_model"), ["grpo_model"]) == {"grpo_model": True}

    # The same tasks in other bytes: the stages after the first will turn out to be reused.
    with (tmp_path / "tasks.jsonl").open("a") as tasks:
        tasks.write("\n")
    found = check(until="grpo_model", **settings)
    assert found.problems == [] and any("needs GPUs" in warning for warning in found.warnings)

    found = check(until="dataset", seed=1, **settings)
    assert found.problems == [] and "connection failed" in found.warnings[0]


def test_an_endpoint_must_answer_if_only_a_rehearsal_has_used_it_or_a_build_stopped_before_it(
    check, home, make_recipe, tmp_path
):
    with ScriptedEndpoint(faithful) as endpoint:
        sources = [{"path": write_tasks(tmp_path / "tasks.jsonl", 24)}]
        settings = {"sources": sources, "rewrite": {"llm": endpoint.settings(patience=0.2)}}
        build(rehearsal(make_recipe(**settings), 0.1), home, "single_turn")
        build(make_recipe(**settings), home, "splits")
    [problem] = check(until="dataset", **settings).problems
    assert "connection failed" in problem


def test_a_budget_in_money_needs_the_prices_of_an_endpoint_that_is_called_late(check):
    [problem] = check(evaluate={"llm": down()}, budget={"cost": 5}).problems
    assert "needs the prices of gone" in problem


def test_what_is_first_found_as_a_warning_can_still_stop_the_run():
    findings = Findings()
    for certain in (False, True, False):
        findings.add("No torch.", certain=certain)
    assert (findings.problems, findings.warnings) == (["No torch."], [])


def test_a_checkpoint_that_another_run_is_deleting_stops_nothing(check, home, tmp_path):
    (home / "work/grpo_model-other").mkdir(parents=True)
    (home / "work/grpo_model-other/optimizer.pt").symlink_to(tmp_path / "gone")
    assert check([BIG_GPU], train={"model": model_of(tmp_path / "m", 0.1), "lora_rank": 0}).problems == []


def test_a_run_stops_before_its_first_stage_and_a_preview_goes_on(home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DAGSTER_HOME", "")
    monkeypatch.setattr("ifforge.store.registry.nearby_recipes", lambda: [tmp_path / "demo.yaml"])
    with ScriptedEndpoint(faithful) as endpoint:
        path = write_recipe(
            tmp_path / "demo.yaml", rewrite={"llm": endpoint.settings()}, evaluate={"llm": down()}
        )
        with pytest.raises(UserError, match="gone at .* the connection failed"):
            run(str(path))
        assert len(endpoint.calls) == 1 and not (home / "artifacts").exists()
        preview(str(path), rows=1)
    shown = capsys.readouterr().out
    assert shown.index("Would stop `ifforge run`: gone at") < shown.index("turn 1, llm")
    with pytest.raises(UserError, match="gone at"):
        preview(str(write_recipe(path, rewrite={"llm": down()})))


def test_fitted_rows_with_more_rules_than_are_named_are_refused_before_any_work(check):
    with pytest.raises(UserError, match="single_turn row needs at least 2"):
        check(constraints={"train": ["punctuation:no_comma"]}, fit={"per_prompt": [2, 3]})
