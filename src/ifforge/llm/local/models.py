"""Loading a local model, on the device and in the precision that suit the machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.llm.local.identity import hub_revision
from ifforge.llm.local.templates import text_after_answer

NO_HUB_KERNELS = {"use_kernels": False}
"""For `from_pretrained`. On a GPU it would otherwise download code and run it, or fail for want of it."""
VLLM_IS_MISSING = '`generation: vllm` needs a GPU, and in the ifforge folder: pip install ".[vllm]"'


def require_train_extra() -> None:
    missing = [name for name in ("torch", "transformers", "trl", "peft") if find_spec(name) is None]
    if missing:
        raise UserError(
            f"Running a local model needs {', '.join(missing)}. "
            'In the ifforge folder, run: pip install ".[train]"'
        )


def best_dtype() -> Any:
    """bfloat16 where the hardware has it. A CPU that emulates it is slower than in float32."""
    import torch

    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if native else torch.float32


def working_dtype(model: Any) -> Any:
    """That of its products: under autocast, not that of its weights."""
    import torch

    kind = model.device.type
    return torch.get_autocast_dtype(kind) if torch.is_autocast_enabled(kind) else model.dtype


@contextmanager
def replaced(owner: Any, **values: Any) -> Iterator[None]:
    """For what a library reads from attributes, and takes no argument for."""
    before = {name: getattr(owner, name) for name in values}
    try:
        for name, value in values.items():
            setattr(owner, name, value)
        yield
    finally:
        for name, value in before.items():
            setattr(owner, name, value)


def pinned(name: str) -> dict[str, Any]:
    """For `from_pretrained`. The hub's newest commit may not be the one that keys and cached replies name."""
    return {} if Path(name).is_dir() else {"revision": hub_revision(str(name))}


def load_model(
    name: str, *, device: str | None = None, dtype: Any = None, kind: str = "AutoModelForCausalLM"
) -> tuple[Any, Any]:
    """The model in a folder or on the hub, and its tokenizer."""
    require_train_extra()
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    # cuDNN's attention plans anew for each shape, and hardly two batches or tokens have the same.
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        pin = pinned(name)
        config = transformers.AutoConfig.from_pretrained(name, **pin)
        # With its vision tower, so that an export is whole and vLLM takes its weights.
        if (
            kind == "AutoModelForCausalLM"
            and type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
        ):
            kind = "AutoModelForImageTextToText" if hasattr(config, "vision_config") else kind
        model = getattr(transformers, kind).from_pretrained(
            name, dtype=dtype or best_dtype(), **pin, **NO_HUB_KERNELS
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, **pin)
    except UserError:
        raise
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise UserError(
            f"Can't load the model {name!r}: {cause} "
            "Give the hub name of a model of the right kind, or the folder that holds its config.json."
        ) from error
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token
    return model.to(device or ("cuda" if torch.cuda.is_available() else "cpu")).eval(), tokenizer


def end_tokens(model: Any, tokenizer: Any) -> list[int]:
    """Every token that ends an answer: the tokenizer, the model and the chat template may each have one."""
    declared = model.generation_config.eos_token_id
    tokens = {tokenizer.eos_token_id, *(declared if isinstance(declared, list) else [declared])}
    if tokenizer.chat_template is not None:
        closing = tokenizer.encode(text_after_answer(tokenizer).strip(), add_special_tokens=False)[:1]
        tokens.update(token for token in closing if token in tokenizer.added_tokens_decoder)
    return sorted(tokens - {None})
