"""SFT, GRPO, export and answering, on a tiny model of each of today's architectures and its template."""

import re
from dataclasses import replace
from importlib.resources import files

import pytest
import torch
import transformers
from safetensors.torch import load_file
from support.tiny_model import tiny_tokenizer
from support.training import RESPONSE, job_for, make_row, mixed_rows, train_settings

from ifforge.llm.asking import with_llms
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.training.grpo.rollouts import RolloutRunner
from ifforge.training.grpo.run import train_grpo
from ifforge.training.policy import load_policy
from ifforge.training.sft import train_sft

SIZE = {
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.15,
}
LINEAR = {
    **dict.fromkeys(("linear_key_head_dim", "linear_value_head_dim"), 16),
    **dict.fromkeys(("linear_num_key_heads", "linear_num_value_heads"), 2),
}
MODELS = {
    "qwen3": ("qwen3", {}),
    "qwen3_5_text": ("qwen3_5_think", {"layer_types": ["linear_attention", "full_attention"], **LINEAR}),
    "gemma3_text": ("gemma3", {"layer_types": ["sliding_attention", "full_attention"], "sliding_window": 8}),
    "lfm2": ("lfm2", {"layer_types": ["conv", "full_attention"]}),
    "llama": ("llama3_2", {}),
}


VISION = {"hidden_size": 16, "intermediate_size": 16}
TOWERS = {
    "qwen3_5_text": ("qwen3_5", {**VISION, "depth": 1, "num_heads": 2, "out_hidden_size": 32}),
    "gemma3_text": ("gemma3", {**VISION, "num_hidden_layers": 1, "num_attention_heads": 2}),
    "mistral": ("mistral3", {**VISION, "num_hidden_layers": 1, "num_attention_heads": 2}),
}


def save_model(folder, kind):
    name, own = MODELS.get(kind, MODELS["llama"])
    tokenizer = tiny_tokenizer()
    tokenizer.chat_template = files("trl").joinpath(f"chat_templates/{name}.jinja").read_text("utf-8")
    tokenizer.bos_token = "<|start|>"
    marks = re.findall(r"<\|\w+\|>|<\w+_of_turn>|</?think>", tokenizer.chat_template)
    tokenizer.add_tokens(sorted(set(marks)), special_tokens=True)
    tokens = {"vocab_size": len(tokenizer), "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    config = transformers.AutoConfig.for_model(
        kind, **SIZE, **tokens, **own, num_key_value_heads=2, head_dim=8
    )
    transformers.set_seed(0)
    auto = transformers.AutoModelForCausalLM
    if kind in TOWERS:
        whole, vision = TOWERS[kind]
        config = transformers.AutoConfig.for_model(whole, text_config=config.to_dict(), vision_config=vision)
        auto = transformers.AutoModelForImageTextToText
    auto.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.mark.parametrize("kind", MODELS)
def test_it_learns_its_answer_takes_a_grpo_step_and_is_exported(make_recipe, tmp_path, kind):
    sft = {"epochs": 20, "learning_rate": 0.015, "rows_per_step": 2}
    grpo = {"steps": 1, "prompts_per_step": 2, "learning_rate": 1e-5, "temperature": 1.0}
    settings = train_settings(save_model(tmp_path / "base", kind), grpo, sft=sft, lora_rank=0, save_every=100)
    recipe, rows = make_recipe(**settings), mixed_rows(RESPONSE)[6:8]
    first = job_for(recipe, tmp_path / "sft", rows, "sft")
    train_sft(first)
    second = replace(job_for(recipe, tmp_path / "grpo", rows), model=str(first.out / "model"))
    train_grpo(second)
    llm, request = (
        LlmSettings(model=str(second.out / "model")),
        Request(chat(rows[0].task.task), max_tokens=24),
    )
    asked = with_llms(lambda asker: asker.ask(llm, request, lambda reply: reply.text), tmp_path, None, "run")
    assert (asked.value, asked.reply.truncated) == (RESPONSE, False)
    before, after = (
        load_file(folder / "model.safetensors") for folder in (tmp_path / "base", second.out / "model")
    )
    assert before.keys() == after.keys()


@pytest.mark.parametrize("kind", TOWERS)
@pytest.mark.parametrize("lora_rank", [0, 4])
def test_every_trained_weight_gets_a_gradient_from_text_as_ddp_demands(
    make_recipe, tmp_path, kind, lora_rank
):
    recipe = make_recipe(**train_settings(save_model(tmp_path / "base", kind), lora_rank=lora_rank))
    model, _ = load_policy(job_for(recipe, tmp_path, []))
    model(input_ids=torch.tensor([[5, 6, 7]], device=model.device)).logits.sum().backward()
    assert all(weight.grad is not None for weight in model.parameters() if weight.requires_grad)


def test_a_trace_has_its_own_room_and_is_never_graded(make_recipe, tmp_path):
    thinking = {"chat_template_kwargs": {"enable_thinking": True}, "thinking_tokens": 30}
    settings = train_settings(save_model(tmp_path / "base", "qwen3_5_text"), {"steps": 1}, **thinking)
    job = job_for(make_recipe(**settings), tmp_path, [])
    row, (model, tokenizer) = make_row(0), load_policy(job)
    runner = RolloutRunner(job, job.train.grpo, model, tokenizer, [row])
    for episode in runner.play([row] * 4, range(4), runner.decoder(1.0)):
        tokens = episode.transcript.completion
        after = tokens[tokens.index(tokenizer.convert_tokens_to_ids("</think>")) + 1 :]
        assert episode.replies[0].text == tokenizer.decode(after, skip_special_tokens=True).lstrip()
        assert len(after) <= 24 + 2 and len(after) < len(tokens) <= runner.turn_tokens
