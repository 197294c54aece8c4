"""Generation on a GPU, where launching a token's two thousand small kernels takes longer than running them.

A whole step, sampling included, is recorded as a CUDA graph and replayed. The host looks only now and then.
"""

import logging
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any
from weakref import WeakKeyDictionary

import torch
from transformers import DynamicLayer, cache_utils

from ifforge.errors import UserError
from ifforge.llm.local import memory
from ifforge.llm.local.decoding import IsOver, PaddedBatch, Tokens, ending, has_only, standing_still
from ifforge.llm.local.models import working_dtype
from ifforge.llm.local.sampling import Sampler
from ifforge.llm.local.spans import SpanBatch, span_attention

STEPS_UNSEEN = 16
FEWEST_ROWS = 32
"""A smaller batch is no faster, so it isn't worth a new graph."""
_LAYERS = (DynamicLayer, cache_utils.DynamicSlidingWindowLayer, cache_utils.LinearAttentionLayer)
_ROUNDING = 0.1

_log = logging.getLogger("ifforge.llm")
_agreeing = WeakKeyDictionary[Any, bool]()


def generate(
    model: Any,
    prompts: list[Tokens],
    *,
    max_new_tokens: int,
    end_tokens: Sequence[int],
    seeds: Sequence[int | None],
    temperature: float = 0.0,
    top_p: float = 1.0,
    top_k: int = 0,
    finished: IsOver | None = None,
) -> list[Tokens]:
    """As `decoding.generate`, and with the same draws."""
    if not can_run(model):
        raise UserError(
            f"`generation: graphs` can't run {model.config.model_type} on {model.device.type}. It needs "
            "a GPU, Triton, and a model with the usual kinds of attention. Use `generation: decoder`."
        )
    is_over = ending(end_tokens, max_new_tokens, finished)
    answers: dict[int, Tokens] = {}
    with standing_still(model):
        batches = list(_batches(model, prompts, max_new_tokens))
        for batch in batches:
            sampler = Sampler(temperature, top_p, top_k, [seeds[index] for index in batch])
            try:
                new = _decode(model, [prompts[index] for index in batch], max_new_tokens, is_over, sampler)
                answers.update(zip(batch, new, strict=True))
            except torch.OutOfMemoryError:  # Another process took what was free.
                if len(batch) == 1:
                    raise
                batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return [answers[index] for index in range(len(prompts))]


def can_run(model: Any) -> bool:
    if not _has_kernel(model.device):
        return False
    if model not in _agreeing:
        config = model.config.get_text_config()
        is_usual = config._attn_implementation == "sdpa" and not getattr(config, "attention_chunk_size", None)
        _agreeing[model] = is_usual and has_only(model, _LAYERS) and _agrees(model)
    return _agreeing[model]


def _has_kernel(device: torch.device) -> bool:
    return device.type == "cuda" and find_spec("triton") is not None


def _agrees(model: Any) -> bool:
    """Architectures use their cache in ways that no setting shows, so one token is read both ways."""
    with standing_still(model):
        expected = PaddedBatch(model).read([[3, 4, 5, 6]]).float()
        try:
            batch = SpanBatch(model, [[3, 4, 5]], room=1)
            with span_attention(model):
                found = batch.read(torch.tensor([6], device=model.device))
        except Exception:
            _log.warning("CUDA graphs can't run %s.", model.config.model_type, exc_info=True)
            return False
    return bool((found - expected).norm() < _ROUNDING * expected.norm())


def _batches(model: Any, prompts: list[Tokens], room: int) -> Iterator[list[int]]:
    needs, spare = memory.footprint(model), memory.spare_bytes(model)
    per_token = needs.numbers_per_token * working_dtype(model).itemsize
    batch, used = list[int](), 0
    for index in sorted(range(len(prompts)), key=lambda index: (len(prompts[index]), prompts[index])):
        size = needs.logits + needs.states + per_token * (len(prompts[index]) + room)
        if batch and (used + size > spare or len(batch) == memory.MOST_ROWS["cuda"]):
            yield batch
            batch, used = [], 0
        batch.append(index)
        used += size
    if batch:
        yield batch


def _decode(model: Any, prompts: list[Tokens], limit: int, is_over: IsOver, sampler: Sampler) -> list[Tokens]:
    batch, device = SpanBatch(model, prompts, room=limit), model.device
    draws = sampler.draws(range(len(prompts)), limit).to(device)
    written = torch.zeros(len(prompts), limit, dtype=torch.long, device=device)
    written[:, 0] = sampler.choose(batch.first_logits, draws[:, :1])
    last = torch.zeros(1, dtype=torch.long, device=device)

    def step() -> None:
        logits = batch.read(written.index_select(1, last)[:, 0])
        last.add_(1)
        written.index_copy_(1, last, sampler.choose(logits, draws.index_select(1, last))[:, None])

    answers: list[Tokens] = [[] for _ in prompts]
    live = dict(enumerate(answers))  # By row.
    seen, made, replay = 0, 1, _Replay(step, device)
    with span_attention(model):
        while True:
            new = written[:, seen:made].tolist()
            over = [row for row, answer in live.items() if _extend(answer, new[row], is_over)]
            for row in over:
                del live[row]
            if not live:
                return answers
            if over:
                batch.rest(torch.tensor(over, device=device))
            if len(written) >= max(2 * len(live), FEWEST_ROWS + 1):
                rows, replay = torch.tensor(list(live), device=device), _Replay(step, device)
                batch.keep(rows)
                written, draws, live = written[rows], draws[rows], dict(enumerate(live.values()))
            seen, made = made, min(made + STEPS_UNSEEN, limit)
            for _ in range(made - seen):
                replay()


def _extend(answer: Tokens, tokens: Tokens, is_over: IsOver) -> bool:
    """Whether the answer ends within those tokens."""
    for token in tokens:
        answer.append(token)
        if is_over(answer):
            return True
    return False


class _Replay:
    """Records a step once it has run without waiting for the GPU, which some models never do."""

    def __init__(self, step: Callable[[], None], device: torch.device) -> None:
        self._step, self._stream = step, _capture_stream(device) if device.type == "cuda" else None
        self._graph: torch.cuda.CUDAGraph | None = None

    def __call__(self) -> None:
        if self._graph:
            self._graph.replay()
        elif self._stream is None:
            self._step()
        elif not _waits(self._step):
            self._graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(self._graph, stream=self._stream, capture_error_mode="thread_local"):
                self._step()


@cache
def _capture_stream(device: torch.device) -> torch.cuda.Stream:
    """Torch's own belongs to whichever GPU a process used first."""
    return torch.cuda.Stream(device)


def _waits(step: Callable[[], None]) -> bool:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        torch.cuda.set_sync_debug_mode("warn")
        try:
            step()
        finally:
            torch.cuda.set_sync_debug_mode("default")
    return any("called a synchronizing" in str(warning.message) for warning in caught)
