"""A Triton kernel for one new token a row, which reads only that row's own span of the cache."""

from typing import Any

import torch
import triton
import triton.language as tl

_TILE_BYTES = 16_384  # Of keys. Small enough for any GPU's shared memory.
_LEAST_TILE = 16  # Of a product.


def attend(query: Any, keys: Any, values: Any, ends: Any, lengths: Any, window: int, scale: float) -> Any:
    """A query is (row, head, size), and the cache (token, head, size).

    A row sees the `lengths` tokens before its entry in `ends`, but at most `window` of them.
    """
    rows, heads, size = query.shape
    group, tile = heads // keys.shape[1], max(triton.next_power_of_2(size), _LEAST_TILE)
    output = torch.empty_like(query)
    _attend[rows, keys.shape[1]](
        *(query, keys, values, output, ends, lengths, window, scale),
        HEADS=keys.shape[1],
        GROUP=group,
        SIZE=size,
        GROUP_TILE=max(triton.next_power_of_2(group), _LEAST_TILE),
        SIZE_TILE=tile,
        TOKENS=min(max(_TILE_BYTES // (tile * keys.element_size()), _LEAST_TILE), 64),
        num_stages=2,
    )
    return output


@triton.jit
def _attend(  # type: ignore[no-untyped-def]
    query,
    keys,
    values,
    output,
    ends,
    lengths,
    window,
    scale,
    HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    SIZE: tl.constexpr,
    GROUP_TILE: tl.constexpr,
    SIZE_TILE: tl.constexpr,
    TOKENS: tl.constexpr,
):
    row, head = tl.program_id(0), tl.program_id(1)
    count = tl.minimum(tl.load(lengths + row), window).to(tl.int32)
    first = tl.load(ends + row) - count
    members, units = tl.arange(0, GROUP_TILE)[:, None], tl.arange(0, SIZE_TILE)[None, :]
    own, is_own = ((row * HEADS + head) * GROUP + members) * SIZE + units, (members < GROUP) & (units < SIZE)
    asking = tl.load(query + own, mask=is_own, other=0.0)
    # A running softmax: the highest score so far, and the sums relative to it.
    highest = tl.full([GROUP_TILE], float("-inf"), tl.float32)
    total = tl.zeros([GROUP_TILE], tl.float32)
    mixed = tl.zeros([GROUP_TILE, SIZE_TILE], tl.float32)
    for start in range(0, count, TOKENS):
        tokens = start + tl.arange(0, TOKENS)
        places = ((first + tokens[:, None]) * HEADS + head) * SIZE + units
        is_real = (tokens[:, None] < count) & (units < SIZE)
        key = tl.load(keys + places, mask=is_real, other=0.0)
        value = tl.load(values + places, mask=is_real, other=0.0)
        scores = tl.dot(asking, tl.trans(key), input_precision="ieee") * scale
        scores = tl.where(tokens[None, :] < count, scores, float("-inf"))
        higher = tl.maximum(highest, tl.max(scores, 1))
        weights, fade = tl.exp(scores - higher[:, None]), tl.exp(highest - higher)
        total = total * fade + tl.sum(weights, 1)
        mixed = mixed * fade[:, None] + tl.dot(weights.to(value.dtype), value, input_precision="ieee")
        highest = higher
    tl.store(output + own, (mixed / total[:, None]).to(asking.dtype), mask=is_own)
