"""CPU time of every command, in a small home and in a large one, the slowest first.

    python benchmarks/commands.py [--keep FOLDER] [COMMAND ...]

Each time also stands as a multiple of what Python takes to import Typer, DuckDB and pyarrow. Two scripted
models on loopback are scored, and the endpoint's own time isn't counted. The later builds of the large home
are copies of its first under other keys, so that no two share an artifact.
"""

import argparse
import json
import os
import resource
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import httpx
import psutil
import yaml
from scale import write_tasks
from support.command import IFFORGE, free_port, wait_for
from support.endpoint import ScriptedEndpoint

from ifforge.hashing import digest
from ifforge.orchestration.cli import COMMANDS
from ifforge.store.builds import Build, list_builds, now, write_build
from ifforge.store.records import read_records
from ifforge.store.runs import stage_records, write_stage_record

ANSWER = (
    "Le sujet est vaste, mais on peut le résumer. Il faut d'abord en connaître l'histoire, puis observer ce "
    "qui a changé depuis dix ans. Les habitants du village en parlent souvent au marché."
)
PEER = "import typer, duckdb, pyarrow.parquet"
REPEATS = 3


@dataclass(frozen=True)
class Size:
    name: str
    rows: int
    prompts: int
    builds: int


SIZES = Size("small", 200, 50, 1), Size("large", 10_000, 1_000, 200)


def cpu_seconds(*command: str, repeats: int = 1) -> float:
    def once() -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        ended = subprocess.run(command, capture_output=True, text=True)
        if ended.returncode:
            sys.exit(f"{shlex.join(command)} failed:\n{ended.stdout}{ended.stderr}")
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return min(once() for _ in range(repeats))


def ui_seconds() -> float:
    """Of all its processes, until it lists the assets."""

    def lists_assets() -> bool:
        with suppress(httpx.TransportError):
            reply = httpx.post(f"http://127.0.0.1:{port}/graphql", json={"query": "{assetNodes {id}}"})
            return bool(reply.json()["data"]["assetNodes"])
        return server.poll() is not None

    port = free_port()
    with psutil.Popen([IFFORGE, "ui", "--port", str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            wait_for(lists_assets)
            return sum(sum(one.cpu_times()[:4]) for one in (server, *server.children(recursive=True)))
        finally:
            server.terminate()


def write_inputs(size: Size, url: str) -> None:
    write_tasks(Path("tasks.jsonl"), round(1.3 * (size.rows + size.prompts)), [])
    models = {key: {"base_url": url, "model": key, "revision": "1"} for key in ("llm", "trained")}
    recipe = {
        "language": "fr",
        "sources": [{"path": "../tasks.jsonl"}],
        "sizes": {"single_turn": size.rows, "test": size.prompts},
        "evaluate": models,
    }
    Path("recipes").mkdir()
    Path("recipes/mine.yaml").write_text(yaml.safe_dump(recipe))


def write_answers(build: Build) -> str:
    """The test rows as a benchmark, and answers to it. Gives one row's id."""
    rows = [
        one for one in read_records(build.artifacts["dataset"] / "rows.parquet") if one["split"] == "test"
    ]
    with Path("prompts.jsonl").open("w") as prompts, Path("answers.jsonl").open("w") as answers:
        for row in rows:
            asked = {name: json.loads(row[name]) for name in ("instruction_id_list", "kwargs")}
            print(json.dumps({"prompt": row["prompt"], **asked}), file=prompts)
            print(json.dumps({"prompt": row["prompt"], "response": ANSWER}), file=answers)
    return rows[0]["row_id"]


def add_copies(first: Build, count: int) -> None:
    records = stage_records(first.home)[: len(first.keys)]
    for number in range(count):
        keys = {stage: digest(key, number) for stage, key in first.keys.items()}
        copy = replace(first, build_id=digest(keys), keys=keys, finished_at=now())
        for stage, folder in first.artifacts.items():
            shutil.copytree(folder, copy.artifacts[stage], copy_function=os.link)
        for record in records:
            write_stage_record(first.home, replace(record, run_id=str(number), build_id=copy.build_id))
        write_build(copy)


def measure(size: Size, url: str, wanted: list[str]) -> Iterator[tuple[str, float]]:
    write_inputs(size, url)
    yield "run, from nothing", cpu_seconds(IFFORGE, "run", "mine")
    (first,) = list_builds(Path(".ifforge").resolve())
    row_id = write_answers(first)
    add_copies(first, size.builds - 1)
    write_build(replace(first, finished_at=now()))
    once = {
        "init": "init other",
        "run, unchanged": "run mine",
        "evaluate": f"evaluate other prompts.jsonl --base-url {url}",
        "audit": "audit prompts.jsonl",
        "language": "language fr",
    }
    repeated = {
        "--help": "--help",
        "constraints": "constraints",
        "preview": "preview mine",
        "export": "export mine --format trl --out exported",
        "score": "score prompts.jsonl answers.jsonl",
        "report": "report mine --no-browser",
        "compare": "compare mine:base mine",
        "trace": f"trace {row_id}",
        "sql": "sql 'SELECT split, count(*) FROM rows GROUP BY ALL'",
        "sql, over all builds": "sql 'SELECT build_id, count(*) FROM history.rows GROUP BY ALL'",
        "gc": "gc",
        "accept": "accept mine",
    }
    timed = {"ui", *(line.split()[0] for line in (once | repeated).values())}
    assert timed >= {name for names in COMMANDS.values() for name in names}, "a command isn't timed"
    for label, line in (once | repeated).items():
        if not wanted or line.split()[0] in wanted:
            yield label, cpu_seconds(IFFORGE, *shlex.split(line), repeats=1 if label in once else REPEATS)
    if not wanted or "ui" in wanted:
        yield "ui", ui_seconds()


def main() -> None:
    parser = argparse.ArgumentParser(description="CPU time of every command, in a small and a large home.")
    parser.add_argument("commands", nargs="*", help="only these, after the first build")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the two projects")
    options, times = parser.parse_args(), []
    for name in ("IFFORGE_HOME", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    with TemporaryDirectory() as scratch, ScriptedEndpoint(lambda call: ANSWER) as endpoint:
        root = (options.keep or Path(scratch)).resolve()
        for size in SIZES:
            (root / size.name).mkdir(parents=True)
            os.chdir(root / size.name)
            times.append(dict(measure(size, endpoint.base_url, options.commands)))
        peer = cpu_seconds(sys.executable, "-c", PEER, repeats=REPEATS)
    for size in SIZES:
        print(f"{size.name}: {size.rows:,} rows, {size.prompts:,} test prompts, builds: {size.builds}")
    print(f"{PEER}: {peer:.2f} s\n\n{'':<22}{'small':>16}{'large':>16}{'large / small':>15}")
    small, large = times
    for label in sorted(small, key=large.__getitem__, reverse=True):
        cells = "".join(f"{side[label]:>7.2f} s {side[label] / peer:>5.1f}x" for side in times)
        print(f"{label:<22}{cells}{large[label] / small[label]:>15.2f}")


if __name__ == "__main__":
    main()
