"""Teaching a repetition penalty, so that the trained model needs none when it is decoded greedily."""

from itertools import groupby
from typing import Any

import torch


class RepetitionMargin:
    """In the loss, a token that would repeat a pair gets a head start, which the model learns to take off.

    One that would repeat a triple gets twice as much. Single words get none: an answer must name its subject.
    """

    def __init__(self, tokenizer: Any, size: float) -> None:
        self._tokenizer, self._size = tokenizer, size

    def add(self, logits: torch.Tensor, targets: torch.Tensor, learnt: torch.Tensor) -> None:
        """To one row's logits, in place. Each run of learnt targets is an answer."""
        end = 0
        for is_answer, run in groupby(learnt.tolist()):
            start, end = end, end + len(list(run))
            if is_answer:
                tokens, margins = self._margins(targets[start:end])
                logits[start:end, tokens] += margins.to(logits.dtype)

    def _margins(self, answer: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The answer's distinct tokens, and each one's margin at each place. Marks and digits get none."""
        tokens, places = answer.unique(return_inverse=True)
        texts = self._tokenizer.batch_decode(tokens[:, None].tolist())
        is_word = answer.new_tensor([text.strip().isalpha() for text in texts])
        by_place = (_follow_alike(answer, 1) * (1.0 + _follow_alike(answer, 2))).tril(-1)
        margins = by_place.new_zeros(len(answer), len(tokens))
        margins.scatter_reduce_(1, places.expand_as(by_place), by_place, "amax")
        return tokens, self._size * is_word * margins


def _follow_alike(answer: torch.Tensor, distance: int) -> torch.Tensor:
    """For each two places, whether the same token stands so far before both."""
    before = torch.nn.functional.pad(answer, (distance, 0), value=-1)[: len(answer)]
    return (before[:, None] == before) & (before >= 0)
