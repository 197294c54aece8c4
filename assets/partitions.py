"""One partition per recipe."""

import dagster as dg

from ifforge.store.home import home_path
from ifforge.store.registry import known_recipes


def recipe_names() -> list[str]:
    """No file is opened, so a broken recipe can't keep the others from loading."""
    return sorted({path.stem for path in known_recipes(home_path())})


RECIPES = dg.StaticPartitionsDefinition(recipe_names())
