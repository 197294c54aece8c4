"""The examples of docs/extending.md, as a user runs them: in a process of their own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ifforge

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text("utf-8")
ENGLISH = Path(ifforge.__file__).parent / "languages" / "en"
DRAW = """
import json, random, ifforge
from ifforge.constraints.catalog import expand, parse_constraints
from ifforge.constraints.drawing import draw_turns
from ifforge.plugins import plugin_files
from ifforge.constraints.wording.templates import word_turn

def drawn(task, name, language):
    rng = random.Random(0)
    turn, = draw_turns(task, [expand([name], language)], [1], language, 40, rng)
    ids, kwargs, witness = turn.instruction_id_list, turn.kwargs, turn.witness
    prompt = word_turn(task, parse_constraints(ids, kwargs), language, rng)
    return dict(ids=ids, prompt=prompt, reward=ifforge.reward(prompt, witness, ids, kwargs),
                files=[path.name for path in plugin_files()])
"""


def save_example(folder, name):
    path = folder / name
    path.write_text(re.search(rf"```python\n(# {name}.*?)```", PAGE, re.DOTALL)[1], "utf-8")
    return path


def run(script, **variables):
    return subprocess.run(
        [sys.executable, "-c", script], env=os.environ | variables, capture_output=True, text=True
    )


def printed(expression, **variables):
    done = run(f"{DRAW}\nprint(json.dumps({expression}))", **variables)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_rule_from_a_file_is_checked_drawn_and_worded(tmp_path):
    verdicts, row = printed(
        "[ifforge.verify('Hi @ann', ['custom:mentions'] * 2, [{'n': 1}, {'n': 2}]),"
        " drawn('Announce our new bakery.', 'custom', 'en')]",
        IFFORGE_PLUGINS=str(save_example(tmp_path, "my_rules.py")),
    )
    assert verdicts == [True, False]
    assert (row["ids"], row["reward"], row["files"]) == (["en:custom:mentions"], 1, ["my_rules.py"])
    assert "@" in row["prompt"]


def test_an_installed_package_is_found_by_its_entry_point(tmp_path):
    save_example(tmp_path, "my_rules.py")
    metadata = tmp_path / "my_rules-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: my-rules\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[ifforge.plugins]\nmine = my_rules\n")
    assert printed("ifforge.verify('@ann', ['custom:mentions'], [{'n': 1}])", PYTHONPATH=str(tmp_path)) == [
        True
    ]


def test_a_plugin_that_fails_is_named(tmp_path):
    done = run(
        "import ifforge; ifforge.verify('a', ['no_commas'], [{}])", IFFORGE_PLUGINS=str(tmp_path / "gone.py")
    )
    assert re.search(r"UserError: The plugin `.*gone.py` failed to load", done.stderr)


def test_a_plugin_cant_replace_a_shipped_language():
    with pytest.raises(ifforge.UserError, match="exists already"):
        ifforge.register_language(ENGLISH)


POSTPONED = """
from __future__ import annotations
from typing import TYPE_CHECKING, ClassVar, Literal, Optional
import ifforge
from ifforge.constraints.rule import Rule
if TYPE_CHECKING:
    from collections.abc import Set

class Opens(Rule):
    name = "opens"
    unsuited: ClassVar[Set[str]] = set()
    phrasings = {"en": ["Open with one of {marks:or}."]}
    marks: tuple[str, ...]
    side: Side
    skip: Optional[int] = None

    def check(self, answer):
        return answer.text[self.skip or 0] in self.marks

Side = Literal["left", "right"]
ifforge.register_rule(Opens)
"""


def test_a_plugin_may_postpone_its_annotations(tmp_path):
    (tmp_path / "opens.py").write_text(POSTPONED)
    script = """
import ifforge
kwargs = [{"marks": ["!"], "side": "left", "skip": n} for n in (0, 1.0)]
print(ifforge.verify("a!", ["custom:opens"] * 2, kwargs))
ifforge.verify("a!", ["custom:opens"], [{"marks": ["!"], "side": "up"}])
"""
    done = run(script, IFFORGE_PLUGINS=str(tmp_path / "opens.py"))
    assert done.stdout == "[False, True]\n"
    assert "`side` must be one of `left`, `right`" in done.stderr
