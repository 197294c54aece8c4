from collections import Counter

import dagster as dg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.command import write_recipe, write_tasks
from support.scripted_training import scripted_training, write_model

from ifforge.errors import UserError
from ifforge.jobs import nightly
from ifforge.pipeline.runner import build
from ifforge.pipeline.steering import HEAVIEST, LIGHTEST, next_weights, steered
from ifforge.recipes.loading import load_recipe
from ifforge.store.records import read_rows

COMMA, TITLE = "en:punctuation:no_comma", "en:detectable_format:title"
TRAINED = [COMMA, TITLE, "en:detectable_content:postscript"]


def rows_of(built):
    rows = list(read_rows(built.artifacts["dataset"] / "rows.parquet"))
    trained = Counter(row.turns[0].instruction_id_list[0] for row in rows if row.split == "single_turn")
    return trained, [row for row in rows if row.split != "single_turn"]


def test_a_night_draws_more_of_what_failed_and_its_build_can_be_made_again(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(nightly, "RECIPES", dg.StaticPartitionsDefinition(["mine"]))
    path = write_recipe(
        tmp_path / "recipes" / "mine.yaml",
        nightly=True,
        sources=[{"path": str(write_tasks(tmp_path / "tasks.jsonl", 90))}],
        sizes={"single_turn": 50, "dev": 15, "test": 5},
        constraints={"train": TRAINED, "per_prompt": [1, 1], "steer": True},
        train={"model": write_model(tmp_path / "base", {})},
    )

    def night():
        (request,) = nightly.nightly()
        overrides = request.run_config["resources"]["forge"]["config"]["overrides"]
        return build(load_recipe(path, overrides), home, "grpo_model")

    with scripted_training():
        first, second = night(), night()
        assert build(load_recipe(path), home, "grpo_model").build_id == second.build_id
        (tmp_path / "mine.yaml").write_text(second.recipe_text)
        assert build(load_recipe(tmp_path / "mine.yaml"), tmp_path / "new", "grpo_model").keys == second.keys
    weights = second.settings["constraints"]["steer"]
    assert first.settings["constraints"]["steer"] == {}
    assert weights[TITLE] < 1 < weights[COMMA]
    (before, evaluated), (after, still_evaluated) = rows_of(first), rows_of(second)
    assert after[COMMA] > before[COMMA]
    assert evaluated == still_evaluated
    narrowed = load_recipe(path, {"constraints": {"train": [TITLE]}})
    assert steered(narrowed, home).constraints.steer == {TITLE: weights[TITLE]}


@given(st.lists(st.tuples(st.integers(1, 50), st.floats(0, 1)), min_size=1, max_size=6))
def test_weights_stay_bounded_and_settle_while_the_failures_stay(types):
    asked = Counter({str(n): count for n, (count, _) in enumerate(types)})
    failed = Counter({str(n): round(count * share) for n, (count, share) in enumerate(types)})
    weights = {}
    for _ in range(12):
        last, weights = weights, next_weights(weights, asked, failed)
        assert all(LIGHTEST <= weight <= HEAVIEST for weight in weights.values())
    assert weights == last


def test_steering_needs_failures_on_dev(tmp_path):
    with pytest.raises(UserError, match="needs `train.grpo`, `sizes.dev`"):
        load_recipe(write_recipe(tmp_path / "mine.yaml", constraints={"steer": True}))
