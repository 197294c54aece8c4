import json
from collections import Counter
from dataclasses import replace

import pytest
from support.tasks import invented_tasks, source_of, table, write_jsonl

import ifforge
from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.store.records import write_records
from ifforge.synthesis import assembly
from ifforge.synthesis.invariants import BrokenInvariant, check_written_rows
from ifforge.synthesis.row_batch import RowBatch, drop_record

SIZES = {"single_turn": 30, "multi_turn": 15, "dev": 3, "test": 6, "multi_turn_test": 2, "held_out": 4}
LEAK = "Explain why the ferry to the northern islands stays in port whenever the herring arrive."


@pytest.fixture
def dataset(home, tmp_path, make_recipe):
    def run(tasks=None, sizes=SIZES, **settings):
        source = source_of(tmp_path, tasks or invented_tasks(100))
        return build(make_recipe(sources=[source], sizes=sizes, **settings), home, until="dataset")

    return run


@pytest.fixture
def spoil(monkeypatch):
    """Edits the last turn of every `nth` task's row as it is worded, as a faulty rewriter might."""

    def install(edit, nth=1):
        original = assembly._with_templates

        def spoiled(draft, recipe):
            row = original(draft, recipe)
            return (
                row if row.task.record % nth else replace(row, turns=(*row.turns[:-1], edit(row.turns[-1])))
            )

        monkeypatch.setattr(assembly, "_with_templates", spoiled)

    return install


@pytest.fixture
def lose_tasks(monkeypatch):
    """Makes the tasks that `lost` picks give no row."""

    def install(lost):
        original = assembly.sample_rows

        def sample(items, run):
            drops = [drop_record(task, "no_witness") for task, _ in items if lost(task)]
            return RowBatch(drops=drops).then(original([item for item in items if not lost(item[0])], run))

        monkeypatch.setattr(assembly, "sample_rows", sample)

    return install


def first_turns(built):
    return [row for row in table(built, "dataset", "rows") if row["turn"] == 1]


def all_drops(built):
    stages = [stage for stage, path in built.artifacts.items() if (path / "drops.parquet").exists()]
    return [drop for stage in stages for drop in table(built, stage, "drops")]


def test_every_record_ends_in_one_row_or_one_drop(dataset, lose_tasks):
    lose_tasks(lambda task: task.record % 5 == 0)
    tasks = invented_tasks(100)
    built = dataset([*tasks, tasks[0], "Hi"])
    rows, drops = first_turns(built), all_drops(built)
    assert Counter(row["split"] for row in rows) == SIZES
    assert sorted(record["record"] for record in rows + drops) == list(range(1, 103))
    assert {drop["reason"] for drop in drops} == {"duplicate", "too_short", "no_witness", "unused"}


def test_stored_witnesses_earn_the_full_reward_and_the_checks_say_so(dataset):
    built = dataset()
    for row in table(built, "dataset", "rows"):
        ids, kwargs = json.loads(row["instruction_id_list"]), json.loads(row["kwargs"])
        assert ifforge.reward(row["prompt"], row["witness"], ids, kwargs, task=row["task"]) == 1
    outcome = built.outcomes["dataset"]
    assert [name for name, check in outcome.checks.items() if check.passed] == [
        "held_out_absent",
        "splits_disjoint",
        "witnesses_pass",
        "prompts_uncontaminated",
        "rows_round_trip",
        "sizes_exact",
    ]
    assert max(outcome.figures["junk_rewards"].values()) < 0.1


def test_a_prompt_that_leaks_once_worded_is_replaced(dataset, spoil, tmp_path):
    row = {"key": 1, "prompt": LEAK, "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
    spoil(lambda turn: replace(turn, prompt=f"{LEAK} {turn.prompt}"), nth=6)
    built = dataset(benchmarks=[{"name": "ferry", "path": write_jsonl(tmp_path / "ferry.jsonl", [row])}])
    leaked = {drop["task_id"] for drop in all_drops(built) if drop["reason"] == "contaminated"}
    assert leaked == {match["task_id"] for match in table(built, "dataset", "contamination")} != set()
    assert Counter(row["split"] for row in first_turns(built)) == SIZES
    assert not any(LEAK in row["prompt"] for row in table(built, "dataset", "rows"))


def test_one_per_cent_more_tasks_changes_at_most_three_per_cent_of_the_rows(dataset, lose_tasks):
    lose_tasks(lambda task: task.record % 8 == 0)
    sizes = {"single_turn": 600, "multi_turn": 200, "dev": 20, "test": 50, "held_out": 30}
    settings = {"constraints": {"per_prompt": [1, 1], "max_answer_words": 60}, "sizes": sizes}
    before, after = (
        {(row["row_id"], row["split"]) for row in first_turns(dataset(invented_tasks(count), **settings))}
        for count in (1500, 1515)
    )
    assert 0 < len(after - before) <= 0.03 * len(before)


def test_a_spent_reserve_says_what_is_missing_and_why(dataset, lose_tasks):
    lose_tasks(lambda task: task.record % 2 == 0)
    with pytest.raises(UserError, match="10 are missing.*reserve is spent.*50 no_witness"):
        dataset()


def test_a_maker_that_never_gives_a_row_does_not_spend_the_reserve(dataset, lose_tasks):
    lose_tasks(lambda task: True)
    with pytest.raises(UserError, match="the last 540 tasks from the reserve gave no row"):
        dataset(invented_tasks(1000))


@pytest.mark.parametrize(
    ("changes", "check"),
    [
        ({"instruction_id_list": ["en:ood:no_periods"], "kwargs": [{}]}, "held_out_absent"),
        ({"witness": ""}, "witnesses_pass"),
        ({"instruction_id_list": ["en:keywords:existence"], "kwargs": [{"wrong": 1}]}, "rows_round_trip"),
    ],
)
def test_a_broken_row_stops_the_build(dataset, spoil, changes, check):
    spoil(lambda turn: replace(turn, **changes))
    with pytest.raises(BrokenInvariant, match=check):
        dataset(sizes={"single_turn": 5})


@pytest.mark.parametrize(("task_ids", "check"), [("aa", "splits_disjoint"), ("a", "sizes_exact")])
def test_the_written_table_is_checked_as_a_whole(tmp_path, task_ids, check):
    rows = [
        {"task_id": id_, "split": split, "turn": 1}
        for id_, split in zip(task_ids, ("dev", "test"), strict=False)
    ]
    write_records(tmp_path / "rows.parquet", rows)
    with pytest.raises(BrokenInvariant, match=check):
        check_written_rows(tmp_path / "rows.parquet", {"dev": 1, "test": 1}, tmp_path)
