"""Linear layers made fast for generation, for as long as the weights stand still."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch.nn.functional import linear

from ifforge.llm.local.int8 import gains_by_fbgemm, int8_group, use_int8
from ifforge.llm.local.norms import fuse_norms

Product = Callable[[torch.Tensor], torch.Tensor]

TYPICAL_BATCH = 32
_PRIVATE_OPERATORS = ("_is_mkldnn_bf16_supported", "_reorder_linear_weight", "_linear_pointwise")
"""Any release of torch may drop them."""


@contextmanager
def frozen_linears(model: Any, *, merging: bool = True) -> Iterator[None]:
    """Each linear layer becomes one product, with any LoRA update folded into a copy of its weight.

    Merging in place and undoing it would round the base weights a little more at every training step.
    Without `merging`, that is left to `joined_product`.
    """
    was_training, frozen = model.training, list[Any]()
    try:
        frozen.extend(_freeze_linears(model) if merging else ())
        model.eval()
        yield
    finally:
        model.train(was_training)
        for module in frozen:
            del module.forward


def freeze(model: Any, *, int8: bool = False) -> None:
    """For a model that is never trained."""
    model.requires_grad_(False)
    if int8:
        use_int8(model)
    list(_freeze_linears(model.eval()))
    if model.device.type == "cuda":
        fuse_norms(model)


def joined_product(layers: Sequence[Any]) -> Product:
    """Their outputs side by side, for rows of inputs and while their weights stand still."""
    group = int8_group(layers[0])
    biases = [one.weight.new_zeros(one.out_features) if one.bias is None else one.bias for one in layers]
    bias, has_bias = torch.cat(biases), any(one.bias is not None for one in layers)
    if all(_is_linear(one) and _gains_by_merging(one) for one in layers):
        return _product(torch.cat(list(map(_merged_weight, layers))), bias if has_bias else None)
    if group is None or [getattr(one, "base_layer", one) for one in layers] != group.layers:
        if len(layers) == 1:
            return layers[0].forward
        return lambda inputs: torch.cat([layer.forward(inputs) for layer in layers], dim=-1)
    downs, ups = zip(*map(_lora_factors, layers), strict=True)
    down, up = torch.cat(downs).T.contiguous(), torch.block_diag(*ups).T.contiguous()

    def product(inputs: torch.Tensor) -> torch.Tensor:
        output = group.forward(inputs)
        output = output.addmm_(inputs.mm(down), up) if len(up) else output
        return output.add_(bias) if has_bias else output

    return product


def _lora_factors(layer: Any) -> tuple[torch.Tensor, torch.Tensor]:
    """The update is the second times the first. Without LoRA, their rank is zero."""
    names, weight = getattr(layer, "active_adapters", []), layer.weight.detach()
    downs = [layer.lora_A[name].weight.detach() for name in names]
    ups = [layer.lora_B[name].weight.detach() * layer.scaling[name] for name in names]
    return torch.cat([weight[:0], *downs]), torch.cat([weight[:, :0], *ups], dim=1)


def _freeze_linears(model: Any) -> Iterator[Any]:
    """Yields each layer that it changed."""
    for module in filter(_gains_by_merging, _linear_layers(model)):
        weight = _merged_weight(module)
        weight = weight.to(torch.get_autocast_dtype("cuda")) if _is_converted(weight) else weight
        module.forward = _product(weight, module.bias)
        yield module


def _gains_by_merging(module: Any) -> bool:
    weight = module.weight
    gains = _is_converted(weight) or hasattr(module, "lora_A") or _packs_well(weight) or _halves_well(weight)
    # Merging into 8 bits would mean rounding and packing anew, which takes longer than the updates do.
    return gains and "forward" not in vars(module) and not int8_group(module)


def _is_converted(weight: torch.Tensor) -> bool:
    """Autocast would convert a trained weight anew for every token."""
    return weight.is_cuda and torch.is_autocast_enabled("cuda")


def _is_linear(module: Any) -> bool:
    return type(getattr(module, "base_layer", module)) is torch.nn.Linear


def _linear_layers(module: Any) -> Iterator[Any]:
    if _is_linear(module):
        yield module
    else:
        for child in module.children():
            yield from _linear_layers(child)


def _merged_weight(module: Any) -> torch.Tensor:
    weight = module.weight.detach()
    down, up = (factor.to(weight.dtype) for factor in _lora_factors(module))
    return torch.addmm(weight, up, down) if len(down) else weight


def _packs_well(weight: torch.Tensor) -> bool:
    return (
        weight.is_cpu
        and weight.dtype == torch.bfloat16
        and torch.backends.mkldnn.is_available()
        and all(hasattr(torch.ops.mkldnn, name) for name in _PRIVATE_OPERATORS)
        and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )


def _halves_well(weight: torch.Tensor) -> bool:
    return gains_by_fbgemm(weight, "linear_prepack_fp16", "linear_dynamic_fp16")


def _product(weight: torch.Tensor, bias: torch.Tensor | None) -> Product:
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
