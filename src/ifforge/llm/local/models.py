"""Loading a local model, on the device and in the precision that suit the machine."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.llm.local.identity import hub_revision
from ifforge.llm.request import Message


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


def load_model(
    name: str, *, device: str | None = None, dtype: Any = None, kind: str = "AutoModelForCausalLM"
) -> tuple[Any, Any]:
    """The model in a folder or on the hub, and its tokenizer."""
    require_train_extra()
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    try:
        # The hub's newest commit may not be the one that keys and cached replies name.
        pin: dict[str, Any] = {} if Path(name).is_dir() else {"revision": hub_revision(str(name))}
        model = getattr(transformers, kind).from_pretrained(name, dtype=dtype or best_dtype(), **pin)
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


def chat_text(tokenizer: Any, messages: list[Message], *, open_answer: bool = True) -> str:
    if tokenizer.chat_template is None:
        raise UserError(
            f"The model {tokenizer.name_or_path!r} has no chat template. Use its instruction-tuned version."
        )
    return tokenizer.apply_chat_template(messages, add_generation_prompt=open_answer, tokenize=False)


def chat_tokens(tokenizer: Any, messages: list[Message]) -> list[int]:
    """A conversation, up to where the model's next answer begins."""
    return tokenizer.encode(chat_text(tokenizer, messages), add_special_tokens=False)


def text_after_answer(tokenizer: Any, next_prompt: str | None = None) -> str:
    """What the chat template writes once an answer ends: up to the next answer, if there is a next prompt."""
    answer = "\N{OBJECT REPLACEMENT CHARACTER}answer\N{OBJECT REPLACEMENT CHARACTER}"
    messages = [{"role": "user", "content": "?"}, {"role": "assistant", "content": answer}]
    if next_prompt is not None:
        messages.append({"role": "user", "content": next_prompt})
    return chat_text(tokenizer, messages, open_answer=next_prompt is not None).partition(answer)[2]


def end_tokens(model: Any, tokenizer: Any) -> list[int]:
    """Every token that ends an answer: the tokenizer, the model and the chat template may each have one."""
    declared = model.generation_config.eos_token_id
    tokens = {tokenizer.eos_token_id, *(declared if isinstance(declared, list) else [declared])}
    if tokenizer.chat_template is not None:
        closing = tokenizer.encode(text_after_answer(tokenizer).strip(), add_special_tokens=False)[:1]
        tokens.update(token for token in closing if token in tokenizer.added_tokens_decoder)
    return sorted(tokens - {None})
