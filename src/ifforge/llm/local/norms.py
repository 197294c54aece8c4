"""RMS norms as one GPU kernel. Written out, they are half of all the kernels that a model launches."""

import inspect
from functools import partial
from typing import Any

import torch
from torch.nn.functional import rms_norm, silu


def fuse_norms(model: Any) -> None:
    """Each norm is tried first, since some scale by their weight, some by one more, and some do more."""
    for module in model.modules():
        epsilon = getattr(module, "variance_epsilon", None) or getattr(module, "eps", None)
        weight = getattr(module, "weight", None)
        if "RMSNorm" not in type(module).__name__ or epsilon is None or weight is None:
            continue
        _, *others = inspect.signature(module.forward).parameters
        if others not in ([], ["gate"]):
            continue
        sample = torch.linspace(-1, 3, weight.numel(), device=weight.device).view(1, *weight.shape)
        given = (sample, 1 - sample) if others else (sample,)
        for fused in (partial(_norm, module, offset, epsilon) for offset in (0, 1)):
            with torch.no_grad():
                if torch.allclose(fused(*given), module(*given).float(), rtol=0.02, atol=1e-3):
                    module.forward = fused
                    break


def _norm(module: Any, offset: int, epsilon: float, states: torch.Tensor, gate: Any = None) -> torch.Tensor:
    weight = module.weight.float() + offset if offset else module.weight
    normed = rms_norm(states.to(weight.dtype), weight.shape, weight, epsilon)
    normed = normed if gate is None else normed * silu(gate)
    # Otherwise each product that follows would make a narrow copy of its own.
    return normed.to(torch.get_autocast_dtype("cuda") if torch.is_autocast_enabled("cuda") else states.dtype)
