"""How likely a local model finds each token of an answer."""

from copy import deepcopy
from functools import lru_cache
from typing import Any

from ifforge.llm.local.models import load_model
from ifforge.llm.local.templates import chat_tokens
from ifforge.llm.request import chat

ANSWER_TOKENS = TASK_TOKENS = 1024
"""Of a longer text, only this much is read."""


class Likelihood:
    """Reads one answer at a time: in a batch, rounding would make its score depend on its company."""

    def __init__(self, model: str) -> None:
        self._model, self._tokenizer = load_model(model)
        from ifforge.llm.local.decoding import has_plain_attention
        from ifforge.llm.local.frozen import freeze_linears

        list(freeze_linears(self._model.eval()))
        self._keeps_prompts = has_plain_attention(self._model)
        self._context = getattr(self._model.config, "max_position_embeddings", None) or 4 * ANSWER_TOKENS
        self._prompt = lru_cache(maxsize=4)(self._read_prompt)

    def read(self, task: str, answer: str, limit: int = ANSWER_TOKENS) -> list[tuple[int, float]]:
        """For each token, where it ends in the answer, and its log-probability."""
        import torch

        encoded = self._tokenizer(answer, add_special_tokens=False, return_offsets_mapping=True)
        tokens = encoded["input_ids"][: min(limit, self._context // 2)]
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
        return [
            (end, -loss) for (_, end), loss in zip(encoded["offset_mapping"], losses.tolist(), strict=False)
        ]

    def _read_prompt(self, task: str) -> tuple[list[int], Any]:
        """The tokens that are still to be read, and the cache of those before them."""
        import torch
        from transformers import DynamicCache

        kept = self._tokenizer.encode(task, add_special_tokens=False)[: min(TASK_TOKENS, self._context // 4)]
        tokens = chat_tokens(self._tokenizer, chat(self._tokenizer.decode(kept)))
        if not self._keeps_prompts:
            return tokens, None
        cache = DynamicCache(config=self._model.config)
        with torch.no_grad():
            inputs = torch.tensor([tokens[:-1]], device=self._model.device)
            self._model(input_ids=inputs, cache=cache, use_cache=True, logits_to_keep=1)
        return tokens[-1:], cache
