"""Several builds at once, each an `ifforge run` in a process of its own."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import typer

from ifforge.pipeline.gpus import SHARING

_RUN = (sys.executable, "-P", "-m", "ifforge.orchestration.cli", "run")


def run_in_parallel(names: list[str], options: list[str], at_once: int) -> list[str]:
    """Gives the names whose runs failed. The runs share stages through the home's locks."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    threads = max(1, cores // at_once)
    environment = {"OMP_NUM_THREADS": str(threads), SHARING: str(at_once), **os.environ}
    width = max(map(len, names))

    def fails(name: str) -> bool:
        with subprocess.Popen(
            [*_RUN, *options, name],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                typer.echo(f"{name:<{width}}  {line.rstrip()}")
        return process.returncode != 0

    with ThreadPoolExecutor(at_once) as pool:
        return [name for name, failed in zip(names, pool.map(fails, names), strict=True) if failed]
