import pytest
from support.command import write_recipe

from ifforge.assets.partitions import left_out, recipe_names
from ifforge.jobs.nightly import describe_nights
from ifforge.pipeline.runner import build


@pytest.fixture
def recipes(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_recipe(tmp_path / "recipes" / "by-hand.yaml").parent


def test_the_schedule_names_each_nightly_recipe_even_if_it_is_broken_or_gone(home, recipes, make_recipe):
    assert describe_nights().startswith("Rebuilds nothing")
    write_recipe(recipes / "sound.yaml", nightly=True)
    (recipes / "broken.yaml").write_text("nightly: true\nsources: [")
    (recipes / "commented.yaml").write_text("# nightly: true\nsources: [")
    build(make_recipe(nightly=True), home, "benchmarks")
    assert describe_nights() == "Rebuilds broken, sound. No longer found, so not rebuilt: small."


def test_a_file_that_can_t_be_a_partition_says_why(recipes):
    write_recipe(recipes / "a,b.yaml")
    assert "a,b" not in recipe_names()
    (why,) = left_out()
    assert "a,b.yaml" in why and "letters, digits" in why


def test_a_study_s_members_are_partitions(recipes):
    write_recipe(recipes / "mine.yaml", study={"variants": {"other": {"seed": 1}}})
    assert {"mine", "mine@other"} <= set(recipe_names())
