"""How likely a local model finds each token of an answer."""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from typing import Any

from ifforge.llm.local.models import load_model
from ifforge.llm.local.templates import chat_tokens
from ifforge.llm.request import chat

ANSWER_TOKENS = TASK_TOKENS = 1024
"""Of a longer text, only this much is read."""
GPU_TOKENS = 8192
"""In one pass."""

Reading = list[tuple[int, float]]
"""For each token, where it ends in the answer, and its log-probability."""


class Likelihood:
    """A CPU reads one answer at a time: in a batch, rounding makes a score depend a little on its company.

    A GPU would then mostly wait for the host, so it reads many.
    """

    def __init__(self, model: str) -> None:
        self._model, self._tokenizer = load_model(model)
        from ifforge.llm.local.decoding import has_plain_attention
        from ifforge.llm.local.frozen import freeze

        freeze(self._model, int8=True)
        self._batches = self._model.device.type == "cuda"
        self._keeps_prompts = has_plain_attention(self._model)
        self._context = (
            getattr(self._model.config.get_text_config(), "max_position_embeddings", None)
            or 4 * ANSWER_TOKENS
        )
        self._prompt = lru_cache(maxsize=4)(self._read_prompt)

    def read(self, tasks: Sequence[str], answers: Sequence[str], limit: int = ANSWER_TOKENS) -> list[Reading]:
        if not answers:
            return []
        encoded = self._tokenizer(list(answers), add_special_tokens=False, return_offsets_mapping=True)
        tokens = [one[: min(limit, self._context // 2)] for one in encoded["input_ids"]]
        losses = self._together(tasks, tokens) if self._batches else map(self._alone, tasks, tokens)
        return [
            [(end, -loss) for (_, end), loss in zip(offsets, found, strict=False)]
            for offsets, found in zip(encoded["offset_mapping"], losses, strict=True)
        ]

    def _together(self, tasks: Sequence[str], answers: list[list[int]]) -> list[list[float]]:
        import torch

        from ifforge.llm.local.decoding import standing_still
        from ifforge.llm.local.memory import spare_bytes

        prompts = {task: self._prompt_tokens(task) for task in set(tasks)}
        texts = [prompts[task] + answer for task, answer in zip(tasks, answers, strict=True)]
        order, losses = sorted(range(len(texts)), key=lambda row: len(texts[row])), {}
        vocabulary = self._model.config.get_text_config().vocab_size
        budget = min(GPU_TOKENS, spare_bytes(self._model) // (8 * vocabulary))
        while order:
            width = len(texts[order[-1]])
            size = max(budget // width, 1)
            order, rows = order[:-size], order[-size:]
            # Padding on the right needs no mask, since no real token comes after it.
            padded = [texts[row] + [0] * (width - len(texts[row])) for row in rows]
            inputs = torch.tensor(padded, device=self._model.device)
            with standing_still(self._model):
                logits = self._model(input_ids=inputs[:, :-1], use_cache=False).logits
            for row, scores, tokens in zip(rows, logits, inputs[:, 1:], strict=True):
                own = slice(len(prompts[tasks[row]]) - 1, len(texts[row]) - 1)
                losses[row] = -scores[own].log_softmax(-1, dtype=torch.float32).gather(1, tokens[own, None])
            del logits, scores
        return [losses[row][:, 0].tolist() for row in range(len(texts))]

    def _alone(self, task: str, tokens: list[int]) -> list[float]:
        import torch

        if not tokens:
            return []
        unread, cache = self._prompt(task)
        inputs = torch.tensor([unread + tokens], device=self._model.device)
        with torch.no_grad():
            cached = {"cache": deepcopy(cache)} if cache else {}
            logits = self._model(input_ids=inputs[:, :-1], use_cache=bool(cached), **cached).logits
            losses = torch.nn.functional.cross_entropy(
                logits[0, -len(tokens) :].float(), inputs[0, -len(tokens) :], reduction="none"
            )
        return losses.tolist()

    def _prompt_tokens(self, task: str) -> list[int]:
        kept = self._tokenizer.encode(task, add_special_tokens=False)[: min(TASK_TOKENS, self._context // 4)]
        return chat_tokens(self._tokenizer, chat(self._tokenizer.decode(kept)))

    def _read_prompt(self, task: str) -> tuple[list[int], Any]:
        """The tokens that are still to be read, and the cache of those before them."""
        import torch
        from transformers import DynamicCache

        tokens = self._prompt_tokens(task)
        if not self._keeps_prompts:
            return tokens, None
        cache = DynamicCache(config=self._model.config)
        with torch.no_grad():
            inputs = torch.tensor([tokens[:-1]], device=self._model.device)
            self._model(input_ids=inputs, cache=cache, use_cache=True, logits_to_keep=1)
        return tokens[-1:], cache
