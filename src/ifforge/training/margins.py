"""Teaching a model what a guided decoder would do, so that plain greedy decoding does it too.

In the loss an unwanted token gets a head start, and a wanted one a handicap. The model learns to undo both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import torch

from ifforge.training.examples import Urge


@dataclass(frozen=True)
class Margins:
    tokenizer: Any
    repetition: float = 0.0
    """For a word that would repeat a pair, and twice for a triple or the word just said."""
    rule: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.repetition or self.rule)

    def add(
        self, logits: torch.Tensor, targets: torch.Tensor, learnt: torch.Tensor, urges: Sequence[Urge]
    ) -> None:
        """To one row's logits, in place. Each run of learnt targets is an answer."""
        end, answers = 0, []
        for is_answer, run in groupby(learnt.tolist()):
            start, end = end, end + len(list(run))
            if is_answer:
                answers.append(logits[start:end])
            if is_answer and self.repetition:
                tokens, repeats = self._repeats(targets[start:end])
                answers[-1][:, tokens] += self.repetition * repeats.to(logits.dtype)
        for turn, token, places, sign in urges:
            answers[turn][:places, token] -= sign * self.rule

    def _repeats(self, answer: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The answer's distinct tokens, and each one's margin at each place. Marks and digits get none."""
        tokens, places = answer.unique(return_inverse=True)
        texts = self.tokenizer.batch_decode(tokens[:, None].tolist())
        is_word = answer.new_tensor([text.strip().isalpha() for text in texts])
        by_place = (_follow_alike(answer, 1) * (1.0 + _follow_alike(answer, 2))).tril(-1)
        by_place.diagonal(-1).fill_(2)
        margins = by_place.new_zeros(len(answer), len(tokens))
        margins.scatter_reduce_(1, places.expand_as(by_place), by_place, "amax")
        return tokens, is_word * margins


def _follow_alike(answer: torch.Tensor, distance: int) -> torch.Tensor:
    """For each two places, whether the same token stands so far before both."""
    before = torch.nn.functional.pad(answer, (distance, 0), value=-1)[: len(answer)]
    return (before[:, None] == before) & (before >= 0)
