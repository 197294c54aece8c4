"""The GPU's decoder. Without a GPU nothing is recorded, and plain torch stands in for the kernel."""

import sys
from types import SimpleNamespace

import pytest
import torch
import transformers
from support.architectures import ARCHITECTURES, ENDS, PROMPTS, random_model

from ifforge.errors import UserError
from ifforge.llm.local import continuous, decoding, graphs, memory, spans
from ifforge.llm.local.norms import fuse_norms

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
needs_a_gpu = pytest.mark.skipif(DEVICE == "cpu", reason="needs a GPU")


def attend_plainly(query, keys, values, ends, lengths, window, scale):
    def row(asking, end, length):
        seen = (part[end - min(length, window) : end].transpose(0, 1).float() for part in (keys, values))
        return torch.nn.functional.scaled_dot_product_attention(
            asking[:, None].float(), *seen, scale=scale, enable_gqa=True
        )[:, 0]

    return torch.stack(list(map(row, query, ends.tolist(), lengths.tolist()))).to(query.dtype)


@pytest.fixture(autouse=True)
def _kernel(monkeypatch):
    if DEVICE == "cpu":
        kernel = SimpleNamespace(attend=attend_plainly)
        monkeypatch.setitem(sys.modules, "ifforge.llm.local.span_kernel", kernel)
        monkeypatch.setattr(graphs, "_has_kernel", lambda _: True)


@pytest.fixture
def often(monkeypatch):
    """Makes five short prompts take several passes to read, and their batch shrink more than once."""
    monkeypatch.setattr(spans, "PREFILL_TOKENS", 15)
    monkeypatch.setattr(graphs, "STEPS_UNSEEN", 3)
    monkeypatch.setattr(graphs, "FEWEST_ROWS", 1)


@pytest.mark.parametrize("kind", ["llama", "qwen3", "mistral", "lfm2", "gemma3_text", "qwen3_5_text"])
def test_answers_equal_those_of_the_plain_decoder(kind, often):
    model = random_model(kind).to(DEVICE)
    settings = {"max_new_tokens": 14, "end_tokens": ENDS, "temperature": 1.5, "seeds": [1, 2, None, 4, 5]}
    answers = graphs.generate(model, PROMPTS, **settings)
    assert answers == decoding.generate(model, PROMPTS, **settings)
    assert len(set(map(len, answers))) > 1


@pytest.mark.parametrize("kind", ["gemma3_text", "qwen3_5_text"])
def test_a_model_with_a_vision_tower_is_run(kind):
    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    vision |= {"depth": 1, "num_heads": 2, "out_hidden_size": 32}
    config = transformers.AutoConfig.for_model(
        kind.removesuffix("_text"), text_config=ARCHITECTURES[kind], vision_config=vision
    )
    assert graphs.can_run(transformers.AutoModelForImageTextToText.from_config(config).eval().to(DEVICE))


def test_the_caller_can_end_an_answer_and_batches_shrink_to_the_memory(monkeypatch):
    model, sizes = random_model().to(DEVICE), []
    settings = {"max_new_tokens": 9, "end_tokens": [], "seeds": [0] * 5, "finished": lambda new: len(new) > 2}
    expected = decoding.generate(model, PROMPTS, **settings)
    monkeypatch.setattr(memory, "spare_bytes", lambda _: 2 * memory.footprint(model).of(0, 18))
    model.register_forward_hook(lambda _, __, output: sizes.append(len(output.logits)))
    assert graphs.generate(model, PROMPTS, **settings) == expected and max(sizes) == 2


def test_a_batch_that_runs_out_of_memory_is_halved():
    def refuse(_, __, output):
        if len(output.logits) > 2:
            raise torch.OutOfMemoryError

    model = random_model().to(DEVICE)
    settings = {"max_new_tokens": 5, "end_tokens": [], "temperature": 1.5, "seeds": range(5)}
    expected = graphs.generate(model, PROMPTS, **settings)
    model.register_forward_hook(refuse)
    assert graphs.generate(model, PROMPTS, **settings) == expected


@pytest.mark.parametrize("kind", ["qwen3", "gemma3_text", "qwen3_5_text"])
def test_fused_norms_give_the_same_logits(kind):
    model, tokens = random_model(kind).to(DEVICE), torch.tensor(PROMPTS[:1], device=DEVICE)
    norms = [module for module in model.modules() if type(module).__name__.endswith("RMSNorm")]
    with torch.no_grad():
        for norm in norms:
            norm.weight.uniform_(0.1, 0.9)
        expected = model(tokens).logits
        fuse_norms(model)
        torch.testing.assert_close(model(tokens).logits, expected, atol=0.02, rtol=0)
    assert all("forward" in vars(norm) for norm in norms)


@pytest.mark.parametrize("kind", ["bloom", "mamba"])
def test_a_model_that_it_cannot_run_is_named(kind):
    with pytest.raises(UserError, match=f"can't run {kind}"):
        graphs.generate(
            random_model(kind).to(DEVICE), PROMPTS, max_new_tokens=2, end_tokens=[], seeds=[0] * 5
        )


@needs_a_gpu
@pytest.mark.parametrize(
    ("dtype", "heads", "size", "window"),
    [(torch.bfloat16, 4, 128, 999), (torch.bfloat16, 8, 256, 70), (torch.float32, 6, 40, 999)],
)
def test_the_kernel_attends_as_torch_does(dtype, heads, size, window):
    from ifforge.llm.local.span_kernel import attend

    torch.manual_seed(0)
    query, keys, values = (
        torch.randn(*shape, size, dtype=dtype, device=DEVICE) for shape in ((4, heads), (600, 2), (600, 2))
    )
    ends, lengths = torch.tensor([[1, 80, 200, 600], [1, 64, 65, 333]], device=DEVICE).unbind()
    given = query, keys, values, ends, lengths, window, size**-0.5
    torch.testing.assert_close(attend(*given), attend_plainly(*given), atol=0.02, rtol=0.02)


@needs_a_gpu
@pytest.mark.parametrize("kind", ["qwen3", "lfm2", "gemma3_text", "qwen3_5_text"])
@pytest.mark.parametrize("sampling", [{}, {"top_k": 20, "top_p": 0.95}, {"top_p": 0.9}])
def test_steps_are_replayed_and_not_run_anew(kind, sampling):
    model, calls = random_model(kind).to(DEVICE), []
    fuse_norms(model)
    model.register_forward_hook(lambda *_: calls.append(1))
    settings = {"max_new_tokens": 60, "end_tokens": [], "temperature": 1.0, "seeds": range(5)}
    with torch.autocast("cuda", torch.bfloat16, cache_enabled=False):
        answers = graphs.generate(model, PROMPTS, **settings, **sampling)
    assert {len(answer) for answer in answers} == {60} and len(calls) < 12


@needs_a_gpu
def test_continuous_batching_gives_the_same_greedy_answers():
    model = random_model("qwen3").to(DEVICE)
    settings = {"max_new_tokens": 12, "end_tokens": ENDS, "seeds": [None] * 5}
    assert continuous.generate(model, PROMPTS, **settings) == graphs.generate(model, PROMPTS, **settings)
