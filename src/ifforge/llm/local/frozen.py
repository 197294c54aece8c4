"""Linear layers made fast for generation, for as long as the weights stand still."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch.nn.functional import linear

from ifforge.llm.local.models import best_dtype
from ifforge.llm.local.norms import fuse_norms

TYPICAL_BATCH = 32
_PRIVATE_OPERATORS = ("_is_mkldnn_bf16_supported", "_reorder_linear_weight", "_linear_pointwise")
"""Any release of torch may drop them."""
_FBGEMM_OPERATORS = ("linear_prepack_fp16", "linear_dynamic_fp16")
_FEWEST_HALVED = 2**16
"""Weights. Fewer stay in the CPU's cache anyway."""


@contextmanager
def frozen_linears(model: Any) -> Iterator[None]:
    """Each linear layer becomes one product, with any LoRA update folded into a copy of its weight.

    Merging in place and undoing it would round the base weights a little more at every training step.
    """
    was_training, frozen = model.training, list[Any]()
    try:
        frozen.extend(_freeze_linears(model))
        model.eval()
        yield
    finally:
        model.train(was_training)
        for module in frozen:
            del module.forward


def freeze(model: Any) -> None:
    """For a model that is never trained."""
    list(_freeze_linears(model.eval()))
    if model.device.type == "cuda":
        fuse_norms(model)


def _freeze_linears(model: Any) -> Iterator[Any]:
    """Yields each layer that it changed."""
    for module in _linear_layers(model):
        # Autocast would convert a trained weight anew for every token.
        converts = module.weight.is_cuda and torch.is_autocast_enabled("cuda")
        gains = (
            converts or hasattr(module, "lora_A") or _packs_well(module.weight) or _halves_well(module.weight)
        )
        if gains and "forward" not in vars(module):
            weight = _merged_weight(module)
            weight = weight.to(torch.get_autocast_dtype("cuda")) if converts else weight
            module.forward = _product(weight, module.bias)
            yield module


def _linear_layers(module: Any) -> Iterator[Any]:
    if type(getattr(module, "base_layer", module)) is torch.nn.Linear:
        yield module
    else:
        for child in module.children():
            yield from _linear_layers(child)


def _merged_weight(module: Any) -> torch.Tensor:
    weight = module.weight.detach()
    for name in getattr(module, "active_adapters", []):
        up, down = (part[name].weight.detach().to(weight.dtype) for part in (module.lora_B, module.lora_A))
        weight = torch.addmm(weight, up, down, alpha=module.scaling[name])
    return weight


def _packs_well(weight: torch.Tensor) -> bool:
    return (
        weight.is_cpu
        and weight.dtype == torch.bfloat16
        and torch.backends.mkldnn.is_available()
        and all(hasattr(torch.ops.mkldnn, name) for name in _PRIVATE_OPERATORS)
        and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )


def _halves_well(weight: torch.Tensor) -> bool:
    return (
        weight.is_cpu
        and weight.dtype == best_dtype() == torch.float32
        and weight.numel() >= _FEWEST_HALVED
        and torch.backends.quantized.engine in ("x86", "fbgemm")
        and all(hasattr(torch.ops.quantized, name) for name in _FBGEMM_OPERATORS)
    )


def _product(weight: torch.Tensor, bias: torch.Tensor | None) -> Callable[[torch.Tensor], torch.Tensor]:
    if _halves_well(weight):
        # Decoding waits for the weights to arrive from memory. Float16 holds more digits than the bfloat16
        # that they were published in, and the sums stay in float32.
        halved = torch.ops.quantized.linear_prepack_fp16(weight, bias)
        return lambda inputs: torch.ops.quantized.linear_dynamic_fp16(inputs, halved)
    if not _packs_well(weight):
        return partial(linear, weight=weight, bias=bias)
    # oneDNN otherwise rearranges the weight at every call, which is half the cost of a small batch.
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, TYPICAL_BATCH)
    multiply = torch.ops.mkldnn._linear_pointwise.default
    return lambda inputs: multiply(inputs.bfloat16(), packed, bias, "none", [], "")
