"""A local model's answers. All generation goes through here, and here its back end is chosen."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import torch

from ifforge.llm.local import continuous, decoding, graphs, vllm_engine
from ifforge.llm.local.decoding import IsOver, Tokens
from ifforge.llm.local.models import best_dtype, end_tokens
from ifforge.llm.local.templates import open_trace
from ifforge.recipes.llm import LocalSettings

BACK_ENDS = {"decoder": decoding, "graphs": graphs, "continuous": continuous, "vllm": vllm_engine}


@dataclass(frozen=True)
class Writer:
    model: Any
    tokenizer: Any
    """With the arguments that the prompts were made with."""
    settings: LocalSettings
    is_training: bool = False
    """Its weights then change, which a vLLM of our own wouldn't see."""
    through_trl: Callable[..., list[Tokens]] | None = None
    """Only TRL can run sharded weights, or keep vLLM's copy of them up to date."""

    @cached_property
    def end_tokens(self) -> list[int]:
        return end_tokens(self.model, self.tokenizer)

    @property
    def trace_tokens(self) -> int:
        """The most that may come before an answer."""
        return self.settings.thinking_tokens + len(self._closing) if self._closing else 0

    def write(
        self,
        prompts: list[Tokens],
        seeds: Sequence[int | None],
        max_new_tokens: int,
        finished: IsOver | None = None,
        **sampling: Any,
    ) -> list[Tokens]:
        """The new tokens for each prompt: a closed trace if the model thinks, and then the answer."""
        generate: Callable[..., list[Tokens]] = partial(self._generate, **sampling)
        traces: list[Tokens] = [[] for _ in prompts]
        if marks := open_trace(self.tokenizer):
            mark = self._encoded(marks.closes.strip())
            ends = self.end_tokens + (mark if len(mark) == 1 else [])
            thoughts = generate(
                prompts, max_new_tokens=self.settings.thinking_tokens, end_tokens=ends, seeds=seeds
            )
            traces = list(map(self._closed, thoughts))
            # The answer mustn't replay the trace's random draws.
            seeds = [None if seed is None else seed + 1 for seed in seeds]
        prompts = [prompt + trace for prompt, trace in zip(prompts, traces, strict=True)]
        answers = generate(
            prompts, max_new_tokens=max_new_tokens, end_tokens=self.end_tokens, seeds=seeds, finished=finished
        )
        return [trace + answer for trace, answer in zip(traces, answers, strict=True)]

    def read(self, tokens: Tokens) -> tuple[str, bool]:
        """The answer without its trace, and whether the model ended it."""
        ended = bool(tokens) and tokens[-1] in self.end_tokens
        answer = tokens[self._trace_end(tokens) or len(tokens) :] if self._closing else tokens
        text = self.tokenizer.decode(answer[:-1] if ended else answer, skip_special_tokens=True)
        return text.lstrip() if self._closing else text, ended

    def _generate(self, prompts: list[Tokens], **settings: Any) -> list[Tokens]:
        if self.through_trl:
            return self.through_trl(prompts, **settings)
        # Weights that are trained directly are in float32, which a GPU multiplies far more slowly.
        narrows = self.model.device.type == "cuda" and self.model.dtype == torch.float32 != best_dtype()
        with (
            torch.cuda.device_of(next(self.model.parameters())),  # A new thread starts on the first GPU.
            torch.autocast("cuda", torch.bfloat16, cache_enabled=False) if narrows else nullcontext(),
        ):
            back_end = BACK_ENDS[self._chosen(len(prompts) * settings["max_new_tokens"])]
            return back_end.generate(self.model, prompts, **settings)

    def _chosen(self, tokens: int) -> str:
        if self.settings.generation != "auto":
            return self.settings.generation
        own = "graphs" if graphs.can_run(self.model) else "decoder"
        gains = own == "decoder" or tokens >= vllm_engine.WORTH_STARTING
        return "vllm" if not self.is_training and vllm_engine.is_ready(self.model, may_start=gains) else own

    @cached_property
    def _closing(self) -> Tokens:
        marks = open_trace(self.tokenizer)
        return self._encoded(marks.closes) if marks else []

    def _closed(self, thought: Tokens) -> Tokens:
        """A trace that ran out of room is closed for the model, which so still gets to answer."""
        if end := self._trace_end(thought):
            return thought[:end]
        return (thought[:-1] if thought[-1] in self.end_tokens else thought) + self._closing

    def _trace_end(self, tokens: Tokens) -> int | None:
        """By tokens, since a mark may be a special one, which the answer's text leaves out."""
        mark = self.tokenizer.decode(self._closing).strip()
        ends = range(len(tokens) + 1)
        end = bisect_left(ends, True, key=lambda end: mark in self.tokenizer.decode(tokens[:end]))
        return end if end in ends else None

    def _encoded(self, text: str) -> Tokens:
        return self.tokenizer.encode(text, add_special_tokens=False)
