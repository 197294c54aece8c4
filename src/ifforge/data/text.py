"""The stored form of a task, and the words by which texts are compared."""

import re
import unicodedata

# Terminal colour codes, control characters, lone surrogates, soft hyphens and zero-width spaces.
# Joiners stay: emoji need them.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_INNER_SPACES = re.compile(r"(?<=\S)  +")
_BLANK_LINES = re.compile(r"\n\n\n+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"'”»)])\s+|\n")


def storable(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))).strip()


def normalise_task(text: str) -> str:
    """Evens out spacing, but for line breaks and indentation, which lists and code need."""
    text = _ODD_SPACE.sub(" ", storable(text))
    lines = (_INNER_SPACES.sub(" ", line.rstrip()) for line in text.split("\n"))
    return _BLANK_LINES.sub("\n\n", "\n".join(lines))


def bare_words(text: str) -> list[str]:
    """The words without case, accents or punctuation."""
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def rough_sentences(text: str) -> list[str]:
    """A cut too many does no harm to a comparison, so abbreviations get no care."""
    return _SENTENCE_BREAK.split(text)
