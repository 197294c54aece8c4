"""Building a stage again under one key, while earlier builds keep their own artifacts."""

from pathlib import Path

from ifforge.hashing import digest
from ifforge.store.artifacts import artifact_path
from ifforge.store.home import read_json, write_json


def generation(home: Path, stage: str, key: str, new: bool = False) -> str:
    """The key of the latest one, or of the first that isn't sealed, where a broken-off run left its work."""
    pointer = home / "generations" / f"{key}.json"
    found = read_json(pointer)["latest"] if pointer.exists() else key
    while new and artifact_path(home, stage, found).exists():
        found = digest(found)
    return found


def note_latest(home: Path, key: str, latest: str) -> None:
    write_json(home / "generations" / f"{key}.json", {"latest": latest})
