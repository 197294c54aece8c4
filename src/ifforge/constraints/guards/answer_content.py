"""An answer as the junk guard sees it: what is left once the text that the prompt dictates is set aside."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.prompt import Prompt
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.text import Answer, normalise
from ifforge.languages import languages
from ifforge.languages.guessing import UNNAMED
from ifforge.languages.identification import other_language
from ifforge.languages.words import letter_words

FEWEST_WORDS = 4
"""In an answer that no constraint keeps short."""

TERSE_WORDS = 3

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
_LIMIT_PER_WORD_OWED = 6


class Demands:
    """What a row's rules dictate or excuse. With `prose` the task wants some, so a bare value won't do."""

    def __init__(self, constraints: Sequence[Constraint], *, prose: bool = False) -> None:
        self.rules = rules = [constraint.rule for constraint in constraints]
        dictated = dict.fromkeys(normalise(text).strip().lower() for rule in rules for text in rule.dictated)
        self.keywords = {text.casefold() for text in dictated if text.isalpha()}
        phrases = (text for text in dictated if not text.isalpha() and letter_words(text))
        self.phrases = sorted(phrases, key=len, reverse=True)
        self.accented = {word.casefold() for rule in rules for word in rule.respelt}
        self.language = next(filter(None, (rule.answer_language for rule in rules)), None)
        owed = [rule.word_limit // _LIMIT_PER_WORD_OWED for rule in rules if rule.word_limit is not None]
        owed += [1 for rule in rules if rule.fixes_answer or (rule.allows_bare_value and not prose)]
        self.fewest_words = max(1, min([FEWEST_WORDS, *owed]))
        self.terse = self.fewest_words == 1

    def without_dictated(self, text: str) -> str:
        for phrase in self.phrases:
            text = text.replace(phrase, "\n")
        return text


def rival_language(words: list[str], expected: str) -> str | None:
    """The language that most of the words are in, if it isn't the expected one."""
    if len(words) <= TERSE_WORDS or expected == UNNAMED:
        return None
    return other_language(" ".join(words[:_WORDS_TO_TELL_LANGUAGE]), expected)


def is_major(code: str | None) -> bool:
    """The detector names some rare language for any noise, so only a well-known one counts as evidence."""
    return code is not None and (code in languages() or bool(vocabulary(code).dictionary))


class AnswerContent:
    def __init__(self, prompt: Prompt, answer: Answer, asked: Demands, language: str) -> None:
        self.prompt, self.asked, self.language = prompt, asked, language
        self.vocabulary = vocabulary(language)
        self.whole = _JSON_ESCAPE.sub(_unescaped, answer.text).lower()
        undictated = asked.without_dictated(self.whole)
        self.text = _LABELS.sub(" § ", f"\n{undictated}\n")
        """Lower-cased, without what is dictated and without labels."""
        self.words = letter_words(self.text)
        wants_a_label = prompt.asks_for_little or (asked.terse and len(answer.words) == 1)
        if wants_a_label and asked.keywords.issuperset(self.words):
            self.text, self.words = undictated, letter_words(undictated)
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
        return list(map(letter_words, _CLAUSE_EDGE.split(self.text)))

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
