"""Builds in processes of their own, forked from one that has already imported what they need."""

import multiprocessing
import os
import signal

from ifforge.pipeline import runner
from ifforge.pipeline.stages import STAGES

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pandas", runner.__name__, *(stage.module for stage in STAGES.values())])


def start_build(recipe, home, killed_in=None):
    process = _FORKS.Process(target=_build, args=(recipe, home, killed_in))
    process.start()
    return process


def exit_code(process):
    process.join()
    return process.exitcode


def _build(recipe, home, victim):
    publish = runner.publish_artifact

    def die_half_written(home, stage, key, folder, outcome):
        if stage == victim:
            for path in folder.iterdir():
                os.truncate(path, path.stat().st_size // 2)
            os.kill(os.getpid(), signal.SIGKILL)
        return publish(home, stage, key, folder, outcome)

    runner.publish_artifact = die_half_written
    runner.build(recipe, home)
