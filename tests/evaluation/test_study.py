import json
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import ttest_ind

from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.study import Arm, arm_gains, seed_margin
from ifforge.recipes.loading import load_recipe, study_members
from ifforge.store.tables import TABLES
from ifforge.synthesis.sampling import check_constraints

PROMPTS = 40


def run_that_meets(count, scorer="one"):
    """A model that meets the rule of the first so many prompts."""
    results = Results()
    for number in range(PROMPTS):
        held = number < count
        place = {
            "answer_id": f"{number}{held}",
            "model": "grpo",
            "benchmark": "test",
            "row_id": str(number),
            "turn": 1,
        }
        answer = {"words": 9, "quality": 0.9, "scorer": scorer}
        verdict = {"rules": "corrected", "instruction_id": "rule", "strict": held, "loose": held}
        results.answers.append(dict.fromkeys(TABLES["answers"].names) | place | answer)
        results.verdicts.append(dict.fromkeys(TABLES["verdicts"].names) | place | verdict)
    return results


def gains(before, after):
    return {gain["metric"]: gain for gain in arm_gains(Arm("A", [], before), Arm("B", [], after))}


def test_a_gain_that_the_seeds_spread_explains_is_not_significant():
    steady, spread = (
        gains(list(map(run_that_meets, before)), list(map(run_that_meets, after)))["instruction_strict"]
        for before, after in (([10, 10, 10], [25, 25, 25]), ([2, 10, 18], [12, 25, 38]))
    )
    assert steady["value"] == pytest.approx(15 / PROMPTS) == spread["value"]
    assert steady["n"] == PROMPTS
    assert spread["low"] < 0 < steady["low"]


def test_the_seeds_margin_is_student_s():
    before, after = np.random.default_rng(0).random((2, 4))
    interval = ttest_ind(after, before[:3]).confidence_interval()
    assert seed_margin([before[:3], after]) == pytest.approx((interval.high - interval.low) / 2)
    assert seed_margin([[0.1], [0.9]]) == 0


def test_quality_by_two_scorers_is_not_compared():
    assert "quality" in gains([run_that_meets(5)], [run_that_meets(9)])
    assert "quality" not in gains([run_that_meets(5)], [run_that_meets(9, "another")])


def test_the_generalisation_study_is_valid():
    path = Path(__file__).parents[2] / "benchmarks" / "generalisation.yaml"
    members = [load_recipe(name, known=[path]) for name in study_members(path)]
    for recipe in members:
        check_constraints(recipe)
    narrow, broad = (set(recipe.constraints.train) for recipe in (members[0], members[-1]))
    assert len(members) == 6 and narrow < broad


def test_any_number_of_builds_are_set_against_the_first(world):
    shown = world.command(
        "compare", *[world.weak.build_id, world.strong.build_id, world.weak.build_id], "--json"
    )
    met = [
        gain
        for gain in map(json.loads, shown.stdout.splitlines())
        if (gain["benchmark"], gain["metric"]) == ("test", "instruction_strict")
    ]
    assert [(gain["low"] > 0, gain["covers_seeds"]) for gain in met] == [(True, False), (False, False)]
