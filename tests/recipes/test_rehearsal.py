import pytest
from support.command import call, write_recipe

from ifforge.errors import UserError
from ifforge.recipes.loading import SHIPPED, load_recipe, recipe_files
from ifforge.recipes.rehearsal import rehearsal, rehearsal_name
from ifforge.recipes.schema import Recipe
from ifforge.store.builds import find_build, list_builds


def test_it_has_a_share_of_the_rows_and_steps_and_the_same_batch():
    whole, small = load_recipe("fr-broadened"), load_recipe("fr-broadened@scale0.01")
    assert (small.name, small.sizes.multi_turn, small.sizes.test) == ("fr-broadened@scale0.01", 250, 5)
    assert (small.train.save_every, [one.limit for one in small.benchmarks]) == (1, [10, 10])
    assert small.train.grpo == whole.train.grpo.model_copy(update={"steps": 10})


@pytest.mark.parametrize("path", recipe_files(SHIPPED), ids=lambda path: path.stem)
def test_at_any_scale_a_recipe_is_valid_no_larger_and_keeps_each_split(path):
    whole = load_recipe(path)
    for scale in (1e-9, 0.01, 0.999):
        small = load_recipe(rehearsal_name(path.stem, scale))
        assert small == rehearsal(whole, scale) == Recipe.model_validate(small.model_dump())
        assert all(bool(size) <= dict(small.sizes)[split] <= size for split, size in whole.sizes)
        if small.train:
            small.train.grpo.check_rows(small.sizes.single_turn)


def test_a_member_of_a_study_can_be_rehearsed(tmp_path):
    path = write_recipe(tmp_path / "mine.yaml", nightly=True, study={"variants": {"scale2": {"seed": 7}}})
    small = load_recipe(rehearsal_name("mine@scale2", 0.5), known=[path])
    assert (small.name, small.seed, small.nightly) == ("mine@scale2.scale0.5", 7, False)


@pytest.mark.parametrize(("name", "scale"), [("a", 0), ("a", 10), ("a", float("nan")), ("a@scale0.1", 0.1)])
def test_a_scale_that_means_nothing_is_refused(name, scale):
    with pytest.raises(UserError, match="scale"):
        rehearsal_name(name, scale)


def test_a_rehearsal_is_filed_apart_from_its_recipe(home, tmp_path):
    call("run", write_recipe(tmp_path / "mine.yaml"), "--scale", "0.2", "--until", "splits")
    assert find_build(home, "mine@scale0.2").outcomes["splits"].figures["splits"] == {
        "single_turn": 4,
        "test": 2,
    }
    assert list_builds(home, "mine") == []
