import json
import os
from collections import Counter
from dataclasses import replace

import pytest
from support.tasks import invented_tasks, source_of, table, write_jsonl
from support.twins import CLOSING, PREAMBLE, crossing_twins, templated_tasks

import ifforge
from ifforge import parallel
from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.rows import Turn
from ifforge.store.records import row_records
from ifforge.store.stage_run import CheckFailed
from ifforge.synthesis import assembly
from ifforge.synthesis.row_batch import RowBatch, drop_record

SIZES = {"single_turn": 30, "multi_turn": 15, "dev": 3, "test": 6, "multi_turn_test": 2, "held_out": 4}
LEAK = "Explain why the ferry to the northern islands stays in port whenever the herring arrive."


@pytest.fixture
def dataset(home, tmp_path, make_recipe):
    def run(tasks=None, sizes=SIZES, **settings):
        source = source_of(tmp_path, tasks or invented_tasks(100))
        return build(make_recipe(sources=[source], sizes=sizes, **settings), home, until="dataset")

    return run


def test_the_rows_are_the_same_on_any_number_of_cores(tmp_path, make_recipe, monkeypatch):
    recipe = make_recipe(sources=[source_of(tmp_path, invented_tasks(100))], sizes=SIZES)
    monkeypatch.setattr(assembly, "_SHARED_ROWS", 5)
    monkeypatch.setattr(parallel.with_results, "__defaults__", (5,))
    tables = []
    for cores in ({0}, {0, 1}):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, cores=cores: cores, raising=False)
        built = build(recipe, tmp_path / f"home-{len(cores)}", until="dataset")
        tables.append([table(built, "dataset", name) for name in ("rows", "drops")])
    assert tables[0] == tables[1]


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


@pytest.fixture
def benchmarks(tmp_path):
    row = {"key": 1, "prompt": LEAK, "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
    return [{"name": "ferry", "path": write_jsonl(tmp_path / "ferry.jsonl", [row])}]


def failed(failure):
    return [name for name, check in failure.value.checks.items() if not check.passed]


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


def test_stored_witnesses_earn_the_full_reward_and_the_checks_say_so(dataset, benchmarks):
    built = dataset(benchmarks=benchmarks)
    for row in table(built, "dataset", "rows"):
        ids, kwargs = json.loads(row["instruction_id_list"]), json.loads(row["kwargs"])
        assert ifforge.reward(row["prompt"], row["witness"], ids, kwargs, task=row["task"]) == 1
    outcome = built.outcomes["dataset"]
    assert {name for name, check in outcome.checks.items() if check.passed} == {
        "held_out_absent",
        "splits_disjoint",
        "no_near_twins",
        "witnesses_pass",
        "prompts_uncontaminated",
        "rows_round_trip",
        "sizes_exact",
    }
    assert max(outcome.figures["junk_rewards"].values()) < 0.1


def test_a_prompt_that_leaks_once_worded_is_replaced(dataset, spoil, benchmarks):
    spoil(lambda turn: replace(turn, prompt=f"{LEAK} {turn.prompt}"), nth=6)
    built = dataset(benchmarks=benchmarks)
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
    with pytest.raises(UserError, match="10 are missing.*reserve is spent.*50 no_witness") as failure:
        dataset()
    assert failed(failure) == ["sizes_exact"]


def test_a_maker_that_never_gives_a_row_does_not_spend_the_reserve(dataset, lose_tasks):
    lose_tasks(lambda task: True)
    with pytest.raises(UserError, match="the last 510 tasks from the reserve gave no row"):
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
    with pytest.raises(CheckFailed, match=check) as failure:
        dataset(sizes={"single_turn": 5})
    assert list(failure.value.checks) == failed(failure) == [check]


@pytest.mark.parametrize(
    ("check", "spoiled"),
    [
        ("splits_disjoint", lambda row: [replace(row, task=replace(row.task, task_id="same"))]),
        ("no_near_twins", lambda row: [replace(row, task=replace(row.task, task=LEAK))]),
        ("prompts_uncontaminated", lambda row: [replace(row, turns=(Turn(LEAK, [], []),))]),
        ("sizes_exact", lambda row: []),
    ],
)
def test_a_breach_in_the_written_table_fails_that_check_alone(
    dataset, home, monkeypatch, benchmarks, check, spoiled
):
    def write(row):
        return [record for one in spoiled(row) for record in row_records(one)]

    monkeypatch.setattr("ifforge.synthesis.row_store.row_records", write)
    with pytest.raises(CheckFailed, match=check) as failure:
        dataset(sizes={"single_turn": 1, "test": 1}, benchmarks=benchmarks)
    assert failed(failure) == [check]
    assert not list(home.glob("**/rows.parquet"))


def test_a_check_with_nothing_to_examine_has_no_result(dataset):
    checks = dataset(sizes={"single_turn": 2}).outcomes["dataset"].checks
    assert not {"prompts_uncontaminated", "no_near_twins"} & set(checks)


def test_a_type_that_few_tasks_suit_is_reported(dataset):
    constraints = {"train": ["en:ood:email", "en:punctuation:no_comma"], "held_out": [], "per_prompt": [1, 1]}
    poems = [task for task in invented_tasks(400) if "poem" in task]
    outcome = dataset(poems, {"single_turn": 40}, constraints=constraints).outcomes["dataset"]
    assert outcome.figures["short_types"] == {"en:ood:email": 0}
    assert "Few tasks suit en:ood:email" in outcome.warnings[0]


QUICK = {"per_prompt": [1, 1], "max_answer_words": 60}
SUBJECTS = [f"{PREAMBLE} {task} {CLOSING}" for task in invented_tasks(700)]


def sound_rows(built, sizes):
    rows = first_turns(built)
    assert Counter(row["split"] for row in rows) == sizes
    assert built.outcomes["dataset"].checks["no_near_twins"].passed
    return rows


@pytest.mark.parametrize("extract", [False, True])
def test_no_twin_crosses_once_rules_are_cut_and_rows_refilled(dataset, lose_tasks, extract):
    lose_tasks(lambda task: task.record % 4 == 0)
    tasks, sizes = templated_tasks(1500), {"single_turn": 200, "multi_turn": 20, "dev": 5, "test": 20}
    if extract:
        tasks = [
            f"{task} Use at most {100 + n} words. Write {2 + n % 7} paragraphs."
            for n, task in enumerate(tasks)
        ]
    built = dataset(tasks, sizes, constraints=QUICK, extract={} if extract else None)
    rows, drops = sound_rows(built, sizes), all_drops(built)
    assert crossing_twins(rows) == 0
    assert {row["task"] for row in rows} < set(templated_tasks(1500))
    assert sorted(record["record"] for record in rows + drops) == list(range(1, 1501))
    evaluated = {f"of evaluation task {row['task_id']}" for row in rows if row["split"] in ("dev", "test")}
    assert evaluated & {drop["detail"] for drop in drops if drop["reason"] == "near_twin"}


@pytest.mark.parametrize(("count", "trained", "tested"), [(2, 1, 1), (12, 8, 4), (700, 30, 10)])
def test_tasks_under_one_preamble_fill_every_split(dataset, lose_tasks, count, trained, tested):
    lose_tasks(lambda task: task.record > 400)
    sizes = {"single_turn": trained, "test": tested}
    built = dataset(SUBJECTS[:count], sizes, constraints=QUICK)
    rows = sound_rows(built, sizes)
    assert sorted(record["record"] for record in rows + all_drops(built)) == list(range(1, count + 1))
    assert f"{tested} evaluation tasks share a preamble" in built.outcomes["dataset"].warnings[0]


def test_a_preamble_stays_in_training_where_other_tasks_can_be_evaluated(dataset, lose_tasks):
    lose_tasks(lambda task: task.record % 3 == 0)
    sizes = {"single_turn": 40, "test": 12}
    rows = sound_rows(dataset(SUBJECTS[:60] + invented_tasks(60), sizes, constraints=QUICK), sizes)
    assert crossing_twins(rows) == 0
    assert {row["split"] for row in rows if PREAMBLE in row["task"]} == {"single_turn"}


def test_a_preamble_that_makes_only_some_tasks_twins_still_leaves_enough(dataset, lose_tasks):
    lose_tasks(lambda task: task.record > 400)
    sizes = {"single_turn": 30, "test": 10}
    sound_rows(dataset([task.removesuffix(CLOSING) for task in SUBJECTS], sizes, constraints=QUICK), sizes)
