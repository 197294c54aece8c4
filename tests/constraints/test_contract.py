"""What every rule must do, in every language that has it. The plugins are those of docs/extending.md."""

import hashlib
import random
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest
from support.languages import SHIPPED
from support.timing import within_cpu_seconds

import ifforge
from ifforge import plugins
from ifforge.constraints import catalog
from ifforge.constraints.rule import Contains
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import Answer
from ifforge.constraints.witness.building import build_witness
from ifforge.languages import get_language
from ifforge.synthesis.contract import aliases_of, rule_faults, witnessed
from ifforge.synthesis.extraction.cutting import cut_rules

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text("utf-8")
ADVERSE = [Answer(f"a {unit * (20_000 // len(unit))}a") for unit in (*'*[<_ ("1', "a. ", "|-|\n")]


RULES = [
    (code, name)
    for code in SHIPPED
    for name in sorted({alias.rule.name for alias in aliases_of(get_language(code))})
]


def forget_ids():
    catalog.sets_of.cache_clear()
    catalog._aliases.cache_clear()


@pytest.fixture(scope="module", autouse=True)
def documented_plugins():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "_added", [])
        patch.setattr(plugins, "_files", set())
        for code, name in re.findall(r"```python\n(# (\w+)\.py.*?)```", PAGE, re.DOTALL):
            patch.setitem(sys.modules, name, ModuleType(name))
            exec(code, vars(sys.modules[name]))
        yield
    forget_ids()


@pytest.mark.parametrize(("code", "name"), [*RULES, ("en", "mentions"), ("en", "initials")])
def test_a_rule_keeps_the_contract(code, name):
    language = get_language(code)
    alias = aliases_of(language, name)[-1]
    known = {word for other in catalog.all_rules() for word in (other.name, *other.tags)}
    assert alias.rule.__doc__
    assert alias.rule.excludes | alias.rule.overlaps <= known
    assert list(rule_faults(language, name)) == []
    if "judged" in alias.rule.tags:
        return

    _, constraint, witness = witnessed(alias, language, seed=0)
    expected, found = constraint.explain(Answer(witness))
    assert expected in constraint.phrasings() and found
    for answer in ADVERSE:
        with within_cpu_seconds(0.25, answer.text[:20]):
            constraint.check(answer)


def test_a_plugins_cue_words_are_read_in_free_wording_and_cut_from_a_prompt():
    asked = ["custom:mentions"], [{"n": 2}]
    assert ifforge.unstated("Announce our bakery, and add two or more handles.", *asked) == []
    assert ifforge.unstated("Announce our bakery, and add at most two handles.", *asked) == asked[0]
    assert (
        cut_rules("Announce our new bakery. Add at least 2 handles.", "en").task == "Announce our new bakery."
    )


def test_a_witness_is_finished_before_it_is_wrapped():
    asked = catalog.parse_constraints(
        ["custom:initials", "exactly_n_sentences", "entire_in_quotes"], [{"initial": "S"}, {"n": 4}, {}]
    )
    witness = build_witness(asked, 200, random.Random(0))
    assert witness.startswith('"Soon ') and witness.count("Soon ") == 4


class Dash(Contains):
    name = "dash"
    ids = [Id("ifeval", "aaa:dash")]
    phrasings = {"en": ["Use a dash in your words."]}
    cue_words = {"en": "dash|words"}
    pattern = re.compile("—")


def test_a_new_id_follows_the_released_ones_and_its_cue_words_hide_no_others(monkeypatch, request):
    monkeypatch.setattr(catalog, "_added", [])
    request.addfinalizer(forget_ids)
    before = catalog.expand(["ifeval"], "en")
    ifforge.register_rule(Dash)
    assert catalog.expand(["ifeval"], "en") == [*before, "en:aaa:dash"]
    assert ifforge.unstated("A dash, and 9+ words.", ["aaa:dash", "at_least_n_words"], [{}, {"n": 9}]) == []
    twin = type("Twin", (Dash,), {"name": "twin", "ids": Dash.ids})
    with pytest.raises(ifforge.UserError, match="`aaa:dash` exists already"):
        ifforge.register_rule(twin)


def test_released_ids_keep_their_order():
    """Draws depend on it. An id that is added has no place, so this stays as it is."""
    placed = [
        alias.name for code in ("en", "fr") for alias in aliases_of(get_language(code)) if alias.id.place < 99
    ]
    assert hashlib.sha256(" ".join(placed).encode()).hexdigest()[:12] == "6da7bb601f60"
