"""The words by which a language asks for rules, from the `cues.yaml` in its folder."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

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


def _longest_first(words: Iterable[str]) -> str:
    return _any_of(map(re.escape, sorted(words, key=len, reverse=True)))


Cue = Annotated[str, BeforeValidator(_any_of)]


class Cues(BaseModel):
    """With none given, digits and quotations are still read."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    numbers: dict[str, int] = {}
    articles: list[str] = []
    number_joiner: Cue = _NEVER
    repetitions: dict[str, int] = {}
    ordinals: dict[str, int] = {}
    ordinal_suffix: Cue = _NEVER
    range_joiner: Cue = _NEVER
    ignored: Cue = _NEVER
    relations: dict[str, Cue] = {}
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
    things: dict[str, Cue] = {}
    languages: dict[str, Cue] = {}
    hints: dict[str, Cue] = {}
    filler: str = ""

    @cached_property
    def kinds(self) -> list[tuple[str, str, str]]:
        """The kind, name and pattern of each cue, in order of precedence."""
        number = self.number_word.pattern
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

    @cached_property
    def scanner(self) -> re.Pattern[str]:
        """Finds any cue; the index of the group that matched is its place in `kinds`, from 1."""
        return re.compile(_whole_words(f"(?:{pattern})()" for _, _, pattern in self.kinds))

    @cached_property
    def number_word(self) -> re.Pattern[str]:
        return re.compile(_longest_first([*self.numbers, *self.articles]))

    @cached_property
    def clause_break(self) -> re.Pattern[str]:
        return re.compile(rf",|\s[-–—]\s|\)|{_whole_words(self.breaks)}")

    @cached_property
    def alternative(self) -> re.Pattern[str]:
        return re.compile(_whole_words(self.alternatives))

    @cached_property
    def determiner(self) -> re.Pattern[str]:
        return re.compile(rf"{self.determiners} \w")

    @cached_property
    def list_gap(self) -> re.Pattern[str]:
        """What may stand between two members of a list."""
        nouns = [self.things.get(name, _NEVER) for name in ("word", "letter", "character")]
        words = _whole_words([self.alternatives, self.conjunctions, self.determiners, *nouns])
        return re.compile(rf"(?:[\s,/&*•\[(-]|{words})*")

    @cached_property
    def limit(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w){self.limits}\s*$")

    @cached_property
    def names_next(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{_whole_words(self.naming)}|:)[\s(\[*•-]*$")

    @cached_property
    def muses(self) -> re.Pattern[str]:
        return re.compile(_whole_words(self.musing))

    @cached_property
    def includes(self) -> re.Pattern[str]:
        return re.compile(_whole_words([self.hints.get("include", _NEVER), self.carrying]))

    @cached_property
    def hint(self) -> dict[str, re.Pattern[str]]:
        compiled = {name: re.compile(_whole_words(cue)) for name, cue in self.hints.items()}
        return defaultdict(lambda: re.compile(_NEVER), compiled)

    @cached_property
    def any_hint(self) -> re.Pattern[str]:
        return re.compile(_whole_words(self.hints.values()))

    @cached_property
    def filler_words(self) -> frozenset[str]:
        return frozenset(self.filler.split())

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


@cache
def cues_for(code: str, *rules: type[Rule]) -> Cues:
    """The language's cues. The `cue_words` of these rules go before its own things."""
    cues = language_or_generic(code).read("cues.yaml", Cues.model_validate, optional=True)
    own = {rule.name: _any_of(rule.cue_words[code]) for rule in rules if code in rule.cue_words}
    if not (own and cues.things):
        return cues
    return Cues(**cues.model_dump() | {"things": own | cues.things | own})
