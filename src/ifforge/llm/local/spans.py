"""A batch whose shapes never change as it grows: each row has a span of the cache, and none has padding."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

import torch
from transformers import AttentionInterface, DynamicLayer

from ifforge.llm.local.decoding import PaddedBatch, Tokens, change_rows
from ifforge.llm.local.models import working_dtype

ATTENTION = "ifforge_spans"
PREFILL_TOKENS = 16_384
_NO_WINDOW = 2**31 - 1


class _SpanLayer(DynamicLayer):
    """Keys and values as (token, head, size). The attention function fills them."""

    def __init__(self, like: Any, tokens: int, dtype: torch.dtype) -> None:
        super().__init__()
        self.window = getattr(like, "sliding_window", _NO_WINDOW)
        shape = (tokens, like.keys.shape[1], like.keys.shape[3])
        self.stores = [like.keys.new_empty(shape, dtype=dtype) for _ in range(2)]

    def update(self, keys: torch.Tensor, values: torch.Tensor, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
        return keys, values

    def copy(self, source: Any, rows: torch.Tensor, ends: torch.Tensor, lengths: torch.Tensor) -> None:
        """From those rows of a layer that is padded on the left."""
        back = torch.arange(source.keys.shape[2], 0, -1, device=rows.device)
        row, column = (back <= lengths[:, None]).nonzero().unbind(dim=1)
        for store, states in zip(self.stores, (source.keys, source.values), strict=True):
            store[ends[row] - back[column]] = states[rows[row], :, column].to(store.dtype)


class SpanBatch:
    def __init__(self, model: Any, prompts: list[Tokens], room: int) -> None:
        """Reads prompts that are sorted by length. Each has room for that many more tokens."""
        self._model = model
        self._cache: Any = None
        spans = list(accumulate(len(prompt) + room for prompt in prompts))
        self.lengths = torch.tensor([len(prompt) for prompt in prompts], device=model.device)
        self.ends = torch.tensor(spans, device=model.device) - room
        logits = []
        for rows, distinct in _chunks(prompts):
            batch = PaddedBatch(model, len(distinct))
            sources = torch.tensor([distinct[tuple(one)] for one in prompts[rows]], device=model.device)
            logits.append(batch.read(list(map(list, distinct)))[sources])
            self._copy(batch.cache, sources, rows, spans[-1])
        self.first_logits = torch.cat(logits)

    def read(self, tokens: torch.Tensor) -> torch.Tensor:
        """Append a token to each row, and give the next one's logits. Call it within `span_attention`."""
        positions, self._slots = self.lengths[:, None].clone(), self.ends.clone()
        self.lengths += 1
        self.ends += 1
        output = self._model(
            input_ids=tokens[:, None],
            position_ids=positions,
            cache=self._cache,
            use_cache=True,
            logits_to_keep=1,
            span_batch=self,
        )
        return output.logits[:, -1]

    def rest(self, rows: torch.Tensor) -> None:
        """These are finished. They go on from an empty cache, which costs next to nothing to read."""
        self.lengths[rows] = 0

    def keep(self, rows: torch.Tensor) -> None:
        self.lengths, self.ends = self.lengths[rows], self.ends[rows]
        for layer in self._cache.layers:
            change_rows(layer, lambda states: states[rows])

    def attend(self, index: int, query: Any, key: Any, value: Any, scale: float) -> torch.Tensor:
        from ifforge.llm.local.span_kernel import attend

        layer = self._cache.layers[index]
        keys, values = layer.stores
        keys.index_copy_(0, self._slots, key[:, :, 0].to(keys.dtype))
        values.index_copy_(0, self._slots, value[:, :, 0].to(keys.dtype))
        query = query[:, :, 0].to(keys.dtype).contiguous()
        return attend(query, keys, values, self.ends, self.lengths, layer.window, scale)[:, None]

    def _copy(self, cache: Any, sources: torch.Tensor, rows: slice, tokens: int) -> None:
        """The first cache becomes the whole batch's."""
        read = [(layer, _states(layer)) for layer in cache.layers]
        if self._cache is None:
            self._cache = cache
            for index, (layer, _) in enumerate(read):
                if getattr(layer, "keys", None) is None:
                    change_rows(layer, lambda states: states.new_empty(len(self.ends), *states.shape[1:]))
                else:
                    cache.layers[index] = _SpanLayer(layer, tokens, working_dtype(self._model))
        for layer, (source, states) in zip(self._cache.layers, read, strict=True):
            if isinstance(layer, _SpanLayer):
                layer.copy(source, sources, self.ends[rows], self.lengths[rows])
            for whole, part in zip(_states(layer), states, strict=True):
                whole[rows] = part[sources]


def _states(layer: Any) -> list[torch.Tensor]:
    kinds = (getattr(layer, name, {}) for name in ("conv_states", "recurrent_states"))
    return [state for states in kinds for state in states.values() if state is not None]


def _chunks(prompts: list[Tokens]) -> Iterator[tuple[slice, dict[tuple[int, ...], int]]]:
    """Rows that are read together, and their distinct prompts, numbered."""
    start, distinct = 0, dict[tuple[int, ...], int]()
    for row, prompt in enumerate(map(tuple, prompts)):
        if distinct and prompt not in distinct and (len(distinct) + 1) * len(prompt) > PREFILL_TOKENS:
            yield slice(start, row), distinct
            start, distinct = row, {}
        distinct.setdefault(prompt, len(distinct))
    yield slice(start, len(prompts)), distinct


def _attend(module: Any, query: Any, key: Any, value: Any, mask: Any, **kwargs: Any) -> tuple[Any, None]:
    scale = kwargs.get("scaling") or query.shape[-1] ** -0.5
    return kwargs["span_batch"].attend(module.layer_idx, query, key, value, scale), None


@contextmanager
def span_attention(model: Any) -> Iterator[None]:
    AttentionInterface.register(ATTENTION, _attend)
    config = model.config.get_text_config()
    usual, config._attn_implementation = config._attn_implementation, ATTENTION
    try:
        yield
    finally:
        config._attn_implementation = usual
