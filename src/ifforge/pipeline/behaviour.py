"""What a stage's result depends on besides its settings and inputs: code, rules and languages' files."""

import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import yaml

from ifforge.constraints.catalog import all_rules, expand, resolve
from ifforge.constraints.rule import Rule
from ifforge.hashing import digest
from ifforge.languages import languages
from ifforge.pipeline.reach import LIBRARY, Reach, source_file
from ifforge.pipeline.stages import Stage
from ifforge.plugins import plugin_files
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record
from ifforge.store.tables import TABLES

_WORDING = ("phrasings.yaml", "rewrite_examples.yaml")
"""A stage reads these only in its prompts' languages. The others serve to tell any language's text apart."""
_ASKED = """
    SELECT DISTINCT split, language, unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id
    FROM (FROM rows UNION ALL BY NAME FROM fitted UNION ALL BY NAME FROM eval_prompts) WHERE fault IS NULL
"""


def stage_behaviour(stage: Stage, recipe: Recipe, inputs: Mapping[str, Path], remote: bool) -> str:
    """`remote` says that its settings name an endpoint."""
    code, files = stage_reach(stage, recipe, inputs, remote)
    tables = {name: str(columns) for name, columns in TABLES.items() if name in code.words}
    return digest(code.hash, files, tables)


def stage_reach(
    stage: Stage, recipe: Recipe, inputs: Mapping[str, Path], remote: bool
) -> tuple[Reach, dict[str, str]]:
    """The stage's code, and the hash of each language file that it reads."""
    entry = stage.module, stage.name, stage.never_calls, remote
    words = _code(entry, frozenset()).words
    asked = _asked(stage, recipe, inputs) if "shipped_rules" in words else []
    rules = {resolve(one["id"], recipe.language)[1].rule for one in asked}
    # The catalog finds its rules by itself, so no name leads to them. A benchmark may hold any of them.
    if "all_rules" in words or stage.table == "eval_prompts":
        rules = set(all_rules())
    code = _code(entry, frozenset(rules)).copy()
    for plugin in plugin_files() if rules else ():
        if plugin.suffix == ".py":
            code.add(plugin)

    own = {recipe.language, *(one["language"] for one in asked)}
    # Other rules' phrasings matter only where prompts are made.
    kept = None if "constraints" in stage.settings else frozenset(rules)
    files = {}
    for path in _language_files(code, own):
        files[f"{path.parent.name}/{path.name}"], fields = _content(path.read_bytes(), kept)
        code.mention(fields)
    return code, files


@lru_cache(maxsize=64)
def _code(entry: tuple[str, str, tuple[str, ...], bool], rules: frozenset[type[Rule]]) -> Reach:
    """Of a stage with these rules. The members of a study all have the same."""
    module, name, never_calls, remote = entry
    if rules:
        code = _code(entry, frozenset()).copy()
        for rule in rules:
            if getattr(sys.modules.get(rule.__module__), "__file__", None):
                code.add(_file(rule.__module__), rule.__name__)
        return code
    # The key has the values of the recipe, and the columns of the tables that the code names.
    code = Reach(["Recipe", "TABLES", *never_calls, *([] if remote else [LIBRARY / "llm" / "remote"])])
    code.add(_file(module), f"build_{name}")
    for section in (LIBRARY / "recipes").glob("*.py"):
        code.add_methods(section)
    return code


def _file(module: str) -> Path:
    return source_file(module) or Path(str(sys.modules[module].__file__)).resolve()


def _asked(stage: Stage, recipe: Recipe, inputs: Mapping[str, Path]) -> list[Record]:
    """The ids that the stage may draw, or else those in the prompts that it reads."""
    if "constraints" in stage.settings:
        ids = expand([*recipe.constraints.train, *recipe.constraints.held_out], recipe.language)
        return [{"id": id, "language": recipe.language} for id in ids]
    with open_tables(inputs.values(), ["rows", "fitted", "eval_prompts"]) as tables:
        asked = fetch(tables, _ASKED)
    return [one for one in asked if not stage.trains or one["split"] in (*TRAINING_SPLITS, "dev")]


def _language_files(code: Reach, own: set[str]) -> Iterator[Path]:
    for name in [word for word in code.words if word.endswith(".yaml")]:
        for language in languages().values():
            if name not in _WORDING or language.code in own:
                # English stands in for a file that a language lacks.
                yield from [one.folder / name for one in (language, languages()["en"]) if one.has(name)][:1]


@cache
def _content(text: bytes, rules: frozenset[type[Rule]] | None) -> tuple[str, set[str]]:
    """A file's hash without its comments and the other rules' entries, and its templates' fields."""
    data = _parsed(text)
    if rules is not None and isinstance(data, dict) and isinstance(data.get("rules"), dict):
        data = data | {"rules": sorted((rule.name, data["rules"].get(rule.name)) for rule in rules)}
    return digest(repr(data)), set(re.findall(r"\{(\w+)[:|}]", repr(data)))


@cache
def _parsed(text: bytes) -> object:
    try:
        return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError:
        return text.hex()  # The stage that reads it says what is wrong.
