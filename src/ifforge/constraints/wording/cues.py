"""The words by which a language asks for rules, from the `cues.yaml` in its folder."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, TypeAdapter, with_config

from ifforge.constraints.rule import Rule
from ifforge.languages import language_or_generic

# A cue may end in an apostrophe or a full stop, after which a word can follow at once.
_WORD_END = r"(?:(?!\w)|(?<=['.]))"
_NEVER = "(?!)"
_DIGITS = r"\d{1,3}(?:[,. ]\d{3}){1,2}(?!\d)|\d{1,9}"


def _any_of(patterns: str | Iterable[str]) -> str:
    return f"(?:{patterns if isinstance(patterns, str) else '|'.join(patterns) or _NEVER})"


def _whole_words(patterns: str | Iterable[str]) -> str:
    return rf"(?<!\w){_any_of(patterns)}{_WORD_END}"


def _finder(*patterns: str) -> re.Pattern[str]:
    return re.compile(_whole_words(patterns))


def _longest_first(words: Iterable[str]) -> str:
    return _any_of(map(re.escape, sorted(words, key=len, reverse=True)))


Cue = Annotated[str, BeforeValidator(_any_of)]


@with_config({"extra": "forbid"})
@dataclass(eq=False)
class Cues:
    """With none given, digits and quotations are still read."""

    numbers: dict[str, int] = field(default_factory=dict)
    articles: list[str] = field(default_factory=list)
    number_joiner: Cue = _NEVER
    repetitions: dict[str, int] = field(default_factory=dict)
    ordinals: dict[str, int] = field(default_factory=dict)
    ordinal_suffix: Cue = _NEVER
    range_joiner: Cue = _NEVER
    ignored: Cue = _NEVER
    relations: dict[str, Cue] = field(default_factory=dict)
    negations: Cue = _NEVER
    bans: Cue = _NEVER
    breaks: Cue = _NEVER
    alternatives: Cue = _NEVER
    conjunctions: Cue = _NEVER
    determiners: Cue = _NEVER
    limits: Cue = _NEVER
    naming: Cue = _NEVER
    musing: Cue = _NEVER
    carrying: Cue = _NEVER
    giveaways: Cue = _NEVER
    things: dict[str, Cue] = field(default_factory=dict)
    languages: dict[str, Cue] = field(default_factory=dict)
    hints: dict[str, Cue] = field(default_factory=dict)
    rules: dict[str, list[str]] = field(default_factory=dict)
    filler: str = ""

    def __post_init__(self) -> None:
        """Compiled as the file is read, so that a broken pattern is reported with the file's name."""
        self.number_word = re.compile(_longest_first([*self.numbers, *self.articles]))
        self.kinds = self._kinds(self.number_word.pattern)
        self.scanner = _finder(*(f"(?:{pattern})()" for _, _, pattern in self.kinds))
        """Finds any cue; the index of the group that matched is its place in `kinds`, from 1."""
        self.clause_break = re.compile(rf",|\s[-–—]\s|\)|{_whole_words(self.breaks)}")
        self.alternative, self.muses = _finder(self.alternatives), _finder(self.musing)
        self.giveaway = _finder(self.giveaways)
        self.determiner = re.compile(rf"{self.determiners} \w")
        nouns = [self.things.get(name, _NEVER) for name in ("word", "letter", "character")]
        listing = _whole_words([self.alternatives, self.conjunctions, self.determiners, *nouns])
        self.list_gap = re.compile(rf"(?:[\s,/&*•\[(-]|{listing})*")
        """What may stand between two members of a list."""
        self.limit = re.compile(rf"(?<!\w){self.limits}\s*$")
        self.names_next = re.compile(rf"(?:{_whole_words(self.naming)}|:)[\s(\[*•-]*$")
        self.includes = _finder(self.hints.get("include", _NEVER), self.carrying)
        self.hint = defaultdict(_finder, {name: _finder(cue) for name, cue in self.hints.items()})
        self.any_hint = _finder(*self.hints.values())
        self.rule_cues = {
            name: [_finder(cue) for cue in cues if cue != "not"] for name, cues in self.rules.items()
        }
        self.filler_words = frozenset(self.filler.split())

    def _kinds(self, number: str) -> list[tuple[str, str, str]]:
        """The kind, name and pattern of each cue, in order of precedence."""
        return [
            ("ignored", "", self.ignored),
            *(("relation", name, cue) for name, cue in self.relations.items()),
            ("ban", "", self.bans),
            ("negation", "", self.negations),
            *(("thing", name, cue) for name, cue in self.things.items()),
            *(("thing", f"language {code}", f"{cue}e?") for code, cue in self.languages.items()),
            ("ordinal", "", rf"{_longest_first(self.ordinals)}|\d{{1,3}}(?:{self.ordinal_suffix})"),
            ("repetition", "", _longest_first(self.repetitions)),
            ("number", "", rf"{_DIGITS}|{number}(?:(?:{self.number_joiner}){number}){{0,6}}"),
        ]

    def value_of(self, number: str) -> int:
        """The value of a number in digits or words: "1,200", "quatre-vingt-dix", "enogtyve"."""
        if number[0].isdecimal():
            return int(re.sub(r"\D", "", number))
        words = self.number_word.findall(re.sub(f" {self.conjunctions} ", " ", number))
        if len(words) > 1 and words[0] in self.articles and number.startswith(words[0] + " "):
            words = words[1:]
        if all(self.numbers.get(word, 1) == 1 for word in words):  # "one single"
            return 1
        thousands = rest = 0
        for value in (self.numbers.get(word, 1) for word in words):
            if value == 1000:
                thousands, rest = max(rest, 1), 0
            elif value == 100:
                rest = max(rest, 1) * 100
            else:
                rest += value
        return thousands * 1000 + rest


_read_cues = TypeAdapter(Cues).validate_python


def cues_for(code: str, *rules: type[Rule]) -> Cues:
    """The language's cues. The `cue_words` of these rules go before its own things."""
    return _with_things(
        code, *((rule.name, rule.cue_words[code]) for rule in rules if code in rule.cue_words)
    )


@cache
def _with_things(code: str, *things: tuple[str, str]) -> Cues:
    cues = language_or_generic(code).read("cues.yaml", _read_cues, optional=True)
    own = {name: _any_of(pattern) for name, pattern in things}
    return replace(cues, things=own | cues.things | own) if own and cues.things else cues
