import json

import pytest

from ifforge import verify
from ifforge.constraints.catalog import parse_constraints
from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.data.benchmarks.recast import recast_columns, recast_rules
from ifforge.recipes.data import Benchmark

WORDS, SENTENCES = "mined:word_count", "mined:sentence_count"


def limits(id_, **relations):
    return [(id_, {"relation": name.replace("_", " "), "n": n}) for name, n in relations.items()]


def columns(*asked, language="en"):
    return recast_columns(
        parse_constraints(*map(list, zip(*asked, strict=True)), language), "", "sea, sea, mer, sel"
    )


@pytest.mark.parametrize(
    ("key", "inputs", "asked"),
    [
        ("word_length", [[1, 2], 100, 3, 0], limits(WORDS, at_least=80, at_most=120)),
        ("word_length", [[1, 2], 100, 30, 1], limits(WORDS, at_most=30)),
        ("word_length", [[10, 20], None, None, 2], limits(WORDS, at_least=10, at_most=20)),
        ("sentence_length", [0, 5, [1, 2]], limits(SENTENCES, exactly=5)),
        ("sentence_length", [1, 5, [1, 2]], limits(SENTENCES, at_least=3, at_most=7)),
        ("sentence_length", [1, 1, [1, 2]], limits(SENTENCES, at_most=3)),
        ("sentence_length", [2, 5, [1, 2]], limits(SENTENCES, at_most=7)),
        ("sentence_length", [3, 5, [1, 2]], limits(SENTENCES, at_least=1, at_most=2)),
        ("format", ["NO_FORMAT"], [("mined:format", {"format": "plain"})]),
        (
            "keyword",
            [{"sea": 2}],
            [("mined:keyword_count", {"keyword": "sea", "relation": "exactly", "n": 2})],
        ),
        ("start_with", ["The"], [("mined:first_word", {"word": "The"})]),
        ("all_lower", [], [("mined:all_lowercase", {})]),
    ],
)
def test_each_check_is_read_as_its_evaluator_reads_it(key, inputs, asked):
    assert list(recast_rules({key: {"func": f"evaluate_{key}", "func_input": ["", *inputs]}}, {})) == asked
    written = columns(*asked[:1])["rule_evaluate_dict"]
    assert list(recast_rules(written, {})) == asked[:1]


def test_a_published_row_is_scored_and_an_odd_one_named(tmp_path):
    checks = {
        "no_commas": {"func": "contains_no_punctuation", "func_input": ["An, old, answer"]},
        "end_with": {"func": "evaluate_end_with", "func_input": ["", "sea"]},
    }
    judged = {"Role Playing": ["Be a sailor."], "Numerical Constraints": ["Name two ports."]}
    row = {"input": "Describe the sea.", "rule_evaluate_dict": checks, "added_constraint_from_LLM": judged}
    odd = row | {"rule_evaluate_dict": {"word_length": {"func_input": ["", 3]}}}
    (tmp_path / "recast.json").write_text(json.dumps([row, odd]))
    good, bad = read_benchmark(Benchmark(name="recast", path=tmp_path / "recast.json"), "en")
    ids, kwargs = good.turns[0].instruction_id_list, good.turns[0].kwargs
    assert ids[2:] == ["en:judged:role", "en:judged:style"]
    assert verify("Wide, grey, and cold is the sea.", ids[:2], kwargs[:2]) == [False, True]
    assert "word_length" in bad.fault


def test_every_sentence_leads_its_evaluator_to_a_check():
    keywords = [
        ("mined:keyword_count", {"keyword": w, "relation": "exactly", "n": 1}) for w in ("mer", "sel")
    ]
    asked = [*limits(WORDS, at_least=9), *limits(SENTENCES, less_than=4), *keywords]
    record = columns(*asked, ("detectable_format:title", {}), ("mined:all_lowercase", {}), language="fr")
    rules = record["added_constraint_from_rule"]
    assert rules["Length"] == ["Write at least 9 words.", "Write 0 to 3 sentences."]
    assert len(rules["Keyword"]) == 1
    assert record["rule_evaluate_dict"]["keyword"]["func_input"] == ["", {"mer": 1, "sel": 1}]
    assert list(record["rule_evaluate_dict"]) == ["word_length", "sentence_length", "keyword"]
    assert len(record["added_constraint_from_LLM"]["Format"]) == 2


def test_a_keyword_that_its_evaluator_would_miscount_goes_to_its_judge():
    record = columns(("mined:keyword_count", {"keyword": "Sea", "relation": "exactly", "n": 2}))
    assert (record["rule_evaluate_dict"], list(record["added_constraint_from_LLM"])) == ({}, ["Format"])
