"""How a job reaches the training processes.

Its recipe may hold an endpoint's secrets, so it goes in the environment. Its answers go in a file, since
Linux takes no variable of over 128 kB.
"""

import base64
import json
import os
import pickle
import zlib
from dataclasses import astuple, replace

from ifforge.training.job import Job, PlainAnswer

_VARIABLE = "IFFORGE_TRAINING_JOB"
_ANSWERS = "plain_answers.json"


def hand_over(job: Job) -> dict[str, str]:
    """Gives the variable to set."""
    (job.work / _ANSWERS).write_text(json.dumps(list(map(astuple, job.plain))))
    return {_VARIABLE: base64.b64encode(zlib.compress(pickle.dumps(replace(job, plain=())))).decode()}


def take_over() -> Job:
    job: Job = pickle.loads(zlib.decompress(base64.b64decode(os.environ.pop(_VARIABLE))))
    return replace(
        job, plain=tuple(PlainAnswer(*one) for one in json.loads((job.work / _ANSWERS).read_text()))
    )
