import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import ttest_ind
from support.browser import browser, page  # noqa: F401
from support.command import write_recipe

from ifforge.evaluation.report.study_page import study_page
from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.scoring.statistics import share_gain
from ifforge.evaluation.study import Arm, Study, arm_gains, seed_margin, widened
from ifforge.recipes.loading import load_recipe, study_members
from ifforge.store.builds import write_build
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


def test_intervals_cover_the_seed_where_those_of_the_prompts_alone_do_not():
    """Two arms that are equally good, with three seeds each that differ by some ten points."""
    rng, alone, both = np.random.default_rng(0), [], []
    for _ in range(200):
        chances = rng.uniform(0.3, 0.7, 100) + rng.normal(0, 0.1, (2, 3, 1))
        met = rng.random(chances.shape) < chances
        gain = vars(share_gain(*(np.stack([side, np.ones(100)], -1)[:, None] for side in met.mean(1))))
        wide = widened(gain, seed_margin(met.mean(2)))
        alone.append(gain["low"] <= 0 <= gain["high"])
        both.append(wide["low"] <= 0 <= wide["high"])
    assert np.mean(alone) < 0.8 and np.mean(both) >= 0.94


def test_a_benchmark_of_which_little_is_shared_is_left_out():
    other = run_that_meets(9)
    for record in (*other.answers[10:], *other.verdicts[10:]):
        record["row_id"] += " otherwise"
    assert gains([run_that_meets(5)], [other]) == {}


def test_quality_by_two_scorers_is_not_compared():
    assert "quality" in gains([run_that_meets(5)], [run_that_meets(9)])
    assert "quality" not in gains([run_that_meets(5)], [run_that_meets(9, "another")])


@pytest.mark.parametrize("name", ["generalisation", "generalisation-sft"])
def test_the_generalisation_study_is_valid(name):
    path = Path(__file__).parents[2] / "benchmarks" / f"{name}.yaml"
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


def test_a_study_s_page_has_every_arm_that_is_built_and_leads_to_its_builds(world, tmp_path, page):  # noqa: F811
    home = shutil.copytree(world.home, tmp_path / "home")
    study = {"seeds": [1, 2], "variants": {"strong": {}, "unbuilt": {}}}
    path = write_recipe(tmp_path / "mine.yaml", train={"model": "any"}, study=study)
    for name, built in (("mine@", world.weak), ("mine@strong.", world.strong)):
        for seed in (1, 2):
            settings = built.settings | {"train": built.settings["train"] | {"seed": seed}}
            member = {"recipe_name": f"{name}seed{seed}", "build_id": f"{built.build_id}{seed}"}
            write_build(replace(built, home=home, settings=settings, **member))
    shown = replace(world, home=home).command("report", path, "--study", "--no-browser").stdout

    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(Path(shown.strip()).as_uri())
    assert "2 arms from 4 builds" in page.inner_text("header")
    assert "left out: mine@unbuilt.seed1, mine@unbuilt.seed2" in page.inner_text("header")
    assert "mine@strong is more often useful and obedient than mine," in page.inner_text("#verdicts")
    assert "cover the prompts and the seeds" in page.inner_text("#verdicts")
    assert "train.grpo.steps: 1 → 90" in page.text_content("#verdicts")
    met = page.locator("tr:has(th [title=instruction_strict]) + tr + tr").first
    assert met.locator(".better:not(.interval)").count() == 2
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("link", name="mine@strong.seed2").click()
    assert world.strong.build_id in page.inner_text("header")
    assert (page.errors, page.blocked) == ([], [])


def test_a_page_takes_a_build_that_trained_nothing(world):
    untrained = replace(world.weak, keys={"baseline_scores": world.weak.keys["baseline_scores"]})
    shown = study_page(Study("mine", [untrained, world.strong], []), lambda build: "")
    assert "small trains no model" in shown
    assert f"small ({world.strong.build_id}) is more often useful and obedient than small," in shown
