"""Generation by transformers' continuous batching, which has CUDA graphs but one random stream for all."""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import ContinuousBatchingConfig, GenerationConfig
from transformers.utils import is_flash_attn_2_available

from ifforge.errors import UserError
from ifforge.hashing import seeded
from ifforge.llm.local.decoding import IsOver, Tokens, greedy_apart, until
from ifforge.llm.local.frozen import frozen_linears
from ifforge.llm.local.memory import footprint, rows_that_fit

_PAGE_TOKENS = 256


def generate(
    model: Any,
    prompts: list[Tokens],
    *,
    max_new_tokens: int,
    end_tokens: Sequence[int],
    seeds: Sequence[int | None],
    temperature: float = 0.0,
    top_p: float = 1.0,
    top_k: int = 0,
    finished: IsOver | None = None,
) -> list[Tokens]:
    """As `decoding.generate`, but a sampled answer also depends on the other prompts."""
    if footprint(model).states:
        raise UserError(
            f"`generation: continuous` can't run {model.config.model_type}, which has recurrent layers. "
            "Use `generation: decoder`."
        )

    def run(alike: list[Tokens], temperature: float) -> list[Tokens]:
        sampling = {"temperature": temperature, "top_p": top_p, "top_k": top_k} if temperature else {}
        limits = {"max_new_tokens": max_new_tokens, "eos_token_id": [*end_tokens] or -1}
        settings = GenerationConfig(do_sample=bool(temperature), **limits, **sampling)
        return _run(model, alike, settings, seeded(seeds).getrandbits(31)) if alike else []

    return [until(finished, answer) for answer in greedy_apart(run, prompts, seeds, temperature)]


def _run(model: Any, prompts: list[Tokens], settings: GenerationConfig, seed: int) -> list[Tokens]:
    longest = max(map(len, prompts))
    rows = min(len(prompts), rows_that_fit(model, longest, settings.max_new_tokens))
    pages = rows * ((longest + settings.max_new_tokens) // _PAGE_TOKENS + 2)
    batching = ContinuousBatchingConfig(
        page_size=_PAGE_TOKENS,
        num_blocks=pages,
        max_requests_per_batch=rows,
        seed=seed,
        auto_switch_to_flash=is_flash_attn_2_available(),  # It would otherwise download that code.
    )
    with torch.no_grad(), frozen_linears(model):
        outputs = list(model.generate_batch(prompts, settings, batching).values())
    # It logs a failure, and returns what it has.
    errors = [output.error for output in outputs if output.error]
    if errors or len(outputs) < len(prompts):
        cause = errors[0] if errors else "it stopped early"
        raise UserError(f"Continuous batching failed: {cause}. Use `generation: decoder`.")
    return [output.generated_tokens for output in outputs]
