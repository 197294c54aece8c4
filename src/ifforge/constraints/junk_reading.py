"""An answer as the junk guard sees it: what is left once the text that the prompt dictates is set aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.junk_vocabulary import Vocabulary, vocabulary, words_of
from ifforge.constraints.rule import Params
from ifforge.constraints.text import Answer, normalise

FEWEST_WORDS = 4
"""In an answer that no constraint keeps short."""

_LABELS = re.compile(r"<<[^<>\n]*+>>|##[^#\n]++##|</?\w++>|\[[^\[\]\n\"]*+\]")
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


@dataclass(frozen=True)
class Prompt:
    words: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    text: str


@lru_cache(maxsize=256)
def read_prompt(prompt: str, task: str | None) -> Prompt:
    text = normalise(prompt if not task or task in prompt else f"{task}\n{prompt}").lower()
    words = words_of(text)
    return Prompt(frozenset(words), frozenset(zip(words, words[1:], strict=False)), text)


class Reading:
    def __init__(self, prompt: Prompt, answer: Answer, asked: Asked, language: str) -> None:
        self.prompt, self.asked, self.language = prompt, asked, language
        self.vocabulary: Vocabulary = vocabulary(language)
        self.whole = answer.text.lower()
        self.text = _LABELS.sub(" § ", without_dictated(self.whole, asked))
        """Lower-cased, without dictated phrases, titles and placeholders."""
        self.words = words_of(self.text)
        self.free = [word for word in self.words if word not in asked.keywords]
        """The words that no constraint dictates."""
        self.distinct = set(self.free)
        self.meaningful = self.distinct - self.vocabulary.grammar - self.vocabulary.hollow
        self.new = self.meaningful - prompt.words
        self.own = {word for word in self.new if _says_something(word) and self.vocabulary.is_real(word)}
        """Real words of content that the prompt doesn't hold."""


def _says_something(word: str) -> bool:
    return len(word) > 2 and len(set(word)) > 1 or word > "\u0900"
