import json
import re
from pathlib import Path

import pytest
from support.command import write_recipe
from support.endpoint import ScriptedEndpoint
from support.languages import SHIPPED, each_language
from support.rewriter import faithful

from ifforge import UserError
from ifforge.orchestration.commands.audit import audit
from ifforge.orchestration.commands.init import init
from ifforge.orchestration.commands.preview import preview
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@each_language
def test_a_new_recipe_builds_as_it_is(home, language):
    init("my first", language)
    assert build(load_recipe("my first"), home, "dataset").outcomes["dataset"].figures["rows"] == 130


def test_a_new_recipes_commented_settings_are_valid():
    init("mine")
    path = Path("recipes/mine.yaml")
    path.write_text(re.sub(r"(?m)^#(?=\w|  )", "", path.read_text()))
    recipe = load_recipe(path)
    assert (
        recipe.extract and recipe.rewrite and recipe.train and recipe.benchmarks and len(recipe.sources) == 2
    )


@pytest.mark.parametrize(
    ("name", "language", "cause"),
    [
        ("mine", "en", "exists"),
        ("da-starter", "en", "exists"),
        ("../up", "en", "can't name"),
        ("new", "xx", ", ".join(SHIPPED)),
    ],
)
def test_init_overwrites_nothing_and_names_the_cause(name, language, cause):
    Path("recipes").mkdir()
    Path("recipes/mine.yml").write_text("my work")
    with pytest.raises(UserError, match=cause):
        init(name, language)
    assert [path.name for path in Path().rglob("*.*")] == ["mine.yml"]


def test_preview_pays_for_a_few_rows_that_the_build_then_reuses(home, capsys):
    with ScriptedEndpoint(faithful) as endpoint:
        rewrite = {"llm": endpoint.settings(prices={"input": 1, "output": 2}), "share": 0.5}
        path = write_recipe(
            Path("paid.yaml"), sizes={"single_turn": 80}, rewrite=rewrite, budget={"calls": 30}
        )
        preview(str(path), rows=4)
        shown = capsys.readouterr().out
        assert len(endpoint.calls) == shown.count(", llm\n") == 4
        write_recipe(path, sizes={"single_turn": 80}, rewrite=rewrite)
        figures = build(load_recipe(path), home, "single_turn").outcomes["single_turn"].figures
    assert len(endpoint.calls) == figures["rewrite_calls"]
    calls, tokens, cost = re.search(r"total: (\d+) calls, ([\d,]+) tokens, cost ([\d.]+)", shown).groups()
    assert int(calls) == 40 and "over `budget.calls`" in shown
    assert int(tokens.replace(",", "")) == pytest.approx(figures["rewrite_tokens"], rel=0.35)
    assert float(cost) == pytest.approx(figures["rewrite_cost"], rel=0.35)


def test_preview_of_a_template_recipe_shows_conversations_and_no_cost(home, capsys):
    preview(str(write_recipe(Path("free.yaml"), sizes={"single_turn": 5, "multi_turn": 5})), rows=2)
    shown = capsys.readouterr().out
    assert "turn 2, template" in shown and "0 calls" in shown


def test_preview_estimates_at_the_present_prices(home, capsys):
    with ScriptedEndpoint(faithful) as endpoint:
        for price in (1, 1e6):
            rewrite = {"llm": endpoint.settings(prices={"input": price, "output": price})}
            preview(str(write_recipe(Path("paid.yaml"), rewrite=rewrite)), rows=1)
    tokens, cost = re.findall(r"total: .* ([\d,]+) tokens, cost ([\d,]+)", capsys.readouterr().out)[-1]
    assert (cost, len(endpoint.calls)) == (tokens, 1)


@pytest.mark.parametrize("test_rows", [5, 20])
def test_preview_counts_answers_for_the_training_rows_alone(home, capsys, test_rows):
    with ScriptedEndpoint() as endpoint:
        responses = {"llms": [endpoint.settings()], "keep_unanswered": True}
        path = write_recipe(
            Path("sft.yaml"), sizes={"single_turn": 10, "test": test_rows}, responses=responses
        )
        preview(str(path), rows=2)
        build(load_recipe(path), home, "single_turn")
    assert f"total: {len(endpoint.calls)} calls" in capsys.readouterr().out


def test_preview_says_that_evaluation_at_an_endpoint_is_not_in_its_estimate(home, capsys):
    with ScriptedEndpoint() as endpoint:
        preview(str(write_recipe(Path("scored.yaml"), evaluate={"llm": endpoint.settings()})), rows=1)
    assert "`evaluate.llm` come on top" in capsys.readouterr().out


def test_audit_reads_a_file_named_after_a_split(capsys):
    row = {"prompt": "Describe rain.", "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
    Path("test.jsonl").write_text(json.dumps(row))
    audit(Path("test.jsonl"))
    assert "Of 1 rows: 1 where" in capsys.readouterr().out


def test_audit_lists_each_kind_of_faulty_row(capsys):
    words, lower, upper = "length_constraints:number_words", "all_lowercase", "all_uppercase"
    rows = [
        ("Describe rain in at least 50 words.", [words], [{"relation": "at least", "num_words": 50}]),
        ("Describe snow in at least 60 words.", [words], [{"relation": "at least", "num_words": 50}]),
        ("Describe hail in lowercase. Use only capital letters.", [lower, upper], [{}, {}]),
        ("Describe fog without commas.", ["punctuation:no_comma"], []),
    ]
    records = (
        {"key": key, "prompt": p, "instruction_id_list": i, "kwargs": k} for key, (p, i, k) in enumerate(rows)
    )
    Path("rows.jsonl").write_text("\n".join(map(json.dumps, records)))
    audit(Path("rows.jsonl"), as_json=True)
    found = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(one["key"], one["problem"]) for one in found] == [
        ("1", "unstated"),
        ("2", "no_witness"),
        ("3", "unreadable"),
    ]
    assert "at least 60" in found[0]["detail"] and "at least 50" in found[0]["detail"]
