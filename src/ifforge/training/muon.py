"""Muon for LoRA's matrices. Torch's own multiplies in bfloat16, which many CPUs only emulate."""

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
            for matrix in (one for one in group["params"] if one.grad is not None):
                mean = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                ahead = matrix.grad.lerp(mean.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
                matrix.sub_(_orthogonal(ahead), alpha=group["lr"] * _ADAM_RMS * max(matrix.shape) ** 0.5)


def lora_muon(model: torch.nn.Module, lr: float) -> Muon:
    """The matrices that start at zero get twice the rate."""
    groups = (
        {"params": [matrix for name, matrix in model.named_parameters() if kind in name], "lr": lr * factor}
        for kind, factor in {"lora_A": 1, "lora_B": 2}.items()
    )
    return Muon(list(groups), lr)


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """With its singular values brought near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    result, (a, b, c) = matrix / matrix.norm().clamp(min=1e-9), _QUINTIC
    for _ in range(_ROUNDS):
        gram = result @ result.T
        result = a * result + (b * gram + c * gram @ gram) @ result
    return result
