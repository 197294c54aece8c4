import json
import re
from pathlib import Path

import duckdb
import pytest

from ifforge.errors import UserError

MANUAL = (Path(__file__).parents[2] / "docs" / "lineage.md").read_text(encoding="utf-8")
QUERIES = dict(re.findall(r"### (.+)\n\n```sql\n([^`]+)```", MANUAL))


def traced(world, query, *options, **parameters):
    """The first id that the query finds, and its trace's sections by title."""
    wanted, *_ = world.sql(f"{query} ORDER BY ALL LIMIT 1", **parameters)[0].values()
    found = json.loads(world.command("trace", wanted, "--json", *options).stdout)
    return wanted, {section["title"]: section["records"] or section["note"] for section in found["sections"]}


def test_a_training_row_leads_from_its_source_to_its_scores(world):
    row_id, story = traced(
        world,
        """SELECT row_id FROM rows WHERE split = 'single_turn' AND task_id IN (
           SELECT task_id FROM llm_calls WHERE asset = 'single_turn')
           AND (instruction_id_list ->> 0) IN (SELECT instruction_id FROM gains)""",
    )
    (source,) = story["Source"]
    file = world.benchmark.with_name(source["source"])
    assert json.loads(file.read_text().splitlines()[source["record"] - 1])["prompt"] == source["task"]
    assert (source["row_id"], source["split"]) == (row_id, "single_turn")
    assert story["Contamination"] == "No match in public."
    assert all(call["reason"] and not call["accepted"] for call in story["LLM attempts"])
    assert [(step["answers"], step["mean_reward"]) for step in story["Training steps"]] == [(3, 0.5)]
    drawn = story["Training steps"][0]["step"]
    checkpoints = [(point["chosen"], point["after_this_row"]) for point in story["Checkpoints"]]
    assert checkpoints == [(True, drawn <= 10), (False, drawn <= 20)]
    scored = {gain["instruction_id"] for gain in story["Scores of its constraint types"]}
    assert story["Constraints"][0]["instruction_id"] in scored


def test_a_fitted_row_leads_to_its_task_its_bare_answer_and_its_author(world):
    row_id, story = traced(world, "SELECT row_id FROM fitted WHERE split = 'single_turn'")
    (stored,) = world.sql("FROM fitted WHERE row_id = $id", id=row_id)
    assert story["Source"][0]["task"] == stored["task"]
    assert story["Fitted answer"] == [
        {name: stored[name] for name in ("turn", "prompt", "unfitted", "response")}
    ]
    (bare,) = story["Bare answer"]
    assert "base" in bare["author"] and bare["answer"].startswith(stored["unfitted"])
    assert len(story["Constraints"]) == len(json.loads(stored["kwargs"]))
    assert world.command("trace", row_id).stdout.startswith(f"Fitted row {row_id}")


def test_a_task_and_a_failed_answer_lead_to_fitted_rows(world):
    task_id, story = traced(world, "SELECT task_id FROM fitted")
    fitted = world.sql("SELECT DISTINCT row_id FROM fitted WHERE task_id = $id ORDER BY 1", id=task_id)
    assert [row["row_id"] for row in story["Rows fitted to it"]] == [row["row_id"] for row in fitted]
    _, story = traced(
        world,
        """SELECT answer_id FROM verdicts
           WHERE NOT strict AND instruction_id IN (SELECT instruction_id_list ->> 0 FROM fitted)""",
    )
    failed = [verdict["instruction_id"] for verdict in story["Verdicts"] if not verdict["strict"]]
    teaching, *_ = (rows for title, rows in story.items() if title.startswith("Fitted rows that teach"))
    asked = world.sql(
        "SELECT instruction_id_list AS ids FROM fitted WHERE row_id = $id", id=teaching[0]["row_id"]
    )
    assert any(id in turn["ids"] for id in failed for turn in asked)


def test_a_conversation_says_which_turn_added_each_constraint(world):
    _, story = traced(world, "SELECT task_id FROM rows WHERE split = 'multi_turn_test'")
    turns = [turn["turn"] for turn in story["Prompt"]]
    assert sorted({constraint["turn"] for constraint in story["Constraints"]}) == turns
    assert len(story["Evaluation answers"]) == 3 * len(turns)


def test_a_dropped_task_says_where_and_why(world):
    _, story = traced(world, "SELECT task_id FROM drops WHERE task = $task", task=world.leaked)
    assert story["Left out"][0]["stage"] == "contamination_report"
    assert "lighthouse keeper" in story["Contamination"][0]["matched_text"]


def test_a_failed_answer_leads_to_the_rows_that_teach_its_rule(world):
    _, story = traced(
        world,
        """SELECT answer_id FROM verdicts WHERE model = 'base' AND benchmark = 'test'
           GROUP BY answer_id HAVING bool_and(NOT strict)""",
    )
    verdict = story["Verdicts"][0]
    assert verdict["expected"] and verdict["found"]
    assert story["Model"][0]["name"].endswith("base")
    assert {other["model"] for other in story["Other answers to this prompt"]} == {"sft", "grpo"}
    taught = [
        row["row_id"] for title, rows in story.items() if title.startswith("Training rows") for row in rows
    ]
    rows = world.sql("FROM rows WHERE row_id IN $ids", ids=taught)
    assert {row["split"] for row in rows} <= {"single_turn", "multi_turn"}
    assert any(verdict["instruction_id"] in row["instruction_id_list"] for row in rows)


def test_a_held_out_rule_has_no_training_rows(world):
    _, story = traced(world, "SELECT answer_id FROM answers WHERE benchmark = 'held_out' AND model = 'grpo'")
    assert story["Model"][0]["checkpoint_step"] == 10
    notes = {note for title, note in story.items() if title.startswith("Training rows")}
    assert notes == {"None: this rule was never trained on."}


def test_an_earlier_build_can_be_traced(world):
    gone = "SELECT answer_id FROM history.answers EXCEPT SELECT answer_id FROM answers"
    answer_id, _ = traced(world, gone)
    assert f"build {world.weak.build_id}" in world.command("trace", answer_id).stdout
    row_id, story = traced(
        world, "SELECT row_id FROM rows WHERE split = 'test'", "--build", world.weak.build_id
    )
    assert {answer["model"] for answer in story["Evaluation answers"]} == {"base", "grpo"}
    assert world.weak.build_id in world.command("trace", row_id).stdout.splitlines()[-1]


def test_a_task_is_printed_as_it_is(world):
    task_id, _ = traced(world, "SELECT task_id FROM tasks WHERE task = $task", task=world.markup)
    assert world.markup in world.command("trace", task_id).stdout


def test_an_unknown_id_says_where_ids_come_from(world):
    with pytest.raises(UserError, match="No build has a row, task or answer"):
        world.command("trace", "' OR 1=1 --")


def test_the_manual_has_ten_queries():
    assert len(QUERIES) == 10


@pytest.mark.parametrize("question", QUERIES)
def test_each_query_of_the_manual_finds_something(world, question):
    with duckdb.connect(world.home / "catalog.duckdb", read_only=True) as catalog:
        assert catalog.execute(QUERIES[question]).fetchall()
