"""What can be known of a local model without loading it, or downloading its weights."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.llm.local.identity import hub_revision
from ifforge.llm.local.models import require_train_extra

_WEIGHTS = ("*.safetensors", "*.bin")
_HUB_SECONDS = 20


@dataclass(frozen=True)
class ModelFacts:
    name: str
    config: Mapping[str, Any]
    """Of its text part."""
    parameters: int
    """0 where its files don't say."""
    stored_bytes: int
    is_downloaded: bool

    def size(self, *names: str) -> int:
        """Architectures name their sizes in several ways."""
        return next((self.config[name] for name in names if isinstance(self.config.get(name), int)), 0)

    @property
    def layers(self) -> int:
        return self.size("num_hidden_layers", "n_layer", "num_layers")

    @property
    def width(self) -> int:
        return self.size("hidden_size", "n_embd", "d_model")


def model_facts(name: str, *, chats: bool) -> ModelFacts:
    """Raises `UserError` for a model that can't be loaded, or that `chats` and has no template for it."""
    require_train_extra()
    from transformers.models.auto.configuration_auto import CONFIG_MAPPING_NAMES

    config_file = _file(name, "config.json")
    config = _json(config_file)
    if config_file is None or not isinstance(config.get("model_type"), str):
        raise UserError(f"{name} has no config.json with a `model_type`. Give the folder of a whole model.")
    if config["model_type"] not in CONFIG_MAPPING_NAMES:
        raise UserError(
            f"The installed transformers doesn't know {name}'s architecture, {config['model_type']!r}. "
            "Upgrade transformers, or name another model."
        )
    is_downloaded = any(any(config_file.parent.glob(pattern)) for pattern in _WEIGHTS)
    counts = _counted_here(config_file.parent) if is_downloaded else _counted_on_hub(name)
    if chats and not _has_chat_template(name):
        raise UserError(f"The model {name!r} has no chat template. Use its instruction-tuned version.")
    stored = sum(count * _bits(dtype) // 8 for dtype, count in counts.items())
    return ModelFacts(name, config.get("text_config") or config, sum(counts.values()), stored, is_downloaded)


def _file(name: str, file: str) -> Path | None:
    from huggingface_hub import hf_hub_download

    if Path(name).is_dir():
        return Path(name, file) if Path(name, file).is_file() else None
    with suppress(OSError):
        return Path(hf_hub_download(name, file, revision=hub_revision(name)))
    return None


def _json(path: Path | None) -> dict[str, Any]:
    try:
        found = json.loads(path.read_bytes()) if path else {}
    except ValueError:
        raise UserError(f"{path} isn't valid JSON. Copy or download the model again.") from None
    return found if isinstance(found, dict) else {}


def _has_chat_template(name: str) -> bool:
    in_settings = _json(_file(name, "tokenizer_config.json")).get("chat_template")
    return bool(in_settings or _file(name, "chat_template.jinja") or _file(name, "chat_template.json"))


def _counted_here(folder: Path) -> Mapping[Any, int]:
    """Parameters by their type, from the files' headers."""
    from huggingface_hub import get_local_safetensors_metadata
    from huggingface_hub.errors import NotASafetensorsRepoError, SafetensorsParsingError

    try:
        return get_local_safetensors_metadata(folder).parameter_count
    except (NotASafetensorsRepoError, SafetensorsParsingError, OSError):
        return Counter()


def _counted_on_hub(name: str) -> Mapping[str, int]:
    from huggingface_hub import HfApi
    from huggingface_hub.errors import HfHubHTTPError

    if Path(name).is_dir():
        raise UserError(f"{name} holds no weights ({' or '.join(_WEIGHTS)}). Copy the model again.")
    try:
        found = HfApi().model_info(name, timeout=_HUB_SECONDS).safetensors
    except HfHubHTTPError:
        return Counter()  # A mirror may serve a model's files and not its description.
    except Exception as error:  # The hub's transport has errors of its own.
        raise UserError(
            f"The weights of {name} aren't on this machine, and the Hugging Face hub can't be reached "
            f"({type(error).__name__}). Download them first, or give their folder."
        ) from None
    return found.parameters if found else Counter()


def _bits(dtype: str) -> int:
    return int(found[0]) if (found := re.search(r"\d+", dtype)) else 8
