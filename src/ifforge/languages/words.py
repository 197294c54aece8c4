"""Cutting text into words: as rules count them, and as texts are compared."""

import re
import unicodedata
from collections.abc import Callable, Container
from functools import cache

LETTER = re.compile(r"[^\W\d_]")
LETTER_OR_DIGIT = re.compile(r"[^\W_]")
PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
"""A word that a prompt can quote as it is: letters, perhaps joined by apostrophes or hyphens."""

_INNER_WORD = re.compile(r"(?:(?<=[\w,] )|(?<=\b\w'))([^\W\d_]{4,18})(?![\w'@/-]|\.\w)")
_ACCENTS = re.compile("[\u0300-\u036f]")
# To `\w`, accents and the vowel signs of Indic scripts are no part of a word.
_MARKS = "".join(char for char in map(chr, range(0x300, 0x1000)) if unicodedata.category(char)[0] == "M")
# Scripts without spaces are cut into pieces of about a word.
_ALPHABETS = "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece\u1000-\u103f\u1780-\u17d3"  # Thai, Lao, Burmese, Khmer
_SIGNS = "\u3041-\u3096\u30a1-\u30fa\u3400-\u9fff"  # Kana and Han


@cache  # Compiling takes 10 ms, which most checks needn't pay.
def _pieces(*, digits: bool) -> re.Pattern[str]:
    separators = "" if digits else r"\d"
    letter = rf"[^\W_{separators}{_ALPHABETS}{_SIGNS}]"
    return re.compile(rf"{letter}++(?:[{_MARKS}]++{letter}*+)*+|[{_ALPHABETS}]{{1,4}}|[{_SIGNS}]")


def _cutter(fold: Callable[[str], str], *, digits: bool) -> Callable[[str], list[str]]:
    """What folds a text and cuts it into words. Western text fits in bytes, where one table does both."""
    kept = LETTER_OR_DIGIT if digits else LETTER

    def table(encoding: str, fold: Callable[[str], str]) -> bytes:
        """Zero marks a character that doesn't fold into one byte."""
        folded = map(fold, bytes(range(256)).decode(encoding, "replace"))
        blanked = (one if kept.search(one) else " " for one in folded)
        return b"".join(
            (one.encode(encoding, "ignore") if len(one) == 1 else b"") or b"\0" for one in blanked
        )

    folding, blanking = table("latin-1", fold), table("cp1252", str)

    def cut(text: str) -> list[str]:
        folded = text.encode("latin-1", "ignore").translate(folding)
        if len(folded) == len(text) and 0 not in folded:
            return folded.decode("latin-1").split()
        text = fold(text)
        try:
            return text.encode("cp1252").translate(blanking).decode("cp1252").split()
        except UnicodeEncodeError:
            return _pieces(digits=digits).findall(text)

    return cut


def split_words(text: str) -> list[str]:
    """The words that rules count: runs between spaces that hold a letter or digit, with their punctuation."""
    return [run for run in text.split() if run.isalnum() or LETTER_OR_DIGIT.search(run)]


def unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


_cut_bare = _cutter(lambda text: unaccented(text).casefold(), digits=True)
_cut_accented = _cutter(str.casefold, digits=True)
letter_words = _cutter(str.casefold, digits=False)
"""The bare words as a dictionary has them: with their accents, and without digits."""


def bare_words(text: str, *, accents: bool = False) -> list[str]:
    """The words by which texts are compared: case-folded, and cut at apostrophes, hyphens and all marks."""
    return _cut_accented(text) if accents else _cut_bare(text)


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each of the bare words starts and ends."""
    return [word.span() for word in _pieces(digits=True).finditer(text)]


def first_listed(text: str, listed: Container[str]) -> str | None:
    """The first of the text's letter words that is listed. An elided form is listed with its apostrophe."""
    text = text.casefold()
    forms = (
        form
        for at in _pieces(digits=False).finditer(text)
        for form in (at[0], text[at.start() : at.end() + 1])
    )
    return next((form for form in forms if form in listed), None)


def inner_words(text: str) -> list[str]:
    """Words fit to be keywords: four letters or more, opening no sentence, and in no compound or address."""
    return _INNER_WORD.findall(text)


def stem(word: str, *, letters: int = 5) -> str:
    """Enough of a bare word to know it again in another form."""
    return word if word.isdecimal() else (word.removesuffix("s").removesuffix("e") or word)[:letters]
