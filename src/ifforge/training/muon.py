"""Muon for LoRA's matrices. Torch's own multiplies in bfloat16, which many CPUs only emulate."""

from collections import defaultdict
from collections.abc import Iterable

import torch

MOMENTUM = 0.9
_QUINTIC, _ROUNDS = (3.4445, -4.775, 2.0315), 5
_ADAM_RMS = 0.2
"""The size of a typical AdamW update, so that one learning rate suits both."""


class Muon(torch.optim.Optimizer):
    """Steps equally far in every direction that the gradient has, so that rare rules are learnt early too."""

    def __init__(self, matrices: Iterable[dict], lr: float) -> None:
        super().__init__(matrices, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for matrix in (one for one in group["params"] if one.grad is not None):
                by_shape[matrix.shape].append(matrix)
            for shape, matrices in by_shape.items():
                updates = _orthogonal(torch.stack(list(map(self._ahead, matrices))))
                for matrix, update in zip(matrices, updates, strict=True):
                    matrix.sub_(update, alpha=group["lr"] * _ADAM_RMS * max(shape) ** 0.5)

    def _ahead(self, matrix: torch.Tensor) -> torch.Tensor:
        """Its gradient with Nesterov's momentum."""
        if "momentum" not in (state := self.state[matrix]):
            state["momentum"] = torch.zeros_like(matrix)
        return matrix.grad.lerp(state["momentum"].lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)


def lora_muon(model: torch.nn.Module, lr: float) -> Muon:
    """The matrices that start at zero get twice the rate."""
    groups = (
        {"params": [matrix for name, matrix in model.named_parameters() if kind in name], "lr": lr * factor}
        for kind, factor in {"lora_A": 1, "lora_B": 2}.items()
    )
    return Muon(list(groups), lr)


def _orthogonal(matrices: torch.Tensor) -> torch.Tensor:
    """With the singular values of each brought near 1, by Newton-Schulz iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    result, (a, b, c) = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-9), _QUINTIC
    for _ in range(_ROUNDS):
        gram = result @ result.mT
        result = a * result + (b * gram + c * gram @ gram) @ result
    return result
