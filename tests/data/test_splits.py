from collections import Counter

import pytest
from support.tasks import invented_tasks, source_of, table
from support.twins import crossing_twins, templated_tasks

from ifforge.data.splits import Reserve
from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS

SIZES = {"single_turn": 200, "multi_turn": 100, "dev": 10, "test": 30, "held_out": 20}


@pytest.fixture
def split(home, tmp_path, make_recipe):
    def run(tasks, sizes=SIZES, **settings):
        return build(
            make_recipe(sources=[source_of(tmp_path, tasks)], sizes=sizes, **settings), home, "splits"
        )

    return run


def places(built):
    return {record["task"]: record["split"] for record in table(built, "splits", "split_tasks")}


def test_sizes_are_exact_and_the_rest_is_the_reserve(split):
    assert Counter(places(split(invented_tasks(500))).values()) == SIZES | {"unused": 140}


def test_the_seed_decides_and_the_order_of_the_source_does_not(split):
    tasks = invented_tasks(500)
    assert places(split(tasks)) == places(split(tasks[::-1])) != places(split(tasks, seed=1))


def test_growth_never_moves_a_training_task_into_evaluation(split, tmp_path):
    before = places(split(invented_tasks(500)))
    grown = split(invented_tasks(650))
    reserve = Reserve(grown.artifacts["splits"] / "split_tasks.parquet", Recipe(**grown.settings), tmp_path)
    after = places(grown) | {task.task: name for task, name in reserve.take({"test": 30})}
    trained = [task for task, name in before.items() if name in TRAINING_SPLITS]
    assert {after[task] for task in trained} == {*TRAINING_SPLITS, "unused"}


def test_the_reserve_hands_out_each_task_once(split, tmp_path):
    built = split(invented_tasks(460))
    reserve = Reserve(built.artifacts["splits"] / "split_tasks.parquet", Recipe(**built.settings), tmp_path)
    taken = reserve.take({"test": 30, "single_turn": 30}) + reserve.take({"multi_turn": 30})
    unused = sorted(task for task, name in places(built).items() if name == "unused")
    assert sorted([task.task for task, _ in taken] + [task.task for task in reserve.left()]) == unused
    assert len(reserve.take({"dev": 99})) == 10


def test_too_few_tasks_says_how_many_are_missing_and_where_the_rest_went(split):
    tasks = invented_tasks(350)
    with pytest.raises(UserError, match="10 are missing.*356 records.*5 duplicate, 1 too_short"):
        split([*tasks, *tasks[:5], "Hi"])


def test_tasks_in_another_language_point_to_the_setting(home, make_recipe):
    with pytest.raises(UserError, match="wrong_language. Set the recipe's `language`"):
        build(make_recipe(language="fr", sources=make_recipe().sources, sizes={"test": 500}), home, "splits")


@pytest.mark.parametrize("trained", [300, 1100])
def test_twins_of_evaluation_tasks_stay_in_the_reserve(split, trained):
    sizes = {"single_turn": trained, "test": 30}
    records = table(split(templated_tasks(1500), sizes), "splits", "split_tasks")
    assert Counter(record["split"] for record in records) == sizes | {"unused": 1470 - trained}
    assert crossing_twins(records) == 0


def test_one_per_cent_more_templated_tasks_moves_few(split):
    sizes = {"single_turn": 600, "test": 20}
    before, after = (places(split(templated_tasks(count), sizes)) for count in (2000, 2020))
    assert sum(after[task] != name for task, name in before.items() if name != "unused") <= 0.03 * 620


def test_without_a_reserve_whole_families_are_evaluated(split):
    tasks = [
        f"{one} {two} Keep it {tone}."
        for one, two in zip(invented_tasks(40)[::2], invented_tasks(40)[1::2], strict=True)
        for tone in ("light", "formal", "sad")
    ]
    records = table(split(tasks, {"single_turn": 48, "test": 12}), "splits", "split_tasks")
    assert crossing_twins(records) == 0


def test_tasks_too_alike_to_be_kept_apart_are_refused(split):
    with pytest.raises(UserError, match="too alike.*lower `sizes`"):
        split(templated_tasks(1000), {"single_turn": 900, "test": 100})
