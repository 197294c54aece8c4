"""The verdict: on made-up gains, and on a model that obeys more but says less of use."""

import json
import tarfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.endpoint import ScriptedEndpoint
from support.scripted_training import BLAND, scripted_training, write_model

from ifforge.constraints.catalog import rule_name
from ifforge.errors import UserError
from ifforge.evaluation.losses import firm_losses
from ifforge.evaluation.report.formatting import direction, doubt, where
from ifforge.evaluation.report.terminal import training_summary
from ifforge.evaluation.report.verdict import OPTIMISED, kept_checks, verdict
from ifforge.evaluation.scoring.grading import Sample, grade_samples
from ifforge.evaluation.scoring.results import Results, gain_records
from ifforge.evaluation.scoring.statistics import Z
from ifforge.evaluation.trained_types import trained_ids
from ifforge.llm.request import Reply
from ifforge.pipeline.runner import build
from ifforge.rows import EvalPrompt, Turn
from ifforge.store.records import write_records

TASKS = [f"Describe room {number} of the castle." for number in range(24)]
OBEDIENT = "The room is small and bright with a wide window that looks over the river."
EMPTY = "The room was built to keep the shadows of the past from the world."


def results(met, quality, *, cut=0, right=None, n=100):
    """Of n prompts, the first `met` meet their rule and the last `cut` are cut off."""
    found = Results()
    for number in range(n):
        place = {"answer_id": str(number), "benchmark": "test", "row_id": str(number), "turn": 1}
        held, is_cut = number < met, number >= n - cut
        figures = {
            "reward": float(held and not is_cut),
            "junk_reason": None,
            "words": 20,
            "truncated": is_cut,
        }
        found.answers.append(place | figures | {"quality": quality(number) if callable(quality) else quality})
        verdicts = {"strict": held, "loose": held, "judged": False, "rules": "corrected"}
        found.verdicts.append(place | verdicts | {"instruction_id": "x", "by_length": False})
        if right is not None:
            found.ability.append(
                place | {"benchmark": "arc", "metric": "acc", "value": float(number < right)}
            )
    return found


def gains_of(before, after):
    return list(gain_records(before, after))


@pytest.mark.parametrize(
    ("before", "after", "kind", "said"),
    [
        (results(20, 0.8), results(70, 0.8), "better", "more often useful and obedient"),
        (results(20, 0.8), results(70, 0.2), "worse", "lost quality on test, although it meets more rules"),
        (results(5, 0.9), results(90, lambda number: 0.9 * (number < 60)), "mixed", "but it lost quality"),
        (results(20, 0.8, right=70), results(20, 0.8, right=40), "worse", "lost general ability on arc"),
        (results(70, 0.8), results(20, 0.8), "worse", "less often useful and obedient"),
        (results(20, 0.3), results(70, 0.3), "unclear", "Not shown to be better"),
        (results(20, 0.8), results(22, 0.8), "unclear", "No clear change"),
        (results(20, None), results(70, None), "unknown", "quality was not measured"),
        (results(20, 0.8, cut=80), results(100, 0.8), "unclear", "No clear change"),
    ],
)
def test_only_more_useful_and_obedient_answers_at_no_loss_are_better(before, after, kind, said):
    gains = gains_of(before, after)
    found = verdict(gains, "By a scorer.", "A", "B")
    assert found.kind == kind
    assert said in found.sentence
    assert (not all(check.passed for check in kept_checks(gains).values())) == ("lost" in found.sentence)


def test_the_scorer_that_training_optimised_can_show_a_loss_but_confirms_no_gain():
    low, high = results(20, 0.8), results(70, 0.8)
    assert verdict(gains_of(low, high), OPTIMISED, "A", "B").sentence.startswith("Unconfirmed")
    assert verdict(gains_of(high, low), OPTIMISED, "A", "B").kind == "worse"


def test_benchmarks_beyond_the_first_share_one_risk_of_a_false_alarm():
    rng = np.random.default_rng(0)
    for count in (1, 3, 10):
        alarms = [
            bool(firm_losses([{"benchmark": n, "value": z, "high": z + Z} for n, z in enumerate(errors)]))
            for errors in rng.normal(size=(4000, count))
        ]
        assert np.mean(alarms) == pytest.approx(0.05 if count > 1 else 0.025, abs=0.01)


def test_a_loss_that_may_be_chance_fails_no_check_but_allows_no_better():
    gains = gains_of(results(20, 0.8), results(70, 0.8))
    (quality,) = where(gains, metric="quality")
    slight = quality | {"value": -0.05, "low": -0.099, "high": -0.001}
    gains += [quality | {"benchmark": "held_out"}, slight | {"benchmark": "plain"}]
    assert kept_checks(gains)["quality_kept"].passed
    assert "but it may have lost quality on plain" in verdict(gains, "", "A", "B").sentence
    assert not kept_checks([slight, *gains])["quality_kept"].passed


def test_a_check_is_left_out_where_nothing_was_measured():
    assert kept_checks(gains_of(results(20, None), results(70, None))) == {}


def test_a_gain_that_is_only_among_cut_off_answers_is_not_green():
    gains = gains_of(results(20, 0.8, cut=80), results(100, 0.8))
    assert "better" not in set(map(direction, gains))
    (met,) = where(gains, metric="instruction_strict")
    assert doubt(met) == "the token cap may explain it: +0.0 where both answers finished"
    assert where(gains, metric="junk_share")[0]["before"] == 0


def test_a_gain_that_holds_on_finished_answers_stays_green():
    (met,) = where(gains_of(results(5, 0.8, cut=60), results(70, 0.8)), metric="instruction_strict")
    assert (direction(met), met["when_finished"]) == ("better", pytest.approx(35 / 40))


def test_a_gain_that_came_with_a_loss_of_quality_is_not_green():
    (met,) = where(gains_of(results(20, 0.8), results(70, 0.2)), metric="instruction_strict")
    assert (direction(met), met["quality"]) == ("doubtful", pytest.approx(-0.6))


def test_types_are_told_apart_by_meaning_and_length_alone_earns_no_headline():
    asked = {
        "ood:min_unique_words": {"min_words": 12},
        "punctuation:no_comma": {},
        "keywords:existence": {"keywords": ["river"]},
    }
    turn = Turn("Describe the room.", [f"en:{id}" for id in asked], list(asked.values()))
    prompts = [EvalPrompt(name, "1", "en", (turn,)) for name in ("held_out", "public")]
    before, after = (
        grade_samples("model", [Sample(prompt, Reply(text)) for prompt in prompts])
        for text in (BLAND, "It faces the river, I think.")
    )
    gains = list(gain_records(before, after, {"en:keywords:existence"}))
    values = {
        (one["benchmark"], one["metric"]): one["value"]
        for one in where(gains, instruction_id=None, rules="corrected")
    }
    assert (values["held_out", "instruction_strict"], values["held_out", "binding_strict"]) == (0, 0.5)
    assert (values["public", "trained_types_strict"], values["public", "untrained_types_strict"]) == (1, 0)


def test_a_type_that_a_trained_one_implies_counts_as_trained(tmp_path):
    row = {"split": "single_turn", "instruction_id_list": '["en:startend:end_checker"]'}
    write_records(tmp_path / "rows.parquet", [row])
    ids = ("en:last_word:last_word_answer", "en:punctuation:no_comma")
    asked = Results(verdicts=[{"instruction_id": id, "rule": rule_name(id)} for id in ids])
    assert trained_ids(tmp_path, asked) == {ids[0]}


@pytest.fixture
def hollowed(tmp_path):
    """A benchmark, a model that does its tasks with commas, and one that says nothing without them."""
    prompts = [f"{task} Use no commas." for task in TASKS]
    rows = [
        {"prompt": one, "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]} for one in prompts
    ]
    (tmp_path / "bench.jsonl").write_text("\n".join(map(json.dumps, rows)))
    answers = {"start": {prompts[0]: OBEDIENT}, "hollow": dict.fromkeys(prompts, EMPTY)}
    return tmp_path / "bench.jsonl", *(write_model(tmp_path / name, said) for name, said in answers.items())


def test_a_build_evaluate_and_compare_all_say_that_it_got_worse(hollowed, world, home, make_recipe, tmp_path):
    bench, start, hollow = hollowed
    recipe = make_recipe(
        sizes={"single_turn": 2},
        benchmarks=[{"name": "bench", "path": bench}],
        evaluate={"llm": {"model": start}, "trained": {"model": hollow}},
    )
    with scripted_training():
        built = build(recipe, home)
    outcome = built.outcomes["benchmark_scores"]
    assert not outcome.checks["quality_kept"].passed
    assert outcome.headline in (built.artifacts["report"] / "report.html").read_text()

    command, files = replace(world, home=home).command, [tmp_path / "a.jsonl", tmp_path / "b.jsonl"]
    assert "Quality was not measured" in command("evaluate", start, bench, "--out", files[0]).stdout
    shown = [
        training_summary(built.artifacts["benchmark_scores"]).renderables[1].plain,
        command("evaluate", hollow, "small", "--out", files[1]).stdout,
        command("evaluate", hollow, bench, "--against", start).stdout,
        command("compare", "small:base", "small").stdout,
        command("compare", "small:base", files[1]).stdout,
        command("compare", start, hollow, "--on", bench).stdout,
        command("compare", *files, "--on", bench, "--quality", start).stdout,
    ]
    for text in shown:
        first, second, *_ = text.splitlines()
        assert first.startswith("Worse: ")
        assert first.endswith("lost quality on bench, although it meets more rules.")
        assert second.startswith("  Useful and obedient: 4.2% → 0.0%")
        assert "Quality is by the local scorer on start. Whether training optimised it isn't known." in text
    assert "No verdict" in command("compare", *files, "--on", bench).stdout


def test_a_judge_sees_the_bare_task_and_the_answer_and_nothing_else(world, tmp_path):
    with ScriptedEndpoint(lambda call: "1" if BLAND in call.conversation else "3") as judge:
        options = ("--quality", "judge", "--quality-url", judge.base_url)
        shown = world.command("compare", "small:base", "small:grpo", *options).stdout
    assert "Quality is by the judge judge." in shown
    assert "Does the task: 0.0% → " in shown
    asked = "\n".join(call.conversation for call in judge.calls)
    row = world.sql("FROM rows WHERE split = 'test' AND wording = 'template' AND NOT contains(task, '<')")[0]
    assert json.dumps(row["task"], ensure_ascii=False) in asked
    assert json.dumps(row["prompt"], ensure_ascii=False) not in asked
    assert "grpo" not in asked


def test_quality_is_scored_on_a_sample_of_each_benchmark(make_recipe, home, tmp_path):
    start = write_model(tmp_path / "start", {})
    evaluate = {"llm": {"model": start}, "quality": {"model": start}, "quality_prompts": 5, "plain_tasks": 4}
    with scripted_training():
        built = build(make_recipe(sizes={"test": 7}, evaluate=evaluate), home, until="baseline_scores")
    scores = where(Results.read(built.artifacts["baseline_scores"]).scores(), metric="quality")
    assert {score["benchmark"]: score["n"] for score in scores} == {"test": 5, "plain": 2}


def test_files_need_the_prompts_that_they_answer(world):
    with pytest.raises(UserError, match="Give --on"):
        world.command("compare", world.benchmark, world.benchmark)


def test_the_report_of_a_build_that_never_scored_quality_says_so(world, tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "store/recorded/0.2.0.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    command = replace(world, home=tmp_path / ".ifforge").command
    assert (
        "and quality was not measured."
        in Path(command("report", "kept", "--no-browser").stdout.strip()).read_text()
    )
    assert "Name a scorer with --quality" in command("compare", "kept:base", "kept").stdout
    assert "Does the task: " in command("compare", "kept:base", "kept", "--quality", tmp_path).stdout
