"""Dealing a step's answers into backward passes by their real lengths."""

from typing import Any

import torch
from trl.trainer.utils import pad

Batch = dict[str, Any]
"""As TRL has it: prompts padded on the left, and all that goes with the completions on the right."""


def deal(
    prompts: list[int], completions: list[int], rows: list[int], tokens: int, fewest: int
) -> list[list[int]]:
    """Passes of those rows, within so many tokens with their padding, unless `fewest` take more."""
    passes: list[list[int]] = []
    for row in sorted(rows, key=lambda row: -completions[row]):
        grown = [*passes[-1], row] if passes else []
        width = max(prompts[one] for one in grown) + completions[grown[0]] if grown else 0
        if grown and (len(grown) <= fewest or len(grown) * width <= tokens):
            passes[-1] = grown
        else:
            passes.append([row])
    return passes


def joined(batches: list[Batch]) -> Batch:
    def join(name: str) -> Any:
        parts = [batch[name] for batch in batches]
        if parts[0].ndim < 2:
            return torch.cat(parts) if parts[0].ndim else parts[0]
        return pad([row for part in parts for row in part])

    return {name: join(name) for name in batches[0]}


def selected(batch: Batch, rows: list[int]) -> Batch:
    """Without the padding that only the other rows needed."""
    prompt, completion = (
        int(batch[f"{part}_mask"][rows].sum(dim=1).max()) for part in ("prompt", "completion")
    )

    def select(name: str, values: Any) -> Any:
        if values.ndim < 2:
            return values[rows] if values.ndim else values
        return values[rows, -prompt:] if name.startswith("prompt") else values[rows, : max(completion, 1)]

    return {name: select(name, values) for name, values in batch.items()}
