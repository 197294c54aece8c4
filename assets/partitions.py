"""One partition per recipe, and per member of a study."""

from contextlib import suppress
from pathlib import Path

import dagster as dg

from ifforge.errors import UserError
from ifforge.recipes.loading import NAME_RULE, locate_recipe, misnamed_recipes, split_variant, study_members
from ifforge.store.home import home_path
from ifforge.store.registry import known_recipes
from ifforge.store.rehearsals import rehearsals


def recipe_names() -> list[str]:
    return sorted({name for path in known_recipes(home_path()) for name in _names_in(path)})


def study_of(name: str) -> str | None:
    """The recipe whose study has this member."""
    with suppress(UserError, OSError):
        path = locate_recipe(split_variant(name)[0], known_recipes(home_path()))
        if name in (members := study_members(path)) and members[1:]:
            return path.stem
    return None


def _names_in(path: Path) -> list[str]:
    """A broken recipe keeps its partition, whose run says what is wrong."""
    with suppress(UserError, OSError):
        return [path.stem, *study_members(path), *rehearsals(home_path(), path.stem)]
    return [path.stem]


def left_out() -> list[str]:
    return [f"{str(path)!r} is no partition: {NAME_RULE}." for path in misnamed_recipes()]


RECIPES = dg.StaticPartitionsDefinition(recipe_names())
