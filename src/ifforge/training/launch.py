"""Starting the training processes, and listening to them."""

import json
import logging
import os
import socket
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path

from ifforge.errors import UserError
from ifforge.llm.local.backend import unload_model
from ifforge.recipes.training import LaunchSettings
from ifforge.rewards.scorers import unload_scorer
from ifforge.store.stage_run import Outcome
from ifforge.training.handover import hand_over
from ifforge.training.job import MESSAGE_MARK, Job
from ifforge.training.requirements import check_can_train
from ifforge.training.tracking import tracker_environment

_log = logging.getLogger("ifforge.training")
WORKER = "ifforge.training.worker"
LOG_LINES_SHOWN = 30
# glibc otherwise gives every large tensor back to the system, and faults it in again a moment later.
MALLOC_SETTINGS = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(8 * 2**30)}
QUIET = {"HF_HUB_DISABLE_TELEMETRY": "1", "VLLM_NO_USAGE_STATS": "1", "TRL_EXPERIMENTAL_SILENCE": "1"}
SAFE_PATH = {"PYTHONSAFEPATH": "1"}  # A user's own datasets.py must not pass for the library.
# With accelerate's defaults, FSDP saves no weights, and the guards' models load empty on all ranks but one.
FSDP_NEEDS = ["--fsdp_state_dict_type=FULL_STATE_DICT", "--fsdp_cpu_ram_efficient_loading=false"]
STRATEGY_FLAGS = {
    "ddp": ["--multi_gpu"],
    "fsdp": [
        "--use_fsdp",
        "--fsdp_version=2",
        "--fsdp_reshard_after_forward=true",
        "--fsdp_auto_wrap_policy=TRANSFORMER_BASED_WRAP",
        *FSDP_NEEDS,
    ],
    "deepspeed": ["--use_deepspeed", "--zero_stage=2"],
}


def run_job(job: Job, progress: Callable[[str, int, int], None]) -> Outcome:
    check_can_train(job.train)
    unload_scorer()
    unload_model()
    job.work.mkdir(parents=True, exist_ok=True)
    log_file = job.work / "training.log"
    progress("loading the model", 0, 1)
    launch = job.train.launch
    environment = launch_environment(launch) | tracker_environment(job) | hand_over(job)
    replies = _run(launch_command(launch), environment, log_file, progress)
    if "error" in replies:
        raise UserError(*replies["error"])
    if "outcome" not in replies:
        with log_file.open(encoding="utf-8") as log:
            cause = "".join(replies.get("crash") or deque(log, LOG_LINES_SHOWN))
        raise UserError(
            f"Training broke off. Run the recipe again to resume it. If memory ran out, set "
            "train.activation_checkpointing, or start over with a lower train.tokens_per_pass. "
            f"From {log_file}:\n{cause}"
        )
    return Outcome(**replies["outcome"][0])


def launch_command(launch: LaunchSettings | None) -> list[str]:
    worker = ["-m", WORKER]
    if launch is None:
        return [sys.executable, *worker]
    if launch.config:
        flags = [f"--config_file={launch.config}", *FSDP_NEEDS]
    else:
        alone = launch.strategy == "ddp" and launch.processes == 1
        flags = [*([] if alone else STRATEGY_FLAGS[launch.strategy]), f"--main_process_port={_free_port()}"]
    accelerate = [sys.executable, "-m", "accelerate.commands.launch"]
    return [*accelerate, *flags, f"--num_processes={launch.processes}", *worker]


def launch_environment(launch: LaunchSettings | None) -> dict[str, str]:
    environment = MALLOC_SETTINGS | dict(os.environ) | QUIET | SAFE_PATH
    if launch is None or launch.processes == 1:
        # TRL refuses a lone process that sees several GPUs.
        environment["CUDA_VISIBLE_DEVICES"] = environment.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]
    return environment


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _run(
    command: list[str], environment: dict[str, str], log_file: Path, progress: Callable[[str, int, int], None]
) -> dict[str, list]:
    """The processes' last message of each kind. They end when their input closes, however this one ends."""
    replies = {}
    with (
        log_file.open("w", encoding="utf-8", buffering=1) as log,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        for line in process.stdout or ():
            log.write(line)
            if line.startswith(MESSAGE_MARK):
                kind, *content = json.loads(line.removeprefix(MESSAGE_MARK))
                replies[kind] = content
                if kind == "progress":
                    progress(*content)
                elif kind == "figures":
                    _log.info("A step is done.", extra={"figures": content[0]})
            elif line.strip():
                _log.info(line.rstrip())
    return replies
