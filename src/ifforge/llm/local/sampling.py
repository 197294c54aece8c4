"""Picking the next token, with a random stream for each sequence."""

import random
from collections.abc import Sequence

import torch

# Sorting a whole vocabulary costs more than a small model's forward pass, and the nucleus is rarely wider.
LIKELY_NUCLEUS = 512


class Sampler:
    def __init__(
        self, temperature: float, top_p: float | None, top_k: int | None, seeds: Sequence[int | None]
    ) -> None:
        self._temperature = temperature
        self._top_p = top_p or 1.0
        self._top_k = top_k or 0
        self._streams = [random.Random(seed) for seed in seeds]
        self._greedy = {sequence for sequence, seed in enumerate(seeds) if seed is None}

    def pick(self, logits: torch.Tensor, sequences: Sequence[int]) -> list[int]:
        """A token for each row of logits. `sequences` says whose seed each row draws from."""
        if self._temperature == 0:
            return logits.float().max(dim=-1).indices.tolist()
        weights, tokens = self._candidates((logits.float() / self._temperature).softmax(dim=-1))
        totals = weights.cumsum(dim=-1)
        draws = totals.new_tensor([[1 - self._streams[sequence].random()] for sequence in sequences])
        picks = torch.searchsorted(totals, draws * totals[:, -1:])
        picks = (picks if tokens is None else tokens.gather(1, picks))[:, 0]
        if greedy := [row for row, sequence in enumerate(sequences) if sequence in self._greedy]:
            picks[greedy] = logits[greedy].float().max(dim=-1).indices
        return picks.tolist()

    def _candidates(self, weights: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor | None]:
        """The weights that top-k and top-p leave, and their tokens unless that is the whole vocabulary."""
        if not self._top_k and self._top_p == 1:
            return weights, None
        top, tokens = weights.topk(min(self._top_k or LIKELY_NUCLEUS, weights.shape[-1]))
        if self._top_k:
            top = top / top.sum(dim=-1, keepdim=True)
        elif (top.sum(dim=-1) < self._top_p).any():
            top, tokens = weights.sort(descending=True)
        return top.masked_fill(top.cumsum(dim=-1) - top >= self._top_p, 0), tokens
