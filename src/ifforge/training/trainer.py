"""Every override of TRL's trainers. Tests hold the losses and the gradients equal to TRL's own."""

from typing import Any

import torch
from accelerate.utils import DistributedType, gather_object
from trl import GRPOTrainer, SFTTrainer

from ifforge.llm.local.decoding import Tokens
from ifforge.training.prefix_tree import enable_tree_attention, score_completions

IGNORED = -100
LONGEST_TREE = 1536
"""Tokens. A tree keeps its attention weights, so longer rows would take too much memory."""
ROUNDING = 1e-4
"""What float32 can leave of an advantage of zero."""


class FastGrpoTrainer(GRPOTrainer):
    """Skips answers without advantage and, on a CPU, reads a group's prompt once."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._scores_trees = _enable_trees(self)

    @property
    def generates_itself(self) -> bool:
        """With vLLM or sharded weights, only TRL can run the policy."""
        sharded = self.accelerator.distributed_type in (DistributedType.FSDP, DistributedType.DEEPSPEED)
        return self.use_vllm or sharded

    def generate_with_trl(self, prompts: list[Tokens]) -> list[Tokens]:
        """All processes call it together, and TRL needs as many prompts from each."""
        count = max(gather_object([len(prompts)]))
        filled = prompts + [[self.eos_token_ids[0]]] * (count - len(prompts))
        size = self.args.generation_batch_size // self.accelerator.num_processes
        answers = []
        for start in range(0, count, size):
            answers += self._generate_single_turn(filled[start : start + size], None, 1)[0]
        return answers[: len(prompts)]

    def _compute_loss(self, model: Any, inputs: dict[str, Any]) -> torch.Tensor:
        # Without advantage and without a KL term, a row's loss is zero whatever its log-probabilities are.
        self._rows_to_score = (inputs["advantages"].abs() > ROUNDING) | (self.beta != 0)
        if not self._rows_to_score.any():
            self._rows_to_score[0] = True  # Other processes wait for this one's backward pass.
        return super()._compute_loss(model, inputs)

    def _get_per_token_logps_and_entropies(
        self, model: Any, input_ids: Any, attention_mask: Any, logits_to_keep: int, **kwargs: Any
    ) -> tuple[Any, Any, Any]:
        score = super()._get_per_token_logps_and_entropies
        if not torch.is_grad_enabled():  # The reference model's pass.
            return score(model, input_ids, attention_mask, logits_to_keep, **kwargs)
        if self._scores_trees and input_ids.shape[1] <= LONGEST_TREE:
            score = self._score_tree
        rows = self._rows_to_score
        *scores, aux_loss = score(model, input_ids[rows], attention_mask[rows], logits_to_keep, **kwargs)
        log_probs, entropies = (
            part.new_zeros(len(rows), logits_to_keep).index_put([rows], part) for part in scores
        )
        return log_probs, entropies, aux_loss

    def _score_tree(
        self, model: Any, input_ids: Any, attention_mask: Any, logits_to_keep: int, **_: Any
    ) -> tuple[Any, Any, None]:
        real = attention_mask.bool()
        prompts, completions = (
            [tokens[mask].tolist() for tokens, mask in zip(input_ids[:, part], real[:, part], strict=True)]
            for part in (slice(-logits_to_keep), slice(-logits_to_keep, None))
        )
        flat = score_completions(model, prompts, completions, self.temperature)
        scored = real[:, -logits_to_keep:]
        log_probs, entropies = (torch.zeros(scored.shape).masked_scatter(scored, values) for values in flat)
        return log_probs, entropies, None


class FastSftTrainer(SFTTrainer):
    """On a CPU, computes no padding, and logits for the answers only."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._scores_trees = _enable_trees(self)

    def compute_loss(
        self, model: Any, inputs: dict[str, Any], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        if not self._scores_trees or inputs["labels"].shape[1] > LONGEST_TREE:
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)
        prompts, completions, learnt = [], [], []
        for tokens, labelled in zip(inputs["input_ids"].tolist(), inputs["labels"] != IGNORED, strict=True):
            first, last = labelled.nonzero()[[0, -1], 0].tolist()
            prompts.append(tokens[:first])
            completions.append(tokens[first : last + 1])
            learnt.append(labelled[first : last + 1])
        log_probs, _ = score_completions(model, prompts, completions, temperature=1.0)
        # The count is over all processes, whose gradients are then averaged.
        return -log_probs[torch.cat(learnt)].sum() / num_items_in_batch * self.accelerator.num_processes


def _enable_trees(trainer: Any) -> bool:
    return trainer.args.use_cpu and not trainer.aux_loss_enabled and enable_tree_attention(trainer.model)
