"""Which file each recipe name stands for."""

from pathlib import Path

from ifforge.recipes.loading import SHIPPED, locate_recipe, nearby_recipes, refuse_namesakes, split_variant
from ifforge.store.home import read_json, write_json


def known_recipes(home: Path) -> list[Path]:
    """The shipped recipes, those in ./recipes, and any that was run and still exists."""
    remembered = (_remembered_file(home, entry) for entry in sorted(home.glob("registry/*.json")))
    return list(dict.fromkeys([*nearby_recipes(), *filter(None, remembered)]))


def register_recipe(home: Path, name_or_path: str | Path) -> Path:
    """Finds the recipe's file, and remembers it under its name."""
    known = known_recipes(home)
    path = locate_recipe(split_variant(name_or_path)[0], known)
    refuse_namesakes([*(file for file in known if file.stem == path.stem), path])
    if path.parent != SHIPPED.resolve():
        # The first place follows a project that is moved with its home; the second, a home moved alone.
        inside = [path.relative_to(home.parent)] if path.is_relative_to(home.parent) else []
        write_json(home / "registry" / f"{path.stem}.json", {"places": [*map(str, inside), str(path)]})
    return path


def _remembered_file(home: Path, entry: Path) -> Path | None:
    places = (home.parent / place for place in read_json(entry)["places"])
    return next((place for place in places if place.is_file()), None)
