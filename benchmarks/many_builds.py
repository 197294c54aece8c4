"""`ifforge trace` and `ifforge sql` in a home with many builds, against the same home with one.

python benchmarks/many_builds.py [BUILDS]

The later builds are copies of the first under other keys, so that no two share an artifact.
"""

import os
import resource
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ifforge.hashing import digest
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
from ifforge.store.builds import Build, now, write_build
from ifforge.store.records import read_records
from ifforge.store.runs import stage_records, write_stage_record

IFFORGE = Path(sys.executable).with_name("ifforge")


def add_copies(first: Build, count: int) -> None:
    records = stage_records(first.home)
    for number in range(count):
        keys = {stage: digest(key, number) for stage, key in first.keys.items()}
        copy = replace(first, build_id=digest(keys), keys=keys, finished_at=now())
        for stage, folder in first.artifacts.items():
            shutil.copytree(folder, copy.artifacts[stage], copy_function=os.link)
        for record in records:
            write_stage_record(first.home, replace(record, run_id=str(number), build_id=copy.build_id))
        write_build(copy)


def cpu_seconds(home: Path, *arguments: str) -> float:
    def once() -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        environment = os.environ | {"IFFORGE_HOME": str(home)}
        subprocess.run([IFFORGE, *arguments], env=environment, check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return min(once() for _ in range(3))


def main(count: int = 200) -> None:
    with TemporaryDirectory() as folder:
        first = build(load_recipe("fr-starter"), Path(folder))
        row_id = next(read_records(first.artifacts["dataset"] / "rows.parquet"))["row_id"]
        commands = [
            ("trace", row_id),
            ("sql", "SELECT split, count(*) FROM rows GROUP BY ALL"),
            ("sql", "SELECT build_id, count(*) FROM history.rows GROUP BY ALL"),
        ]
        alone = [cpu_seconds(first.home, *command) for command in commands]
        add_copies(first, count - 1)
        for command, one in zip(commands, alone, strict=True):
            many = cpu_seconds(first.home, *command)
            print(f"{one:.2f} s, at {count} builds {many:.2f} s ({many / one:.2f}x): {' '.join(command)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
