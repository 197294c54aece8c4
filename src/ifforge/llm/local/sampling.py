"""Picking the next token, with a random stream for each sequence."""

import math
import random
from collections.abc import Sequence

import torch

# Sorting a whole vocabulary costs more than a small model's forward pass, and the nucleus is rarely wider.
LIKELY_NUCLEUS = 512
_BLOCK = 256


class Sampler:
    def __init__(
        self, temperature: float, top_p: float | None, top_k: int | None, seeds: Sequence[int | None]
    ) -> None:
        self._temperature = temperature
        self._top_p = top_p or 1.0
        self._top_k = top_k or 0
        self._streams = [None if seed is None else random.Random(seed) for seed in seeds]
        self._some_are_greedy = None in self._streams

    def pick(self, logits: torch.Tensor, sequences: Sequence[int]) -> list[int]:
        """A token for each row of logits. `sequences` says whose seed each row draws from."""
        return self.choose(logits, self.draws(sequences, 1).to(logits.device)).tolist()

    def draws(self, sequences: Sequence[int], count: int) -> torch.Tensor:
        """Each sequence's next numbers: above 0 and up to 1, or 0 if it is greedy."""
        streams = (self._streams[sequence] if self._temperature else None for sequence in sequences)
        return torch.tensor(
            [[1 - one.random() for _ in range(count)] if one else [0.0] * count for one in streams]
        )

    def choose(self, logits: torch.Tensor, draws: torch.Tensor) -> torch.Tensor:
        """A token for each row of logits, from a column of draws. It never waits for a GPU."""
        if self._temperature == 0:
            return logits.float().max(dim=-1).indices
        scaled = logits if self._temperature == 1 else logits.float() / self._temperature
        weights, tokens = self._candidates(scaled.softmax(dim=-1, dtype=torch.float32))
        picks = _drawn(weights, draws)
        picks = (picks if tokens is None else tokens.gather(1, picks))[:, 0]
        if self._some_are_greedy:
            return torch.where(draws[:, 0] == 0, logits.float().max(dim=-1).indices, picks)
        return picks

    def _candidates(self, weights: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor | None]:
        """The weights that top-k and top-p leave, and their tokens unless that is the whole vocabulary."""
        if not self._top_k and self._top_p == 1:
            return weights, None
        top, tokens = weights.topk(min(self._top_k or LIKELY_NUCLEUS, weights.shape[-1]))
        if self._top_k:
            top = top / top.sum(dim=-1, keepdim=True)
        elif weights.is_cuda or (top.sum(dim=-1) < self._top_p).any():
            top, tokens = weights.sort(descending=True)
        return top.masked_fill(top.cumsum(dim=-1) - top >= self._top_p, 0), tokens


def _drawn(weights: torch.Tensor, draws: torch.Tensor) -> torch.Tensor:
    """First a block and then a place in it, since a running sum over a whole vocabulary is slow."""
    size = math.gcd(weights.shape[-1], _BLOCK)
    blocks = weights.unflatten(-1, (-1, size))
    block, rest = _place(blocks.sum(dim=-1), draws)
    return block * size + _place(blocks.gather(1, block[..., None].expand(-1, 1, size))[:, 0], rest)[0]


def _place(weights: torch.Tensor, shares: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Where the running sum reaches that share of the whole, and at what share of that weight."""
    totals = weights.cumsum(dim=-1)
    wanted = shares * totals[:, -1:]
    place = torch.searchsorted(totals, wanted).clamp(max=weights.shape[-1] - 1)
    beyond = (totals.gather(1, place) - wanted) / weights.gather(1, place)
    return place, (1 - beyond).nan_to_num().clamp(1e-7, 1)
