"""An answer as the junk guard sees it: what is left once the text that the prompt dictates is set aside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.junk_vocabulary import Vocabulary, vocabulary, words_of
from ifforge.constraints.text import Answer, normalise

FEWEST_WORDS = 4
"""In an answer that no constraint keeps short."""

_LABELS = re.compile(r"<<[^<>\n]*>>|\[[^\[\]\n\"]*\]")
_NOT_TEXT = {"relation", "let_relation", "capital_relation", "language", "letter", "requirement"}
_LEADING_MARKERS = ("postscript_marker", "marker", "section_spliter")
_LIMIT_PER_WORD_OWED = 6
_CHARACTERS_PER_WORD = 6


@dataclass
class Asked:
    """What a row's constraints dictate or excuse."""

    phrases: list[str] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)
    markers: list[str] = field(default_factory=list)
    """Each introduces text of the answer's own."""
    language: str | None = None
    fewest_words: int = FEWEST_WORDS
    fixed_answer: Constraint | None = None
    copies_prompt: bool = False

    @property
    def terse(self) -> bool:
        return self.fewest_words == 1


def asked_by(constraints: Sequence[Constraint]) -> Asked:
    asked = Asked()
    for constraint in constraints:
        _note_text(asked, constraint)
        _note_excuses(asked, constraint)
    asked.phrases.sort(key=len, reverse=True)
    return asked


def _note_text(asked: Asked, constraint: Constraint) -> None:
    for name, value in constraint.kwargs.items():
        for text in value if isinstance(value, list | tuple) else [value]:
            if isinstance(text, str) and name not in _NOT_TEXT:
                text = normalise(text).strip().lower()
                if name in _LEADING_MARKERS:
                    asked.markers.append(text)
                if text.isalpha():
                    asked.keywords.add(text)
                elif words_of(text):
                    asked.phrases.append(text)


def _note_excuses(asked: Asked, constraint: Constraint) -> None:
    name, given = constraint.id, constraint.kwargs
    limit = None
    if "constrained_response" in name or "answer_only_letter" in name:
        asked.fixed_answer = constraint
    elif "json" in name or "repeat_prompt" in name:
        limit = 1
    elif name.endswith(":accents"):
        asked.copies_prompt = True
    elif "response_language" in name:
        asked.language = given["language"]
    elif "num_words" in given and given.get("relation") not in ("at least", "au moins"):
        limit = given["num_words"]
    if limit is not None:
        asked.fewest_words = min(asked.fewest_words, max(1, int(limit) // _LIMIT_PER_WORD_OWED))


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
