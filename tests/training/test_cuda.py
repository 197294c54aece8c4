"""Runs only where there is a GPU."""

import pytest
import torch
from support.training import RESPONSE, mixed_rows, stage_run, train_settings

from ifforge.llm.local.models import load_model
from ifforge.training.stages import build_grpo_model, build_sft_model

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.mark.parametrize("launch", [None, {"strategy": "fsdp", "processes": 1}])
def test_sft_and_grpo_train_on_a_gpu(make_recipe, tiny, tmp_path, launch):
    recipe = make_recipe(**train_settings(tiny, sft={"epochs": 3}, launch=launch, save_every=2))
    sft = stage_run(recipe, tmp_path / "sft", mixed_rows(RESPONSE))
    grpo = stage_run(recipe, tmp_path / "grpo", mixed_rows(), sft_model=sft.out)
    build_sft_model(sft)
    build_grpo_model(grpo)
    models = [load_model(str(folder))[0] for folder in (tiny, sft.out / "model", grpo.out / "model")]
    base, tuned, final = (model.model.layers[0].mlp.up_proj.weight for model in models)
    assert not torch.equal(base, tuned) and not torch.equal(tuned, final)
