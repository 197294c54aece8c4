"""One home with two builds of a recipe that uses every part of evaluation."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from support.endpoint import ScriptedEndpoint
from support.scripted_training import scripted_training, write_model
from typer.testing import CliRunner

from ifforge.orchestration.cli import app
from ifforge.pipeline.runner import build
from ifforge.store.builds import Build
from ifforge.store.catalog import connect
from ifforge.store.home import open_home
from ifforge.store.queries import fetch

MARKUP = (
    "Explain what </script><script>alert(1)</script> and <img src=x onerror=alert(2)> do on a [bold]web page."
)
LEAKED = "Describe how a lighthouse keeper on a remote island would prepare for the first storm of winter."
BENCHMARK = [
    {
        "key": 1,
        "prompt": f"{LEAKED} No commas.",
        "instruction_id_list": ["punctuation:no_comma"],
        "kwargs": [{}],
    },
    {
        "key": 2,
        "prompt": f"Use the word quest. {MARKUP[::-1]} </script><script>alert(3)</script>",
        "instruction_id_list": ["keywords:existence"],
        "kwargs": [{"keywords": ["quest"]}],
    },
    {"key": 3, "prompt": "A prompt with a fault.", "instruction_id_list": ["no:such_rule"], "kwargs": [{}]},
]
TRAINED = [
    "keywords:existence",
    "punctuation:no_comma",
    "change_case:english_lowercase",
    "detectable_format:title",
    "detectable_content:postscript",
    "startend:end_checker",
    "length_constraints:number_words",
]
SIZES = {"single_turn": 24, "multi_turn": 4, "test": 30, "multi_turn_test": 4, "held_out": 6}


def write_lines(path, records):
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    return path


@dataclass(frozen=True)
class World:
    home: Path
    benchmark: Path
    strong: Build
    weak: Build
    """The same data, trained worse. It is the earlier build."""
    markup: str = MARKUP
    leaked: str = LEAKED

    def sql(self, query, **parameters):
        with connect(self.home) as catalog:
            return fetch(catalog, query, **parameters)

    def command(self, *arguments):
        environment = {"IFFORGE_HOME": str(self.home), "COLUMNS": "100"}
        with scripted_training():
            return CliRunner().invoke(app, list(map(str, arguments)), env=environment, catch_exceptions=False)


@pytest.fixture(scope="session")
def world(tmp_path_factory, make_recipe):
    folder = tmp_path_factory.mktemp("world")
    starter = map(json.loads, make_recipe().sources[0].path.read_text().splitlines())
    # Open tasks, which any rule suits. None is to spare, so the one with markup is sure to become a row.
    usable = [task for task in starter if task["prompt"].startswith(("Describe", "Explain"))]
    tasks = [*usable[: sum(SIZES.values()) - 1], {"prompt": LEAKED}, {"prompt": MARKUP}, {"prompt": "Hi"}]
    benchmark = write_lines(folder / "public.jsonl", BENCHMARK)
    settings = {
        "sources": [{"path": write_lines(folder / "tasks.jsonl", tasks)}],
        "sizes": SIZES,
        "constraints": {"train": TRAINED, "per_prompt": [1, 3], "max_answer_words": 80},
        "benchmarks": [{"name": "public", "path": benchmark}],
        "evaluate": {"plain_tasks": 8},
    }
    base = write_model(folder / "base", {})
    with (
        pytest.MonkeyPatch.context() as patch,
        scripted_training(),
        ScriptedEndpoint(lambda _: "Sure!") as llm,
    ):
        patch.setenv("IFFORGE_HOME", str(folder / "home"))
        settings["rewrite"] = {"llm": llm.settings(), "share": 0.2}
        trainings = [{"model": base, "grpo": {"steps": 1}}, {"model": base, "grpo": {"steps": 90}, "sft": {}}]
        weak, strong = (build(make_recipe(**settings, train=train), open_home()) for train in trainings)
        return World(open_home(), benchmark, strong, weak)
