"""How many sequences can be generated together, given what each needs and what the device has."""

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch
from transformers import Cache

MOST_ROWS = {"cpu": 128, "cuda": 1024}
"""Beyond these, a larger batch is no faster."""
CPU_BYTES = 2 * 2**30
GPU_SHARE = 0.7
"""Of the free memory. The rest allows for fragmentation and the kernels' own workspace."""
_BYTES_PER_LOGIT = 32  # Float copies, and the indices of a sort.
_ACTIVATIONS_PER_UNIT = 16  # What one layer holds of a prompt token, in multiples of the hidden size.


class Footprint(NamedTuple):
    """Bytes for one sequence."""

    logits: int
    states: int
    """Of recurrent layers."""
    per_token: int
    per_prompt_token: int
    numbers_per_token: int
    """What `per_token` holds, in whatever precision."""

    def of(self, prompt_tokens: int, new_tokens: int) -> int:
        cached = self.per_token * (prompt_tokens + new_tokens)
        return self.logits + self.states + cached + self.per_prompt_token * prompt_tokens


_footprints = WeakKeyDictionary[Any, Footprint]()


def rows_that_fit(model: Any, prompt_tokens: int, new_tokens: int) -> int:
    rows = spare_bytes(model) // footprint(model).of(prompt_tokens, new_tokens)
    return max(1, min(rows, MOST_ROWS[model.device.type]))


def spare_bytes(model: Any) -> int:
    """On a CPU it doesn't depend on what else runs, so that the batches and their rounding are repeatable."""
    if model.device.type == "cpu":
        return max(CPU_BYTES, model.get_memory_footprint() // 2)
    unused = torch.cuda.memory_reserved(model.device) - torch.cuda.memory_allocated(model.device)
    return int(GPU_SHARE * (torch.cuda.mem_get_info(model.device)[0] + unused))


def footprint(model: Any) -> Footprint:
    """Measured on one token, since each architecture describes its cache in settings of its own."""
    if model not in _footprints:
        with torch.no_grad():
            output = model(input_ids=torch.zeros(1, 1, dtype=torch.long, device=model.device), use_cache=True)
        layers = [layer for part in output.values() if isinstance(part, Cache) for layer in part.layers]
        states = _held(layers, "conv_states", "recurrent_states")
        cached = _held(layers, "keys", "values")
        embeddings = model.get_input_embeddings().weight
        _footprints[model] = Footprint(
            logits=_BYTES_PER_LOGIT * output.logits.shape[-1],
            states=sum(tensor.nbytes for tensor in states),
            per_token=sum(tensor.nbytes for tensor in cached),
            per_prompt_token=_ACTIVATIONS_PER_UNIT * embeddings.shape[-1] * embeddings.element_size(),
            numbers_per_token=sum(tensor.numel() for tensor in cached),
        )
    return _footprints[model]


def _held(layers: list[Any], *names: str) -> list[torch.Tensor]:
    held = [getattr(layer, name, None) for layer in layers for name in names]
    tensors = [one for part in held for one in (part.values() if isinstance(part, dict) else [part])]
    return [tensor for tensor in tensors if tensor is not None]
