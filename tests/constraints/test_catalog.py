import json
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from support.languages import SHIPPED

import ifforge
from ifforge.constraints.catalog import (
    expand,
    implying,
    make_constraint,
    parse_constraint,
    resolve,
    rule_name,
    sets_of,
)
from ifforge.constraints.catalog.listing import catalog_page, example
from ifforge.constraints.text import Answer
from ifforge.constraints.wording.phrasing import templates
from ifforge.errors import UserError
from ifforge.languages import get_language
from ifforge.orchestration.commands.constraints import constraints as list_constraints

WORDS = "length_constraints:number_words"


@pytest.mark.parametrize(("language", "ifeval"), [("en", 25), ("fr", 30), ("da", 25)])
def test_sizes_of_the_sets(language, ifeval):
    sizes = {"ifeval": ifeval, "ood_train": 12, "ood_held_out": 12, "mined": 9, "judged": 10}
    assert {name: len(expand([name], language)) for name in sizes} == sizes
    assert len(expand(["danish"], "da")) == 48


@pytest.mark.parametrize("language", ["en", "fr"])
def test_ifeval_has_exactly_the_public_ids_and_parameters(reference_data, language):
    public = {}
    for line in (
        (reference_data / f"m-ifeval/data/{language}_input_data.jsonl").read_text("utf-8").splitlines()
    ):
        row = json.loads(line)
        for id, kwargs in zip(row["instruction_id_list"], row["kwargs"], strict=True):
            public.setdefault(id, set()).update(parse_constraint(id, kwargs).kwargs)
    assert public == {id: set(resolve(id)[1].shown) for id in expand(["ifeval"], language)}


@pytest.mark.parametrize("language", SHIPPED)
def test_no_rule_of_all_implies_a_held_out_one(language):
    held_out = expand(["ood_held_out"], language)
    others = set(expand(["all"], language)) - set(held_out)
    assert not set(map(rule_name, others)) & implying(map(rule_name, held_out))


def test_ids_take_their_own_language_then_the_given_one_then_english():
    assert parse_constraint("fr:punctuation:no_comma", {}, "da").id == "fr:punctuation:no_comma"
    assert parse_constraint("google:punctuation:no_comma", {}, "da").id == "da:punctuation:no_comma"
    assert parse_constraint("punctuation:no_comma", None).id == "en:punctuation:no_comma"
    assert rule_name("da:no_commas") == rule_name("fr:punctuation:no_comma")


@pytest.mark.parametrize(
    ("relation", "verdicts"),
    [("less than", "100"), ("moins de", "100"), ("at most", "110"), ("exactly", "010"), ("au moins", "011")],
)
def test_relations_at_their_bound(relation, verdicts):
    constraint = parse_constraint(f"fr:{WORDS}", {"relation": relation, "num_words": 2})
    assert "".join(str(int(constraint.check(Answer("mot " * n)))) for n in (1, 2, 3)) == verdicts


def test_parameters_as_tables_deliver_them():
    padded = {"relation": "at least", "num_words": 2.0, "keyword": None, "frequency": float("nan")}
    ids, kwargs = [WORDS, WORDS], [padded, json.dumps({"relation": "at most", "num_words": 1})]
    assert ifforge.verify("two words", json.dumps(ids), kwargs) == [True, False]
    assert ifforge.verify(
        "a b", numpy.array(["keywords:existence"]), [{"keywords": numpy.array(["a", "b"])}]
    ) == [True]
    assert parse_constraint(WORDS, padded).kwargs == {"relation": "at least", "num_words": 2}


@pytest.mark.parametrize(
    ("ids", "kwargs", "message"),
    [
        (["punctuation:no_coma"], [{}], "Did you mean `punctuation:no_comma`"),
        (["en:special_character:no_accents"], [{}], "Unknown constraint"),
        (["punctuation:no_comma"], [{"n": 1}], "`n` is not a parameter"),
        (["punctuation:no_comma"], [], "1 ids but 0 kwargs"),
        ("punctuation:no_comma", [{}], "must be a list"),
        ([WORDS], [{"relation": "about", "num_words": 3}], "`relation` must be one of"),
        ([WORDS], [{"relation": "at least"}], "`num_words` is missing"),
        ([WORDS], [{"relation": "at least", "num_words": 2.5}], "whole number"),
        (["keywords:existence"], [{"keywords": []}], "isn't empty"),
        (["language:response_language"], [{"language": "xx"}], "ISO 639-1"),
        (["judged:tone"], [{"requirement": "Be kind."}], "needs an LLM judge"),
    ],
)
def test_a_mistake_is_an_error_and_never_a_verdict(ids, kwargs, message):
    with pytest.raises(UserError, match=message):
        ifforge.verify("", ids, kwargs)


def test_parameters_are_stored_as_the_languages_own_files_spell_them():
    constraint = make_constraint(WORDS, "fr", relation="at least", n=5)
    assert constraint.kwargs == {"relation": "au moins", "num_words": 5}
    assert pickle.loads(pickle.dumps(constraint)) == constraint


def test_explanations_say_what_was_expected_and_found():
    constraint = make_constraint(WORDS, relation="at least", n=5)
    assert constraint.explain(Answer("Too short.")) == ("Answer in at least 5 words.", "2")


def every_wording(language):
    """A constraint for each id, and one for each format."""
    sets = sets_of(get_language(language))
    found = [
        example(alias, get_language(language)) for name in sets if name != "judged" for alias in sets[name]
    ]
    return found + [
        make_constraint("mined:format", language, kind=kind) for kind in ("xml", "html", "markdown", "plain")
    ]


@pytest.mark.parametrize("language", SHIPPED)
def test_every_rule_has_four_phrasings_that_state_its_parameters(language):
    for constraint in every_wording(language):
        assert len(set(constraint.phrasings())) >= 4, constraint.id
        alias = resolve(constraint.id)[1]
        stated = {own for public, own in alias.shown.items() if public in constraint.kwargs} - {"kind"}
        for template, phrasing in zip(templates(constraint.rule), constraint.phrasings(), strict=True):
            assert stated <= set(re.findall(r"\{(\w+)(?::\w+)?\}", template)), template
            assert not re.search(r"[{}]|\('", phrasing), phrasing


@pytest.mark.parametrize("language", sorted(set(SHIPPED) - {"en"}))
def test_no_english_is_left_in_other_languages(language):
    english = re.compile(r"\b(the|your|must|with|and|least|than|exactly|words?|answer)\b", re.IGNORECASE)
    for constraint in every_wording(language):
        assert not [phrasing for phrasing in constraint.phrasings() if english.search(phrasing)]


def test_phrasings_agree_in_number_and_keep_parameters_as_text():
    rng = random.Random(0)
    one, two = (make_constraint("exactly_n_sentences", n=n).phrasings() for n in (1, 2))
    assert all("1 sentence" in text and "sentences" not in text for text in one)
    assert all("2 sentences" in text for text in two)
    assert r'"{n}\1"' in make_constraint("include_keyword", words=(r"{n}\1",)).phrase(rng)


def test_the_command_lists_a_json_line_for_each_id(capsys):
    list_constraints("da", as_json=True)
    listed = {entry["id"]: entry for entry in map(json.loads, capsys.readouterr().out.splitlines())}
    assert set(expand(["ifeval", "danish", "judged"], "da")) < set(listed)
    assert listed["da:no_commas"]["rule"] == "no_commas"
    assert listed["da:no_commas"]["sets"] == ["danish"]
    assert "komma" in listed["da:no_commas"]["example"]


def test_the_catalog_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "catalog.md"
    assert page.read_text("utf-8") == catalog_page(), "Run: ifforge constraints --markdown > docs/catalog.md"


def test_verify_loads_nothing_heavy():
    script = """
import sys, ifforge
assert ifforge.verify("Il pleut fort.", ["fr:language:response_language"], [{"language": "fr"}]) == [True]
print(sorted({"torch", "dagster", "pydantic", "numpy", "duckdb"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_language_without_a_folder_is_checked_by_the_rules_that_need_none_of_its_words():
    lowercase = parse_constraint("change_case:english_lowercase", {}, "nl")
    assert lowercase.id == "nl:change_case:english_lowercase"
    assert lowercase.check(Answer("de regen is eindelijk gestopt en de kinderen spelen in de tuin"))
    assert not lowercase.check(Answer("the rain has stopped at last and the children play in the garden"))
    assert parse_constraint("nl:at_most_n_words", {"n": 1}).explain(Answer("Goede morgen"))[1] == "2"
    with pytest.raises(UserError, match="pronouns of `nl`"):
        ifforge.verify("Ik ben hier.", ["nl:no_first_person"], [{}])
    with pytest.raises(UserError, match="Unknown language"):
        ifforge.verify("Hi", ["no_commas"], [{}], language="xx")
