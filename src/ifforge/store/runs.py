"""What each run did at each stage, and whether it is still going."""

import uuid
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock

from ifforge.store.home import is_held, read_json, write_json


@dataclass(frozen=True)
class StageRecord:
    """Written before the stage starts too, as the run's claim on its artifact."""

    run_id: str
    recipe: str
    stage: str
    key: str
    started_at: str
    reused: bool | None = None
    seconds: float | None = None
    build_id: str | None = None


def write_stage_record(home: Path, record: StageRecord) -> None:
    write_json(home / "runs" / record.run_id / f"stage-{record.stage}.json", asdict(record))


def stage_records(home: Path, run_id: str = "*") -> list[StageRecord]:
    return [StageRecord(**read_json(path)) for path in home.glob(f"runs/{run_id}/stage-*.json")]


def presence(home: Path, run_id: str) -> BaseFileLock:
    """Held by each process for as long as it works on the run."""
    return FileLock(home / "runs" / run_id / f"{uuid.uuid4().hex}.lock")


def is_running(home: Path, run_id: str) -> bool:
    return any(map(is_held, home.glob(f"runs/{run_id}/*.lock")))
