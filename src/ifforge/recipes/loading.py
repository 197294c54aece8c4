"""Reading a recipe file, with errors that name the key and the fix."""

from collections.abc import Hashable, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, get_args

import regex
import yaml
from pydantic import BaseModel, ValidationError

from ifforge.errors import UserError
from ifforge.recipes.schema import Recipe

SHIPPED = Path(__file__).parent / "shipped"
SUFFIXES = (".yaml", ".yml")
MAX_RECIPE_BYTES = 1_000_000
# A name becomes a file name and a Dagster partition key.
NAME = regex.compile(r"\w[\w .+-]{0,99}(?<!\.\.\..*)")
_ODD_SPACE = regex.compile("[\t\xa0\u202f]")


def recipe_files(folder: Path) -> list[Path]:
    files = (path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES)
    return sorted(path.resolve() for path in files if NAME.fullmatch(path.stem))


def nearby_recipes() -> list[Path]:
    return recipe_files(SHIPPED) + recipe_files(Path("recipes"))


def locate_recipe(name_or_path: str | Path, known: list[Path] | None = None) -> Path:
    """The file behind a path, or behind the name of a shipped or known recipe."""
    path = Path(name_or_path).expanduser()
    if path.suffix.lower() in SUFFIXES or len(path.parts) > 1:
        if not path.is_file():
            raise UserError(f"There is no recipe file {path}. Check the path, or run `ifforge init NAME`.")
        return path.resolve()
    known = nearby_recipes() if known is None else known
    matches = [file for file in known if file.stem == path.name]
    if not matches:
        names = ", ".join(sorted({file.stem for file in known}))
        raise UserError(
            f"No recipe is named {path.name!r}. Give the path of a YAML file, or one of: {names}."
        )
    refuse_namesakes(matches)
    return matches[0]


def refuse_namesakes(files: list[Path]) -> None:
    first, *others = dict.fromkeys(files)
    if others:
        raise UserError(
            f"Two recipe files are named {first.stem!r}: {first} and {others[0]}. "
            "Builds are filed by name, so rename one of them."
        )


def load_recipe(name_or_path: str | Path) -> Recipe:
    path = locate_recipe(name_or_path)
    if not NAME.fullmatch(path.stem):
        raise UserError(f"Rename {path}: a recipe's name takes letters, digits, spaces and _ . + - only.")
    settings = _read_yaml(path)
    if "name" in settings:
        raise UserError(f"{path}: remove the key `name`; a recipe is named after its file.")
    try:
        return Recipe.model_validate(settings | {"name": path.stem}, context={"folder": path.parent})
    except ValidationError as error:
        causes = [problem for problem in error.errors() if problem["type"] != "default_factory_not_called"]
        problems = "".join(f"\n  {_describe(problem)}" for problem in causes[:10])
        raise UserError(f"{path} is not a valid recipe:{problems}") from None


def recipe_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


class _RecipeLoader(yaml.SafeLoader):
    """PyYAML lets a repeated key silently replace the first, and gives no line for an impossible date."""

    def construct_document(self, node: yaml.Node) -> Any:
        _refuse_vast(node)
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key `{key.value}` stands twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except ValueError:
            problem = "a value looks like a date or a number, but is none; put it in quotes"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from None


def _refuse_vast(document: yaml.Node) -> None:
    """Aliases can make a few lines stand for billions, or for a list that holds itself."""

    @cache
    def size(node: yaml.Node) -> int:
        if isinstance(node, yaml.ScalarNode):
            return len(node.value) + 1
        total = 1 + sum(map(size, chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value))
        if total > MAX_RECIPE_BYTES:
            problem = f"its aliases expand to more than {MAX_RECIPE_BYTES:,} characters"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        return total

    size(document)


def _read_yaml(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_RECIPE_BYTES:
        raise UserError(f"{path} is over the {MAX_RECIPE_BYTES:,}-byte limit for a recipe.")
    text = recipe_text(path)
    try:
        settings = yaml.load(text, _RecipeLoader)
    except yaml.MarkedYAMLError as error:
        # The error's own text quotes the line, which could hold a pasted key.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        odd = _ODD_SPACE.search("".join(text.split("\n")[max(line - 2, 0) : line]))
        hint = " Replace the tab or no-break space there, or just above, with plain spaces." if odd else ""
        raise UserError(f"{path}, line {line}, is not valid YAML: {error.problem}.{hint}") from None
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {error}") from None
    except RecursionError:
        raise UserError(
            f"{path} is nested too deeply to be a recipe, or an alias in it holds itself."
        ) from None
    if not isinstance(settings, dict):
        raise UserError(f"{path} holds no settings. `ifforge init NAME` writes a recipe to start from.")
    return {key: value for key, value in settings.items() if value is not None or not _is_section(key)}


def _is_section(key: str) -> bool:
    """One whose lines are all commented out reads as null, and takes its defaults."""
    return key in Recipe.model_fields and isinstance(Recipe.model_fields[key].default, BaseModel | list)


def _describe(problem: Mapping[str, Any]) -> str:
    location = problem["loc"]
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        keys = _keys_at(location[:-1])
        close = get_close_matches(str(location[-1]).lower(), keys, n=1)
        hint = f"did you mean `{close[0]}`?" if close else f"the keys here are {', '.join(keys)}"
        message = f"unknown key; {hint}"
    elif problem["type"] == "invalid_key":
        location, message = location[:-1], "a number stands where a key should; write 25000, not 25,000"
    elif problem["type"] == "missing":
        message = "this key is required"
    return f"{'.'.join(map(str, location))}: {message}" if location else message


def _keys_at(location: tuple[str | int, ...]) -> list[str]:
    section: type[BaseModel] = Recipe
    for key in location:
        if isinstance(key, str) and key in section.model_fields:
            section = _section_in(section.model_fields[key].annotation) or section
    return [key for key in section.model_fields if (section, key) != (Recipe, "name")]


def _section_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)
