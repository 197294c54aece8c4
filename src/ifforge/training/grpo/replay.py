"""Given answers that each GRPO step learns beside its rollouts, so that the policy keeps what it had."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import torch
from trl.trainer.utils import pad

from ifforge.constraints.catalog import parse_constraints
from ifforge.hashing import seeded
from ifforge.rows import Row
from ifforge.training.examples import IGNORED, Example, plain_example, row_example
from ifforge.training.job import Job
from ifforge.training.loss import weighted_loss
from ifforge.training.margins import Margins
from ifforge.training.policy import processes

PLAIN_WEIGHT, PLAIN_WEIGHT_AFTER_SFT = 0.25, 0.03
"""SFT has led the policy away from those answers on purpose. Their pull would drown out the rollouts'."""
SFT_WEIGHT = 0.5
RULE_MARGIN_FACTOR = 2.5
"""A reward for likely text works against keywords and prohibitions. Their rows go first, and push harder."""
_PADDING = {"input_ids": 0, "labels": IGNORED, "weights": 0}


@dataclass(frozen=True)
class Replay:
    examples: Sequence[Example] = ()
    weight: float = 0.0
    per_turn: int = 1
    margins: Margins | None = None

    def loss(self, model: Any, turn: int, device: torch.device, as_tree: bool) -> torch.Tensor | float:
        """A turn is one process's part of a step."""
        if not self.examples:
            return 0.0
        places = range(turn * self.per_turn, (turn + 1) * self.per_turn)
        examples = [self.examples[place % len(self.examples)] for place in places]
        batch: dict[str, Any] = {
            name: pad([torch.tensor(one[name], device=device) for one in examples], padding_value=value)
            for name, value in _PADDING.items()
        }
        batch["urges"] = [one["urges"] for one in examples]
        return self.weight * weighted_loss(model, batch, as_tree, self.margins) / batch["weights"].sum()


def job_replay(job: Job, tokenizer: Any, ends: list[int]) -> Replay:
    """Some of SFT's rows if the recipe asks for them, and else the starting model's plain answers."""
    sft, grpo = job.train.sft, job.train.grpo
    if not (sft and grpo and grpo.replay_rows):
        plain = [plain_example(one, tokenizer, ends) for one in job.plain]
        return Replay(plain, PLAIN_WEIGHT_AFTER_SFT if sft else PLAIN_WEIGHT)
    rows, needed = job.answered_rows(), grpo.steps * grpo.replay_rows * processes().num_processes
    seeded(job.seed, "replay").shuffle(rows)
    if sft.rule_margin:
        rows.sort(key=lambda row: not _has_a_rule_on_words(row))
    examples = (row_example(row, tokenizer, ends) for row in rows)
    fitting = (example for example in examples if len(example["input_ids"]) <= sft.max_tokens)
    margins = Margins(tokenizer, sft.repetition_margin, RULE_MARGIN_FACTOR * sft.rule_margin)
    return Replay(list(islice(fitting, needed)), SFT_WEIGHT, grpo.replay_rows, margins)


def _has_a_rule_on_words(row: Row) -> bool:
    last = row.turns[-1]
    rules = (one.rule for one in parse_constraints(last.instruction_id_list, last.kwargs))
    return any(rule.keywords or rule.shunned for rule in rules)
