"""Reading a recipe file, with errors that name the key and the fix."""

from collections.abc import Hashable, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar, get_args

import regex
import yaml
from pydantic import BaseModel, ValidationError

from ifforge.errors import UserError
from ifforge.recipes.rehearsal import rehearsal, split_scale
from ifforge.recipes.schema import Recipe
from ifforge.recipes.study import MARK, Overrides, Study, overridden

SHIPPED = Path(__file__).parent / "shipped"
SUFFIXES = (".yaml", ".yml")
MAX_RECIPE_BYTES = 1_000_000
# A name becomes a file name and a Dagster partition key.
NAME = regex.compile(r"\w[\w .+-]{0,99}(?<!\.\.\..*)")
NAME_RULE = "a recipe's name takes letters, digits, spaces and _ . + - only"
_ODD_SPACE = regex.compile("[\t\xa0\u202f]")
_VARIANT = regex.compile(rf"(.+){MARK}([\w.+-]+)(?<!\.ya?ml)", regex.IGNORECASE)
_Settings = TypeVar("_Settings", bound=BaseModel)


def recipe_files(folder: Path) -> list[Path]:
    return sorted(path.resolve() for path in _yaml_files(folder) if NAME.fullmatch(path.stem))


def misnamed_recipes() -> list[Path]:
    return [path for path in _yaml_files(Path("recipes")) if not NAME.fullmatch(path.stem)]


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)


def split_variant(name_or_path: str | Path) -> tuple[str, str]:
    found = _VARIANT.fullmatch(str(name_or_path))
    return (found[1], found[2]) if found else (str(name_or_path), "")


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


def load_recipe(
    name_or_path: str | Path, overrides: Overrides | None = None, known: list[Path] | None = None
) -> Recipe:
    """`RECIPE@VARIANT` is a member of the recipe's study, and `RECIPE@scale0.01` a rehearsal."""
    file, variant = split_variant(name_or_path)
    variant, scale = split_scale(variant)
    path = locate_recipe(file, known)
    settings, members = _read_recipe(path)
    name = f"{path.stem}{MARK}{variant}" if variant else path.stem
    if variant and name not in members:
        raise UserError(f"The study in {path} has no {name}. Its members are: {', '.join(members)}.")
    settings = overridden(overridden(settings, members.get(name, {})), overrides or {})
    if "name" in settings:
        raise UserError(f"{path}: remove the key `name`; a recipe is named after its file.")
    label = "".join([str(path), f", as {name}," * bool(variant), " with its overrides" * bool(overrides)])
    recipe = _validated(Recipe, settings | {"name": name}, path, f"{label} is not a valid recipe")
    return rehearsal(recipe, scale)


def study_members(path: Path) -> list[str]:
    """The reference first. A recipe without a study has itself alone."""
    return list(_read_recipe(path)[1])


def _read_recipe(path: Path) -> tuple[dict[str, Any], dict[str, Overrides]]:
    if not NAME.fullmatch(path.stem):
        raise UserError(f"Rename {path}: {NAME_RULE}.")
    settings = _read_yaml(path)
    study = _validated(Study, settings.pop("study", None) or {}, path, f"The `study` in {path} is not valid")
    if study.seeds and not settings.get("train"):
        raise UserError(f"{path}: `study.seeds` are seeds of training, and the recipe has no `train`.")
    return settings, study.members(path.stem)


def _validated(section: type[_Settings], settings: object, path: Path, fault: str) -> _Settings:
    try:
        return section.model_validate(settings, context={"folder": path.parent})
    except ValidationError as error:
        causes = [problem for problem in error.errors() if problem["type"] != "default_factory_not_called"]
        problems = "".join(f"\n  {_describe(problem, section)}" for problem in causes[:10])
        raise UserError(f"{fault}:{problems}") from None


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


def _describe(problem: Mapping[str, Any], section: type[BaseModel]) -> str:
    location = problem["loc"]
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        keys = _keys_at(section, location[:-1])
        close = get_close_matches(str(location[-1]).lower(), keys, n=1)
        hint = f"did you mean `{close[0]}`?" if close else f"the keys here are {', '.join(keys)}"
        message = f"unknown key; {hint}"
    elif problem["type"] == "invalid_key":
        location, message = location[:-1], "a number stands where a key should; write 25000, not 25,000"
    elif problem["type"] == "missing":
        message = "this key is required"
    return f"{'.'.join(map(str, location))}: {message}" if location else message


def _keys_at(section: type[BaseModel], location: tuple[str | int, ...]) -> list[str]:
    for key in location:
        if isinstance(key, str) and key in section.model_fields:
            section = _section_in(section.model_fields[key].annotation) or section
    # A file has no `name`, and its `study` is read apart.
    return ["study" if (section, key) == (Recipe, "name") else key for key in section.model_fields]


def _section_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)
