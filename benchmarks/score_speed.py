"""The CPU time of `ifforge score`, beside a script that only calls `ifforge.reward` on each answer.

IFFORGE_REFERENCE_DATA=... python benchmarks/score_speed.py [COPIES]   (of four models' IFEval answers)
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from reference_answers import BENCHMARKS, MODELS, recorded_answers, reference_folder

REWARD_ALONE = """
import json, sys, ifforge
for one in map(json.loads, open(sys.argv[1])):
    ifforge.reward(one["prompt"], one["response"], one["instruction_id_list"], one["kwargs"])
"""


def cpu_seconds(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    answers = [answer for model in MODELS for answer in recorded_answers("en", model)]
    lines = [json.dumps(vars(one.turn) | {"response": one.response}) + "\n" for one in answers]
    with tempfile.TemporaryDirectory() as folder:
        path, benchmark = Path(folder) / "answers.jsonl", reference_folder() / BENCHMARKS["en"]
        for some in (lines[: len(lines) // len(MODELS)], lines * int(sys.argv[1] if sys.argv[1:] else 5)):
            path.write_text("".join(some))
            score = cpu_seconds(Path(sys.executable).with_name("ifforge"), "score", benchmark, path)
            reward = cpu_seconds(sys.executable, "-c", REWARD_ALONE, path)
            print(f"{len(some):,} answers: {score:.1f} s beside {reward:.1f} s, ratio {score / reward:.1f}")


if __name__ == "__main__":
    main()
