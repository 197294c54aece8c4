"""Task and benchmark files for tests of the data stages."""

import json
import random
from itertools import islice

from ifforge.store.records import read_records

_OPENERS = ("Describe", "Explain", "Write a story about", "Compare", "Give advice on", "Write a poem about")
_ADJECTIVES = "old quiet busy famous broken tiny modern strange bright lonely wooden northern"
_NOUNS = (
    "garden market bridge teacher harbour village engine library orchard kitchen festival doctor "
    "island railway museum forest bakery painter castle river factory farmer theatre mountain"
)


def invented_tasks(count):
    """Distinct English tasks. A larger count only adds to the end."""

    def tasks():
        rng, seen = random.Random(0), set()
        while True:
            one, other = (f"{rng.choice(_ADJECTIVES.split())} {rng.choice(_NOUNS.split())}" for _ in range(2))
            task = f"{rng.choice(_OPENERS)} the {one} and the {other}."
            if task not in seen:
                seen.add(task)
                yield task

    return list(islice(tasks(), count))


def write_jsonl(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def source_of(folder, tasks, name="tasks.jsonl"):
    return {"path": write_jsonl(folder / name, [{"prompt": task} for task in tasks])}


def table(build, stage, name):
    return list(read_records(build.artifacts[stage] / f"{name}.parquet"))
