"""A stage's finished output: a folder named by its key, sealed with the hash of each file."""

import shutil
from dataclasses import asdict, dataclass
from pathlib import Path

from ifforge.errors import UserError
from ifforge.hashing import digest, file_digest
from ifforge.store.home import read_json, write_json
from ifforge.store.stage_run import Check, Outcome
from ifforge.store.tables import PROVENANCE

SEAL = "seal.json"
OUTCOME = "outcome.json"
_PROVENANCE = {OUTCOME, *(f"{table}.parquet" for table in PROVENANCE)}


@dataclass(frozen=True)
class Artifact:
    stage: str
    key: str
    path: Path
    content: str
    """A hash of what later stages compute from."""


def artifact_path(home: Path, stage: str, key: str) -> Path:
    # DuckDB reads `artifact=KEY` as a column, and opens only the files that a query needs.
    return home / "artifacts" / stage / f"artifact={key}"


def work_path(home: Path, stage: str, key: str) -> Path:
    return home / "work" / f"{stage}-{key}"


def open_artifact(home: Path, stage: str, key: str, *, verify: bool = True) -> Artifact | None:
    """The artifact, unless it is missing or, with `verify`, any of its files has changed."""
    path = artifact_path(home, stage, key)
    try:
        sealed = read_json(path / SEAL)
        if not sealed or (verify and any(file_digest(path / name) != sealed[name] for name in sealed)):
            return None
    except (FileNotFoundError, UserError):
        return None
    return Artifact(stage, key, path, _content(sealed))


def publish_artifact(home: Path, stage: str, key: str, folder: Path, outcome: Outcome) -> Artifact:
    write_json(folder / OUTCOME, asdict(outcome))
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    sealed = {path.relative_to(folder).as_posix(): file_digest(path) for path in files}
    write_json(folder / SEAL, sealed)
    path = artifact_path(home, stage, key)
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(path, ignore_errors=True)
    folder.rename(path)
    return Artifact(stage, key, path, _content(sealed))


def read_outcome(artifact: Path) -> Outcome:
    stored = read_json(artifact / OUTCOME)
    stored["checks"] = {name: Check(**check) for name, check in stored["checks"].items()}
    return Outcome(**stored)


def _content(sealed: dict[str, str]) -> str:
    return digest({name: value for name, value in sealed.items() if name not in _PROVENANCE})
