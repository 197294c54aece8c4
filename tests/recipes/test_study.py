import pytest
from support.command import write_recipe
from support.scripted_training import scripted_training, write_model

from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe, study_members
from ifforge.store.builds import find_build

STUDY = {"seeds": [1, 2], "variants": {"long": {"train": {"grpo": {"steps": 9}}}}}


def test_members_differ_only_as_the_study_says_and_share_their_rows(home, tmp_path):
    train = {"model": write_model(tmp_path / "base", {}), "grpo": {"steps": 3, "group_size": 2}}
    path = write_recipe(tmp_path / "a@b" / "mine.yaml", train=train, study=STUDY, sizes={"single_turn": 3})
    names = study_members(path)
    assert names == ["mine@seed1", "mine@seed2", "mine@long.seed1", "mine@long.seed2"]
    first, *_, last = (load_recipe(name, known=[path]) for name in names)
    assert load_recipe(f"{path}@long.seed2") == last
    assert (last.seed, last.train.seed, last.train.grpo.steps, last.train.grpo.group_size) == (0, 2, 9, 2)
    assert load_recipe(path).train.seed is None

    with scripted_training():
        one, other = (build(recipe, home, "grpo_model") for recipe in (first, last))
    assert {stage for stage, key in one.keys.items() if key != other.keys[stage]} == {
        "sft_model",
        "grpo_model",
    }
    assert find_build(home, f"{path}@long.seed2") == other


@pytest.mark.parametrize(
    ("study", "variant", "message"),
    [
        ({"seeds": [1]}, "", "has no `train`"),
        ({"seed": [1]}, "", "did you mean `seeds`"),
        ({"variants": {"a b": {}}}, "", "should match pattern"),
        ({"variants": {"a": {}}}, "@b", "Its members are: mine, mine@a"),
        ({"variants": {"a": {"size": {}}}}, "@a", "(?s)as mine@a, is not a valid.*did you mean `sizes`"),
    ],
)
def test_a_mistake_is_named(tmp_path, study, variant, message):
    with pytest.raises(UserError, match=message):
        load_recipe(f"{write_recipe(tmp_path / 'mine.yaml', study=study)}{variant}")
