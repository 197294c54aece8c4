"""An answer as the junk guard sees it: what is left once the text that the prompt dictates is set aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.prompt import Prompt
from ifforge.constraints.guards.vocabulary import vocabulary, words_of
from ifforge.constraints.rule import Params
from ifforge.constraints.text import Answer, normalise
from ifforge.languages.guessing import UNNAMED
from ifforge.languages.identification import other_language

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
_CLAUSE_EDGE = re.compile(r"[.,;:!?\n|()\"#§/={}]")
_JSON_ESCAPE = re.compile(r"\\(?:u([0-9a-cA-C][0-9a-fA-F]{3})|[nt])")
_DICTATED = ("word", "words", "phrase", "request", "marker", "headers", "options")
"""The parameters whose text an answer has to copy."""
_LIMIT_PER_WORD_OWED = 6
_CHARACTERS_PER_WORD = 6


@dataclass
class Demands:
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

    @property
    def accented(self) -> set[str]:
        return {word.lower() for word in self.rules.get("accents", {}).get("spellings", {}).values()}


def demands_of(constraints: Sequence[Constraint], *, prose: bool = False) -> Demands:
    """With `prose`, the task wants some, so neither JSON nor a repeated request excuses a word or two."""
    asked = Demands()
    for constraint in constraints:
        name, params = constraint.rule.name, constraint.params
        asked.rules[name] = params
        asked.fewest_words = min(asked.fewest_words, _fewest_words(name, params, prose))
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


def _fewest_words(rule: str, params: Params, prose: bool) -> int:
    if rule == "fixed_answer":
        return 1
    if rule == "repeat_prompt" or (rule == "format" and params["kind"] == "json"):
        return FEWEST_WORDS if prose else 1
    if rule == "characters":
        return max(1, params["n"] // (_CHARACTERS_PER_WORD * _LIMIT_PER_WORD_OWED))
    if rule == "words" and params["relation"] != "at least":
        return max(1, params["n"] // _LIMIT_PER_WORD_OWED)
    return FEWEST_WORDS


def without_dictated(text: str, asked: Demands) -> str:
    for phrase in asked.phrases:
        text = text.replace(phrase, "\n")
    return text


def rival_language(words: list[str], expected: str) -> str | None:
    """The language that most of the words are in, if it isn't the expected one."""
    if len(words) <= TERSE_WORDS or expected == UNNAMED:
        return None
    return other_language(" ".join(words[:_WORDS_TO_TELL_LANGUAGE]), expected)


class AnswerContent:
    def __init__(self, prompt: Prompt, answer: Answer, asked: Demands, language: str) -> None:
        self.prompt, self.asked, self.language = prompt, asked, language
        self.vocabulary = vocabulary(language)
        self.whole = _JSON_ESCAPE.sub(_unescaped, answer.text).lower()
        undictated = without_dictated(self.whole, asked)
        self.text = _LABELS.sub(" § ", f"\n{undictated}\n")
        """Lower-cased, without what is dictated and without labels."""
        self.words = words_of(self.text)
        wants_a_label = prompt.asks_for_little or (asked.terse and len(answer.words) == 1)
        if wants_a_label and asked.keywords.issuperset(self.words):
            self.text, self.words = undictated, words_of(undictated)
        self.free = [word for word in self.words if word not in asked.keywords]
        """The words that no constraint dictates."""
        self.distinct = set(self.free)
        weighty = self.distinct - self.vocabulary.grammar - self.vocabulary.hollow - self.vocabulary.numerals
        self.meaningful = set(filter(_says_something, weighty))
        self.new = self.meaningful - prompt.words - asked.accented
        self.own = set(filter(self.vocabulary.is_real, self.new))
        """Real words of content that the prompt doesn't hold."""

    @cached_property
    def clauses(self) -> list[list[str]]:
        return list(map(words_of, _CLAUSE_EDGE.split(self.text)))

    @property
    def rightly_terse(self) -> bool:
        return len(self.words) <= TERSE_WORDS and (self.asked.terse or self.prompt.asks_for_little)

    @cached_property
    def reworks_the_prompt(self) -> bool:
        """The prompt gave a text to work on, so a near copy of that text is the answer."""
        return self._restores_accents() or self._edits_a_quotation()

    def _edits_a_quotation(self) -> bool:
        """Much of it follows a quoted passage, not word for word, and it leaves the instructions out."""
        prompt, pairs = self.prompt, set(pairwise(self.words))
        quoted = len(pairs & prompt.quoted_pairs)
        if quoted < max(3, len(pairs) / 5) or self.copies_the_opening:
            return False
        instructions = prompt.pairs - prompt.quoted_pairs
        padding = self.vocabulary.hollow | self.asked.keywords
        said, given = (
            " ".join(word for word in words if word not in padding) for words in (self.words, prompt.sequence)
        )
        return len(pairs & instructions) < len(instructions) / 3 and said not in given

    @property
    def copies_the_opening(self) -> bool:
        return " ".join(self.prompt.sequence[:4]) in " ".join(self.words)

    def _restores_accents(self) -> bool:
        restored = (self.distinct & self.asked.accented) - self.prompt.words
        return bool(restored) and len((self.distinct & self.prompt.words) - self.asked.accented) >= 2

    @cached_property
    def keeps_prompt_order(self) -> bool:
        """More of its neighbouring words are neighbours in the prompt than a shuffle would leave."""
        return sum(map(self.prompt.pairs.__contains__, pairwise(self.words))) >= 0.25 * len(self.words)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else "\n"


def _says_something(word: str) -> bool:
    """Not a letter or two, nor one letter over and over. In the scripts from Devanagari on, one sign may."""
    return (len(word) > 2 and bool(word.strip(word[0]))) or word > "\u0900"
