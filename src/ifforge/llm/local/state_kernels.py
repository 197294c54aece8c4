"""Triton kernels that advance a recurrent layer by one token, in place. They have transformers' signatures.

Moving the states is most of a hybrid model's step, and the usual kernels copy them once more.
"""

from typing import Any

import torch
import triton
import triton.language as tl

_CHANNELS, _COLUMNS = 256, 32


def convolve(inputs: Any, state: Any, weight: Any, bias: Any = None, activation: str | None = None) -> Any:
    """Inputs are (row, channel, 1), and the state holds as many of them as the weight is wide."""
    rows, channels, width = state.shape
    if activation not in (None, "silu", "swish") or weight.shape[-1] != width:
        raise NotImplementedError("An unusual convolution")
    output = inputs.new_empty(rows, channels, 1)
    _convolve[rows, triton.cdiv(channels, _CHANNELS)](
        *(inputs.contiguous(), state, weight.contiguous(), bias, output),
        CHANNELS=channels,
        WIDTH=width,
        CHANNEL_TILE=_CHANNELS,
        WIDTH_TILE=triton.next_power_of_2(width),
        SILU=activation is not None,
    )
    return output


def delta_rule(
    live: Any, query: Any, key: Any, value: Any, g: Any, beta: Any, initial_state: Any, **options: Any
) -> tuple[Any, Any]:
    """The gated delta rule, on a state of (row, head, key size, value size). Only `live` rows are touched."""
    rows, heads, key_size, value_size = initial_state.shape
    output = torch.zeros(value.shape, dtype=value.dtype, device=value.device)
    _delta_rule[rows * heads, triton.cdiv(value_size, _COLUMNS)](
        *(part.contiguous() for part in (live, query, key, value, g, beta)),
        *(initial_state, output),
        HEADS=heads,
        GROUP=heads // key.shape[2],
        KEY_SIZE=key_size,
        VALUE_SIZE=value_size,
        KEY_TILE=triton.next_power_of_2(key_size),
        COLUMNS=_COLUMNS,
        NORMALISE=options.get("use_qk_l2norm_in_kernel", False),
    )
    return output, initial_state


@triton.jit
def _convolve(  # type: ignore[no-untyped-def]
    inputs,
    state,
    weight,
    bias,
    output,
    CHANNELS: tl.constexpr,
    WIDTH: tl.constexpr,
    CHANNEL_TILE: tl.constexpr,
    WIDTH_TILE: tl.constexpr,
    SILU: tl.constexpr,
):
    channels = tl.program_id(1) * CHANNEL_TILE + tl.arange(0, CHANNEL_TILE)
    own, is_own = tl.program_id(0).to(tl.int64) * CHANNELS + channels, channels < CHANNELS
    ages = tl.arange(0, WIDTH_TILE)[None, :]
    places, is_real = own[:, None] * WIDTH + ages, is_own[:, None] & (ages < WIDTH)
    older = tl.load(state + places + 1, mask=is_real & (ages < WIDTH - 1), other=0.0).to(tl.float32)
    newest = tl.load(inputs + own, mask=is_own, other=0.0).to(tl.float32)
    window = tl.where(ages == WIDTH - 1, newest[:, None], older)
    tl.debug_barrier()  # Every thread has read its neighbour's place before that is overwritten.
    tl.store(state + places, window, mask=is_real)
    total = tl.sum(window * tl.load(weight + channels[:, None] * WIDTH + ages, mask=is_real, other=0.0), 1)
    if bias is not None:
        total += tl.load(bias + channels, mask=is_own, other=0.0)
    if SILU:
        total *= tl.sigmoid(total)
    tl.store(output + own, total, mask=is_own)


@triton.jit
def _delta_rule(  # type: ignore[no-untyped-def]
    live,
    query,
    key,
    value,
    decay,
    beta,
    state,
    output,
    HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    KEY_SIZE: tl.constexpr,
    VALUE_SIZE: tl.constexpr,
    KEY_TILE: tl.constexpr,
    COLUMNS: tl.constexpr,
    NORMALISE: tl.constexpr,
):
    head = tl.program_id(0).to(tl.int64)  # Counted over all rows.
    if tl.load(live + head // HEADS) != 0:
        units, columns = tl.arange(0, KEY_TILE), tl.program_id(1) * COLUMNS + tl.arange(0, COLUMNS)
        is_unit, is_column = units < KEY_SIZE, columns < VALUE_SIZE
        shared, own = head // GROUP * KEY_SIZE + units, head * VALUE_SIZE + columns
        asking = tl.load(query + shared, mask=is_unit, other=0.0).to(tl.float32)
        address = tl.load(key + shared, mask=is_unit, other=0.0).to(tl.float32)
        if NORMALISE:
            asking *= tl.rsqrt(tl.sum(asking * asking) + 1e-6)
            address *= tl.rsqrt(tl.sum(address * address) + 1e-6)
        places = (head * KEY_SIZE + units[:, None]) * VALUE_SIZE + columns[None, :]
        is_real = is_unit[:, None] & is_column[None, :]
        memory = tl.load(state + places, mask=is_real, other=0.0).to(tl.float32)
        memory *= tl.exp(tl.load(decay + head).to(tl.float32))
        wanted = tl.load(value + own, mask=is_column, other=0.0).to(tl.float32)
        change = (wanted - tl.sum(memory * address[:, None], 0)) * tl.load(beta + head).to(tl.float32)
        memory += address[:, None] * change[None, :]
        tl.store(state + places, memory, mask=is_real)
        tl.store(output + own, tl.sum(memory * asking[:, None], 0) * KEY_SIZE**-0.5, mask=is_column)
