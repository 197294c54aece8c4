"""Building a stage again under the same key, while earlier builds keep their own artifacts."""

from pathlib import Path

from ifforge.hashing import digest
from ifforge.store.artifacts import artifact_path
from ifforge.store.home import lock, read_json, write_json


def generation_key(key: str, generation: int) -> str:
    return digest(key, generation) if generation else key


def latest_generation(home: Path, stage: str, key: str) -> int:
    path = _counter(home, stage, key)
    return read_json(path)["latest"] if path.exists() else 0


def next_generation(home: Path, stage: str, key: str) -> int:
    """The first that isn't sealed, so a run that broke off finds its work again."""
    generation = latest_generation(home, stage, key)
    while artifact_path(home, stage, generation_key(key, generation)).exists():
        generation += 1
    return generation


def note_sealed(home: Path, stage: str, key: str, generation: int) -> None:
    with lock(home, "generations"):
        if generation > latest_generation(home, stage, key):
            write_json(_counter(home, stage, key), {"latest": generation})


def _counter(home: Path, stage: str, key: str) -> Path:
    return home / "generations" / f"{stage}-{key}.json"
