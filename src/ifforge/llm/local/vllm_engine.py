"""Generation by vLLM in this process, for a model whose weights are those that it was loaded from."""

import logging
import os
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any
from weakref import WeakKeyDictionary

import torch

from ifforge.errors import UserError
from ifforge.llm.local.decoding import IsOver, Tokens, until
from ifforge.llm.local.memory import spare_bytes
from ifforge.llm.local.models import VLLM_IS_MISSING, best_dtype, pinned

WORTH_STARTING = 500_000
"""Tokens that a batch may write. Fewer take CUDA graphs less time than vLLM takes to start."""
_CACHE_BYTES = 4 * 2**30
"""The least that it should have beside its own copy of the weights."""

_log = logging.getLogger("ifforge.llm")
_engines = WeakKeyDictionary[Any, Any]()
"""None for a model that it failed to load."""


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
    """As `decoding.generate`, but a seed gives other draws."""
    engine = _engines.get(model) or _start(model)
    from vllm import SamplingParams

    settings = [
        SamplingParams(
            temperature=0.0 if seed is None else temperature,
            top_p=top_p,
            top_k=top_k,
            seed=(seed or 0) % 2**63,
            max_tokens=max_new_tokens,
            stop_token_ids=list(end_tokens),
            ignore_eos=True,
            detokenize=False,
        )
        for seed in seeds
    ]
    outputs = engine.generate([{"prompt_token_ids": one} for one in prompts], settings, use_tqdm=False)
    return [until(finished, list(output.outputs[0].token_ids)) for output in outputs]


def is_ready(model: Any, *, may_start: bool) -> bool:
    """For `generation: auto`, which has other back ends to turn to."""
    if may_start and model not in _engines and _is_installed(model.device) and _fits(model):
        try:
            _start(model)
        except UserError as error:
            _engines[model] = None
            _log.warning("%s Another back end takes over.", error)
    return _engines.get(model) is not None


def stop() -> None:
    """Its process holds the GPU's memory until then."""
    for engine in filter(None, _engines.values()):
        engine.llm_engine.engine_core.shutdown()
    _engines.clear()


def _is_installed(device: torch.device) -> bool:
    return device.type == "cuda" and find_spec("vllm") is not None


def _fits(model: Any) -> bool:
    return spare_bytes(model) > model.get_memory_footprint() + _CACHE_BYTES


def _share_of_gpu(model: Any) -> float:
    torch.cuda.empty_cache()
    return spare_bytes(model) / torch.cuda.mem_get_info(model.device)[1]


def _start(model: Any) -> Any:
    if not _is_installed(model.device):
        raise UserError(VLLM_IS_MISSING)
    os.environ.setdefault("VLLM_NO_USAGE_STATS", "1")
    name = model.name_or_path
    try:
        from vllm import LLM

        _engines[model] = LLM(
            name,
            **pinned(name),
            dtype=best_dtype(),
            gpu_memory_utilization=_share_of_gpu(model),
            max_model_len=-1,  # As much of the model's context as fits.
            generation_config="vllm",  # Not the sampling settings that come with the model.
        )
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise UserError(f"vLLM can't run {name} ({cause}).") from error
    return _engines[model]
