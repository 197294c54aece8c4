"""An answer as the junk guard sees it: what is left once the text that the prompt dictates is set aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.junk_vocabulary import guarded_languages, vocabulary, words_of
from ifforge.constraints.language_id import other_language
from ifforge.constraints.rule import Params
from ifforge.constraints.text import Answer, normalise

FEWEST_WORDS = 4
"""In an answer that no constraint keeps short."""

TERSE_WORDS = 3
MAJOR_LANGUAGES = frozenset(words_of("ar da de el en es fi fr hi it iw ja ko nl no pl pt ru sv tr uk vi zh"))
"""The detector names some rare language for any noise, so only these count as evidence."""

_WORDS_TO_TELL_LANGUAGE = 300
_LABELS = re.compile(
    r"""
    <<[^<>\n]{0,40}>> | \#\#[^#\n]{1,40}\#\# | </?\w++>    # a title or a tag
    | \[[^\[\]\n"]{0,30}\]                                 # a placeholder
    | \n(?:\*{1,2}[^*\n]{1,20}\*{1,2}\ ?)++(?=\n)          # a line of nothing but short highlights
    | \bp\.?-?\ ?(?:p\.\ ?)?s\b[^\n]{0,40}+(?=\n)           # a short postscript
    """,
    re.VERBOSE,
)
_JSON_ESCAPE = re.compile(r"\\(?:u([0-9a-cA-C][0-9a-fA-F]{3})|[nt])")
_NUMBER = re.compile(r"\d+")
_DICTATED = ("word", "words", "phrase", "request", "marker", "headers", "options")
"""The parameters whose text an answer has to copy."""
_LIMIT_PER_WORD_OWED = 6
_CHARACTERS_PER_WORD = 6


@dataclass
class Asked:
    """What a row's constraints dictate or excuse."""

    phrases: list[str] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)
    rules: dict[str, Params] = field(default_factory=dict)
    language: str | None = None
    fewest_words: int = FEWEST_WORDS
    fixed_answer: Constraint | None = None

    @property
    def terse(self) -> bool:
        return self.fewest_words == 1


def asked_by(constraints: Sequence[Constraint]) -> Asked:
    asked = Asked()
    for constraint in constraints:
        name, params = constraint.rule.name, constraint.params
        asked.rules[name] = params
        asked.fewest_words = min(asked.fewest_words, _fewest_words(name, params))
        if name in ("fixed_answer", "letter_answer"):
            asked.fixed_answer = constraint
        elif name == "response_language":
            asked.language = params["code"]
        elif name == "postscript":
            continue  # Its marker is read as part of a label.
        for text in _dictated(params):
            if text.isalpha():
                asked.keywords.add(text)
            elif words_of(text):
                asked.phrases.append(text)
    asked.phrases.sort(key=len, reverse=True)
    return asked


def _dictated(params: Params) -> Iterator[str]:
    for name in params.keys() & _DICTATED:
        values = params[name] if isinstance(params[name], tuple) else [params[name]]
        yield from (normalise(value).strip().lower() for value in values if isinstance(value, str))


def _fewest_words(rule: str, params: Params) -> int:
    if rule in ("fixed_answer", "repeat_prompt") or rule == "format" and params["kind"] == "json":
        return 1
    if rule == "characters":
        return max(1, params["n"] // (_CHARACTERS_PER_WORD * _LIMIT_PER_WORD_OWED))
    if rule == "words" and params["relation"] != "at least":
        return max(1, params["n"] // _LIMIT_PER_WORD_OWED)
    return FEWEST_WORDS


def without_dictated(text: str, asked: Asked) -> str:
    for phrase in asked.phrases:
        text = text.replace(phrase, "\n")
    return text


def rival_language(words: list[str], expected: str) -> str | None:
    """The language that most of the words are in, if it isn't the expected one."""
    if len(words) <= TERSE_WORDS:
        return None
    return other_language(" ".join(words[:_WORDS_TO_TELL_LANGUAGE]), expected)


class Prompt:
    def __init__(self, text: str) -> None:
        self.text = normalise(text).lower()
        self.sequence = words_of(self.text)
        self.words = frozenset(self.sequence)

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(self.sequence))

    @cached_property
    def language(self) -> str:
        """The guarded language whose small words it has most of; English in a tie."""
        return max(("en", *guarded_languages()), key=lambda code: len(self.words & vocabulary(code).grammar))

    @cached_property
    def asks_for_little(self) -> bool:
        return vocabulary(self.language).asks_for_little.search(" ".join(self.sequence)) is not None

    @cached_property
    def _numbers(self) -> frozenset[str]:
        return frozenset(_NUMBER.findall(self.text))

    def lacks_number_of(self, text: str) -> bool:
        return not self._numbers.issuperset(_NUMBER.findall(text))

    @property
    def names_a_language(self) -> bool:
        return not self.words.isdisjoint(vocabulary(self.language).other_language)


@lru_cache(maxsize=64)
def read_prompt(prompt: str, task: str | None) -> Prompt:
    return Prompt(prompt if not task or task in prompt else f"{task}\n{prompt}")


class Reading:
    def __init__(self, prompt: Prompt, answer: Answer, asked: Asked, language: str) -> None:
        self.prompt, self.asked, self.language = prompt, asked, language
        self.vocabulary = vocabulary(language)
        self.whole = _JSON_ESCAPE.sub(_unescaped, answer.text).lower()
        undictated = without_dictated(self.whole, asked)
        self.text = _LABELS.sub(" § ", f"\n{undictated}\n")
        """Lower-cased, without what is dictated and without labels."""
        self.words = words_of(self.text)
        if not self.words and (prompt.asks_for_little or (asked.terse and len(answer.words) == 1)):
            self.text, self.words = undictated, words_of(undictated)
        self.free = [word for word in self.words if word not in asked.keywords]
        """The words that no constraint dictates."""
        self.distinct = set(self.free)
        weighty = self.distinct - self.vocabulary.grammar - self.vocabulary.hollow
        self.meaningful = set(filter(_says_something, weighty))
        self.new = self.meaningful - prompt.words
        self.own = set(filter(self.vocabulary.is_real, self.new))
        """Real words of content that the prompt doesn't hold."""

    @property
    def rightly_terse(self) -> bool:
        return len(self.words) <= TERSE_WORDS and (self.asked.terse or self.prompt.asks_for_little)

    @property
    def restores_accents(self) -> bool:
        """The prompt gave a text without its accents and asked for it back, so a near copy is the answer."""
        spellings = self.asked.rules.get("accents", {}).get("spellings", {})
        return any(word in self.distinct and word not in self.prompt.words for word in spellings.values())

    @cached_property
    def keeps_prompt_order(self) -> bool:
        """More of its neighbouring words are neighbours in the prompt than a shuffle would leave."""
        return sum(map(self.prompt.pairs.__contains__, pairwise(self.words))) >= 0.25 * len(self.words)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else "\n"


def _says_something(word: str) -> bool:
    """Not a letter or two, nor one letter over and over. In the scripts from Devanagari on, one sign may."""
    return (len(word) > 2 and bool(word.strip(word[0]))) or word > "\u0900"
