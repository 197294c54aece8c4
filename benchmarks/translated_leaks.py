"""How many translated IFEval prompts are found against the English file, and how many real tasks are flagged.

    IFFORGE_REFERENCE_DATA=... python benchmarks/translated_leaks.py            # the rates
    IFFORGE_REFERENCE_DATA=... python benchmarks/translated_leaks.py --scale    # among 120,000 tasks

Each file is halved by a hash. The thresholds were chosen on one half, and the rates are those of the other.
"""

import argparse
import json
import os
import random
import tempfile
import time
from pathlib import Path
from zlib import crc32

import pyarrow as pa
from scale import TASKS, write_tasks

from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.data.contamination.encoder import Encoder
from ifforge.data.contamination.meaning import MeaningFinder
from ifforge.data.contamination.passages import passages_of
from ifforge.data.sources.files import read_file
from ifforge.recipes.contamination import ContaminationSettings
from ifforge.recipes.data import Benchmark
from ifforge.rows import EvalPrompt

DATA = Path(os.environ["IFFORGE_REFERENCE_DATA"])
TRANSLATED = [
    "ifeval-da/danish.jsonl",
    *(f"marco-bench-mif/{name}.jsonl" for name in ("de", "fr", "es_local")),
]
UNRELATED = [*sorted(f"tasks/{path.name}" for path in DATA.glob("tasks/*")), "ifbench/IFBench_test.jsonl"]


def is_reported(key: object) -> bool:
    return crc32(str(key).encode()) % 2 == 1


def prompts_of(name: str, language: str) -> list[EvalPrompt]:
    return read_benchmark(Benchmark(name="ifeval", path=DATA / name, language=language), language)


def task_text(record: dict) -> str:
    passage = record["instances"][0]["input"] if "instances" in record else record.get("input", "")
    return f"{record.get('instruction') or record['prompt']}\n\n{passage}".strip()


def text_sets() -> dict[str, list[str]]:
    sets = {
        name: [r["prompt"] for r in read_file(DATA / name) if is_reported(r["key"])] for name in TRANSLATED
    }
    danish = [p for p in passages_of(prompts_of(TRANSLATED[0], "da")) if p.as_written and p.task]
    sets["Danish, without its rules"] = [p.quote(p.task) for p in danish if is_reported(p.prompt.key)]
    for name in UNRELATED:
        sets[name] = [task_text(r) for number, r in enumerate(read_file(DATA / name)) if is_reported(number)]
    rules = [p.quote(p.own - p.task) for p in danish if p.own - p.task]
    tasks = sets["tasks/da_comparia.jsonl"] + sets["tasks/da_laerebogen_seeds.jsonl"]
    sets["Danish tasks under Danish IFEval's rules"] = [
        f"{task} {rule}" for task, rule in zip(tasks, random.Random(0).sample(rules, len(tasks)), strict=True)
    ]
    return sets


def synthetic_tasks(count: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        write_tasks(path := Path(folder) / "tasks.jsonl", count, [])
        return [json.loads(line)["prompt"] for line in path.read_text("utf-8").splitlines()]


def count_found(finder: MeaningFinder, sets: dict[str, list[str]], matches: Path | None) -> None:
    texts, read = [(name, text) for name, own in sets.items() for text in own], finder.read
    found = finder.search(pa.chunked_array([[text for _, text in texts]]), lambda *_: None)
    print(f"Of {len(texts):,} texts the encoder read {finder.read - read:,}, and flagged:")
    for name, own in sets.items():
        flagged = sum(texts[position][0] == name for position in found)
        print(f"  {name}: {flagged} of {len(own):,} ({flagged / len(own):.1%})", flush=True)
    if matches:
        with matches.open("a") as file:
            file.writelines(json.dumps([*texts[at], vars(leaks[0])]) + "\n" for at, leaks in found.items())


def main() -> None:
    parser = argparse.ArgumentParser(description="Translated leaks found, and real tasks flagged.")
    parser.add_argument("--scale", action="store_true", help="hide the texts among synthetic tasks")
    parser.add_argument("--matches", type=Path, help="add each match to this file")
    options, settings, sets = parser.parse_args(), ContaminationSettings(), text_sets()
    passages = list(passages_of(prompts_of("m-ifeval/data/en_input_data.jsonl", "en")))

    def load() -> MeaningFinder:
        return MeaningFinder(passages, Encoder(str(settings.model)), settings.threshold)

    if not options.scale:
        finder = load()
        # A set at a time, so that the encoder reads every text.
        for name, own in sets.items():
            count_found(finder, {name: own}, options.matches)
    else:
        sets["synthetic French tasks"] = synthetic_tasks(TASKS - sum(map(len, sets.values())))
        started, cpu = time.monotonic(), time.process_time()
        count_found(load(), sets, options.matches)
        print(f"With loading: {time.monotonic() - started:.0f} s, {time.process_time() - cpu:.0f} s of CPU")


if __name__ == "__main__":
    main()
