"""Sending a training's curves to TensorBoard, W&B or Trackio, through the trainer's own integrations."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ifforge.hashing import digest
from ifforge.training.job import Job

PROJECT = "ifforge"


def tracker_arguments(job: Job) -> dict[str, Any]:
    if job.train.track is None:
        return {"report_to": "none"}
    # Without the last, Trackio may publish a Space.
    names = {"run_name": _run_name(job), "project": PROJECT, "trackio_static_space_id": False}
    return {"report_to": job.train.track, **names}


def tracker_environment(job: Job) -> dict[str, str]:
    """For the training processes, where the user hasn't set these."""
    folder = job.home / "tracking"
    variables = {
        "tensorboard": {"TENSORBOARD_LOGGING_DIR": str(folder / _run_name(job))},
        "wandb": {
            "WANDB_DIR": str(folder),
            "WANDB_PROJECT": PROJECT,
            "WANDB_RUN_ID": digest(str(job.work)),
            "WANDB_RESUME": "allow",
        },
    }
    wanted = variables.get(job.train.track or "", {})
    if wanted:
        folder.mkdir(exist_ok=True)
    return {name: value for name, value in wanted.items() if name not in os.environ}


def has_wandb_key() -> bool:
    """Or needs none. A training process has no terminal on which W&B could ask for it."""
    if any(
        os.environ.get(f"WANDB_{name}") for name in ("API_KEY", "IDENTITY_TOKEN_FILE", "MODE", "BASE_URL")
    ):
        return True
    with suppress(OSError):
        return b"wandb" in Path(os.environ.get("NETRC") or Path.home() / ".netrc").read_bytes()
    return False


def _run_name(job: Job) -> str:
    """The work folder has the stage's key, so a resumed training goes on in its run, and another doesn't."""
    return f"{job.recipe.name}-{job.method}-{digest(str(job.work))[:6]}"
