"""A model in this process. Waiting requests run together, in batches of like length."""

import asyncio
import ctypes
import gc
import platform
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ifforge.llm.local.identity import model_identity
from ifforge.llm.local.models import chat_tokens, end_tokens, load_model
from ifforge.llm.request import Reply, Request
from ifforge.recipes.llm import LlmSettings

_one_model_at_a_time = threading.Lock()
_last_loaded: dict[str, tuple[Any, Any]] = {}


@dataclass(frozen=True)
class _Job:
    request: Request
    tokens: list[int]
    reply: asyncio.Future[Reply]


class LocalModel:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings = settings
        self._loaded: tuple[Any, Any] | None = None
        self._waiting: dict[Request, list[_Job]] = defaultdict(list)
        """By decoding settings, which a batch shares."""
        self._worker: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._worker:
            self._worker.cancel()
            await asyncio.wait([self._worker])

    async def generate(self, request: Request) -> Reply:
        # Loading blocks the event loop on purpose: all that wait then reach the first batch together.
        model, tokenizer = self._loaded = self._loaded or _load(self._settings.model)
        tokens = _encode(tokenizer, request)
        context = getattr(model.config, "max_position_embeddings", None)
        if context and len(tokens) >= context:
            return Reply("", refusal=f"a prompt of {len(tokens):,} tokens, in a context of {context:,}")
        job = _Job(request, tokens, asyncio.get_running_loop().create_future())
        self._waiting[_decoding_of(request)].append(job)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work(model, tokenizer))
        return await job.reply

    async def _work(self, model: Any, tokenizer: Any) -> None:
        while self._waiting:
            batch = self._next_batch(model)
            run_batch = _rank_options if batch[0].request.options else _write
            try:
                replies = await asyncio.to_thread(run_batch, model, tokenizer, batch)
            except Exception as error:
                for job in batch:
                    if not job.reply.done():
                        job.reply.set_exception(error)
            else:
                for job, reply in zip(batch, replies, strict=True):
                    if not job.reply.done():
                        job.reply.set_result(reply)
            # Lets the replies be cached before the next batch starts.
            await asyncio.sleep(0)

    def _next_batch(self, model: Any) -> list[_Job]:
        """The longest prompts of the fullest queue."""
        from ifforge.llm.local.memory import rows_that_fit

        decoding = max(self._waiting, key=lambda key: len(self._waiting[key]))
        queue = self._waiting[decoding]
        queue.sort(key=lambda job: len(job.tokens))
        size = rows_that_fit(model, len(queue[-1].tokens), decoding.max_tokens)
        batch = [queue.pop() for _ in range(min(len(queue), size, self._settings.concurrency or size))]
        if not queue:
            del self._waiting[decoding]
        return batch


def _decoding_of(request: Request) -> Request:
    stop, options = tuple(request.stop), tuple(request.options)
    return replace(request, messages=(), prompt=None, seed=None, stop=stop, options=options)


def _load(name: str) -> tuple[Any, Any]:
    """Keeps the last model, as a judge is opened anew at every training step."""
    identity = model_identity(name)
    with _one_model_at_a_time:
        if identity not in _last_loaded:
            _last_loaded.clear()
            model, tokenizer = load_model(name)
            from ifforge.llm.local.memory import footprint

            footprint(model)  # Measured now, while no batch is running.
            _last_loaded[identity] = model, tokenizer
        return _last_loaded[identity]


def unload_model() -> None:
    """Gives the kept model's memory back to the system, for a training process to use."""
    if not _last_loaded:
        return
    import torch

    _last_loaded.clear()
    gc.collect()
    torch.cuda.empty_cache()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _encode(tokenizer: Any, request: Request) -> list[int]:
    if request.prompt is not None:
        return tokenizer(request.prompt)["input_ids"]
    return chat_tokens(tokenizer, list(request.messages))


def _write(model: Any, tokenizer: Any, batch: list[_Job]) -> list[Reply]:
    from ifforge.llm.local.decoding import generate

    shared, ends = batch[0].request, end_tokens(model, tokenizer)
    with _one_model_at_a_time:
        outputs = generate(
            model,
            [job.tokens for job in batch],
            max_new_tokens=shared.max_tokens,
            end_tokens=ends,
            temperature=shared.temperature,
            top_p=shared.top_p,
            top_k=shared.top_k or 0,
            seeds=[job.request.seed or 0 for job in batch],
            batch_size=len(batch),
            finished=partial(_has_stopped, tokenizer, shared.stop) if shared.stop else None,
        )
    replies = []
    for job, output in zip(batch, outputs, strict=True):
        ended = bool(output) and output[-1] in ends
        text = tokenizer.decode(output[:-1] if ended else output, skip_special_tokens=True)
        cut = min((text.index(stop) for stop in shared.stop if stop in text), default=None)
        replies.append(Reply(text[:cut], not ended and cut is None, len(job.tokens), len(output)))
    return replies


def _has_stopped(tokenizer: Any, stops: Sequence[str], tokens: list[int]) -> bool:
    """A token is at least a byte, so a new stop string lies within that many of the last."""
    tail = tokenizer.decode(tokens[-max(len(stop.encode()) for stop in stops) :])
    return any(stop in tail for stop in stops)


def _rank_options(model: Any, tokenizer: Any, batch: list[_Job]) -> list[Reply]:
    """One pass over the prompt, and a readable reply even from a model too small to keep to a format."""
    import torch

    options = batch[0].request.options
    first_tokens = [tokenizer.encode(option, add_special_tokens=False)[0] for option in options]
    replies = []
    with _one_model_at_a_time, torch.no_grad():
        for job in batch:
            prompt = torch.tensor([job.tokens], device=model.device)
            scores = model(input_ids=prompt, logits_to_keep=1).logits[0, -1, first_tokens]
            order = scores.argsort(descending=True, stable=True).tolist()
            replies.append(Reply(" > ".join(options[index] for index in order), False, len(job.tokens), 1))
    return replies
