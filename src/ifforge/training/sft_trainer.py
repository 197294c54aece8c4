"""Our overrides of TRL's SFT trainer. Tests hold the loss and the gradients equal to TRL's own."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
from accelerate.utils import gather_object
from trl import SFTTrainer
from trl.trainer.utils import pad

from ifforge.errors import UserError
from ifforge.training import packing
from ifforge.training.base_trainer import BaseTrainer
from ifforge.training.examples import Example
from ifforge.training.loss import weighted_loss
from ifforge.training.margins import Margins
from ifforge.training.prefix_tree import LONGEST_TREE


class FastSftTrainer(BaseTrainer, SFTTrainer):
    """Weighs each token, and fills its passes. On a CPU it computes no padding."""

    data_collator: Any

    def __init__(
        self,
        *args: Any,
        tokens_per_pass: int = 0,
        margins: Margins | None = None,
        int8: bool = False,
        **kwargs: Any,
    ) -> None:
        """With `tokens_per_pass`, a batch is dealt into as many passes as its real tokens need."""
        super().__init__(*args, **kwargs)
        self._take_short_cuts(int8)
        self._tokens_per_pass = tokens_per_pass
        self._margins, is_plain = margins, self.args.loss_type != "dft" and not self.aux_loss_enabled
        if margins and not is_plain:
            raise UserError(
                "A repetition_margin or rule_margin can't go with `loss_type: dft` or a router's loss."
            )
        self._scores_trees &= is_plain
        self.model_accepts_loss_kwargs = True  # The loss is ours, and always needs the step's token count.
        self._collate_tokens, self.data_collator = self.data_collator, self._collate

    def _collate(self, examples: list[Example]) -> dict[str, Any]:
        weights = pad([torch.tensor(example["weights"]) for example in examples], padding_value=0)
        urges = [example.get("urges", []) for example in examples]
        return self._collate_tokens(examples) | {"weights": weights, "urges": urges}

    def training_step(self, model: Any, inputs: packing.Batch, num_items_in_batch: Any = None) -> Any:
        if not self._tokens_per_pass:
            return super().training_step(model, inputs, num_items_in_batch)
        lengths = inputs["attention_mask"].sum(dim=1).tolist()
        dealt = packing.deal([0] * len(lengths), lengths, list(range(len(lengths))), self._tokens_per_pass, 1)
        urges = inputs.pop("urges")
        passes = [
            {name: part[rows, : lengths[rows[0]]] for name, part in inputs.items()}
            | {"urges": [urges[row] for row in rows]}
            for rows in dealt
        ]
        # Sharded processes must make each pass together.
        idle = passes[-1] | {"weights": torch.zeros_like(passes[-1]["weights"])}
        *earlier, last = [idle] * (max(gather_object([len(passes)])) - len(passes)) + passes
        loss, learn = 0.0, super().training_step
        for batch in earlier:
            with _accumulating(self, model):
                loss += learn(model, batch, num_items_in_batch)
        return loss + learn(model, last, num_items_in_batch)

    def compute_loss(
        self, model: Any, inputs: dict[str, Any], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        # The count is over all processes, whose gradients are then averaged.
        count = num_items_in_batch / self.accelerator.num_processes
        tokens, weights = inputs["input_ids"], inputs["weights"]
        if self._margins or (self._scores_trees and tokens.shape[1] <= LONGEST_TREE):
            return weighted_loss(model, inputs, self._scores_trees, self._margins) / count
        # Padding on the right needs no mask, and without one a GPU takes its fastest attention.
        routing = {"output_router_logits": True, "attention_mask": inputs["attention_mask"]}
        extra = routing if self.aux_loss_enabled else {}
        output = model(input_ids=tokens, labels=inputs["labels"], fused_lm_head=True, **extra)
        losses = -output.log_probs
        if self.args.loss_type == "dft":
            losses = losses * output.log_probs.exp().detach()
        if self.aux_loss_enabled:
            losses = losses + self.router_aux_loss_coef * output.aux_loss
        return (losses * weights[:, 1:]).sum() / count


@contextmanager
def _accumulating(trainer: Any, model: Any) -> Iterator[None]:
    """For a pass after which the processes needn't exchange gradients, and DeepSpeed mustn't step."""
    accelerator, syncs = trainer.accelerator, trainer.accelerator.sync_gradients
    accelerator.sync_gradients = False
    # Unexchanged gradients stay whole, which a sharded model has no room for.
    with nullcontext() if trainer.is_sharded else accelerator.no_sync(model):
        yield
    accelerator.sync_gradients = syncs
