"""A language is a folder of data files. Each is read when it is first needed."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml

from ifforge.errors import UserError

_Read = TypeVar("_Read")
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
    own_ids: frozenset[str] = frozenset()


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
    signature: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Language:
    code: str
    folder: Path = field(repr=False)
    _read: dict[tuple[str, object], Any] = field(default_factory=dict, repr=False)

    @cached_property
    def grammar(self) -> Grammar:
        return self.read("grammar.yaml", Grammar)

    @cached_property
    def material(self) -> Material:
        return self.read("material.yaml", Material)

    @cached_property
    def wording(self) -> dict[str, Any]:
        """`phrasings.yaml`: the words that prompts are made of."""
        return self.read("phrasings.yaml")

    def task_kinds(self, task: str) -> set[str]:
        return {kind for kind, cue in self.material.task_kinds.items() if re.search(cue, task, re.IGNORECASE)}

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def read(self, name: str, build: Callable[..., _Read] = copy, optional: bool = False) -> _Read:
        """What a function or dataclass makes of a YAML file, once. An absent optional file reads as `{}`."""
        if (name, build) not in self._read:
            path = self.folder / name
            if not optional and not self.has(name):
                raise UserError(f"The language `{self.code}` has no {name}. See docs/languages.md.")
            try:
                data = yaml.load(path.read_text(encoding="utf-8"), _LOADER) if self.has(name) else None
                self._read[name, build] = _built(build, data or {})
            except (OSError, ValueError, TypeError, LookupError, re.error, yaml.YAMLError) as error:
                raise UserError(f"{path} must have the form of the English file: {error}") from None
        return self._read[name, build]


def _built(build: Any, data: Any) -> Any:
    """A set is written as words between spaces. A list of patterns matches any of them, as whole words."""
    if not is_dataclass(build):
        return build(data)
    for key in (key for key in fields(build) if key.name in data):
        value = data[key.name]
        if key.type == frozenset[str]:
            data[key.name] = frozenset(str.split(value))
        elif key.type == re.Pattern[str]:
            data[key.name] = re.compile(value if isinstance(value, str) else rf"\b(?:{'|'.join(value)})\b")
        elif key.type is bool:
            data[key.name] = value == "true"
    return cast(type, build)(**data)
