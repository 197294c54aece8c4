import json
import random
import subprocess
import sys
import threading

import pytest
from support.command import STARTER, wait_for, write_recipe, write_tasks
from support.endpoint import FAULTS, HANG, ScriptedEndpoint, cut_off, faulty
from support.languages import each_language
from support.rewriter import draft_of, faithful, forgetful

from ifforge import UserError, unstated
from ifforge.llm.prompts import prompts_of
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
from ifforge.store.records import read_records, read_rows

BUILD = """
import sys
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
from ifforge.store.home import open_home
build(load_recipe(sys.argv[1]), open_home(), "single_turn")
"""


@pytest.fixture
def rewrite(make_recipe, home, tmp_path):
    def run(endpoint, stage="single_turn", rows=10, rewrite=None, **settings):
        if not {"language", "sources"} & settings.keys():
            settings["sources"] = [{"path": write_tasks(tmp_path / "few.jsonl", rows + 5)}]
        settings = {
            "sizes": {stage: rows},
            "rewrite": {"llm": endpoint.settings()} | (rewrite or {}),
        } | settings
        built = build(make_recipe(**settings), home, stage)
        folder = built.artifacts[stage]
        calls = list(read_records(folder / "llm_calls.parquet"))
        return list(read_rows(folder / "drafts.parquet")), calls, built.outcomes[stage]

    return run


@each_language
def test_every_turn_is_rewritten_in_its_rows_stored_style(rewrite, language):
    with ScriptedEndpoint(faithful) as endpoint:
        rows, calls, outcome = rewrite(endpoint, "multi_turn", language=language)
    turns = [turn for row in rows for turn in row.turns]
    assert {turn.wording for turn in turns} == {"llm"}
    assert len(calls) == len(turns) == outcome.figures["rewrite_turns"]
    assert {call["row_id"] for call in calls} == {row.row_id for row in rows}
    assert len({str(row.turns[0].style) for row in rows}) == len(rows)
    for row in rows:
        (sent,) = (call.conversation for call in endpoint.calls if draft_of(call)[0] == row.task.task)
        assert all(
            values[row.turns[0].style[axis]] in sent for axis, values in prompts_of("en")["styles"].items()
        )


def test_a_retry_is_told_what_was_lost(rewrite):
    def script(call):
        return faithful(call) if "You lost or changed this rule" in call.conversation else forgetful(call)

    constraints = {"train": ["punctuation:no_comma"], "per_prompt": [1, 1]}
    with ScriptedEndpoint(script) as endpoint:
        rows, calls, outcome = rewrite(endpoint, constraints=constraints)
    assert [(call["attempt"], call["accepted"]) for call in calls] == [(1, False), (2, True)] * 10
    assert calls[0]["reason"].startswith("lost_rule: en:punctuation:no_comma")
    assert "comma" in endpoint.calls[-1].body["messages"][0]["content"]
    assert (outcome.figures["rewrite_retry_share"], outcome.warnings) == (1, [])
    assert outcome.figures["rewrite_rejections"] == {"lost_rule": 10}


def test_hopeless_rewrites_fall_back_to_the_template_loudly(rewrite):
    with ScriptedEndpoint(lambda call: "The answer is 42.") as endpoint:
        rows, calls, outcome = rewrite(endpoint, rewrite={"attempts": 2})
        templates, _, _ = rewrite(endpoint, rewrite={"share": 1e-9})
    assert [row.row_id for row in rows] == [row.row_id for row in templates]
    assert (len(calls), outcome.figures["rewrite_fallback_share"]) == (20, 1)
    assert "NEARLY EVERY REWRITE WAS REJECTED" in outcome.warnings[0]


def test_a_bad_key_stops_the_build_and_gives_no_fallbacks(rewrite):
    with ScriptedEndpoint(faithful, key="right") as endpoint, pytest.raises(UserError, match="key"):
        rewrite(endpoint)


def test_only_the_share_is_sent_and_a_larger_share_keeps_it(rewrite):
    with ScriptedEndpoint(faithful) as endpoint:
        rows, calls, _ = rewrite(endpoint, rows=60, rewrite={"share": 0.25})
        assert 7 <= len(calls) == sum(row.turns[0].wording == "llm" for row in rows) <= 23
        _, calls, _ = rewrite(endpoint, rows=60, rewrite={"share": 0.5})
    assert len(endpoint.calls) == len(calls)


def test_every_row_is_right_with_30_percent_of_replies_faulty(rewrite):
    rng = random.Random(0)
    wrong = [
        forgetful,
        lambda call: faithful(call) + "\nUse 17 sentences.",
        lambda call: cut_off(faithful(call)),
    ]
    wrapped = [faithful, lambda call: f"<think>Hm.</think>```text\n{faithful(call)}\n```"]

    def script(call):
        return rng.choice(wrong if rng.random() < 0.17 else wrapped)(call)

    with ScriptedEndpoint(script, faults=faulty(0.16, list(FAULTS.values()))) as endpoint:
        rows, calls, outcome = rewrite(endpoint, rows=80)
    assert len(rows) == 80 < len(calls) < len(endpoint.calls)
    assert outcome.figures["rewrite_fallback_share"] < 0.1
    for row in rows:
        (turn,) = row.turns
        assert row.task.task in turn.prompt and not unstated(
            turn.prompt, turn.instruction_id_list, turn.kwargs
        )
        assert not any(debris in turn.prompt for debris in ("17 sentences", "<think>", "```text"))


def test_after_a_kill_only_the_requests_in_flight_are_repeated(tmp_path, home):
    stalled = threading.Event()
    stalled.set()
    with ScriptedEndpoint(
        faithful, faults=lambda call: stalled.is_set() and call.number > 20 and HANG
    ) as endpoint:
        llm = endpoint.settings(concurrency=4, patience=600)
        recipe = write_recipe(tmp_path / "killed.yaml", sizes={"single_turn": 40}, rewrite={"llm": llm})
        with subprocess.Popen([sys.executable, "-c", BUILD, recipe]) as process:
            try:
                wait_for(lambda: len(endpoint.calls) >= 24 or process.poll() is not None)
            finally:
                process.kill()
        stalled.clear()
        built = build(load_recipe(recipe), home, "single_turn")
    assert built.outcomes["single_turn"].figures["wording"] == {"llm": 40}
    assert len(endpoint.calls) == 40 + 4


def test_a_rerun_makes_no_call_and_1_percent_more_tasks_change_few_rows(rewrite, tmp_path):
    tasks = write_tasks(tmp_path / "tasks.jsonl", 200)
    with ScriptedEndpoint(faithful) as endpoint:
        before, _, _ = rewrite(endpoint, rows=150, sources=[{"path": tasks}])
        paid = len(endpoint.calls)
        rewrite(endpoint, rows=150, sources=[{"path": tasks}])
        assert len(endpoint.calls) == paid
        after, _, _ = rewrite(endpoint, rows=150, sources=[{"path": write_tasks(tasks, 202)}])
    changed = {row.row_id for row in after} - {row.row_id for row in before}
    assert len(endpoint.calls) - paid == len(changed) <= 0.03 * 150


@pytest.mark.parametrize(
    ("read", "wording"),
    [
        ({"rules": ["Do not use commas."], "answers_itself": False}, "llm"),
        ({"rules": ["Do not use full stops."], "answers_itself": False}, "template"),
        ({"rules": ["Do not use commas.", "Use 3 sentences."], "answers_itself": False}, "template"),
        ({"rules": ["Do not use commas."], "answers_itself": True}, "template"),
        ("no idea", "template"),
    ],
)
def test_a_reader_admits_a_paraphrase_only_if_it_reads_the_right_rules_back(rewrite, read, wording):
    constraints = {"train": ["punctuation:no_comma"], "per_prompt": [1, 1]}
    with (
        ScriptedEndpoint(
            lambda call: f"{draft_of(call)[0]}\nMy screen can't show that tadpole-shaped pause sign."
        ) as writer,
        ScriptedEndpoint(lambda call: json.dumps(read)) as reader,
    ):
        settings = {"reader": reader.settings(), "attempts": 1}
        rows, calls, _ = rewrite(writer, rows=2, constraints=constraints, rewrite=settings)
    assert {row.turns[0].wording for row in rows} == {wording}
    assert [call["purpose"] for call in calls] == ["read_back", "rewrite"] * 2
    assert not any("comma" in call.conversation for call in reader.calls)


def test_few_shot_requests_share_their_examples_and_store_only_the_placement(rewrite):
    def script(call):
        return call.text.removeprefix("Original: ")

    with ScriptedEndpoint(script) as endpoint:
        rows, _, _ = rewrite(endpoint, rows=6, rewrite={"few_shot": True})
    assert len({json.dumps(call.body["messages"][:-1]) for call in endpoint.calls}) == 1
    assert all(row.turns[0].wording == "llm" and list(row.turns[0].style) == ["placement"] for row in rows)


def test_the_danish_recipes_are_valid_and_the_starter_builds(home):
    combined = load_recipe("da-combined")
    assert combined.extract.llm == combined.rewrite.llm and combined.sizes.single_turn == 10_000
    starter = load_recipe("da-starter")
    assert (
        starter.constraints == combined.constraints and starter.sources[0].path == STARTER / "da/tasks.jsonl"
    )
    assert build(starter, home, "dataset").outcomes["dataset"].figures["rows"] == sum(
        dict(starter.sizes).values()
    )
