"""The order in which a run meets its rows, laid out whole as a single epoch.

A trainer that resumes in a later epoch can fall back to the first one's order, and so train some rows twice.
"""

from itertools import chain, islice, repeat

import torch
from transformers.trainer_pt_utils import get_length_grouped_indices
from trl.trainer.utils import RepeatSampler


def grpo_order(rows: int, rows_per_step: int, steps: int, seed: int) -> list[int]:
    """TRL's own order, in which no step holds a row twice."""
    sampler = RepeatSampler(range(rows), mini_repeat_count=1, batch_size=rows_per_step, seed=seed)
    return list(islice(chain.from_iterable(repeat(sampler)), steps * rows_per_step))


def sft_order(lengths: list[int], rows_per_step: int, epochs: int, seed: int) -> list[int]:
    """Every row once an epoch, beside rows of like length, which spares padding."""
    generator = torch.Generator().manual_seed(seed)
    orders = (get_length_grouped_indices(lengths, rows_per_step, generator=generator) for _ in range(epochs))
    return list(chain.from_iterable(orders))
