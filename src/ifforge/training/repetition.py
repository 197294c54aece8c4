"""Teaching a repetition penalty, so that the trained model needs none when it is decoded greedily."""

from collections.abc import Set
from itertools import groupby
from typing import Any

import torch

_WORD, _PAIR, _TRIPLE = 1.0, 0.5, 1.0
"""Shares of the margin for a token that repeats a content word, a pair and a triple. They add up."""


class RepetitionMargin:
    """In the loss, what an answer has said already gets a head start. The model learns to take it off."""

    def __init__(self, tokenizer: Any, stopwords: Set[str], size: float) -> None:
        self._tokenizer, self._stopwords, self._size = tokenizer, stopwords, size

    def add(self, logits: torch.Tensor, targets: torch.Tensor, learnt: torch.Tensor) -> None:
        """To one row's logits, in place. Each run of learnt targets is an answer."""
        end = 0
        for is_answer, run in groupby(learnt.tolist()):
            start, end = end, end + len(list(run))
            if is_answer:
                tokens, margins = self._margins(targets[start:end])
                logits.detach()[start:end, tokens] += margins.to(logits.dtype)

    def _margins(self, answer: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The answer's distinct tokens, and each one's margin at each place. Marks and digits get none."""
        tokens, places = answer.unique(return_inverse=True)
        texts = [text.strip().lower() for text in self._tokenizer.batch_decode(tokens[:, None].tolist())]
        is_word = answer.new_tensor([text.isalpha() for text in texts])
        is_content = answer.new_tensor([text not in self._stopwords for text in texts])[places]
        pair, triple = (_follow_alike(answer, distance) for distance in (1, 2))
        by_place = (_WORD * is_content + _PAIR * pair + _TRIPLE * (pair & triple)).tril(-1)
        margins = by_place.new_zeros(len(answer), len(tokens))
        margins.scatter_reduce_(1, places.expand_as(by_place), by_place, "amax")
        return tokens, self._size * is_word * margins


def _follow_alike(answer: torch.Tensor, distance: int) -> torch.Tensor:
    """For each two places, whether the same token stands so far before both."""
    before = torch.nn.functional.pad(answer, (distance, 0), value=-1)[: len(answer)]
    return (before[:, None] == before) & (before >= 0)
