"""A language is a folder of three data files. Each is read when it is first needed."""

import re
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml

from ifforge.errors import UserError
from ifforge.plugins import load_plugins, note_files

_Data = TypeVar("_Data", "Grammar", "Material")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Every value is text: `no` and `on` are words here.


@dataclass(frozen=True)
class Grammar:
    """What the checks need. `languages/en/grammar.yaml` explains each key."""

    stopwords: frozenset[str]
    first_person: frozenset[str]
    second_person: frozenset[str]
    fixed_answers: list[str]
    time_pattern: str
    phone_pattern: str
    abbreviations: frozenset[str] = frozenset()
    number_abbreviations: frozenset[str] = frozenset()
    closing_abbreviations: frozenset[str] = frozenset()
    names_of_times: frozenset[str] = frozenset()
    dotted_ordinals: bool = False
    quotation_pairs: list[str] = field(default_factory=list)
    title_marks: list[str] = field(default_factory=lambda: ["<<", ">>"])
    relations: dict[str, str] = field(default_factory=dict)
    informal_address: frozenset[str] = frozenset()
    not_pronouns: str = ""
    unaccented_words: frozenset[str] = frozenset()
    neighbours: list[str] = field(default_factory=list)
    neighbour_words: frozenset[str] = frozenset()
    telltale_words: frozenset[str] = frozenset()
    neighbour_letters: str = ""
    telltale_letters: str = ""


@dataclass(frozen=True)
class Material:
    """What drawing and witnesses need. `languages/en/material.yaml` explains each key."""

    task_kinds: dict[str, str]
    answer_languages: list[str]
    common_letters: str
    rare_letters: str
    openers: list[str]
    start_phrases: list[str]
    end_phrases: list[str]
    postscript_markers: list[str]
    section_markers: list[str]
    headers: list[str]
    examples: dict[str, str]
    conjunction: str
    links: list[str]
    nouns: list[str]
    filler: list[str]


class Language:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return get_language, (self.code,)

    @cached_property
    def grammar(self) -> Grammar:
        return self._load(Grammar, "grammar.yaml")

    @cached_property
    def material(self) -> Material:
        return self._load(Material, "material.yaml")

    @cached_property
    def wording(self) -> dict[str, Any]:
        """`phrasings.yaml`: the words that prompts are made of."""
        return self._read("phrasings.yaml")

    def task_kinds(self, task: str) -> set[str]:
        return {kind for kind, pattern in self._task_patterns.items() if pattern.search(task)}

    @cached_property
    def _task_patterns(self) -> dict[str, re.Pattern[str]]:
        return {kind: re.compile(text, re.IGNORECASE) for kind, text in self.material.task_kinds.items()}

    def _read(self, name: str) -> dict[str, Any]:
        path = self.folder / name
        try:
            return yaml.load(path.read_text(encoding="utf-8"), _LOADER) or {}
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise UserError(f"Can't read {name} of the language `{self.code}`: {error}") from None

    def _load(self, record: type[_Data], name: str) -> _Data:
        data = self._read(name)
        for key in fields(record):
            if key.name in data and key.type == frozenset[str]:
                data[key.name] = frozenset(data[key.name].split())
            elif key.name in data and key.type is bool:
                data[key.name] = data[key.name] == "true"
        try:
            return record(**data)
        except TypeError as error:
            raise UserError(f"{self.folder / name} must have the keys of the English file: {error}") from None


_SHIPPED = Path(__file__).parent
_languages = {file.parent.name: Language(file.parent) for file in sorted(_SHIPPED.glob("*/grammar.yaml"))}


def register_language(folder: str | Path) -> None:
    """Add the language whose files lie in this folder. The folder's name is its ISO 639-1 code."""
    folder = Path(folder).resolve()
    if not (folder / "grammar.yaml").is_file():
        raise UserError(f"{folder} has no grammar.yaml. Start from a copy of {_SHIPPED / 'en'}.")
    if folder.name in _languages:
        raise UserError(f"The language `{folder.name}` exists already.")
    _languages[folder.name] = Language(folder)
    note_files(*folder.glob("*.yaml"))


def languages() -> dict[str, Language]:
    load_plugins()
    return _languages


def get_language(code: "str | Language") -> Language:
    if isinstance(code, Language):
        return code
    if code not in languages():
        raise UserError(
            f"Unknown language `{code}`. Use one of {', '.join(_languages)}, or add it as a plugin."
        )
    return _languages[code]
