from collections import Counter
from random import Random

import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.architectures import ARCHITECTURES, ENDS, PROMPTS, random_model

from ifforge.errors import UserError
from ifforge.llm.local import continuous, llama, memory
from ifforge.llm.local.decoding import generate, has_plain_attention
from ifforge.llm.local.frozen import frozen_linears
from ifforge.llm.local.sampling import Sampler


def one_by_one(model, prompts):
    settings = {"max_new_tokens": 12, "eos_token_id": ENDS, "do_sample": False}
    return [
        model.generate(torch.tensor([prompt]), **settings)[0, len(prompt) :].tolist() for prompt in prompts
    ]


@pytest.mark.parametrize("kind", ARCHITECTURES)
def test_greedy_answers_equal_those_of_transformers(kind):
    model = random_model(kind)
    for prompts in (PROMPTS, [*PROMPTS, [20]], PROMPTS[:1]):
        assert generate(model, prompts, max_new_tokens=12, end_tokens=ENDS) == one_by_one(model, prompts)


@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3"])
def test_answers_that_share_prompts_and_end_at_any_time_are_those_of_the_plain_decoder(kind, monkeypatch):
    model, prompts = random_model(kind), [PROMPTS[index] for index in Random(0).choices(range(5), k=24)]
    for weight in model.parameters():
        if weight.ndim == 1:  # Norms and biases, which start out as no change.
            torch.nn.init.uniform_(weight, 0.5, 1.5)
    settings = {"max_new_tokens": 20, "end_tokens": ENDS, "temperature": 3.0, "seeds": range(24)}
    assert llama.can_run(model)
    monkeypatch.setattr(llama, "_GROWTH", 6)  # So that the cache grows several times.
    answers = generate(model, prompts, **settings)
    monkeypatch.setattr(llama, "can_run", lambda _: False)
    assert answers == generate(model, prompts, **settings) and len(set(map(len, answers))) > 5


def test_a_sequence_needs_the_cache_of_its_attention_layers_and_the_state_of_the_others():
    plain, hybrid, recurrent = (memory.footprint(random_model(kind)) for kind in ("llama", "lfm2", "mamba"))
    layer = 2 * 2 * 8 * 4  # Keys and values of 2 heads of size 8, in float32.
    assert (plain.per_token, hybrid.per_token, recurrent.per_token) == (2 * layer, layer, 0)
    assert plain.states == 0 < min(hybrid.states, recurrent.states)


def test_batches_shrink_to_the_memory_and_give_the_same_answers(monkeypatch):
    model, sizes = random_model(), []
    expected = generate(model, PROMPTS, max_new_tokens=12, end_tokens=ENDS)
    model.lm_head.register_forward_pre_hook(lambda _, given: sizes.append(len(given[0])))
    for room, largest in ((2 * memory.footprint(model).of(9, 12), {2, 3}), (1, {1})):
        monkeypatch.setattr(memory, "spare_bytes", lambda _, room=room: room)
        sizes.clear()
        assert generate(model, PROMPTS, max_new_tokens=12, end_tokens=ENDS) == expected
        assert max(sizes) in largest


@pytest.mark.parametrize("kind", ["lfm2", "qwen3_5_text", "gemma3_text"])
def test_a_hybrid_model_reads_a_repeated_prompt_once_and_drops_finished_rows(kind):
    model, sizes = random_model(kind), []
    memory.footprint(model)
    model.register_forward_pre_hook(
        lambda _, __, given: sizes.append(len(given["input_ids"])), with_kwargs=True
    )
    ends = iter([False, True] * 40)
    answers = generate(model, PROMPTS, max_new_tokens=12, end_tokens=[], finished=lambda _: next(ends))
    assert sizes[0] == len(PROMPTS) - 1 and sum(sizes[1:]) == sum(len(answer) - 1 for answer in answers)
    settings = {"max_new_tokens": 12, "end_tokens": []}
    for prompt, answer in zip(PROMPTS, answers, strict=True):
        assert answer == generate(model, [prompt], **settings)[0][: len(answer)]


def test_continuous_batching_gives_the_decoders_greedy_answers_and_repeatable_samples():
    model, settings = random_model(), {"max_new_tokens": 12, "end_tokens": ENDS, "temperature": 2.0}
    greedy = one_by_one(model, PROMPTS)
    first, again = (
        continuous.generate(model, PROMPTS * 2, seeds=[None] * 5 + [1] * 5, **settings) for _ in "ab"
    )
    assert first[:5] == greedy != first[5:] and first == again
    assert one_by_one(model, PROMPTS) == greedy


def test_continuous_batching_names_the_back_end_for_a_recurrent_model():
    with pytest.raises(UserError, match="generation: decoder"):
        continuous.generate(random_model("lfm2"), PROMPTS, max_new_tokens=2, end_tokens=ENDS, seeds=[0] * 5)


def test_only_plain_attention_takes_the_short_cut():
    plain = {kind for kind in ARCHITECTURES if has_plain_attention(random_model(kind))}
    assert {"llama", "qwen3"} <= plain <= {"llama", "qwen2", "qwen3", "gpt2"}


def test_lora_is_applied_and_the_model_is_left_as_it_was():
    lora = LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False, task_type="CAUSAL_LM")
    model = get_peft_model(random_model(), lora).train()
    before = {name: weight.clone() for name, weight in model.state_dict().items()}
    answers = generate(model, PROMPTS, max_new_tokens=12, end_tokens=ENDS)
    assert model.training
    assert all(torch.equal(weight, before[name]) for name, weight in model.state_dict().items())
    assert answers == one_by_one(model, PROMPTS) != one_by_one(random_model(), PROMPTS)


def test_bfloat16_weights_give_the_same_first_tokens():
    model = random_model().bfloat16()
    expected = [answer[:1] for answer in one_by_one(model, PROMPTS)]
    assert generate(model, PROMPTS, max_new_tokens=1, end_tokens=ENDS) == expected


def test_large_frozen_weights_give_the_same_products_but_for_rounding():
    model, inputs = torch.nn.Sequential(torch.nn.Linear(256, 300)), torch.randn(2, 3, 256)
    expected = model(inputs)
    with torch.no_grad(), frozen_linears(model):
        torch.testing.assert_close(model(inputs), expected, atol=2e-3, rtol=0)
    assert torch.equal(model(inputs), expected)


@pytest.mark.parametrize("kind", ["llama", "qwen3_5_text", "mamba"])
def test_an_answer_depends_on_its_seed_and_not_on_its_batch(kind):
    model, settings = random_model(kind), {"max_new_tokens": 12, "end_tokens": ENDS, "temperature": 1.5}
    together = generate(model, PROMPTS, seeds=[1, 2, 3, 4, 5], **settings)
    alone = [generate(model, [prompt], seeds=[seed], **settings)[0] for seed, prompt in enumerate(PROMPTS, 1)]
    assert together == alone
    assert together[1] != together[2]


def test_a_prompt_without_a_seed_is_answered_greedily():
    model, prompts = random_model(), PROMPTS[:1] * 2
    sampled, greedy = generate(
        model, prompts, max_new_tokens=12, end_tokens=ENDS, temperature=2, seeds=[1, None]
    )
    assert sampled != greedy == one_by_one(model, prompts)[0]


@pytest.mark.parametrize("kind", ["llama", "qwen3_5_text", "mamba"])
def test_the_caller_can_end_an_answer(kind):
    answers = generate(
        random_model(kind), PROMPTS, max_new_tokens=9, end_tokens=[], finished=lambda a: len(a) > 2
    )
    assert [len(answer) for answer in answers] == [3] * len(PROMPTS)


@pytest.mark.parametrize(
    ("temperature", "top_p", "top_k", "expected"),
    [
        (1.0, 1.0, 0, [0.1, 0.5, 0.0, 0.15, 0.25]),
        (0.5, 1.0, 0, [0.029, 0.725, 0.0, 0.065, 0.181]),
        (1.0, 1.0, 2, [0.0, 0.667, 0.0, 0.0, 0.333]),
        (1.0, 0.8, 0, [0.0, 0.556, 0.0, 0.167, 0.278]),
        (1.0, 0.8, 3, [0.0, 0.667, 0.0, 0.0, 0.333]),
    ],
)
def test_tokens_are_drawn_in_proportion(temperature, top_p, top_k, expected):
    draws = 4000
    logits = torch.tensor([0.1, 0.5, 0.0, 0.15, 0.25]).log().expand(draws, -1)
    counts = Counter(Sampler(temperature, top_p, top_k, [0]).pick(logits, [0] * draws))
    assert [counts[token] / draws for token in range(5)] == pytest.approx(expected, abs=0.025)
    assert all(expected[token] > 0 for token in counts)


def test_a_nucleus_may_be_wide():
    picks = Sampler(1.0, 0.9, 0, [0]).pick(-torch.arange(2000).expand(200, -1) / 1e4, [0] * 200)
    assert 1500 < max(picks) < 1800
