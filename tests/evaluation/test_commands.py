"""`evaluate`, `compare` and `report`, and the nightly check that shares `compare`'s pairing."""

import json
from dataclasses import replace
from itertools import cycle

import pytest
from support.endpoint import ScriptedEndpoint, cut_off
from support.scripted_training import BLAND

from ifforge.errors import UserError
from ifforge.evaluation.comparison import shared_gains, significant_drops, stored_results
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_evaluate_scores_an_endpoint_on_a_file_and_caches_its_answers(world, tmp_path):
    with ScriptedEndpoint(lambda call: BLAND) as endpoint:
        arguments = ("evaluate", "far", world.benchmark, "--base-url", endpoint.base_url, "--revision", "v1")
        first = world.command(*arguments, "--json", "--out", tmp_path / "answers.jsonl")
        again = world.command(*arguments)
    assert len(endpoint.calls) == 2
    assert "prompt 3 is not scored" in first.stderr
    # The answer has "question": the published check finds "quest" in it, the corrected one doesn't.
    strict = {
        score["rules"]: score["value"] for score in lines(first.stdout) if score["metric"] == "prompt_strict"
    }
    assert strict == {"corrected": 0, "published": 0.5}
    assert "50.0% [9.5, 90.5]" in again.stdout
    assert "50.0% [9.5, 90.5]" in world.command("score", world.benchmark, tmp_path / "answers.jsonl").stdout


def test_three_runs_are_read_back_as_their_mean_and_an_unpinned_endpoint_is_asked_again(world, tmp_path):
    replies = cycle(
        [f"[THINK]Hm, so.[/THINK]A quest: {BLAND.replace(',', '')}", "No, no.", cut_off("Well, so")]
    )
    with ScriptedEndpoint(lambda call: next(replies)) as endpoint:
        arguments = (
            "evaluate",
            "far",
            world.benchmark,
            "--base-url",
            endpoint.base_url,
            "--protocol",
            "sampled",
        )
        world.command(*arguments)
        evaluated = world.command(*arguments, "--out", tmp_path / "answers.jsonl")
    assert len(endpoint.calls) == 12
    assert "Reasoning traces removed: 2 of 6 answers" in evaluated.stderr
    scored = world.command("score", world.benchmark, tmp_path / "answers.jsonl")
    for metric in ("prompt_strict", "reward", "cut_off_share"):
        first, second = (
            sorted(next(line for line in one.stdout.splitlines() if metric in line).split())
            for one in (evaluated, scored)
        )
        assert first == second
        assert "33.3%" in first


def test_evaluate_takes_a_recipes_tests(world):
    with ScriptedEndpoint(lambda call: BLAND) as endpoint:
        result = world.command(
            "evaluate", "far", "small", "--base-url", endpoint.base_url, "--limit", 3, "--json"
        )
    sizes = {
        score["benchmark"]: score["n"] for score in lines(result.stdout) if score["metric"] == "junk_share"
    }
    assert sizes == {"test": 3, "multi_turn_test": 3, "held_out": 3, "public": 2, "plain": 3}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("evaluate", "m", "missing.jsonl"), "There is no file missing.jsonl"),
        (("evaluate", "m", "unbuilt"), "no build of 'unbuilt'"),
        (("evaluate", "m", "small", "--base-url", "localhost"), "--base-url: give a whole address"),
        (("compare", "small", "unbuilt"), "no build of 'unbuilt'"),
        (("report", "unbuilt"), "ifforge run unbuilt"),
    ],
)
def test_a_mistake_is_named(world, arguments, message):
    with pytest.raises(UserError, match=message):
        world.command(*arguments)


def test_compare_shows_what_differs_and_by_how_much(world):
    shown = world.command("compare", world.weak.build_id, "small").stdout
    assert "train.grpo.steps: 1 → 90" in shown
    assert "They share 68 rows" in shown
    gains = lines(world.command("compare", world.weak.build_id, "small", "--json").stdout)
    test = next(
        gain for gain in gains if (gain["benchmark"], gain["metric"]) == ("test", "instruction_strict")
    )
    assert (test["low"] > 0.3, test["n"]) == (True, 30)


def test_an_edited_benchmark_prompt_is_not_paired_with_its_old_self(world, make_recipe, home, tmp_path):
    edited = tmp_path / "edited.jsonl"
    edited.write_text(world.benchmark.read_text().replace('["quest"]', '["question"]'))
    with ScriptedEndpoint(lambda call: BLAND) as endpoint:
        recipe = make_recipe(
            benchmarks=[{"name": "public", "path": edited}], evaluate={"llm": endpoint.settings()}
        )
        other = build(recipe, home, until="baseline_scores")
    gains = shared_gains(*(stored_results(one.artifacts) for one in (world.strong, other)))
    assert {(gain["benchmark"], gain["n"]) for gain in gains} == {("public", 1)}


def test_only_a_significant_drop_is_one(world):
    drops = significant_drops(world.strong, world.weak.artifacts)
    assert drops[0].startswith("test useful_and_obedient")
    assert not [drop for drop in drops if drop.startswith(("held_out", "public"))]
    assert significant_drops(world.weak, world.strong.artifacts) == []
    assert significant_drops(world.strong, world.strong.artifacts) == []
    assert significant_drops(world.strong, {"dataset": world.weak.artifacts["dataset"]}) == []


def test_report_prints_the_path_and_opens_it(world, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    page = world.strong.artifacts["report"] / "report.html"
    assert world.command("report", "small").stdout.strip() == str(page)
    assert opened == [page.as_uri()]


def test_evaluate_takes_a_judges_secret_from_the_recipes_file(world, home, tmp_path):
    asked = {
        "prompt": "Write calmly about tea.",
        "instruction_id_list": ["judged:tone"],
        "kwargs": [{"requirement": "Be calm."}],
    }
    (tmp_path / "judged.jsonl").write_text(json.dumps(asked))
    with ScriptedEndpoint(lambda call: "Yes" if "Be calm." in call.conversation else BLAND) as endpoint:
        judge = {"llm": endpoint.settings() | {"extra_body": {"api_key": "not-a-real-secret"}}}
        settings = {
            "sources": [{"path": str(world.benchmark.with_name("tasks.jsonl"))}],
            "sizes": {"single_turn": 2},
        }
        recipe = tmp_path / "judged.yaml"
        recipe.write_text(
            json.dumps(settings | {"judge": judge, "benchmarks": [{"name": "b", "path": "judged.jsonl"}]})
        )
        build(load_recipe(recipe), home, until="dataset")
        result = replace(world, home=home).command(
            "evaluate", "far", recipe, "--base-url", endpoint.base_url, "--json"
        )
    assert [score["value"] for score in lines(result.stdout) if score["metric"] == "msr"] == [1]
    assert endpoint.calls[-1].body["api_key"] == "not-a-real-secret"
