import asyncio
import shutil

import pytest
from support.tiny_model import save_tiny_model

from ifforge.errors import UserError
from ifforge.llm.client import open_llm
from ifforge.llm.local.identity import model_identity
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings

decoding = pytest.importorskip("ifforge.llm.local.decoding")


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("tiny"), end_weight=1e-6)


@pytest.fixture
def ask(tmp_path):
    def ask(model, requests):
        async def gather():
            async with open_llm(LlmSettings(model=str(model), concurrency=3), tmp_path, None, "run") as llm:
                return await asyncio.gather(*map(llm.complete, requests))

        return asyncio.run(gather())

    return ask


def rivers(*counts):
    return [Request(chat(" river" * count), max_tokens=4) for count in counts]


def test_batches_go_by_length_and_each_is_cached_as_it_ends(ask, model, monkeypatch):
    batches, generate = [], decoding.generate

    def first_batch_only(loaded, prompts, **settings):
        batches.append(prompts)
        if len(batches) > 1:
            raise MemoryError
        return generate(loaded, prompts, **settings)

    requests = rivers(1, 30, 2, 31, 3, 32)
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(decoding, "generate", first_batch_only)
        ask(model, requests)
    replies = ask(model, requests)
    assert [reply.cached for reply in replies] == [False, True] * 3
    assert all(reply.truncated and reply.completion_tokens == 4 for reply in replies)


def test_a_stop_string_ends_a_plain_completion_early(ask, model):
    sampled = {"prompt": "the river", "temperature": 1.0, "seed": 3, "max_tokens": 30}
    (whole,) = ask(model, [Request(**sampled)])
    stop = " ".join(whole.text.split()[4:6])
    (stopped,) = ask(model, [Request(**sampled, stop=[stop])])
    assert stopped.text == whole.text[: whole.text.index(stop)]
    assert not stopped.truncated and stopped.completion_tokens < 10


def test_a_model_is_known_by_its_content_not_its_folder(ask, model, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    ask(model, rivers(1))
    assert ask(copy, rivers(1))[0].cached
    save_tiny_model(copy, seed=1)
    assert not ask(copy, rivers(1))[0].cached


def test_options_come_back_likeliest_first(ask, model):
    (reply,) = ask(model, [Request(chat("which"), options=["#", " river"])])
    assert reply.text == " river > #"


def test_a_prompt_beyond_the_context_is_refused_alone(ask, model):
    short, long = ask(model, rivers(1, 9000))
    assert short.text and "context" in long.refusal


def test_an_unknown_model_is_named():
    with pytest.raises(UserError, match="nobody/nothing"):
        model_identity("nobody/nothing")
