"""What every rule must do, in every language that has it. The plugins are those of docs/extending.md."""

import hashlib
import random
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import ModuleType

import pytest
from support.languages import SHIPPED

import ifforge
from ifforge import plugins
from ifforge.constraints import catalog
from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog.listing import example
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.drawing import draw_constraint
from ifforge.constraints.rule import Contains
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import Answer
from ifforge.constraints.witness.building import build_witness
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.omissions import claims_lack, claims_of, quoted_values
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.templates import word_turn
from ifforge.languages import get_language
from ifforge.synthesis.extraction.cutting import cut_rules
from ifforge.synthesis.mining.rules import mine_constraint

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text("utf-8")
ADVERSE = [Answer(f"a {unit * (20_000 // len(unit))}a") for unit in (*'*[<_ ("1', "a. ", "|-|\n")]
SEEDS = range(40)


def aliases_of(language, name=None):
    sets = catalog.sets_of(get_language(language))
    return [alias for aliases in sets.values() for alias in aliases if name in (None, alias.rule.name)]


RULES = [(code, name) for code in SHIPPED for name in sorted({alias.rule.name for alias in aliases_of(code)})]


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


def witnessed(alias, language, seed, least_words=0):
    """A task that suits the rule, a constraint drawn for it, and its witness."""
    rng, words = random.Random(seed), catalog.make_constraint("at_least_n_words", language, n=least_words)
    for task in language.wording["examples"]["tasks"]:
        try:
            constraint = draw_constraint(alias, Draw(task, language, 200, rng))
        except Unsuited:
            continue
        return task, constraint, build_witness([constraint, words], 200, rng, task)
    pytest.fail(f"No example task suits {alias.name}")


def is_mined(wanted, source, language):
    """Whether one rule is mined from some witness of another. Mining skips what is vacuous."""
    for seed in SEEDS:
        for alias in aliases_of(language, source):
            task, _, witness = witnessed(alias, language, seed, least_words=seed % 2 * 60)
            witness += f" {language.material.filler[-1]}" * (
                seed % 3 == 2
            )  # Keywords aren't mined from an end.
            answered = AnsweredTask(task, Answer(witness), language, 200, random.Random(seed))
            for other in aliases_of(language, wanted):
                if found := mine_constraint(other, answered):
                    return ifforge.verify(witness, [found.id], [found.kwargs]) == [True]
    return False


def is_fitted(alias, language):
    """Whether a row that earns the full reward comes of editing plain prose, as it does of a real answer."""
    for seed in SEEDS:
        task, constraint, _ = witnessed(alias, language, seed)
        sentences = [f" {one}" for one in [*random.Random(seed).sample(language.material.filler, 9), task]]
        draft = Draft(task, sentences, language, random.Random(seed))
        with suppress(Unsuited):
            constraint.rule.fit(draft)
            text = constraint.rule.finish(draft.render())
            if ifforge.reward(task, text, [constraint.id], [constraint.kwargs], task=task) == 1:
                return True
    return False


@pytest.mark.parametrize(("code", "name"), [*RULES, ("en", "mentions"), ("en", "initials")])
def test_a_rule_keeps_the_contract(code, name):
    language, aliases = get_language(code), aliases_of(code, name)
    rule = aliases[0].rule
    assert rule.__doc__
    known = {word for other in catalog.all_rules() for word in (other.name, *other.tags)}
    assert rule.excludes | rule.overlaps <= known

    for alias in aliases:
        shown = example(alias, language)
        for phrasing in shown.phrasings():
            assert ifforge.unstated(f"Xyz?\n{phrasing}", [shown.id], [shown.kwargs]) == []
            reading = PromptReading(phrasing, quoted_values(shown), cues_for(code, rule))
            assert claims_lack(reading, shown) is None, "It is known by heart, and not by its cues"
        assert ifforge.unstated("Xyz?", [shown.id], [shown.kwargs]) == [shown.id]
        if shown.judged:
            return
        assert claims_of(shown)

        task, constraint, witness = witnessed(alias, language, seed=0)
        ids, kwargs = [constraint.id], [constraint.kwargs]
        prompt = word_turn(task, [constraint], language, random.Random(0))
        assert ifforge.unstated(prompt, ids, kwargs) == []
        assert ifforge.reward(prompt, witness, ids, kwargs, task=task) == 1
        expected, found = constraint.explain(Answer(witness))
        assert expected in constraint.phrasings() and found

    assert not rule.is_edit() or is_fitted(aliases[0], language)
    for wanted in (name, *rule.implies):
        assert is_mined(wanted, name, language), wanted

    for answer in ADVERSE:
        start = time.process_time()
        constraint.check(answer)
        assert time.process_time() - start < 0.25, answer.text[:20]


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
    placed = [alias.name for code in ("en", "fr") for alias in aliases_of(code) if alias.id.place < 99]
    assert hashlib.sha256(" ".join(placed).encode()).hexdigest()[:12] == "6da7bb601f60"
