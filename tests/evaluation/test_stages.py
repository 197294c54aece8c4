import csv
import json
import subprocess
import sys

import pytest
from support.endpoint import ScriptedEndpoint, cut_off, error
from support.scripted_training import BLAND

from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.store.records import read_records


def figure(world, view, **where):
    conditions = " AND ".join(f"{column} IS NOT DISTINCT FROM ${column}" for column in where)
    (record,) = world.sql(f"FROM {view} WHERE {conditions}", **where)
    return record


def baseline(make_recipe, home, endpoint, evaluate=None, **settings):
    evaluate = {"llm": endpoint.settings(), "plain_tasks": 0} | (evaluate or {})
    return build(make_recipe(evaluate=evaluate, **settings), home, until="baseline_scores")


def table(built, name):
    return list(read_records(built.artifacts["baseline_scores"] / f"{name}.parquet"))


def test_every_model_is_scored_on_everything_with_an_interval(world):
    scores = world.sql("FROM scores")
    benchmarks = ("test", "multi_turn_test", "held_out", "public", "plain")
    expected = {(model, benchmark) for model in ("base", "sft", "grpo") for benchmark in benchmarks}
    assert {(score["model"], score["benchmark"]) for score in scores} == expected
    assert {score["benchmark"] for score in scores if score["rules"] == "published"} == {"public"}
    for score in scores:
        assert score["low"] <= score["value"] <= score["high"]
        assert score["low"] < score["high"] or score["metric"] == "median_words"


def test_scores_equal_what_sql_counts_in_the_verdicts(world):
    counted = world.sql(
        "SELECT model, benchmark, rules, avg(strict::INT) AS share FROM verdicts GROUP BY ALL"
    )
    assert len(counted) == 15
    for record in counted:
        share = record.pop("share")
        assert figure(world, "scores", metric="instruction_strict", **record)["value"] == pytest.approx(share)


def test_a_gain_is_the_difference_of_its_two_scores(world):
    gains = world.sql("FROM gains WHERE trained IS NULL")
    scores = {
        (s["model"], s["benchmark"], s["rules"], s["metric"]): s["value"] for s in world.sql("FROM scores")
    }
    assert {(gain["against"], gain["model"]) for gain in gains} == {
        ("base", "sft"),
        ("base", "grpo"),
        ("sft", "grpo"),
    }
    for gain in gains:
        before, after = (
            scores[gain[side], gain["benchmark"], gain["rules"], gain["metric"]]
            for side in ("against", "model")
        )
        assert (gain["before"], gain["after"], gain["value"]) == pytest.approx(
            (before, after, after - before)
        )


def test_what_was_learnt_gains_and_the_held_out_types_do_not(world):
    overall = {"model": "grpo", "against": "base", "metric": "instruction_strict", "instruction_id": None}
    assert figure(world, "gains", benchmark="test", **overall)["low"] > 0.3
    assert figure(world, "gains", benchmark="held_out", **overall)["value"] == 0
    assert world.sql(
        "SELECT DISTINCT trained FROM gains WHERE benchmark = 'held_out' AND instruction_id IS NOT NULL"
    ) == [{"trained": False}]
    assert world.strong.outcomes["benchmark_scores"].headline.startswith("Unconfirmed: the grpo model")


def test_a_faulty_benchmark_row_is_out_of_n(world):
    assert {score["n"] for score in world.sql("FROM scores WHERE benchmark = 'public'")} == {2}


def test_plain_tasks_are_asked_bare(world):
    query = "SELECT prompt IN (SELECT task FROM rows WHERE split = 'test') AS bare FROM answers"
    assert world.sql(f"{query} WHERE benchmark = 'plain' AND model = 'base'") == [{"bare": True}] * 8


def test_later_turns_see_the_models_own_answers(make_recipe, home):
    with ScriptedEndpoint(lambda call: f"Answer to message {len(call.body['messages'])}.") as endpoint:
        built = baseline(make_recipe, home, endpoint, sizes={"multi_turn_test": 6})
    longest = max((call.body["messages"] for call in endpoint.calls), key=len)
    assert [message["content"] for message in longest[1::2]] == [
        "Answer to message 1.",
        "Answer to message 3.",
    ]
    assert {"composite_turn_1", "composite_turn_3"} <= {score["metric"] for score in table(built, "scores")}


def test_a_multi_if_file_gets_a_composite_for_each_turn(make_recipe, home, tmp_path):
    turns = [
        ("Describe rain without commas.", "punctuation:no_comma", {}),
        ("Again, with the word cloud.", "keywords:existence", {"keywords": ["cloud"]}),
    ]
    record = {"key": "1:en", "language": "English", "turn_3_prompt": "None"}
    for number, (prompt, _, _) in enumerate(turns, start=1):
        record[f"turn_{number}_prompt"] = json.dumps({"role": "user", "content": prompt})
        record[f"turn_{number}_instruction_id_list"] = json.dumps([turn[1] for turn in turns[:number]])
        record[f"turn_{number}_kwargs"] = json.dumps([json.dumps(turn[2]) for turn in turns[:number]])
    with (tmp_path / "multi.csv").open("w", newline="") as file:
        csv.writer(file).writerows([record, record.values()])

    with ScriptedEndpoint(lambda call: "It falls on the roof and runs down the street.") as endpoint:
        built = baseline(make_recipe, home, endpoint, benchmarks=[{"name": "multi", "path": file.name}])
    composites = {
        (score["rules"], score["metric"][-1]): score["value"]
        for score in table(built, "scores")
        if score["metric"].startswith("composite")
    }
    assert composites == {
        (rules, turn): value
        for rules in ("corrected", "published")
        for turn, value in (("1", 1), ("2", 0.25))
    }


def test_the_sampled_protocol_makes_three_runs_and_counts_prompts(make_recipe, home):
    with ScriptedEndpoint(lambda call: BLAND) as endpoint:
        evaluate = {"protocol": "sampled", "max_new_tokens": 77}
        built = baseline(make_recipe, home, endpoint, evaluate, sizes={"test": 4})
    bodies = [call.body for call in endpoint.calls]
    assert {(b["temperature"], b["top_p"], b["top_k"], b["max_tokens"]) for b in bodies} == {
        (0.6, 0.95, 20, 77)
    }
    assert len({body["seed"] for body in bodies}) == len(table(built, "answers")) == 12
    assert {score["n"] for score in table(built, "scores")} == {4}


def test_cut_off_and_refused_answers_count_against_the_model_and_are_reported(make_recipe, home):
    def script(call):
        return (
            error(400, "maximum context length exceeded")
            if call.text == refused.setdefault("text", call.text)
            else cut_off("The old stone bridge carried farmers across the river every morning until the")
        )

    refused = {}
    with ScriptedEndpoint(script) as endpoint:
        constraints = {"train": ["punctuation:no_comma"], "per_prompt": [1, 1]}
        built = baseline(make_recipe, home, endpoint, sizes={"test": 4}, constraints=constraints)
    scores = {score["metric"]: score["value"] for score in table(built, "scores")}
    assert (scores["cut_off_share"], scores["junk_share"], scores["reward"]) == (0.75, 0.25, 0)
    no_answer, cut = built.outcomes["baseline_scores"].warnings
    assert "1 requests got no answer" in no_answer
    assert "3 of 4 answers were cut off" in cut


def test_a_limit_keeps_that_many_prompts(make_recipe, home, world):
    with ScriptedEndpoint() as endpoint:
        baseline(
            make_recipe, home, endpoint, benchmarks=[{"name": "few", "path": world.benchmark, "limit": 1}]
        )
    assert len(endpoint.calls) == 1


def test_a_mined_test_is_scored_at_each_level_and_on_average(make_recipe, home):
    sources = [{"path": make_recipe().sources[0].path.with_name("answered_tasks.jsonl")}]
    constraints = {"method": "mine", "per_prompt": [6, 10], "levels": [2, 4]}
    with ScriptedEndpoint(lambda call: BLAND) as endpoint:
        built = baseline(
            make_recipe, home, endpoint, sources=sources, sizes={"test": 12}, constraints=constraints
        )
    rsr = {score["benchmark"]: score["value"] for score in table(built, "scores") if score["metric"] == "rsr"}
    assert rsr["level_1"] >= rsr["level_2"] >= rsr["level_3"]
    assert rsr["levels"] == pytest.approx((rsr["level_1"] + rsr["level_2"] + rsr["level_3"]) / 3)


@pytest.mark.parametrize(
    ("verdict", "share"), [("No", 0.5), (error(403, "Your input was flagged by moderation"), 1)]
)
def test_the_judge_decides_judged_constraints_or_leaves_them_out(make_recipe, home, tmp_path, verdict, share):
    path = tmp_path / "judged.jsonl"
    asked = [
        {
            "prompt": f"Write about {subject}. {tone}",
            "instruction_id_list": ["en:keywords:existence", "en:judged:tone"],
            "kwargs": [{"keywords": ["question"]}, {"requirement": tone}],
        }
        for subject, tone in (("tea", "Sound calm."), ("rain", "Sound furious."))
    ]
    path.write_text("\n".join(map(json.dumps, asked)))
    with (
        ScriptedEndpoint(lambda call: BLAND) as model,
        ScriptedEndpoint(lambda call: verdict if "furious" in call.conversation else "Yes") as judge,
    ):
        benchmarks = [{"name": "judged", "path": path}]
        built = baseline(make_recipe, home, model, benchmarks=benchmarks, judge={"llm": judge.settings()})
    scores = {
        score["metric"]: score["value"] for score in table(built, "scores") if score["rules"] == "corrected"
    }
    assert (scores["rsr"], scores["msr"], scores["osr"]) == (1, share, share)
    assert ("1 judged constraints got no verdict" in str(built.outcomes["baseline_scores"].warnings)) == (
        share == 1
    )


def test_a_passing_failure_is_not_sealed_and_the_next_run_asks_only_for_the_rest(make_recipe, home):
    def script(call):
        return (
            error(500)
            if down and call.text == failing.setdefault("text", call.text)
            else f"<think>Hm.</think>{BLAND}"
        )

    down, failing = True, {}
    with ScriptedEndpoint(script) as endpoint:
        with pytest.raises(UserError, match="500"):
            baseline(make_recipe, home, endpoint, sizes={"test": 4})
        down, asked = False, len(endpoint.calls)
        built = baseline(make_recipe, home, endpoint, sizes={"test": 4})
    assert [call.text for call in endpoint.calls[asked:]] == [failing["text"]]
    assert built.outcomes["baseline_scores"].figures["reasoning traces removed"] == 4


def test_a_data_only_recipe_gets_its_report_without_torch(make_recipe, home):
    script = """
import sys
sys.modules["torch"] = None
from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.store.home import open_home
print(build(Recipe.model_validate_json(sys.argv[1]), open_home()).artifacts["report"])
"""
    recipe = make_recipe(sizes={"single_turn": 5, "test": 2}).model_dump_json(exclude_unset=True)
    done = subprocess.run([sys.executable, "-c", script, recipe], capture_output=True, text=True, check=True)
    assert "No model was scored" in (home / done.stdout.strip() / "report.html").read_text()
