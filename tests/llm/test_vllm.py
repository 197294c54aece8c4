"""vLLM as a back end, against a stand-in with the signatures of vLLM 0.35."""

import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest
from support.tiny_model import save_tiny_model

from ifforge.errors import UserError
from ifforge.llm.asking import with_llms
from ifforge.llm.local import backend, decoding, graphs, vllm_engine
from ifforge.llm.local.models import load_model
from ifforge.llm.local.writer import Writer
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings, LocalSettings


@dataclass
class SamplingParams:
    temperature: float
    top_p: float
    top_k: int
    seed: int
    max_tokens: int
    stop_token_ids: list[int]
    ignore_eos: bool
    detokenize: bool


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return str(save_tiny_model(tmp_path_factory.mktemp("tiny")))


@pytest.fixture
def events(monkeypatch):
    events = []

    class LLM:
        def __init__(self, model, *, dtype, gpu_memory_utilization, max_model_len, generation_config):
            events.append("start")
            self.model = load_model(model)[0]
            self.llm_engine = SimpleNamespace(
                engine_core=SimpleNamespace(shutdown=lambda: events.append("stop"))
            )

        def generate(self, prompts, sampling_params, *, use_tqdm):
            events.append("generate")
            answers = map(self.answer, prompts, sampling_params)
            return [SimpleNamespace(outputs=[SimpleNamespace(token_ids=tuple(one))]) for one in answers]

        def answer(self, prompt, own):
            sampling = {name: getattr(own, name) for name in ("temperature", "top_p", "top_k")}
            limits = {"max_new_tokens": own.max_tokens, "end_tokens": own.stop_token_ids, "seeds": [own.seed]}
            return decoding.generate(self.model, [prompt["prompt_token_ids"]], **sampling, **limits)[0]

    monkeypatch.setitem(sys.modules, "vllm", SimpleNamespace(LLM=LLM, SamplingParams=SamplingParams))
    monkeypatch.setattr(vllm_engine, "_is_installed", lambda _: True)
    monkeypatch.setattr(vllm_engine, "_share_of_gpu", lambda _: 0.5)
    monkeypatch.setattr(vllm_engine, "_CACHE_BYTES", 0)
    monkeypatch.setenv("VLLM_NO_USAGE_STATS", "1")
    yield events
    vllm_engine.stop()


def ask(folder, request, **settings):
    llm = LlmSettings(**settings)
    return with_llms(
        lambda asker: asker.ask(llm, request, lambda reply: reply.text), folder, None, "run"
    ).reply


def test_it_answers_requests_and_stops_with_its_model(events, tiny, tmp_path):
    request = Request(chat("Write."), temperature=0.9, top_k=30, seed=5, max_tokens=30, stop=("e",))
    expected = ask(tmp_path, request, model=tiny, generation="decoder")
    assert not events
    assert ask(tmp_path, request, model=tiny, generation="vllm") == expected
    backend.unload_model()
    assert events == ["start", "generate", "stop"]


def test_by_default_it_starts_for_a_large_batch_and_never_for_a_policy(events, tiny, monkeypatch):
    monkeypatch.setattr(vllm_engine, "WORTH_STARTING", 6)
    monkeypatch.setattr(graphs, "can_run", lambda _: True)
    monkeypatch.setattr(graphs, "generate", lambda *_, **__: events.append("graphs") or [[2]])
    writer = Writer(*load_model(tiny), LocalSettings())
    for one, tokens in ((writer, 5), (replace(writer, is_training=True), 6), (writer, 6), (writer, 5)):
        one.write([[5, 6]], [None], tokens)
    assert events == ["graphs", "graphs", "start", "generate", "generate"]


def test_by_default_it_is_passed_over_if_it_fails_or_does_not_fit(events, tiny, monkeypatch, caplog):
    def fail(*_, **__):
        events.append("failed")
        raise RuntimeError("Engine core initialization failed.")

    sys.modules["vllm"].LLM = fail
    writer = Writer(*load_model(tiny), LocalSettings())
    with monkeypatch.context() as patch:
        patch.setattr(vllm_engine, "_CACHE_BYTES", 2**50)
        assert writer.write([[5, 6]], [None], 3) and not events
    assert writer.write([[5, 6]], [None], 3) == writer.write([[5, 6]], [None], 3)
    assert events == ["failed"] and "initialization failed" in caplog.text
    with pytest.raises(UserError, match="vLLM can't run"):
        replace(writer, settings=LocalSettings(generation="vllm")).write([[5, 6]], [None], 3)


def test_without_it_the_extra_is_named(tiny, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "vllm", None)
    with pytest.raises(UserError, match=r"pip install ..\[vllm\]"):
        ask(tmp_path, Request(chat("Write.")), model=tiny, generation="vllm")
