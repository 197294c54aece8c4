"""RMS norms as one GPU kernel. Written out, they are half of all the kernels that a model launches."""

from functools import partial
from typing import Any

import torch
from torch.nn.functional import rms_norm


def fuse_norms(model: Any) -> None:
    """Each norm is tried first, since some scale by their weight, some by one more, and some do more."""
    for module in model.modules():
        epsilon = getattr(module, "variance_epsilon", None) or getattr(module, "eps", None)
        weight = getattr(module, "weight", None)
        if not type(module).__name__.endswith("RMSNorm") or epsilon is None or weight is None:
            continue
        sample = torch.linspace(-1, 3, weight.numel(), device=weight.device).view(1, *weight.shape)
        for fused in (partial(_norm, module, offset, epsilon) for offset in (0, 1)):
            with torch.no_grad():
                if torch.allclose(fused(sample), module(sample).float(), rtol=0.02, atol=1e-3):
                    module.forward = fused
                    break


def _norm(module: Any, offset: int, epsilon: float, states: torch.Tensor, *more: Any, **named: Any) -> Any:
    if more or named:  # A gate.
        return type(module).forward(module, states, *more, **named)
    weight = module.weight.float() + offset if offset else module.weight
    normed = rms_norm(states.to(weight.dtype), weight.shape, weight, epsilon)
    # Otherwise each product that follows would make a narrow copy of its own.
    return normed.to(torch.get_autocast_dtype("cuda") if torch.is_autocast_enabled("cuda") else states.dtype)
