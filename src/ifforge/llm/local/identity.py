"""Telling one local model from another by its content, without loading it."""

from functools import cache
from pathlib import Path

from ifforge.errors import UserError
from ifforge.hashing import digest, file_digest


def model_identity(name_or_folder: str | Path) -> str:
    """A hash of a folder's files, or the revision of a hub model."""
    folder = Path(name_or_folder)
    if not folder.is_dir():
        return f"{name_or_folder}@{hub_revision(str(name_or_folder))}"
    files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    return digest(
        [(path.name, _content(path, path.stat().st_size, path.stat().st_mtime_ns)) for path in files]
    )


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
