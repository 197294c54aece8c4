"""Today's models' own chat templates, as TRL ships them, on a tiny model."""

import asyncio
from datetime import date
from importlib.resources import files

import pytest
import transformers
from pydantic import ValidationError
from support.tiny_model import save_tiny_model, tiny_tokenizer

from ifforge.errors import UserError
from ifforge.llm.client import open_llm
from ifforge.llm.local import decoding
from ifforge.llm.local.identity import model_identity, reply_identity
from ifforge.llm.local.models import load_model
from ifforge.llm.local.templates import chat_text, chat_tokens, text_after_answer, with_arguments
from ifforge.llm.local.writer import Writer
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings, LocalSettings

THINKERS = ["qwen3", "qwen3_5_think", "qwen3_5_nothink", "qwen3_thinking_2507", "smollm3"]
THINKING = {"enable_thinking": True}


def template(name):
    return files("trl").joinpath(f"chat_templates/{name}.jinja").read_text("utf-8")


def tokenizer_with(name, **arguments):
    tokenizer = tiny_tokenizer()
    tokenizer.chat_template, tokenizer.bos_token = template(name), "<|start|>"
    return with_arguments(tokenizer, arguments)


@pytest.fixture(scope="module")
def thinker(tmp_path_factory):
    folder = save_tiny_model(tmp_path_factory.mktemp("thinker"), end_weight=1e-6)
    (folder / "chat_template.jinja").write_text(template("qwen3_5_think"), "utf-8")
    return folder


@pytest.mark.parametrize("name", THINKERS)
def test_an_answer_starts_inside_a_trace_only_if_thinking_is_asked_for(name):
    off, on = tokenizer_with(name), tokenizer_with(name, **THINKING)
    for text in (lambda one: chat_text(one, chat("Hi")), lambda one: text_after_answer(one, "More")):
        assert text(off).rstrip().endswith("<think>\n\n</think>") and text(on).endswith(
            "assistant\n<think>\n"
        )


@pytest.mark.parametrize("name", ["gemma3", "lfm2", "llama3_2"])
def test_a_model_that_cannot_think_is_not_made_to(name):
    assert chat_text(tokenizer_with(name), chat("Hi")) == chat_text(
        tokenizer_with(name, **THINKING), chat("Hi")
    )


@pytest.mark.parametrize(("name", "form"), [("llama3_2", "%d %b %Y"), ("smollm3", "%d %B %Y")])
def test_a_prompt_is_the_same_on_any_day(name, form):
    assert date(2026, 1, 1).strftime(form) in chat_text(tokenizer_with(name), chat("Hi"))


def test_arguments_reach_the_template_and_are_not_saved(tmp_path):
    tokenizer = tokenizer_with("llama3_2", date_string="Midsummer")
    assert "Midsummer" in chat_text(tokenizer, chat("Hi"))
    tokenizer.save_pretrained(tmp_path)
    assert not any("Midsummer" in file.read_text("utf-8") for file in tmp_path.iterdir())
    with pytest.raises(UserError, match="chat_template_kwargs"):
        chat_text(tokenizer_with("llama3_2", tokenize=True), chat("Hi"))


@pytest.mark.parametrize("special", [False, True])
@pytest.mark.parametrize("thought", ["the river</think> and on", "the river", "the river<|end|>"])
def test_a_trace_is_closed_and_is_never_part_of_the_answer(thinker, monkeypatch, thought, special):
    model, tokenizer = load_model(str(thinker))
    tokenizer.add_tokens(["</think>"] if special else [], special_tokens=True)
    asked, written = [], iter([thought, "a garden<|end|>"])

    def generate(model, prompts, *, max_new_tokens, **_):
        asked.append((tokenizer.decode(prompts[0]), max_new_tokens))
        return [tokenizer.encode(next(written))]

    monkeypatch.setattr(decoding, "generate", generate)
    writer = Writer(model, with_arguments(tokenizer, THINKING), LocalSettings(thinking_tokens=50))
    (tokens,) = writer.write([chat_tokens(writer.tokenizer, chat("Hi"))], [0], 7)
    assert writer.read(tokens) == ("a garden", True)
    assert [limit for _, limit in asked] == [50, 7]
    assert "".join(asked[1][0].split()).endswith("<think>theriver</think>")
    assert writer.read(tokenizer.encode("still thinking")) == ("", False)


def test_a_long_trace_leaves_the_answer_all_its_room(thinker, tmp_path):
    async def ask(request, **settings):
        settings = LlmSettings(model=str(thinker), **settings)
        async with open_llm(settings, tmp_path, None, "run") as llm:
            return await llm.complete(request)

    request, thinking = (
        Request(chat("Hi"), max_tokens=4),
        {"chat_template_kwargs": THINKING, "thinking_tokens": 20},
    )
    plain, thoughtful = asyncio.run(ask(request)), asyncio.run(ask(request, **thinking))
    assert len(plain.text.split()) == len(thoughtful.text.split()) == plain.completion_tokens == 4
    assert thoughtful.completion_tokens > 24 and not thoughtful.cached
    verdict = Request(chat("Hi"), options=["#", " river"])
    assert asyncio.run(ask(verdict, **thinking)).prompt_tokens == plain.prompt_tokens


def test_cached_replies_outlive_the_default_arguments_only_where_those_change_nothing(thinker, tmp_path):
    plain = save_tiny_model(tmp_path)
    assert reply_identity(LlmSettings(model=str(plain))) == model_identity(plain)
    assert reply_identity(LlmSettings(model=str(thinker))) != model_identity(thinker)


def test_the_trained_model_is_asked_with_the_recipes_arguments(make_recipe, thinker):
    recipe = make_recipe(train={"model": str(thinker), "chat_template_kwargs": THINKING, "sft": {}})
    assert recipe.fit_author.chat_template_kwargs == recipe.train.llm.chat_template_kwargs == THINKING


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"base_url": "http://127.0.0.1/v1", "chat_template_kwargs": THINKING}, "extra_body"),
        ({"chat_template_kwargs": {"enable_thinking": "false"}}, "true or false"),
    ],
)
def test_a_setting_that_would_do_nothing_or_the_opposite_is_refused(settings, advice):
    with pytest.raises(ValidationError, match=advice):
        LlmSettings(model="m", **settings)


def test_a_model_that_comes_only_with_its_vision_tower_loads_and_writes(tmp_path):
    tokenizer, size = tiny_tokenizer(), {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    size |= {"num_attention_heads": 2, "head_dim": 8}
    text = {"model_type": "mistral", "vocab_size": len(tokenizer), "num_key_value_heads": 2, **size}
    config = transformers.Mistral3Config(text_config=text, vision_config={"model_type": "pixtral", **size})
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    model, _ = load_model(str(tmp_path))
    assert len(decoding.generate(model, [[5, 6], [7]], max_new_tokens=3, end_tokens=[])[1]) == 3
