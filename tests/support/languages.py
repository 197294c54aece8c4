"""Every shipped language, for tests that hold for each: a new folder is tested without a change here."""

import json
from pathlib import Path

import pytest

import ifforge.languages
from ifforge.languages import get_language

_FOLDER = Path(ifforge.languages.__file__).parent

SHIPPED = sorted(file.parent.name for file in _FOLDER.glob("[a-z]*/grammar.yaml"))
each_language = pytest.mark.parametrize("language", SHIPPED)


def starter_tasks(code: str) -> list[str]:
    lines = (get_language(code).folder / "tasks.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line)["prompt"] for line in lines]
