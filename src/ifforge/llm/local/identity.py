"""Telling one local model from another by its content, without loading it."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from ifforge.errors import UserError
from ifforge.hashing import digest, file_digest
from ifforge.recipes.llm import LlmSettings


def model_identity(name_or_folder: str | Path) -> str:
    """A hash of a folder's files, or the revision of a hub model."""
    folder = Path(name_or_folder)
    if not folder.is_dir():
        return f"{name_or_folder}@{hub_revision(str(name_or_folder))}"
    files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    return digest(
        [(path.name, _content(path, path.stat().st_size, path.stat().st_mtime_ns)) for path in files]
    )


def reply_identity(settings: LlmSettings) -> str:
    """What a cached reply rests on. Only a template that can tell depends on the default arguments."""
    identity, sensitive = model_identity(settings.model), _reads_default_arguments(settings.model)
    return digest(identity, settings.local) if settings.local or sensitive else identity


def _reads_default_arguments(name: str) -> bool:
    from huggingface_hub import hf_hub_download

    for file in ("chat_template.jinja", "tokenizer_config.json"):
        with suppress(OSError):
            path = (
                Path(name, file)
                if Path(name).is_dir()
                else hf_hub_download(name, file, revision=hub_revision(name))
            )
            if re.search(rb"think|strftime_now|thought", Path(path).read_bytes(), re.IGNORECASE):
                return True
    return False


@cache
def _content(path: Path, size: int, modified: int) -> str:
    """Weights are large, so each state of a file is hashed once."""
    return file_digest(path)


@cache
def hub_revision(name: str) -> str:
    """The commit that this machine first downloaded, until something else updates its hub cache."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        config = try_to_load_from_cache(name, "config.json")
        if not isinstance(config, str):
            config = hf_hub_download(name, "config.json")
    except (OSError, ValueError) as error:
        raise UserError(
            f"The model {name} is no folder, and the Hugging Face hub didn't supply it "
            f"({type(error).__name__}). Check the name, or give its endpoint's `base_url`."
        ) from None
    return Path(config).parent.name
