"""The overrides of TRL's private methods, against TRL itself."""

from functools import partial
from types import SimpleNamespace

import pytest
import torch
from datasets import Dataset
from peft import LoraConfig, get_peft_model
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

from ifforge.errors import UserError
from ifforge.llm.local.decoding import generate
from ifforge.llm.local.models import load_model
from ifforge.training.examples import IGNORED
from ifforge.training.grpo.replay import Replay
from ifforge.training.grpo.trainer import FastGrpoTrainer
from ifforge.training.prefix_tree import PrefixTree
from ifforge.training.sft_trainer import FastSftTrainer

PROMPTS = [[9, 8, 7, 20, 21]] * 4 + [[9, 8, 7, 30]] * 4 + [[9, 8, 40, 41, 42, 43]] * 4
COMPLETIONS = [[50, 51, 2], [50, 51, 52, 53, 2], [2], [50, 51, 2]] * 2 + [
    [60 + n] * (n + 3) for n in range(4)
]
REWARDS = [1.0, 0.0, 0.5, 0.5, 0.3, 0.3, 0.3, 0.3, 0.0, 1.0, 0.25, 0.0]


def roll_out(prompts, trainer):
    own = [[int(place != 1) for place in range(len(tokens))] for tokens in COMPLETIONS]
    return {"prompt_ids": PROMPTS, "completion_ids": COMPLETIONS, "env_mask": own, "logprobs": None}


def make_trainer(kind, tiny, folder, *, lora=True, rewards=REWARDS, **settings):
    model, tokenizer = load_model(tiny, device="cpu", dtype=torch.float32)
    if lora:
        torch.manual_seed(0)
        adapter = LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False, task_type="CAUSAL_LM")
        model = get_peft_model(model, adapter)
    defaults = {"per_device_train_batch_size": 12, "activation_checkpointing": False}
    config = GRPOConfig(
        folder,
        use_cpu=True,
        bf16=False,
        num_generations=4,
        max_steps=1,
        max_grad_norm=0,
        **defaults | settings,
    )
    return kind(
        model=model,
        processing_class=tokenizer,
        args=config,
        train_dataset=Dataset.from_dict({"prompt": list("abc")}),
        rollout_func=roll_out,
        reward_funcs=lambda **_: rewards,
    )


def loss_and_gradients(trainer):
    gradients = {}
    for name, weight in trainer.model.named_parameters():
        if weight.requires_grad:
            weight.register_post_accumulate_grad_hook(
                lambda w, name=name: gradients.update({name: w.grad.clone()})
            )
    return trainer.train().training_loss, gradients


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"lora": False, "temperature": 0.7},
        {"beta": 0.1},
        {
            "per_device_train_batch_size": 4,
            "gradient_accumulation_steps": 3,
            "activation_checkpointing": True,
        },
    ],
)
def test_loss_and_gradients_equal_those_of_trl(tiny, tmp_path, settings):
    expected_loss, expected = loss_and_gradients(make_trainer(GRPOTrainer, tiny, tmp_path, **settings))
    trainer = make_trainer(FastGrpoTrainer, tiny, tmp_path, **settings)
    loss, gradients = loss_and_gradients(trainer)
    assert trainer._scores_trees
    assert loss == pytest.approx(expected_loss, abs=1e-5) and abs(loss) > 1e-3
    assert all(gradient.any() for gradient in expected.values())
    torch.testing.assert_close(gradients, expected, rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize(
    ("tokens", "beta", "passes"), [(1000, 0.0, 1), (40, 0.0, 2), (40, 0.1, 4), (1, 0.1, 12)]
)
def test_passes_are_filled_by_real_tokens_and_give_trls_gradients(tiny, tmp_path, tokens, beta, passes):
    settings = {"per_device_train_batch_size": 1, "gradient_accumulation_steps": 12, "beta": beta}
    expected = loss_and_gradients(make_trainer(GRPOTrainer, tiny, tmp_path, **settings))
    trainer = make_trainer(partial(FastGrpoTrainer, tokens_per_pass=tokens), tiny, tmp_path, **settings)
    trainer._scores_trees, shapes = False, []

    def note(_, inputs):
        shapes.extend([inputs[0].shape] if torch.is_grad_enabled() else [])

    trainer.model.get_input_embeddings().register_forward_pre_hook(note)
    torch.testing.assert_close(loss_and_gradients(trainer), expected, rtol=1e-3, atol=1e-5)
    assert len(shapes) == passes and all(rows == 1 or rows * width <= tokens for rows, width in shapes)


def sft_step(kind, tiny, folder, weight=1.0, trees=True, **settings):
    examples = [
        {"input_ids": prompt + answer, "labels": [IGNORED] * len(prompt) + [answer[0], IGNORED, *answer[2:]]}
        for prompt, answer in zip(PROMPTS, COMPLETIONS, strict=True)
        if len(answer) > 2
    ]
    for example in examples:
        example["weights"] = [weight * (label != IGNORED) for label in example["labels"]]
    model, tokenizer = load_model(tiny, device="cpu", dtype=torch.float32)
    batches = {"per_device_train_batch_size": 5, "gradient_accumulation_steps": 2} | settings
    config = SFTConfig(
        folder, use_cpu=True, bf16=False, max_steps=1, max_grad_norm=0, remove_unused_columns=False, **batches
    )
    trainer = kind(model, config, train_dataset=Dataset.from_list(examples), processing_class=tokenizer)
    assert kind is SFTTrainer or settings or trainer._scores_trees
    trainer._scores_trees, sizes = trees and getattr(trainer, "_scores_trees", False), []
    model.get_input_embeddings().register_forward_pre_hook(lambda _, given: sizes.append(given[0].numel()))
    found = loss_and_gradients(trainer)
    assert max(sizes) <= (getattr(trainer, "_tokens_per_pass", 0) or 100)
    return found


@pytest.mark.parametrize(
    ("weight", "trees", "tokens"), [(1.0, True, 20), (1.0, False, 0), (3.0, True, 0), (3.0, False, 20)]
)
def test_the_sft_loss_and_gradients_are_those_of_trl_times_the_weight(tiny, tmp_path, weight, trees, tokens):
    loss, gradients = sft_step(SFTTrainer, tiny, tmp_path)
    expected = weight * loss, {name: weight * gradient for name, gradient in gradients.items()}
    found = sft_step(partial(FastSftTrainer, tokens_per_pass=tokens), tiny, tmp_path, weight, trees)
    torch.testing.assert_close(found, expected, rtol=1e-3, atol=1e-5)


def test_a_pass_made_only_to_keep_in_step_teaches_nothing(tiny, tmp_path, monkeypatch):
    expected = sft_step(SFTTrainer, tiny, tmp_path)
    monkeypatch.setattr("ifforge.training.sft_trainer.gather_object", lambda own: [*own, own[0] + 1])
    found = sft_step(partial(FastSftTrainer, tokens_per_pass=20), tiny, tmp_path)
    torch.testing.assert_close(found, expected, rtol=1e-3, atol=1e-5)


def test_trls_other_loss_is_applied_or_refused(tiny, tmp_path):
    ours, theirs = (sft_step(kind, tiny, tmp_path, loss_type="dft") for kind in (FastSftTrainer, SFTTrainer))
    torch.testing.assert_close(ours, theirs, rtol=1e-3, atol=1e-5)
    with pytest.raises(UserError, match="repetition_margin"):
        sft_step(partial(FastSftTrainer, margins=object()), tiny, tmp_path, loss_type="dft")


def test_a_repetition_margin_raises_the_loss_alike_with_and_without_trees(tiny, tmp_path):
    margin = SimpleNamespace(add=lambda logits, _, learnt, urges: logits[:, 60:].add_(2 * learnt[:, None]))
    tree, flat = (
        sft_step(partial(FastSftTrainer, margins=margin), tiny, tmp_path, 1.0, one) for one in (True, False)
    )
    torch.testing.assert_close(tree, flat, rtol=1e-3, atol=1e-5)
    assert tree[0] > sft_step(FastSftTrainer, tiny, tmp_path)[0] + 1


def test_replayed_answers_are_learnt_even_where_no_rollout_has_an_advantage(tiny, tmp_path):
    answers = [[50, 2], [60, 61, 62, 2], [70, 2]]
    examples = [
        {
            "input_ids": [9, 8, *one],
            "labels": [IGNORED] * 2 + one,
            "weights": [0, 0] + [1.0] * len(one),
            "urges": [],
        }
        for one in answers
    ]
    replay = Replay(examples, weight=0.25, per_turn=2)
    trainer = make_trainer(partial(FastGrpoTrainer, replay=replay), tiny, tmp_path, rewards=[0.5] * 12)
    with torch.no_grad():
        short, long, _ = (
            trainer.model(**{name: torch.tensor([one[name]]) for name in ("input_ids", "labels")}).loss.item()
            for one in examples
        )
    expected = 0.25 * (2 * short + 4 * long) / 6
    loss, gradients = loss_and_gradients(trainer)
    assert loss == pytest.approx(expected, rel=1e-4) and all(one.any() for one in gradients.values())


def test_a_step_without_spread_has_no_gradient(tiny, tmp_path):
    _, gradients = loss_and_gradients(make_trainer(FastGrpoTrainer, tiny, tmp_path, rewards=[0.5] * 12))
    assert gradients and not any(gradient.any() for gradient in gradients.values())


def test_trl_can_generate_for_prompts_that_differ(tiny, tmp_path):
    trainer = make_trainer(FastGrpoTrainer, tiny, tmp_path)
    settings = {"max_new_tokens": 5, "end_tokens": [2], "temperature": 1.0}
    answers = trainer.generate_with_trl(PROMPTS[2:6], seeds=[1, None, 2, None], **settings)
    assert len(answers) == 4 and all(len(answer) == 5 or answer[-1] == 2 for answer in answers)
    greedy = generate(trainer.model, PROMPTS[2:6], seeds=[None] * 4, **settings)
    assert answers[1::2] == greedy[1::2] and answers[::2] != greedy[::2]
    assert trainer.generate_with_trl([], seeds=[], **settings) == []
    assert len(trainer.generate_with_trl(PROMPTS * 3, seeds=range(36), **settings)) == 3 * len(PROMPTS)


def test_a_shared_prefix_is_stored_once():
    tree = PrefixTree()
    paths = [tree.add(tokens) for tokens in ([1, 2, 3], [1, 2, 4, 3], [1, 2])]
    assert paths == [[0, 1, 2], [0, 1, 3, 4], [0, 1]]
    assert (tree.tokens, tree.positions) == ([1, 2, 3, 4, 3], [0, 1, 2, 2, 3])
