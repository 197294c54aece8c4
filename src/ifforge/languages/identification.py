"""Whether a text is plausibly in a language. Short texts get the benefit of the doubt."""

import re
from functools import lru_cache
from typing import NamedTuple

import pycld2
import regex

from ifforge.languages import Language, language_or_generic, languages
from ifforge.languages.codes import detector_code as detector_code
from ifforge.languages.codes import is_detectable
from ifforge.languages.words import LETTER, letter_words

_CLEAR_BYTES = 40
"""A shorter paragraph, such as a heading or a name, says too little to fail an answer."""
_SHORT_CHARACTERS = 120
_SURE_BYTES = 300
_CLEAR_SCORE = 700
_LEAST_SHARE = 50

_UNREADABLE = regex.compile(r"[^\P{C}\n]+")
_CODE_BLOCK = re.compile(r"```[^`]*+```")
_PARAGRAPH_END = re.compile(r"\n(?:[^\S\n]*+\n|(?<=[.!?]\n))")
"""A blank line, or a line that ends with its sentence."""


def plausibly_in(text: str, code: str) -> bool:
    return LETTER.search(text) is not None and other_language(text, code) is None


def other_language(text: str, code: str) -> str | None:
    """The language that the text, or a clear paragraph of it, is in instead of this one."""
    prose = _CODE_BLOCK.sub("", text)
    text = (prose if LETTER.search(prose) else text).lower()
    if code in languages() and not is_detectable(code):
        return _rival_by_words(text, code)
    code, confirmed = detector_code(code), False
    for paragraph in _PARAGRAPH_END.split(text):
        guess = _guess(paragraph, code)
        is_clear = guess.size >= _CLEAR_BYTES and not guess.mixed
        if is_clear and (rival := _rival(paragraph, code, guess, lead=2)):
            return rival
        confirmed = confirmed or guess.code == code
    if confirmed and len(text) >= _SHORT_CHARACTERS:
        return None
    guess = _guess(text, code)
    rival = _rival(text, code, guess, lead=0) or _rival_by_words(text, code)
    return rival or (None if guess.code else _rival_of_scrap(text, code))


class _Guess(NamedTuple):
    code: str | None
    size: int
    """The bytes of letters that were read."""
    score: float = 0
    mixed: bool = False
    """Whether the expected language has a part of the text, though not most of it."""


def _rival(text: str, code: str, guess: _Guess, lead: int) -> str | None:
    """The detector's guess, if it stands up to a count of common words and, on a short text, to a hint."""
    for language in languages().values():
        neighbours = language.grammar.neighbours
        is_close = neighbours and (code == language.code or code in neighbours)
        if is_close and guess.code in (None, language.code, *neighbours):
            return _rival_by_spelling(text, code, guess, language)
    if guess.code is None or guess.code == code:
        return None
    if (margin := _margin(letter_words(text), guess.code, code)) is not None:
        return guess.code if margin >= lead else None
    # A hint decides between close languages whatever the text, so a long one is judged without.
    is_sure = guess.size >= _SURE_BYTES or (guess.code in languages() and guess.size >= _SHORT_CHARACTERS)
    return guess.code if is_sure or _guess(text, code, hintLanguage=code).code not in (code, None) else None


def _rival_by_spelling(text: str, code: str, guess: _Guess, language: Language) -> str | None:
    """The detector often takes Danish for Norwegian. Words that they spell differently tell them apart."""
    words, grammar = set(letter_words(text)), language.grammar
    theirs = _count_spelled(words, grammar.neighbour_words, grammar.neighbour_letters)
    surplus = theirs - _count_spelled(words, grammar.telltale_words, grammar.telltale_letters)
    rival, lead = (grammar.neighbours[0], surplus) if code == language.code else (language.code, -surplus)
    return rival if lead > (guess.code == code) else None


def _count_spelled(words: set[str], listed: frozenset[str], letters: str) -> int:
    return len(words & listed | set(filter(re.compile(letters).search, words) if letters else ()))


def _rival_by_words(text: str, code: str) -> str | None:
    words = letter_words(text)
    if not (ours := language_or_generic(code).grammar.stopwords):
        return None
    beaten = sum(map(ours.__contains__, words)) + 1
    for other, language in languages().items():
        if sum(map(language.grammar.stopwords.__contains__, words)) > beaten:
            return other
    return None


def _rival_of_scrap(text: str, code: str) -> str | None:
    """A forced guess, for a text in which the detector found no language."""
    guess = _guess(text, code, hintLanguage=code, bestEffort=True)
    grammar = language_or_generic(code).grammar
    if guess.code is None or guess.code == code:
        return None
    if set(text).isdisjoint("".join(grammar.stopwords)):  # Not a letter in common.
        return guess.code
    if margin := _margin(letter_words(text), guess.code, code):
        return guess.code if margin > 0 else None
    is_clear = guess.score >= _CLEAR_SCORE and len(text.split()) > 2 and guess.code not in grammar.neighbours
    return guess.code if is_clear else None


def _margin(words: list[str], rival: str, code: str) -> int | None:
    """How many more of the rival's common words there are than of ours, if we know both languages."""
    theirs, ours = (language_or_generic(one).grammar.stopwords for one in (rival, code))
    if not (theirs and ours):
        return None
    return sum(map(theirs.__contains__, words)) - sum(map(ours.__contains__, words))


def detect(text: str, **options: object) -> tuple[int, list[tuple[str, int, float]]]:
    """CLD2's reading: the bytes of letters, and each language that it found with its share and score."""
    try:
        _, size, found = pycld2.detect(text, isPlainText=True, **options)
    except (pycld2.error, ValueError):  # It refuses control characters and lone surrogates.
        _, size, found = pycld2.detect(_UNREADABLE.sub(" ", text), isPlainText=True, **options)
    return size, [(code.partition("-")[0], share, score) for _, code, share, score in found if code != "un"]


@lru_cache(maxsize=16)  # A text is often its own one paragraph, and both rules and the guard ask.
def _guess(text: str, expected: str, **options: object) -> _Guess:
    """The expected language if it makes up enough of the text; else the likeliest other."""
    size, known = detect(text, **options)
    ours = sum(share for code, share, _ in known if code == expected)
    others = [
        _Guess(code, size, score, 2 * ours >= _LEAST_SHARE) for code, _, score in known if code != expected
    ]
    if others and ours < _LEAST_SHARE:
        return others[0]
    return _Guess(expected if known else None, size)
