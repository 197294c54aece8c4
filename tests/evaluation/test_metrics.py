import pytest

from ifforge.evaluation.scoring.metrics import GradedAnswer, gain_on_types, gains, scores


def marks(key, strict, loose=None, *, ids=(), judged=(), junk=False, level="", **columns):
    record = {"row_id": key, "benchmark": level, "turn": 1, "reward": 0.5, "words": 10, "truncated": False}
    record |= {"quality": None} | columns | {"junk_reason": "echo" if junk else None}
    return GradedAnswer(record, strict, loose or strict, ids, judged)


def values(estimates):
    return {metric: estimate.value for metric, estimate in estimates.items()}


def test_prompt_level_needs_every_constraint_and_instruction_level_pools_them():
    answers = [
        marks("a", [True], reward=1, words=4),
        marks("b", [True, False, False], [True, True, False], reward=0, junk=True, words=30, truncated=True),
    ]
    assert values(scores(answers)) == {
        "prompt_strict": 0.5,
        "instruction_strict": 0.5,
        "prompt_loose": 0.5,
        "instruction_loose": 0.75,
        "reward": 0.5,
        "junk_share": 0.5,
        "cut_off_share": 0.5,
        "median_words": 17,
    }


def test_a_turns_composite_is_over_the_rows_that_have_that_turn():
    found = scores(
        [
            marks("long", [True]),
            marks("long", [True, False], [True, True], turn=2),
            marks("short", [False]),
        ]
    )
    assert (found["composite_turn_1"].value, found["composite_turn_1"].n) == (0.5, 2)
    assert (found["composite_turn_2"].value, found["composite_turn_2"].n) == ((0 + 0.5 + 1 + 1) / 4, 1)


def test_recast_rates_keep_rule_and_judged_constraints_apart():
    answers = [
        marks("a", [True], judged=[True]),
        marks("b", [True], judged=[False]),
        marks("c", [False], judged=[True]),
        marks("d", [True]),
    ]
    found = values(scores(answers))
    assert (found["rsr"], found["msr"], found["osr"]) == pytest.approx((3 / 4, 2 / 3, 2 / 4))
    assert found["hsr"] == pytest.approx((3 / 4 + 2 / 3 + 2 / 4) / 3)


def test_levels_weigh_alike_in_their_average():
    first = [marks(key, [True], judged=[True], level="1") for key in "abc"]
    second = [marks("a", [True], judged=[False], level="2"), *(marks(key, [True], level="2") for key in "bc")]
    average = scores(first + second)["msr"]
    assert (average.value, average.n) == (0.5, 3)


def test_an_unjudged_constraint_is_neither_met_nor_failed():
    found = scores([marks("a", [True], judged=[None])])
    assert found["rsr"].value == 1
    assert not {"msr", "osr"} & found.keys()


def test_plain_tasks_have_no_accuracy():
    assert scores([marks("a", [], reward=None)]).keys() == {"junk_share", "cut_off_share", "median_words"}


def test_gains_pair_by_prompt_and_leave_out_the_unshared():
    before = [marks("a", [False]), marks("b", [True]), marks("old", [True])]
    after = [marks("new", [False]), marks("b", [True]), marks("a", [True])]
    gain = gains(before, after)["prompt_strict"]
    assert (gain.before, gain.after, gain.value, gain.n) == (0.5, 1, 0.5, 2)
    assert gains(before, [marks("new", [True])]) == {}


def test_a_types_gain_counts_only_its_own_verdicts():
    before = [marks("a", [False, True], ids=["x", "y"]), marks("b", [False, False], ids=["x", "x"])]
    after = [marks("a", [True, False], ids=["x", "y"]), marks("b", [True, False], ids=["x", "x"])]
    found = {id: gain_on_types(before, after, {id}) for id in "xy"}
    assert (found["x"].value, found["x"].n) == (pytest.approx(2 / 3), 2)
    assert (found["y"].value, found["y"].n) == (-1, 1)
