"""Sources whose records carry rules of their own."""

import json

import pytest
from support.tasks import invented_tasks, source_of, table, write_jsonl

from ifforge.data.exports.export import export_build
from ifforge.data.pool import read_tasks
from ifforge.pipeline.runner import build
from ifforge.recipes.data import Source
from ifforge.store.records import read_rows

NO_COMMA, TITLE, EMAIL = "punctuation:no_comma", "detectable_format:title", "ood:email"
TASKS = invented_tasks(40)
PROMPT = "Describe a harbour at dawn.  Do not use any commas."
ANSWER = "The boats lie still in the grey light while gulls wait on the roofs for the first catch."
RULES = {"instruction_id_list": [NO_COMMA], "kwargs": [{}]}
SECOND = {"prompt": "Add a title in double angular brackets, such as <<Dawn>>."}
SECOND |= {"instruction_id_list": [NO_COMMA, TITLE], "kwargs": [{}, {}]}


def single(task, rule="Do not use any commas.", ids=(NO_COMMA,), kwargs=None, **more):
    return {
        "prompt": f"{task} {rule}",
        "instruction_id_list": ids,
        "kwargs": kwargs or [{}] * len(ids),
        **more,
    }


def conversation(task):
    return {"prompt": single(task)["prompt"], "info": json.dumps({"turns": [single(task), SECOND]})}


@pytest.fixture
def dataset(make_recipe, home, tmp_path):
    def run(own, plain=(), until="dataset", **settings):
        sources = [{"path": write_jsonl(tmp_path / "own.jsonl", own)}]
        sources += [source_of(tmp_path, plain)] if plain else []
        made = build(make_recipe(**{"sources": sources} | settings), home, until=until)
        return made, list(read_rows(made.artifacts["dataset"] / "rows.parquet"))

    return run


@pytest.mark.parametrize(
    "record",
    [
        {"prompt": PROMPT, **RULES},
        {"prompt": PROMPT, "instruction_id_list": f"['{NO_COMMA}']", "kwargs": "[{'num_words': None}]"},
        {"messages": [{"role": "user", "content": PROMPT}], **RULES},
        {"prompt": PROMPT, "constraints": [NO_COMMA], "params": "[{}]"},
        {
            "responses_create_params": {"input": [{"role": "user", "content": PROMPT}]},
            "verifier_metadata": RULES,
        },
        {"prompt": PROMPT, "ground_truth": repr([{"instruction_id": [NO_COMMA], "kwargs": [None]}])},
        {"prompt": PROMPT, "reward_model": {"ground_truth": json.dumps(RULES)}},
        {"turn_1_prompt": PROMPT, "turn_1_instruction_id_list": [NO_COMMA], "turn_1_kwargs": '["{}"]'},
    ],
)
def test_each_form_is_read_with_its_prompt_untouched(tmp_path, record):
    [found] = read_tasks(Source(path=write_jsonl(tmp_path / "own.jsonl", [record])), "own")
    assert json.loads(found.own_turns) == [[PROMPT, [NO_COMMA], [{}]]]


def test_a_record_without_rules_or_a_source_that_says_so_gives_a_task(tmp_path):
    path = write_jsonl(tmp_path / "own.jsonl", [single(TASKS[0]), single(TASKS[1], ids=[])])

    def own(extracts=False, **settings):
        return [
            bool(one.own_turns) for one in read_tasks(Source(path=path, **settings), "", extracts=extracts)
        ]

    assert own() == own(extracts=True, own_rules=True) == [True, False]
    assert own(extracts=True) == own(own_rules=False) == [False, False]


def test_own_rows_stay_as_they_are_among_built_ones_with_no_task_to_spare(dataset):
    email = "Include an e-mail address."
    own = [*map(single, TASKS[:8]), *map(conversation, TASKS[8:11]), single(TASKS[11], email, [EMAIL])]
    sizes = {"single_turn": 7, "multi_turn": 6, "test": 3, "multi_turn_test": 2, "held_out": 2}
    constraints = {"train": ["ifeval"], "held_out": [EMAIL, "ood_held_out"]}
    made, rows = dataset(own, TASKS[12:20], sizes=sizes, constraints=constraints)
    taken = {row.turns[0].prompt: row for row in rows if row.turns[0].wording == "source"}
    assert taken.keys() == {record["prompt"] for record in own}
    for record in own:
        row = taken[record["prompt"]]
        turns = json.loads(record["info"])["turns"] if "info" in record else [record]
        assert [(turn.prompt, turn.instruction_id_list) for turn in row.turns] == [
            (turn["prompt"], [f"en:{id_}" for id_ in turn["instruction_id_list"]]) for turn in turns
        ]
        assert (row.split == "held_out") == (email in record["prompt"])
        assert row.split.startswith("multi_turn") == ("info" in record)
    assert all(check.passed for check in made.outcomes["dataset"].checks.values())


def test_faulty_rows_are_dropped_with_their_reasons_and_replaced(dataset, tmp_path):
    words = "length_constraints:number_words"
    faulty = {
        "unstated": single(
            TASKS[0], "Use at least 30 words.", [words], [{"relation": "at least", "num_words": 90}]
        ),
        "no_witness": single(
            TASKS[1], "Use at least 900 words.", [words], [{"relation": "at least", "num_words": 900}]
        ),
        "unreadable_rules": single(TASKS[2], ids=["made:up"]),
        "held_out_rule": single(TASKS[3], "No commas. Include an e-mail address.", [NO_COMMA, EMAIL]),
        "contaminated": single(TASKS[4]),
    }
    bench = [{"name": "bench", "path": write_jsonl(tmp_path / "bench.jsonl", [faulty["contaminated"]])}]
    reasons = {}
    for seed in range(8):  # A row is audited once it is placed.
        made, rows = dataset(
            [*faulty.values(), single(TASKS[5], kwargs=[{}, {}]), *map(single, TASKS[6:18])],
            sizes={"single_turn": 12},
            constraints={"train": ["ifeval"], "held_out": [EMAIL]},
            benchmarks=bench,
            seed=seed,
        )
        assert sorted(row.task.record for row in rows) == list(range(7, 19))
        for stage in ("base_prompts", "contamination_report", "constraint_sets", "dataset"):
            drops = (drop for drop in table(made, stage, "drops") if drop["reason"] != "unused")
            reasons |= {drop["record"]: drop["reason"] for drop in drops}
        if len(reasons) == 6:
            break
    assert reasons == dict(enumerate([*faulty, "unreadable_rules"], start=1))


def test_only_an_answer_that_meets_the_rules_is_a_target_and_none_is_fitted(dataset, tmp_path):
    own = [single(TASKS[0], response=ANSWER), single(TASKS[1], response=f"Well, {ANSWER}"), single(TASKS[2])]
    made, rows = dataset(own, sizes={"single_turn": 3}, fit={}, until="fitted_answers")
    assert {row.task.record: row.turns[0].response for row in rows} == {1: ANSWER, 2: None, 3: None}
    assert table(made, "fitted_answers", "fitted") == []
    assert export_build(made, "sft", tmp_path / "sft").files[0].rows == 1


def test_rows_that_cannot_fill_a_split_say_so(dataset):
    with pytest.raises(Exception, match="2 multi_turn.* 2 wrong_split"):
        dataset(list(map(single, TASKS[:4])), sizes={"single_turn": 2, "multi_turn": 2})


def test_an_export_comes_back_as_the_same_rows(make_recipe, home, tmp_path):
    settings = {"sizes": {"single_turn": 5, "multi_turn": 3}, "constraints": {"train": ["ifeval"]}}
    first = build(make_recipe(system={"rules_share": 0.5}, **settings), home, until="dataset")

    def asked(made):
        rows = read_rows(made.artifacts["dataset"] / "rows.parquet")
        return {
            row.task.task: [(t.system, t.prompt, t.instruction_id_list, t.kwargs) for t in row.turns]
            for row in rows
        }

    export_build(first, "trl", tmp_path)
    again = make_recipe(name="again", sources=[{"path": tmp_path / "train.jsonl"}], **settings)
    assert asked(build(again, home, until="dataset")) == asked(first)
