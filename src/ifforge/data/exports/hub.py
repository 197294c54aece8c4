"""Pushing an export to the Hugging Face hub."""

from pathlib import Path
from typing import Literal

from ifforge.data.exports.destination import exported_files
from ifforge.errors import UserError

_WEIGHTS = ["model*.safetensors", "model.safetensors.index.json"]
"""An earlier push may have split them in another way, and transformers would load those."""


def check_can_push(repository: str) -> None:
    from huggingface_hub import get_token
    from huggingface_hub.utils import validate_repo_id

    try:
        validate_repo_id(repository)
    except ValueError:
        raise UserError("`--push` takes the name of a repository, such as OWNER/NAME.") from None
    if not get_token():
        raise UserError("`--push` needs a token that may write. Run `hf auth login`, or set HF_TOKEN.")


def push(folder: Path, repository: str, kind: Literal["dataset", "model"], note: str, *, public: bool) -> str:
    """Gives its address. Only the export's own files go up, and a repository's visibility never changes."""
    from huggingface_hub import HfApi

    hub = HfApi()
    try:
        address = hub.create_repo(repository, repo_type=kind, private=not public, exist_ok=True)
        is_private = hub.repo_info(address.repo_id, repo_type=kind).private
        if not is_private and not public:
            raise UserError(
                f"{address.repo_id} exists and is public, so nothing was pushed. "
                "Add `--public`, or name another repository."
            )
        hub.upload_folder(
            repo_id=address.repo_id,
            repo_type=kind,
            folder_path=folder,
            allow_patterns=exported_files(folder),
            delete_patterns=_WEIGHTS if kind == "model" else None,
            commit_message=note,
        )
    except UserError:
        raise
    except Exception as error:  # The hub and its transports raise errors of their own.
        cause = " ".join(str(error).split())[:300] or type(error).__name__
        raise UserError(
            f"The export is in {folder}, but the push to {repository} failed: {cause}\n"
            "Check the network, and that the token may write there."
        ) from None
    return f"{address} ({'private' if is_private else 'public'})"
