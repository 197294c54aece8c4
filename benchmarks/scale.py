"""Time and peak memory of `ifforge run` on a large French pool.

    python benchmarks/scale.py                # 120,000 tasks to 25,000 + 25,000 rows
    python benchmarks/scale.py --factor 10    # ten times that

The tasks are synthetic: openings and topics in varied frames, with some repeats and some IFEval-FR
prompts among them. With IFFORGE_REFERENCE_DATA unset, there is no benchmark to decontaminate against.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import wordfreq
import yaml

from ifforge.recipes.loading import load_recipe
from ifforge.store.builds import list_builds
from ifforge.store.records import read_rows
from ifforge.synthesis.sampling import training_ids

TASKS, ROWS = 120_000, 25_000
COMMAND = Path(sys.executable).with_name("ifforge")
OPENINGS = (
    "Écris un poème sur",
    "Explique à un enfant ce qu'il faut savoir sur",
    "Rédige un court article qui présente",
    "Raconte une histoire où l'on découvre",
    "Quels conseils donnerais-tu à propos de",
    "Prépare un discours sur",
    "Imagine un dialogue entre deux amis au sujet de",
    "Rédige un courriel d'invitation à une rencontre sur",
    "Explique comment un programme Python peut trier des fiches sur",
    "Faut-il rapprocher",
    "Combien coûte, et pour quel budget, un projet sur",
    "Pourquoi faut-il s'intéresser à",
)
ASKING = ("Quels", "Faut-il", "Combien", "Pourquoi")
FRAMES = (
    "Tiens compte de « {} » et de « {} ».",
    "Mon lecteur connaît déjà {}, mais il ne sait rien de {}.",
    "C'est pour un projet qui touche à {} autant qu'à {}.",
    "Je voudrais que tu compares aussi {} avec {}.",
    "Nous en avons parlé hier, après une réunion sur {} et {}.",
)


def write_tasks(path: Path, count: int, leaks: list[str]) -> None:
    rng = random.Random(0)
    topics = [word for word in wordfreq.top_n_list("fr", 12_000)[300:] if word.isalpha() and len(word) > 4]
    previous = ""
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            opening = f"{rng.choice(OPENINGS)} {rng.choice(topics)} et {rng.choice(topics)}"
            opening += " ?" if opening.startswith(ASKING) else "."
            details = [
                frame.format(*rng.sample(topics, 2)) for frame in rng.sample(FRAMES, rng.randint(0, 3))
            ]
            task = " ".join([opening, *details])
            if number % 50 == 49:
                task = rng.choice([previous, previous.upper()])
            elif leaks and number % 1000 == 0:
                task = rng.choice(leaks)
            file.write(json.dumps({"prompt": task}, ensure_ascii=False) + "\n")
            previous = task


def write_recipe(folder: Path, factor: float) -> Path:
    benchmarks, leaks = [], []
    if reference := os.environ.get("IFFORGE_REFERENCE_DATA"):
        path = Path(reference).resolve() / "m-ifeval/data/fr_input_data.jsonl"
        benchmarks = [{"name": "ifeval-fr", "path": str(path)}]
        leaks = [json.loads(line)["prompt"] for line in path.read_text("utf-8").splitlines()]
    write_tasks(folder / "tasks.jsonl", round(TASKS * factor), leaks)
    sizes = dict.fromkeys(("single_turn", "multi_turn"), round(ROWS * factor))
    recipe = {
        "language": "fr",
        "sources": [{"path": "tasks.jsonl"}],
        "sizes": sizes,
        "benchmarks": benchmarks,
        "contamination": {"model": None},  # translated_leaks.py times that
    }
    (folder / "scale.yaml").write_text(yaml.safe_dump(recipe))
    return folder / "scale.yaml"


def tree_memory(root: psutil.Process) -> int:
    """Pages that forks share count once, where the system can tell."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in [root, *root.children(recursive=True)]:
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total


def measure(recipe: Path, environment: dict[str, str]) -> str:
    started, peak, own = time.monotonic(), 0, 0.0
    process = psutil.Popen([COMMAND, "run", recipe, "--until", "dataset"], env=environment)
    while process.poll() is None:
        peak = max(peak, tree_memory(process))
        own = sum(process.cpu_times()[:2])
        time.sleep(0.5)
    if process.returncode:
        sys.exit("The build failed.")
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds, cpu = time.monotonic() - started, usage.ru_utime + usage.ru_stime
    spent = f"{cpu:.0f} s of CPU ({own:.0f} s in the main process)"
    return f"{seconds:.0f} s, {spent}, {peak / 1e9:.2f} GB at the peak"


def absent_types(home: Path) -> list[str]:
    (build,) = list_builds(home)
    rows = read_rows(build.artifacts["dataset"] / "rows.parquet")
    drawn = {id_ for row in rows for id_ in row.turns[-1].instruction_id_list}
    return [id_ for id_ in training_ids(load_recipe(home.with_name("scale.yaml"))) if id_ not in drawn]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time and peak memory of a large French build.")
    parser.add_argument("--factor", type=float, default=1, help="size, as a multiple of 120,000 tasks")
    factor = parser.parse_args().factor
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = os.environ | {"IFFORGE_HOME": str(folder / "home")}
        result = measure(write_recipe(folder, factor), environment)
        stages = "SELECT stage, round(seconds, 1) AS seconds FROM stage_runs ORDER BY started_at"
        subprocess.run([COMMAND, "sql", stages], env=environment, check=True)
        print(f"Types that no row has: {', '.join(absent_types(folder / 'home')) or 'none'}")
    print(f"{round(TASKS * factor):,} tasks to 2 x {round(ROWS * factor):,} rows: {result}")


if __name__ == "__main__":
    main()
