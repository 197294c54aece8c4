"""LoRA's update added within its own product. PEFT converts, scales and adds it in three more passes."""

from typing import Any

import torch
from peft.tuners.lora import Linear


class _FusedLinear(Linear):
    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        if self.disable_adapters or len(self.active_adapters) != 1:  # The reference model's pass.
            return super().forward(inputs)
        name, output = self.active_adapters[0], self.base_layer(inputs)
        down, up = (part[name].weight.to(output.dtype) for part in (self.lora_A, self.lora_B))
        narrow = inputs.flatten(0, -2).to(output.dtype) @ down.T
        return torch.addmm(output.flatten(0, -2), narrow * self.scaling[name], up.T).view(output.shape)


def fuse_lora(model: Any) -> None:
    """For plain LoRA without dropout, as `load_policy` makes it."""
    for module in model.modules():
        if type(module) is Linear and type(module.base_layer) is torch.nn.Linear:
            module.__class__ = _FusedLinear
