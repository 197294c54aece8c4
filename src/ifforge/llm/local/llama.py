"""Decoding with Llama and its near relatives on a CPU, in half as many operations as transformers takes.

The answers to one prompt also share its keys and values, whose reading is most of attention's time.
"""

from collections import defaultdict
from typing import Any

import torch
from torch.nn.functional import pad, rms_norm

from ifforge.llm.local.frozen import joined_product

_KINDS = ("LlamaForCausalLM", "Qwen2ForCausalLM", "Qwen3ForCausalLM")
_GROWTH = 32
"""Tokens. oneDNN would copy a slice of a larger cache at every token, and a ragged softmax is slow."""


def can_run(model: Any) -> bool:
    """Given that its attention is plain."""
    kind = type(model)
    is_known = kind.__name__ in _KINDS and kind.__module__.startswith("transformers.")
    return is_known and model.device.type == "cpu" and not torch.is_autocast_enabled("cpu")


class _Layer:
    def __init__(self, layer: Any) -> None:
        attention, mlp = layer.self_attn, layer.mlp
        self.before_attention, self.before_mlp = (
            layer.input_layernorm.weight,
            layer.post_attention_layernorm.weight,
        )
        self.heads = joined_product([attention.q_proj, attention.k_proj, attention.v_proj])
        self.merge = joined_product([attention.o_proj])
        self.widen = joined_product([mlp.gate_proj, mlp.up_proj])
        self.narrow = joined_product([mlp.down_proj])
        self.activate, self.head_scales = mlp.act_fn.forward, None
        if hasattr(attention, "q_norm"):
            counts = attention.config.num_attention_heads, attention.config.num_key_value_heads
            scales = [attention.q_norm.weight] * counts[0] + [attention.k_norm.weight] * counts[1]
            self.head_scales = torch.stack(scales)


class LlamaBatch:
    def __init__(self, model: Any, cache: Any, mask: torch.Tensor, prompt_of: list[int]) -> None:
        """`cache` and `mask` are of the distinct prompts."""
        self._model, self._prompt_of, self._written = model, list(prompt_of), 0
        self._layers = list(map(_Layer, model.model.layers))
        self._logits = joined_product([model.lm_head])
        # A trainer's autocast may have read the prompts in a narrower type than the weights have.
        pairs = ((one.keys, one.values) for one in cache.layers)
        self._prompts = [[states.to(model.dtype).contiguous() for states in pair] for pair in pairs]
        _, self._key_heads, _, self._head_size = self._prompts[0][0].shape
        self._query_heads, self._epsilon = model.config.num_attention_heads, model.config.rms_norm_eps
        self._lengths = mask.sum(dim=1)[prompt_of]
        self._padding = torch.zeros(mask.shape, dtype=model.dtype).masked_fill(mask == 0, -torch.inf)
        shape = len(prompt_of), self._key_heads, 0, self._head_size
        self._answers = [[self._padding.new_empty(shape) for _ in pair] for pair in self._prompts]
        self._unwritten = self._padding.new_empty(0)
        self._is_arranged = False

    @torch.inference_mode()
    def drop(self, row: int) -> None:
        """The last row takes its place, so that no other is copied. So too for a prompt without rows."""
        prompt = self._prompt_of[row]
        self._prompt_of[row] = self._prompt_of[-1]
        self._prompt_of.pop()
        self._answers, self._lengths = _all_without(self._answers, row), without_row(self._lengths, row)
        if prompt not in self._prompt_of:
            self._prompts = _all_without(self._prompts, prompt)
            self._padding = without_row(self._padding, prompt)
            self._prompt_of = [prompt if one == len(self._padding) else one for one in self._prompt_of]
        self._is_arranged = False

    @torch.inference_mode()
    def read(self, sequences: list[list[int]]) -> torch.Tensor:
        """Append one token to each row, and give the logits of the next."""
        if not self._is_arranged:
            self._arrange()
        body, turning = self._model.model, self._query_heads + self._key_heads
        states = body.embed_tokens(torch.tensor(sequences)[:, 0])
        cosines, sines = body.rotary_emb(states, (self._lengths + self._written)[:, None])
        sines[..., : self._head_size // 2] *= -1
        place = self._next_place()
        for layer, prompts, own in zip(self._layers, self._prompts, self._answers, strict=True):
            heads = layer.heads(self._normed(states, layer.before_attention))
            turned, values = heads.view(len(states), -1, self._head_size).tensor_split([turning], dim=1)
            if layer.head_scales is not None:
                turned = self._normed(turned, None) * layer.head_scales
            turned = (turned * cosines).addcmul_(turned.roll(self._head_size // 2, -1), sines)
            queries, keys = turned.tensor_split([self._query_heads], dim=1)
            own[0][:, :, place], own[1][:, :, place] = keys, values
            states += layer.merge(self._attend(queries, *(one.flatten(0, 1) for one in (*prompts, *own))))
            gates, ups = layer.widen(self._normed(states, layer.before_mlp)).chunk(2, dim=-1)
            states += layer.narrow(layer.activate(gates).mul_(ups))
        return self._logits(self._normed(states, body.norm.weight))

    def _next_place(self) -> int:
        place = self._written
        if place == len(self._unwritten):
            more = _GROWTH - (self._padding.shape[1] + place) % _GROWTH
            self._unwritten = pad(self._unwritten, (0, more), value=-torch.inf)
            for pair in self._answers:  # One at a time, or the whole cache would be held twice.
                pair[:] = (pad(states, (0, 0, 0, more)) for states in pair)
        self._written += 1
        self._unwritten[place] = 0
        return place

    def _normed(self, states: torch.Tensor, scales: torch.Tensor | None) -> torch.Tensor:
        return rms_norm(states, states.shape[-1:], scales, self._epsilon)

    def _arrange(self) -> None:
        """For each prompt and key head, the (row, key head) pairs that ask it, and their places there."""
        rows_of = defaultdict(list)
        for row, prompt in enumerate(self._prompt_of):
            rows_of[prompt].append(row)
        most = max(map(len, rows_of.values()))
        rows = torch.tensor([(rows_of[prompt] + [-1] * most)[:most] for prompt in range(len(rows_of))])
        pairs = (rows[:, None] * self._key_heads + torch.arange(self._key_heads)[:, None]).flatten()
        self._asking, self._places = pairs.clamp(min=0), pairs.argsort()[int((pairs < 0).sum()) :]
        self._mask = self._padding.repeat_interleave(self._key_heads, dim=0)[:, None]
        self._is_arranged = True

    def _attend(self, queries: Any, prompt_keys: Any, prompt_values: Any, keys: Any, values: Any) -> Any:
        rows, length = len(queries), self._mask.shape[-1]
        queries = (queries * self._head_size**-0.5).view(len(keys), -1, self._head_size)
        on_prompt = torch.baddbmm(self._mask, self._by_prompt(queries), prompt_keys.mT)
        on_answer = torch.baddbmm(self._unwritten, queries, keys.mT)
        weights = torch.cat([self._by_row(on_prompt), on_answer], dim=-1).softmax(dim=-1)
        from_prompt = self._by_prompt(weights[..., :length]).bmm(prompt_values)
        return self._by_row(from_prompt).baddbmm_(weights[..., length:], values).view(rows, -1)

    def _by_prompt(self, by_row: torch.Tensor) -> torch.Tensor:
        return by_row.index_select(0, self._asking).view(len(self._mask), -1, by_row.shape[-1])

    def _by_row(self, by_prompt: torch.Tensor) -> torch.Tensor:
        return by_prompt.view(len(self._asking), -1, by_prompt.shape[-1]).index_select(0, self._places)


def without_row(states: torch.Tensor, row: int) -> torch.Tensor:
    states[row] = states[-1]
    return states[:-1]


def _all_without(pairs: list[list[torch.Tensor]], row: int) -> list[list[torch.Tensor]]:
    return [[without_row(states, row) for states in pair] for pair in pairs]
