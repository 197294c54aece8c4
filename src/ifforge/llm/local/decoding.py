"""Batched generation that does no work twice.

A repeated prompt is read once, and under plain attention so is a prefix that all prompts share. A finished
answer leaves the batch. Each answer draws from its own seed, whatever else is in the batch.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

import torch
from transformers import DynamicCache, DynamicLayer, cache_utils

from ifforge.llm.local import llama
from ifforge.llm.local.frozen import frozen_linears
from ifforge.llm.local.memory import rows_that_fit
from ifforge.llm.local.sampling import Sampler

Tokens = list[int]
IsOver = Callable[[Tokens], bool]

_KNOWN_LAYERS = (
    DynamicLayer,
    cache_utils.DynamicSlidingWindowLayer,
    cache_utils.LinearAttentionLayer,
    cache_utils.LinearAttentionAndFullAttentionLayer,
)
"""Those that keep nothing for a row but keys, values, and convolution and recurrent states."""


def generate(
    model: Any,
    prompts: list[Tokens],
    *,
    max_new_tokens: int,
    end_tokens: Sequence[int],
    temperature: float = 0.0,
    top_p: float = 1.0,
    top_k: int = 0,
    seeds: Sequence[int | None] | None = None,
    finished: IsOver | None = None,
    batch_size: int | None = None,
) -> list[Tokens]:
    """The new tokens for each prompt, with the end token if one was reached.

    Temperature 0 is greedy, and so is a prompt whose seed is None. `finished` can end an answer early:
    it sees the new tokens after each one. A batch is as large as memory allows, up to `batch_size`.
    """
    is_over = ending(end_tokens, max_new_tokens, finished)
    seeds = seeds or [0] * len(prompts)
    decode = _decode if has_only(model, _KNOWN_LAYERS) else _decode_with_transformers
    order = sorted(range(len(prompts)), key=lambda index: (len(prompts[index]), prompts[index]))
    answers: dict[int, Tokens] = {}
    with standing_still(model, merging=not _takes_short_path(model)):
        while order:
            size = min(
                batch_size or len(order), rows_that_fit(model, len(prompts[order[-1]]), max_new_tokens)
            )
            order, batch = order[:-size], order[-size:]
            sampler = Sampler(temperature, top_p, top_k, [seeds[index] for index in batch])
            new = decode(model, [prompts[index] for index in batch], max_new_tokens, is_over, sampler)
            answers.update(zip(batch, new, strict=True))
    return [answers[index] for index in range(len(prompts))]


def ending(end_tokens: Sequence[int], limit: int, finished: IsOver | None) -> IsOver:
    return lambda new: new[-1] in end_tokens or len(new) == limit or bool(finished and finished(new))


def until(finished: IsOver | None, answer: Tokens) -> Tokens:
    """For a back end that can't be asked after each token."""
    ends = (end for end in range(1, len(answer)) if finished and finished(answer[:end]))
    return answer[: next(ends, None)]


def greedy_apart(
    run: Callable[[list[Tokens], float], list[Tokens]],
    prompts: list[Tokens],
    seeds: Sequence[int | None],
    temperature: float,
) -> list[Tokens]:
    """For a back end that has one temperature for a whole batch. It may get an empty one."""
    answers: dict[int, Tokens] = {}
    for own in sorted({0.0, temperature}):
        batch = [index for index, seed in enumerate(seeds) if own == (0.0 if seed is None else temperature)]
        answers.update(zip(batch, run([prompts[index] for index in batch], own), strict=True))
    return [answers[index] for index in range(len(prompts))]


@contextmanager
def standing_still(model: Any, *, merging: bool = True) -> Iterator[None]:
    with torch.no_grad(), frozen_linears(model, merging=merging):
        yield


def _takes_short_path(model: Any) -> bool:
    return llama.can_run(model) and has_plain_attention(model)


def has_plain_attention(model: Any) -> bool:
    """Whether padding may lie anywhere in a sequence. Sliding windows and recurrent layers count it."""
    return has_only(model, [DynamicLayer]) and model.is_backend_compatible()


def has_only(model: Any, layers: Sequence[type]) -> bool:
    """Whether it takes a cache and positions from us, and that cache has only such layers."""
    model = model.get_base_model() if hasattr(model, "get_base_model") else model
    parameters = inspect.signature(type(model).forward).parameters
    return {"cache", "position_ids", "logits_to_keep"} <= parameters.keys() and all(
        type(layer) in layers for layer in DynamicCache(config=model.config).layers
    )


class _RoomyLayer(DynamicLayer):
    """A layer's cache that grows in place. The stock one copies itself at every token."""

    keys: torch.Tensor
    values: torch.Tensor
    _stores: list[torch.Tensor] | None = None

    def spread(self, rows: torch.Tensor, room: int) -> None:
        """Become these rows, with room for that many more tokens."""
        length = self.keys.shape[2]
        self._stores = []
        for states in (self.keys, self.values):
            store = states.new_empty(len(rows), states.shape[1], length + room, states.shape[3])
            store[:, :, :length] = states[rows]
            self._stores.append(store)
        self.keys, self.values = (store[:, :, :length] for store in self._stores)

    def update(self, keys: torch.Tensor, values: torch.Tensor, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
        if self._stores is None:
            return super().update(keys, values, *args, **kwargs)
        rows, start = len(keys), self.keys.shape[2]
        self.keys, self.values = (store[:rows, :, : start + keys.shape[2]] for store in self._stores)
        self.keys[:, :, start:] = keys
        self.values[:, :, start:] = values
        return self.keys, self.values


def change_rows(layer: Any, change: Callable[[torch.Tensor], torch.Tensor]) -> None:
    """In every tensor that a layer's cache holds for each row."""
    for name in ("keys", "values"):
        if getattr(layer, name, None) is not None:
            setattr(layer, name, change(getattr(layer, name)))
    for states in (getattr(layer, name, {}) for name in ("conv_states", "recurrent_states")):
        states.update({index: change(state) for index, state in states.items() if state is not None})


class PaddedBatch:
    """The sequences being read: their cache, and which of its tokens are real."""

    def __init__(self, model: Any, rows: int = 1) -> None:
        self._model = model
        self.cache = DynamicCache(config=model.config)
        self.cache.layers = [_RoomyLayer() if type(one) is DynamicLayer else one for one in self.cache.layers]
        self.mask = torch.ones(rows, 0, dtype=torch.long, device=model.device)

    def read(self, sequences: list[Tokens]) -> torch.Tensor:
        """Append tokens to each row, and give the logits of the token after them."""
        tokens, mask = _pad_left(sequences, self._model.device)
        self.mask = torch.cat([self.mask, mask], dim=1)
        positions = (self.mask.cumsum(dim=1) - 1).clamp(min=0)[:, -tokens.shape[1] :]
        output = self._model(
            input_ids=tokens,
            attention_mask=self.mask,
            position_ids=positions,
            cache=self.cache,
            use_cache=True,
            logits_to_keep=1,
        )
        return output.logits[:, -1]

    def spread(self, rows: list[int], room: int) -> None:
        index = torch.tensor(rows, device=self._model.device)
        self.mask = self.mask[index]
        for layer in self.cache.layers:
            if isinstance(layer, _RoomyLayer) and layer.is_initialized:
                layer.spread(index, room)
            else:
                change_rows(layer, lambda states: states[index])

    def drop(self, row: int) -> None:
        """The last row takes its place, so that no other is copied."""
        self.mask = llama.without_row(self.mask, row)
        for layer in self.cache.layers:
            change_rows(layer, lambda states: llama.without_row(states, row))


def _prefill(
    model: Any, prompts: list[Tokens], room: int
) -> tuple[PaddedBatch | llama.LlamaBatch, torch.Tensor]:
    distinct = list(dict.fromkeys(map(tuple, prompts)))
    columns = zip(*(prompt[:-1] for prompt in distinct), strict=False)
    alike = takewhile(lambda column: len(set(column)) == 1, columns)
    shared = len(list(alike)) if has_plain_attention(model) else 0
    batch = PaddedBatch(model)
    if shared:
        batch.read([prompts[0][:shared]])
    batch.spread([0] * len(distinct), room=max(map(len, distinct)) - shared)
    logits = batch.read([list(prompt[shared:]) for prompt in distinct])
    rows = [distinct.index(tuple(prompt)) for prompt in prompts]
    if _takes_short_path(model):
        return llama.LlamaBatch(model, batch.cache, batch.mask, rows), logits[rows]
    batch.spread(rows, room)
    return batch, logits[rows]


def _decode(model: Any, prompts: list[Tokens], limit: int, is_over: IsOver, sampler: Sampler) -> list[Tokens]:
    batch, logits = _prefill(model, prompts, room=limit)
    answers: list[Tokens] = [[] for _ in prompts]
    live = list(range(len(prompts)))
    while True:
        for index, token in zip(live, sampler.pick(logits, live), strict=True):
            answers[index].append(token)
        for row in reversed(range(len(live))):
            if is_over(answers[live[row]]):
                batch.drop(row)
                live[row] = live[-1]
                live.pop()
        if not live:
            return answers
        logits = batch.read([answers[index][-1:] for index in live])


def _decode_with_transformers(
    model: Any, prompts: list[Tokens], limit: int, is_over: IsOver, sampler: Sampler
) -> list[Tokens]:
    """For every other architecture: transformers runs the model, and our sampler's picks are forced on it."""
    answers: list[Tokens] = [[] for _ in prompts]
    over = [False] * len(prompts)

    def force_pick(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
        picks = sampler.pick(logits, range(len(prompts)))
        for index, pick in enumerate(picks):
            if not over[index]:
                answers[index].append(pick)
                over[index] = is_over(answers[index])
        return torch.full_like(logits, -torch.inf).scatter(
            1, torch.tensor(picks).to(logits.device)[:, None], 0
        )

    tokens, mask = _pad_left(prompts, model.device)
    model.generate(
        input_ids=tokens,
        attention_mask=mask,
        max_new_tokens=limit,
        eos_token_id=None,
        pad_token_id=0,
        do_sample=False,
        num_beams=1,
        repetition_penalty=1.0,
        use_cache=True,
        logits_processor=[force_pick],
        stopping_criteria=[lambda *_, **__: torch.tensor(over, device=model.device)],
    )
    return answers


def _pad_left(sequences: list[Tokens], device: Any) -> tuple[torch.Tensor, torch.Tensor]:
    width = max(map(len, sequences))
    tokens = [[0] * (width - len(sequence)) + sequence for sequence in sequences]
    mask = [[0] * (width - len(sequence)) + [1] * len(sequence) for sequence in sequences]
    return torch.tensor(tokens, device=device), torch.tensor(mask, device=device)
