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
from typing import TYPE_CHECKING, Any

from ifforge.llm.local.identity import model_identity
from ifforge.llm.local.models import load_model
from ifforge.llm.local.templates import chat_tokens, with_arguments
from ifforge.llm.request import Reply, Request
from ifforge.recipes.llm import LlmSettings

if TYPE_CHECKING:
    from ifforge.llm.local.writer import Writer

_one_model_at_a_time = threading.Lock()
_last_loaded: dict[tuple[str, bool], tuple[Any, Any]] = {}


@dataclass(frozen=True)
class _Job:
    request: Request
    tokens: list[int]
    reply: asyncio.Future[Reply]


class LocalModel:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings = settings
        self._writers: dict[bool, Writer] = {}
        """For answers, and for requests that leave no room for a trace."""
        self._waiting: dict[Request, list[_Job]] = defaultdict(list)
        """By decoding settings, which a batch shares."""
        self._worker: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._worker:
            self._worker.cancel()
            await asyncio.wait([self._worker])

    async def generate(self, request: Request) -> Reply:
        # Loading blocks the event loop on purpose: all that wait then reach the first batch together.
        writer = self._writer(request)
        tokens = _encode(writer.tokenizer, request)
        context = getattr(writer.model.config.get_text_config(), "max_position_embeddings", None)
        if context and len(tokens) >= context:
            return Reply("", refusal=f"a prompt of {len(tokens):,} tokens, in a context of {context:,}")
        job = _Job(request, tokens, asyncio.get_running_loop().create_future())
        self._waiting[_decoding_of(request)].append(job)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await job.reply

    def _writer(self, request: Request) -> "Writer":
        direct = bool(request.options) or request.prompt is not None
        if direct not in self._writers:
            model, tokenizer = _load(self._settings.model, self._settings.precision == "int8")
            from ifforge.llm.local.writer import Writer

            arguments = self._settings.chat_template_kwargs | ({"enable_thinking": False} if direct else {})
            self._writers[direct] = Writer(model, with_arguments(tokenizer, arguments), self._settings)
        return self._writers[direct]

    async def _work(self) -> None:
        while self._waiting:
            batch = self._next_batch()
            run_batch = _rank_options if batch[0].request.options else _write
            try:
                replies = await asyncio.to_thread(run_batch, self._writer(batch[0].request), batch)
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

    def _next_batch(self) -> list[_Job]:
        """The longest prompts of the fullest queue."""
        from ifforge.llm.local.memory import MOST_ROWS, rows_that_fit

        decoding = max(self._waiting, key=lambda key: len(self._waiting[key]))
        queue = self._waiting[decoding]
        queue.sort(key=lambda job: len(job.tokens))
        writer = self._writer(decoding)
        needs = len(queue[-1].tokens), writer.trace_tokens + decoding.max_tokens
        # A GPU's back ends divide a batch by their own use of memory.
        size = rows_that_fit(writer.model, *needs) if writer.model.device.type == "cpu" else MOST_ROWS["cuda"]
        batch = [queue.pop() for _ in range(min(len(queue), size, self._settings.concurrency or size))]
        if not queue:
            del self._waiting[decoding]
        return batch


def _decoding_of(request: Request) -> Request:
    stop, options = tuple(request.stop), tuple(request.options)
    prompt = None if request.prompt is None else ""
    return replace(request, messages=(), prompt=prompt, seed=None, stop=stop, options=options)


def _load(name: str, int8: bool) -> tuple[Any, Any]:
    """Keeps the last model, as a judge is opened anew at every training step."""
    identity = model_identity(name), int8
    with _one_model_at_a_time:
        if identity not in _last_loaded:
            unload_model()
            model, tokenizer = load_model(name)
            from ifforge.llm.local.frozen import freeze
            from ifforge.llm.local.memory import footprint

            freeze(model, int8=int8)  # Once, and not for each batch.
            footprint(model)  # Measured now, while no batch is running.
            _last_loaded[identity] = model, tokenizer
        return _last_loaded[identity]


def unload_model() -> None:
    """Gives the kept model's memory back to the system, for a training process to use."""
    if not _last_loaded:
        return
    from ifforge.llm.local import vllm_engine

    vllm_engine.stop()
    _last_loaded.clear()
    give_back_memory()


def give_back_memory() -> None:
    import torch

    gc.collect()
    torch.cuda.empty_cache()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _encode(tokenizer: Any, request: Request) -> list[int]:
    if request.prompt is not None:
        return tokenizer(request.prompt)["input_ids"]
    return chat_tokens(tokenizer, list(request.messages))


def _write(writer: "Writer", batch: list[_Job]) -> list[Reply]:
    shared = batch[0].request
    with _one_model_at_a_time:
        outputs = writer.write(
            [job.tokens for job in batch],
            [job.request.seed or 0 for job in batch],
            shared.max_tokens,
            partial(_has_stopped, writer.tokenizer, shared.stop) if shared.stop else None,
            temperature=shared.temperature,
            top_p=shared.top_p,
            top_k=shared.top_k or 0,
        )
    replies = []
    for job, output in zip(batch, outputs, strict=True):
        text, ended = writer.read(output)
        cut = min((text.index(stop) for stop in shared.stop if stop in text), default=None)
        replies.append(Reply(text[:cut], not ended and cut is None, len(job.tokens), len(output)))
    return replies


def _has_stopped(tokenizer: Any, stops: Sequence[str], tokens: list[int]) -> bool:
    """A token is at least a byte, so a new stop string lies within that many of the last."""
    tail = tokenizer.decode(tokens[-max(len(stop.encode()) for stop in stops) :])
    return any(stop in tail for stop in stops)


def _rank_options(writer: "Writer", batch: list[_Job]) -> list[Reply]:
    """One pass over the prompt, and a readable reply even from a model too small to keep to a format."""
    import torch

    model, tokenizer, options = writer.model, writer.tokenizer, batch[0].request.options
    first_tokens = [tokenizer.encode(option, add_special_tokens=False)[0] for option in options]
    replies = []
    with _one_model_at_a_time, torch.no_grad():
        for job in batch:
            prompt = torch.tensor([job.tokens], device=model.device)
            scores = model(input_ids=prompt, logits_to_keep=1).logits[0, -1, first_tokens]
            order = scores.argsort(descending=True, stable=True).tolist()
            replies.append(Reply(" > ".join(options[index] for index in order), False, len(job.tokens), 1))
    return replies
