"""Our overrides of TRL's GRPO trainer. Tests hold the loss and the gradients equal to TRL's own."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import torch
from accelerate.utils import gather_object
from trl import GRPOTrainer

from ifforge.llm.local.decoding import Tokens, greedy_apart
from ifforge.llm.local.models import replaced
from ifforge.training import packing
from ifforge.training.base_trainer import BaseTrainer
from ifforge.training.examples import IGNORED
from ifforge.training.grpo.replay import Replay
from ifforge.training.prefix_tree import LONGEST_TREE, score_completions

ROUNDING = 1e-4
"""What float32 can leave of an advantage of zero."""


class FastGrpoTrainer(BaseTrainer, GRPOTrainer):
    """Skips answers without advantage. Reads a group's prompt once on a CPU, or else fills its passes."""

    def __init__(
        self,
        *args: Any,
        replay: Replay | None = None,
        tokens_per_pass: int = 0,
        int8: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self._take_short_cuts(int8)
        self._replay = replay
        self._tokens_per_pass, self._passes = tokens_per_pass, list[packing.Batch]()

    def generate_with_trl(
        self,
        prompts: list[Tokens],
        *,
        max_new_tokens: int,
        end_tokens: list[int],
        seeds: Sequence[int | None],
        temperature: float,
        finished: None = None,
    ) -> list[Tokens]:
        """A back end with one random stream. All processes call it together, with as many prompts."""

        def run(alike: list[Tokens], temperature: float) -> list[Tokens]:
            count = max(gather_object([len(alike)]))
            filled = alike + [[end_tokens[0]]] * (count - len(alike))
            size, answers = self.args.generation_batch_size // self.accelerator.num_processes, []
            with self._sampling(temperature, max_new_tokens, end_tokens):
                for start in range(0, count, size):
                    answers += self._generate_single_turn(filled[start : start + size], None, 1)[0]
            return list(map(list, answers[: len(alike)]))

        return greedy_apart(run, prompts, seeds, temperature)

    def trusting_vllm(self) -> AbstractContextManager[None]:
        """Before training, it has the starting weights already, and sharded ones can't be sent yet."""
        return replaced(self, _last_loaded_step=self.state.global_step)

    @contextmanager
    def _sampling(self, temperature: float, limit: int, ends: list[int]) -> Iterator[None]:
        if self.use_vllm:
            kwargs = self.vllm_generation.generation_kwargs | {"stop_token_ids": ends}
            own = {"temperature": temperature, "max_completion_length": limit, "generation_kwargs": kwargs}
            with replaced(self.vllm_generation, **own):
                yield
        else:
            own = {"do_sample": temperature > 0, "max_new_tokens": limit, "eos_token_id": ends}
            own["temperature"] = temperature or 1.0
            with replaced(self.generation_config, **own), replaced(self, eos_token_ids=ends):
                yield

    def _prepare_inputs(self, generation_batch: Any) -> packing.Batch:
        """TRL plans a step's passes for the longest answers possible. Those that aren't needed stay empty."""
        inputs = super()._prepare_inputs(generation_batch)
        # Only a loss that is a sum over the step's tokens doesn't depend on how they are dealt.
        is_a_sum = self.loss_type == "dapo" and not self.aux_loss_enabled
        if self._scores_trees or self.is_deepspeed_enabled or not (is_a_sum and self._tokens_per_pass):
            return inputs
        self._passes = self._passes or self._packed(self._buffered_inputs)
        return self._passes.pop()

    def _packed(self, planned: list[packing.Batch]) -> list[packing.Batch]:
        """The last pass comes first here. It is a real one, since it is where the processes synchronise."""
        batch = packing.joined(planned)
        prompts, completions = (
            batch[f"{part}_mask"].sum(dim=1).tolist() for part in ("prompt", "completion")
        )
        rows = self._has_gradient(batch).nonzero()[:, 0].tolist()
        dealt = packing.deal(
            prompts, completions, rows, self._tokens_per_pass, self.args.per_device_train_batch_size
        )
        passes = [packing.selected(batch, rows) for rows in dealt]
        # Sharded processes must make each pass together.
        idle = packing.selected(batch, [0])
        idle["tool_mask"] = torch.zeros_like(idle["completion_mask"])
        passes += [idle] * (max(1, *gather_object([len(passes)])) - len(passes))
        return passes + [{}] * (len(planned) - len(passes))

    def _has_gradient(self, inputs: packing.Batch) -> torch.Tensor:
        """Without advantage and without a KL term, a row's loss is zero whatever its tokens are."""
        return (inputs["advantages"].abs() > ROUNDING) | (self.beta != 0)

    def _compute_loss(self, model: Any, inputs: dict[str, Any]) -> torch.Tensor:
        if not inputs:
            return torch.zeros((), device=self.accelerator.device, requires_grad=True)
        self._rows_to_score = self._has_gradient(inputs)
        if not self._rows_to_score.any():
            self._rows_to_score[0] = True  # Other processes wait for this one's backward pass.
        loss, processes = super()._compute_loss(model, inputs), self.accelerator
        if self._replay and processes.sync_gradients:
            turn = self.state.global_step * processes.num_processes + processes.process_index
            return loss + self._replay.loss(model, turn, processes.device, self._scores_trees)
        return loss

    def _get_per_token_logps_and_entropies(
        self, model: Any, input_ids: Any, attention_mask: Any, logits_to_keep: int, **kwargs: Any
    ) -> tuple[Any, Any, Any]:
        score = super()._get_per_token_logps_and_entropies
        if not torch.is_grad_enabled():  # The reference model's pass.
            return score(model, input_ids, attention_mask, logits_to_keep, **kwargs)
        if self._scores_trees and input_ids.shape[1] <= LONGEST_TREE:
            score = self._score_tree
        elif not self.aux_loss_enabled:
            score = self._score_unmasked
        rows = self._rows_to_score
        *scores, aux_loss = score(model, input_ids[rows], attention_mask[rows], logits_to_keep, **kwargs)
        log_probs, entropies = (
            part.new_zeros(len(rows), logits_to_keep).index_put([rows], part) for part in scores
        )
        return log_probs, entropies, aux_loss

    def _score_unmasked(
        self, model: Any, input_ids: Any, attention_mask: Any, logits_to_keep: int, **_: Any
    ) -> tuple[Any, Any, None]:
        """With all padding moved to the right, no mask is needed, and a GPU takes its fastest attention."""
        width, padding = input_ids.shape[1], attention_mask.argmax(dim=1, keepdim=True)
        labels = input_ids.masked_fill(attention_mask == 0, IGNORED)
        labels[:, :-logits_to_keep] = IGNORED
        places = torch.arange(width, device=input_ids.device)
        moved = (places[: max(int(attention_mask.sum(dim=1).max()), 2)] + padding) % width
        with self.accelerator.autocast():
            output = model(
                input_ids=input_ids.gather(1, moved), labels=labels.gather(1, moved), fused_lm_head=True
            )
        back = (places[-logits_to_keep:] - padding - 1).clamp(0, moved.shape[1] - 2)
        real = attention_mask[:, -logits_to_keep:]
        return output.log_probs.gather(1, back) * real, output.entropy.gather(1, back) * real, None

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
