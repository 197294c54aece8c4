"""Every use of TRL's private methods. A test holds the loss and the gradients equal to TRL's own."""

from typing import Any

import torch
from accelerate.utils import DistributedType, gather_object
from trl import GRPOTrainer

from ifforge.llm.decoding import Tokens
from ifforge.training.prefix_tree import enable_tree_attention, score_completions

ROUNDING = 1e-4
"""What float32 can leave of an advantage of zero."""


class FastGrpoTrainer(GRPOTrainer):
    """For the `dapo` loss. Skips answers without advantage and, on a CPU, reads a group's prompt once."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._scores_trees = self.args.use_cpu and enable_tree_attention(self.model)

    @property
    def generates_itself(self) -> bool:
        """With vLLM or sharded weights, only TRL can run the policy."""
        sharded = self.accelerator.distributed_type in (DistributedType.FSDP, DistributedType.DEEPSPEED)
        return self.use_vllm or sharded

    def generate_with_trl(self, prompts: list[Tokens]) -> list[Tokens]:
        """All processes call it together, and TRL needs as many prompts from each."""
        count = max(gather_object([len(prompts)]))
        if count == 0:
            return []
        filler = [[self.eos_token_ids[0]]] * (count - len(prompts))
        answers, _, _ = self._generate_single_turn(prompts + filler, None, 1)
        return answers[: len(prompts)]

    def _compute_loss(self, model: Any, inputs: dict[str, Any]) -> torch.Tensor:
        if self.beta == 0:
            inputs = _with_advantage(inputs)
        return super()._compute_loss(model, inputs)

    def _get_per_token_logps_and_entropies(
        self, model: Any, input_ids: Any, attention_mask: Any, logits_to_keep: int, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor | None]:
        if not self._scores_trees or self.aux_loss_enabled or not torch.is_grad_enabled():
            return super()._get_per_token_logps_and_entropies(
                model, input_ids, attention_mask, logits_to_keep, **kwargs
            )
        real = attention_mask.bool()
        prompts, completions = (
            [tokens[mask].tolist() for tokens, mask in zip(input_ids[:, part], real[:, part], strict=True)]
            for part in (slice(-logits_to_keep), slice(-logits_to_keep, None))
        )
        dtype = torch.bfloat16 if self.args.bf16 else torch.float32
        flat = score_completions(model, prompts, completions, self.temperature, dtype)
        scored = real[:, -logits_to_keep:]
        log_probs, entropies = (torch.zeros(scored.shape).masked_scatter(scored, values) for values in flat)
        return log_probs, entropies, None


def _with_advantage(inputs: dict[str, Any]) -> dict[str, Any]:
    """The loss is divided by a token count taken earlier, so leaving out its zero terms doesn't change it."""
    keep = inputs["advantages"].abs() > ROUNDING
    if not keep.any():
        keep[0] = True  # Other processes wait for this one's backward pass.
    return {name: value[keep] if value.ndim else value for name, value in inputs.items()}
