import random
from collections import Counter
from statistics import mean

import pytest
from support.tasks import invented_tasks

from ifforge.constraints.catalog import expand, rule_name
from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.rows import Task
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.assembly import make_rows
from ifforge.synthesis.sampling import check_constraints, draw_count, short_types, training_ids

TASKS = [Task(digest(text), text, "invented", number) for number, text in enumerate(invented_tasks(400))]


@pytest.fixture
def rows(make_recipe, tmp_path):
    def make(tasks, split="single_turn", **settings):
        run = StageRun("constraint_sets", make_recipe(**settings), tmp_path, "run", tmp_path, tmp_path, {})
        return make_rows([(task, split) for task in tasks], run).rows

    return make


def ids_of(rows):
    return [id_ for row in rows for id_ in row.turns[-1].instruction_id_list]


@pytest.mark.parametrize(("tapered", "expected"), [(True, 2.43), (False, 3)])
def test_the_mean_count(tapered, expected):
    rng = random.Random(0)
    counts = [draw_count(1, 5, tapered, rng) for _ in range(10_000)]
    assert set(counts) == {1, 2, 3, 4, 5}
    assert mean(counts) == pytest.approx(expected, abs=0.04)


def test_rows_keep_to_the_recipes_counts(rows):
    batch = rows(TASKS[:150], constraints={"per_prompt": [2, 4]})
    assert len(batch) == 150
    assert {len(row.turns[0].instruction_id_list) for row in batch} == {2, 3, 4}


def test_each_turn_adds_one_constraint_and_only_the_first_states_the_task(rows):
    batch = rows(TASKS[:40], "multi_turn")
    assert {len(row.turns) for row in batch} == {2, 3}
    for row in batch:
        last = row.turns[-1]
        assert row.task.task in row.turns[0].prompt
        for number, turn in enumerate(row.turns, start=1):
            assert (turn.instruction_id_list, turn.kwargs) == (
                last.instruction_id_list[:number],
                last.kwargs[:number],
            )
            assert turn.prompt and not (number > 1 and turn.prompt.startswith(row.task.task))


def test_a_row_depends_on_its_task_and_the_seed_alone(rows):
    together = rows(TASKS[:10])
    assert rows(TASKS[9:10]) == together[9:]
    assert rows(TASKS[9:10], "test")[0].row_id == together[9].row_id
    assert rows(TASKS[:10], seed=1) != together


def test_balance_by_sets_gives_a_small_set_as_much_as_a_large_one(rows):
    def share_of_commas(balance):
        settings = {"train": ["ood_train", "punctuation:no_comma"], "per_prompt": [1, 1], "balance": balance}
        tasks = [task for task in TASKS if "poem" not in task.task]  # Nothing in the large set suits verse.
        return Counter(ids_of(rows(tasks, constraints=settings)))["en:punctuation:no_comma"] / len(tasks)

    assert share_of_commas("sets") == pytest.approx(1 / 2, abs=0.07)
    assert share_of_commas("types") == pytest.approx(1 / 7, abs=0.05)  # About half of the set suits a task.


@pytest.mark.parametrize("balance", ["types", "sets"])
def test_a_weight_draws_a_type_more_often(rows, balance):
    def share_of_commas(weights):
        train = ["punctuation:no_comma", "detectable_format:number_highlighted_sections", "ood_train"]
        settings = {"train": train, "per_prompt": [1, 1], "balance": balance, "weights": weights}
        return ids_of(rows(TASKS[:150], constraints=settings)).count("en:punctuation:no_comma") / 150

    assert share_of_commas({"punctuation:no_comma": 8}) > share_of_commas({}) + 0.25


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('Is this polite? Answer with "yes" or "no".\n\nGo away.', "closed_task"),
        ("Write a speech about [topic].", "unfilled_task"),
        ("Describe a harbour as JSON, in lowercase, in 50 words.", "ruled_task"),
    ],
)
def test_a_task_that_no_rule_suits_is_dropped_with_its_reason(make_recipe, tmp_path, text, reason):
    run = StageRun("constraint_sets", make_recipe(), tmp_path, "run", tmp_path, tmp_path, {})
    batch = make_rows([(Task("id", text, "source", 1), "single_turn")], run)
    assert (batch.rows, [drop["reason"] for drop in batch.drops]) == ([], [reason])


def test_a_type_that_few_tasks_suit_is_reported(rows, make_recipe):
    settings = {"train": ["punctuation:no_comma", "detectable_format:title", "ood:email"]}
    counts = Counter(ids_of(rows(TASKS[:60], constraints=settings)))
    assert short_types(make_recipe(constraints=settings), counts) == ["en:ood:email"]


def test_held_out_rows_carry_only_held_out_types(rows):
    assert set(ids_of(rows(TASKS[:60], "held_out"))) <= set(expand(["ood_held_out"], "en"))


def test_an_alias_of_a_held_out_rule_is_not_trained(make_recipe):
    settings = {"train": ["danish", "ifeval"], "held_out": ["da:no_commas"]}
    ids = training_ids(make_recipe(language="da", constraints=settings))
    assert rule_name("da:punctuation:no_comma") not in map(rule_name, ids)
    assert len(ids) == 48 + 25 - 2


def test_a_small_pool_caps_the_count(rows):
    batch = rows(TASKS[:30], constraints={"train": ["punctuation:no_comma", "keywords:existence"]})
    assert len(batch) == 30
    assert {len(row.turns[0].instruction_id_list) for row in batch} == {1, 2}


@pytest.mark.parametrize(
    ("constraints", "sizes", "cause"),
    [
        ({"train": ["ifeval", "ood:hashtags"]}, {}, "names ood:hashtags, but `constraints.held_out`"),
        ({"train": ["ood_held_out"]}, {}, "holds it out"),
        ({"train": ["punctuation:no_coma"]}, {}, "no_coma"),
        ({"held_out": ["ood_heldout"]}, {}, "ood_heldout"),
        ({"train": ["judged"]}, {"single_turn": 1}, "can only be mined"),
        ({"weights": {"no_lists": 2}}, {}, "weights` names no_lists, which is not drawn"),
        ({"held_out": []}, {"held_out": 1}, "sizes.held_out"),
        ({"train": ["punctuation:no_comma"]}, {"multi_turn": 1}, "multi_turn row needs at least 2"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused(make_recipe, constraints, sizes, cause):
    with pytest.raises(UserError, match=cause):
        check_constraints(make_recipe(constraints=constraints, sizes=sizes))
