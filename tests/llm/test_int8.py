from copy import deepcopy

import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.architectures import PROMPTS, random_model

from ifforge.llm.local import int8
from ifforge.llm.local.decoding import _prefill, standing_still
from ifforge.training.lora import fuse_lora

pytestmark = pytest.mark.skipif(not int8.fbgemm_has("linear_prepack"), reason="needs an x86 CPU")
WIDE = {"hidden_size": 64, "intermediate_size": 96, "vocab_size": 64, "initializer_range": 0.1}


@pytest.fixture(autouse=True)
def _any_cpu_and_size(monkeypatch):
    monkeypatch.setattr(int8, "FEWEST_WEIGHTS", 0)
    monkeypatch.setattr(int8, "best_dtype", lambda: torch.float32)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)


def error(found, expected):
    return float((found - expected).norm() / expected.norm())


def narrowed(layer):
    model = torch.nn.Sequential(deepcopy(layer)).requires_grad_(False)
    int8.use_int8(model)
    return model


def with_lora(kind):
    model = random_model(kind, **WIDE)
    for name, weight in model.named_parameters():
        if name.endswith("bias"):
            torch.nn.init.normal_(weight, std=0.3)
    model = get_peft_model(model, LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False))
    fuse_lora(model)
    return model


def test_a_huge_input_or_token_leaves_the_others_their_digits():
    torch.manual_seed(0)
    layer, inputs = torch.nn.Linear(128, 96, bias=False), torch.randn(5, 128)
    inputs[:, 7] *= 100
    inputs[0] *= 1000
    inputs[1] = 0
    layer.weight.data[:, 7] /= 100
    found, expected = narrowed(layer)(inputs), layer(inputs).detach()
    assert not found[1].any() and all(0 < error(found[row], expected[row]) < 0.03 for row in (0, 2, 3, 4))
    torch.testing.assert_close(narrowed(layer)(inputs[3:]), found[3:])


@pytest.mark.parametrize("kind", ["llama", "qwen2"])
def test_logits_and_gradients_are_those_of_float32_but_for_rounding(kind):
    def step(model):
        logits = model(input_ids=torch.tensor(PROMPTS[-1:])).logits
        logits.log_softmax(-1)[..., 3].sum().backward()
        return logits.detach(), torch.cat(
            [one.grad.flatten() for one in model.parameters() if one.requires_grad]
        )

    exact, model = with_lora(kind), with_lora(kind)
    int8.use_int8(model)
    assert all(0 < error(*pair) < 0.1 for pair in zip(step(model), step(exact), strict=True))
    torch.testing.assert_close(model.state_dict(), exact.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize("kind", ["llama", "qwen2"])
def test_rollouts_come_from_the_policy_that_is_trained(kind):
    model = with_lora(kind)
    int8.use_int8(model)
    inner = model.get_base_model()
    with standing_still(inner):
        found = _prefill(inner, PROMPTS, room=1)[0].read([[9]] * len(PROMPTS))
    with torch.no_grad():
        expected = torch.cat([model(input_ids=torch.tensor([[*one, 9]])).logits[:, -1] for one in PROMPTS])
    assert error(found, expected) < 0.02


def test_weights_that_are_trained_or_of_an_odd_size_keep_their_precision():
    model = torch.nn.Sequential(torch.nn.Linear(32, 40).requires_grad_(False), torch.nn.Linear(32, 32))
    int8.use_int8(model)
    assert not any(map(int8.int8_group, model))
