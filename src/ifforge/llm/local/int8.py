"""Frozen weights multiplied in 8-bit integers, which a CPU without bfloat16 does nearly twice as fast."""

import warnings
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import Any

import torch
from torch.nn.functional import normalize

from ifforge.llm.local.models import best_dtype

FEWEST_WEIGHTS = 2**16
"""With fewer, converting the inputs takes longer than the product."""
_BLOCK = 32
_LARGEST = 100
"""Not 127: AVX2 sums two products in 16 bits, and those would often overflow."""
_OPERATORS = ("linear_prepack", "linear_with_input_q_dq_qweight_dq_output_fp32")
_SIBLINGS = (("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj"))
"""Layers that usually read the same input."""


def use_int8(model: Any) -> None:
    """In every linear layer that gains by it. Its weight must not change afterwards, but its LoRA may."""
    for layers in _groups(model):
        group = _Group(layers)
        for place, layer in enumerate(layers):
            layer.forward, layer.int8_group = partial(group.output, place), group


def int8_group(layer: Any) -> "_Group | None":
    """That which multiplies for the layer, or for the one beneath its LoRA."""
    return getattr(getattr(layer, "base_layer", layer), "int8_group", None)


def gains_by_fbgemm(weight: torch.Tensor, *operators: str) -> bool:
    """Whether a narrower copy of it would be multiplied faster, by those operators."""
    return (
        weight.is_cpu
        and weight.dtype == best_dtype() == torch.float32
        and weight.numel() >= FEWEST_WEIGHTS
        and fbgemm_has(*operators)
    )


def fbgemm_has(*operators: str) -> bool:
    return torch.backends.quantized.engine in ("x86", "fbgemm") and all(
        hasattr(torch.ops.quantized, name) for name in operators
    )


def _groups(module: Any) -> Iterator[list[Any]]:
    children = {name: getattr(child, "base_layer", child) for name, child in module.named_children()}
    for names in (*_SIBLINGS, *([name] for name in list(children))):
        if all(_gains(children.get(name)) for name in names):
            yield [children.pop(name) for name in names]
    for child in children.values():
        yield from _groups(child)


def _gains(layer: Any) -> bool:
    return (
        type(layer) is torch.nn.Linear
        and "forward" not in vars(layer)
        and not layer.weight.requires_grad
        and not torch.cuda.is_available()
        and not any(size % _BLOCK for size in layer.weight.shape)
        and gains_by_fbgemm(layer.weight, *_OPERATORS)
    )


class _Group:
    """The first layer that is asked multiplies for all."""

    def __init__(self, layers: list[Any]) -> None:
        self.layers = layers
        self._sizes, self._biases = [one.out_features for one in layers], [one.bias for one in layers]
        self._inputs: torch.Tensor | None = None
        self._waiting: dict[int, torch.Tensor] = {}

    @cached_property
    def forward(self) -> "_Product":
        return _Product(torch.cat([layer.weight for layer in self.layers]))

    @cached_property
    def backward(self) -> Callable[[torch.Tensor], torch.Tensor]:
        """What all outputs' weights share is taken apart: a vocabulary's would drown their differences."""
        weight = torch.cat([layer.weight.T for layer in self.layers], dim=1)
        shared = weight.mean(dim=1)
        product = _Product(weight - shared[:, None])
        return lambda gradient: product(gradient).addcmul_(gradient.sum(dim=-1, keepdim=True), shared)

    def output(self, place: int, inputs: torch.Tensor) -> torch.Tensor:
        if inputs is not self._inputs or place not in self._waiting:
            whole = _Frozen.apply(inputs, self) if inputs.requires_grad else self.forward(inputs)
            parts = whole.split_with_sizes(self._sizes, -1) if len(self._sizes) > 1 else [whole]
            self._waiting = dict(enumerate(parts))
        output, bias = self._waiting.pop(place), self._biases[place]
        self._inputs = inputs if self._waiting else None
        return output if bias is None else output + bias


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, group: _Group) -> torch.Tensor:
        context.group = group
        return group.forward(inputs)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return context.group.backward(gradient), None


class _Product:
    """A few huge inputs would leave no digits for the rest, so both factors are evened out and rotated first.

    Each token has a scale of its own, and so its result doesn't depend on the others in its batch.
    """

    def __init__(self, weight: torch.Tensor) -> None:
        self._evening = normalize(weight).square().sum(dim=0).pow(0.25).clamp(min=1e-6)
        rotated, peaks = _scaled(weight / self._evening)
        integers = rotated.mul_(_LARGEST).round_().to(torch.int8)
        scales, zeros = peaks[:, 0].double() / _LARGEST, torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):  # Torch means to replace these tensors.
            quantized = torch._make_per_channel_quantized_tensor(integers, scales, zeros, 0)
        self._packed = torch.ops.quantized.linear_prepack(quantized, None)
        self._multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        rotated, peaks = _scaled(inputs * self._evening)
        return self._multiply(rotated, 1 / _LARGEST, _LARGEST, self._packed).mul_(peaks)


def _scaled(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Rotated, and brought within ±1 by what they are divided by. It overwrites `rows`."""
    rotated = (rows.reshape(-1, _BLOCK) @ _hadamard()).view(rows.shape)
    peaks = torch.abs(rotated, out=rows).amax(dim=-1, keepdim=True).clamp_(min=1e-30)
    return rotated.div_(peaks), peaks


@cache
def _hadamard() -> torch.Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    return matrix / _BLOCK**0.5
