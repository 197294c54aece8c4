"""One partition per recipe, and per member of a study."""

from contextlib import suppress
from pathlib import Path

import dagster as dg

from ifforge.errors import UserError
from ifforge.recipes.loading import NAME_RULE, misnamed_recipes, split_variant, study_members
from ifforge.store.home import home_path
from ifforge.store.registry import known_recipes


def recipe_names() -> list[str]:
    return sorted({name for path in known_recipes(home_path()) for name in _names_in(path)})


def study_of(name: str) -> str | None:
    """The recipe whose study has this member."""
    stem = split_variant(name)[0]
    names = [_names_in(path) for path in known_recipes(home_path()) if path.stem == stem]
    return stem if any(len(set(found)) > 1 for found in names) else None


def _names_in(path: Path) -> list[str]:
    """A broken recipe keeps its partition, whose run says what is wrong."""
    with suppress(UserError, OSError):
        return [path.stem, *study_members(path)]
    return [path.stem]


def left_out() -> list[str]:
    return [f"{str(path)!r} is no partition: {NAME_RULE}." for path in misnamed_recipes()]


RECIPES = dg.StaticPartitionsDefinition(recipe_names())
