"""A first recipe for a user to edit."""

import json
from pathlib import Path
from string import Template

from ifforge.errors import UserError
from ifforge.languages import languages
from ifforge.recipes.loading import NAME, SUFFIXES, nearby_recipes

_HERE = Path(__file__).parent


def write_recipe(name: str, language: str) -> tuple[Path, Path]:
    """Writes ./recipes/NAME.yaml and a copy of the starter tasks beside it. Nothing is overwritten."""
    for suffix in SUFFIXES:
        name = name.removesuffix(suffix)
    if not NAME.fullmatch(name):
        raise UserError(f"{name!r} can't name a recipe. Use letters, digits, spaces and _ . + - only.")
    starters = {code: file for code, one in languages().items() for file in one.folder.glob("tasks.jsonl")}
    if language not in starters:
        raise UserError(
            f"There are no starter tasks in {language!r}. Choose from {', '.join(sorted(starters))}."
        )
    recipe, tasks = Path("recipes", f"{name}.yaml"), Path("recipes", f"{name}.tasks.jsonl")
    namesakes = [file for file in nearby_recipes() if file.stem == name]
    if taken := namesakes + [path for path in (recipe, tasks) if path.exists() or path.is_symlink()]:
        raise UserError(f"{taken[0]} already exists. Choose another name, or edit that file.")
    template = Template((_HERE / "scaffold.txt").read_text(encoding="utf-8"))
    text = template.substitute(language=language, tasks=json.dumps(tasks.name, ensure_ascii=False))
    recipe.parent.mkdir(exist_ok=True)
    for path, content in ((tasks, starters[language].read_bytes()), (recipe, text.encode())):
        with path.open("xb") as file:
            file.write(content)
    return recipe, tasks
