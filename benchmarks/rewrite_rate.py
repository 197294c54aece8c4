"""The request rate of a rewriting stage beside that of a bare `AsyncOpenAI` loop, on one loopback server.

    python benchmarks/rewrite_rate.py [--rows 10000] [--latency 0.2] [--concurrency 32]

The stage is timed whole: templates, requests, the cache, the check and the Parquet files.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from openai import AsyncOpenAI

import ifforge
from ifforge.pipeline.runner import Runner
from ifforge.pipeline.stages import stages_until
from ifforge.recipes.schema import Recipe
from ifforge.store.runs import presence

TARGET = 0.85


def serve(latency: float, pipe: Connection) -> None:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from support.endpoint import ScriptedEndpoint
    from support.rewriter import faithful

    with ScriptedEndpoint(faithful, latency=latency) as endpoint:
        pipe.send(endpoint.base_url)
        while pipe.recv():
            pipe.send([call.body for call in endpoint.calls])


@contextmanager
def server(latency: float) -> Iterator[Connection]:
    """In a process of its own, so that it takes no turns with the client."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=serve, args=(latency, theirs), daemon=True)
    process.start()
    yield ours
    ours.send(False)
    process.join()


def write_tasks(path: Path, count: int) -> None:
    """Pairs of starter tasks, of which there are enough."""
    starter = Path(ifforge.__file__).parent / "languages/en/tasks.jsonl"
    tasks = [json.loads(line)["prompt"] for line in starter.read_text(encoding="utf-8").splitlines()]
    rng = random.Random(0)
    path.write_text(
        "".join(json.dumps({"prompt": " ".join(rng.sample(tasks, 2))}) + "\n" for _ in range(count))
    )


def time_stage(folder: Path, rows: int, llm: dict[str, object]) -> float:
    write_tasks(folder / "tasks.jsonl", rows * 3 // 2)
    settings = {"sources": [{"path": folder / "tasks.jsonl"}], "sizes": {"single_turn": rows}}
    runner = Runner(
        Recipe.model_validate({"name": "rate", "rewrite": {"llm": llm}} | settings), folder / "home"
    )
    with presence(runner.home, runner.run_id):
        results = [runner.run(stage) for stage in stages_until("single_turn")]
    print(results[-1].outcome.headline)
    return results[-1].seconds


async def time_bare_loop(base_url: str, bodies: list[dict], concurrency: int) -> float:
    started, waiting = time.monotonic(), iter(bodies)
    async with AsyncOpenAI(base_url=base_url, api_key="none") as client:

        async def work() -> None:
            for body in waiting:
                await client.chat.completions.create(**body)

        await asyncio.gather(*(work() for _ in range(concurrency)))
    return time.monotonic() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000)
    parser.add_argument("--latency", type=float, default=0.2)
    parser.add_argument("--concurrency", type=int, default=32)
    options = parser.parse_args()
    with server(options.latency) as pipe, TemporaryDirectory() as folder:
        base_url = pipe.recv()
        llm = {"model": "scripted", "base_url": base_url, "concurrency": options.concurrency}
        ours = time_stage(Path(folder), options.rows, llm)
        pipe.send(True)
        bodies = pipe.recv()
        bare = asyncio.run(time_bare_loop(base_url, bodies, options.concurrency))
    print(
        f"{len(bodies):,} requests: ifforge {len(bodies) / ours:.1f}/s, bare loop {len(bodies) / bare:.1f}/s"
    )
    print(f"ratio {bare / ours:.2f} (target {TARGET})")


if __name__ == "__main__":
    main()
