"""Runs only where there is a GPU, as do parts of `llm/test_graphs.py`."""

import pytest
import torch
from support.training import RESPONSE, job_for, mixed_rows, stage_run, train_settings

from ifforge.evaluation.generation import Conditions, answer
from ifforge.llm.local.models import load_model
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import EvalPrompt
from ifforge.store.records import read_records, write_records
from ifforge.training.grpo.run import train_grpo
from ifforge.training.sft import train_sft
from ifforge.training.stages import build_grpo_model, build_sft_model

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
FSDP = {"launch": {"strategy": "fsdp", "processes": 1}}


@pytest.fixture(autouse=True)
def _hub_kernels_as_by_default(monkeypatch):
    """The hub is out of reach in tests, so whatever asked it for a kernel would fail."""
    monkeypatch.delenv("USE_HUB_KERNELS", raising=False)


def first_weight(folder):
    return load_model(str(folder))[0].model.layers[0].mlp.up_proj.weight


@pytest.mark.parametrize("settings", [{}, FSDP, FSDP | {"lora_rank": 0}], ids=["lora", "fsdp-lora", "fsdp"])
@pytest.mark.parametrize("build", [build_sft_model, build_grpo_model])
def test_a_stage_trains(make_recipe, tiny, tmp_path, build, settings):
    sft = {"epochs": 3, "learning_rate": 0.01} if build is build_sft_model else None
    recipe = make_recipe(**train_settings(tiny, {"steps": 3}, sft=sft, save_every=2, **settings))
    rows = [row for row in mixed_rows(RESPONSE) if row.split != "dev"]
    run = stage_run(recipe, tmp_path, rows, fitted_answers=tmp_path)
    write_records(tmp_path / "fitted.parquet", [])
    build(run)
    assert not torch.equal(first_weight(tiny), first_weight(run.out / "model"))


@pytest.mark.parametrize("settings", [{}, {"lora_rank": 0, "activation_checkpointing": True}])
def test_grpo_probes_learns_and_resumes(make_recipe, tiny, tmp_path, settings):
    grpo = {"steps": 16, "probe": {}, "beta": 0.001, "greedy_share": 0.25, "dev_every": 8}
    recipe = make_recipe(**train_settings(tiny, grpo, save_every=12, tokens_per_pass=800, **settings))
    job = job_for(recipe, tmp_path, mixed_rows())
    figures = train_grpo(job).figures
    assert figures["last_steps"]["reward"] > figures["first_steps"]["reward"]
    unbroken = list(read_records(job.out / "rollouts.parquet"))
    train_grpo(job)  # From step 12.
    resumed = list(read_records(job.out / "rollouts.parquet"))
    assert [one for one in resumed if one["step"] <= 13] == [one for one in unbroken if one["step"] <= 13]


def test_muon_lowers_the_loss(make_recipe, tiny, tmp_path):
    sft = {"epochs": 4, "rows_per_step": 4, "optimizer": "muon", "learning_rate": 0.01}
    recipe = make_recipe(**train_settings(tiny, sft=sft, tokens_per_pass=100))
    figures = train_sft(job_for(recipe, tmp_path, mixed_rows(RESPONSE), "sft")).figures
    assert figures["last_loss"] < figures["first_loss"]


@pytest.mark.parametrize("generation", ["auto", "decoder", "continuous"])
def test_each_back_end_answers_an_evaluation(tiny, tmp_path, generation):
    prompts = [EvalPrompt("test", row.row_id, "en", row.turns) for row in mixed_rows()]
    conditions = Conditions(tmp_path, "run", "sampled", max_new_tokens=40)
    samples = answer("base", LlmSettings(model=tiny, generation=generation), prompts, conditions)
    assert len(samples) == 3 * sum(len(prompt.turns) for prompt in prompts)
    assert len({sample.reply.text for sample in samples}) > len(prompts)
