"""An answer as a reader sees it: normalised, without its reasoning, cut into words and lines."""

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import cached_property

import regex

from ifforge.constraints.reasoning import find_answer
from ifforge.languages import Language
from ifforge.languages.sentences import split_sentences
from ifforge.languages.words import LETTER_OR_DIGIT, split_words

QUOTE_MARKS = '"“”„«»'

_SPACES = "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_VARIANTS = {
    **dict.fromkeys("\xad\u200b\u2060\ufeff", ""),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys("’‘ʼ‛＇", "'"),
}
_PILED_ACCENTS = regex.compile(r"(\p{M}{30})\p{M}+")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
_WORD_CHARACTER = r"[\p{L}\p{N}\p{M}]"
_BARE = regex.compile(rf"(?s){_WORD_CHARACTER}(?:.*{_WORD_CHARACTER})?")
_SPACED = rf"[{_WORD_CHARACTER}&&[\0-\u2e7f]]"  # Later scripts don't set their words apart.
_INSIDE_WORD_OR_NUMBER = regex.compile(rf"(?V1)(?<={_SPACED}){_SPACED}|(?<=\d)[.,]\d|(?<=\d[.,])\d")


def normalise(text: str) -> str:
    """NFC, with one kind of line end, space and apostrophe."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    for variant, plain in _VARIANTS.items():  # Several times faster than a regular expression or translate.
        if variant in text:
            text = text.replace(variant, plain)
    if unicodedata.is_normalized("NFC", text):
        return text
    # Normalising sorts each run of accents in quadratic time, so absurd runs are cut first.
    return unicodedata.normalize("NFC", _PILED_ACCENTS.sub(r"\1", text))


def has_content(text: str) -> bool:
    return LETTER_OR_DIGIT.search(text) is not None


def count_words(text: str) -> int:
    return len(split_words(text))


def bare(word: str) -> str:
    """A word without the marks around it."""
    return word if word.isalnum() else "".join(_BARE.findall(word))


def fold(text: str) -> str:
    """Normalised text as phrases are compared: case-blind, and blind to how it is spaced."""
    text = " ".join(text.casefold().split())
    for mark in "?!;:":
        text = text.replace(" " + mark, mark)
    return text.replace("\u2010", "-").replace("\u2011", "-")


def count_whole(text: str, phrase: str) -> int:
    """How often the phrase stands in the text other than as a piece of a longer word or number."""
    count, start = 0, text.find(phrase)
    while start >= 0:
        end = start + len(phrase)
        whole = is_boundary(text, start) and is_boundary(text, end)
        count += whole
        start = text.find(phrase, max(end, start + 1) if whole else start + 1)
    return count


def is_boundary(text: str, index: int) -> bool:
    """Whether a cut at this index leaves every word and number whole."""
    return not _INSIDE_WORD_OR_NUMBER.match(text, index)


def excerpt(text: str, length: int = 60) -> str:
    """A short quotation for an explanation."""
    return f"“{text}”" if len(text) <= length else f"“{text[:length]}…”"


def leaves(value: object, without: Container[str] = ()) -> Iterator[object]:
    """The values of nested lists and mappings, in order, but for those under the given keys."""
    if isinstance(value, dict | list):
        for item in value if isinstance(value, list) else (value[key] for key in value if key not in without):
            yield from leaves(item, without)
    else:
        yield value


class Answer:
    """Views of one response. Each is computed once, however many rules ask for it."""

    def __init__(self, raw: str | None) -> None:
        self.raw = raw or ""
        found = find_answer(normalise(self.raw))
        self.unclosed = found.unclosed
        """Whether it stops inside a reasoning block, and so is no answer."""
        self.text = found.text.strip()
        self._sentences: dict[str, list[str]] = {}

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def words(self) -> list[str]:
        return split_words(self.text)

    @cached_property
    def unquoted(self) -> str:
        """The text inside its outer quotation marks, so that they hide no first or last line."""
        text = self.text
        quoted = len(text) > 1 and text[0] in QUOTE_MARKS and text[-1] in QUOTE_MARKS
        return text[1:-1].strip() if quoted else text

    @cached_property
    def lines(self) -> list[str]:
        """Stripped lines. Code is not Markdown, so each line of a code block is blank here."""
        lines, fenced, is_code = [], False, False
        for line in map(str.strip, self.unquoted.split("\n")):
            fence = line.startswith("```") and "`" not in line.lstrip("`")
            if fence:
                fenced = not fenced
                is_code = fenced and line.lstrip("`").lower() not in ("markdown", "md")
            lines.append("" if is_code or fence else line)
        return lines

    @cached_property
    def paragraphs(self) -> list[str]:
        return [block.strip() for block in _BLANK_LINE.split(self.text) if has_content(block)]

    def sentences_in(self, language: Language) -> list[str]:
        if language.code not in self._sentences:
            self._sentences[language.code] = split_sentences(self.unquoted, language.grammar)
        return self._sentences[language.code]

    def count(self, keyword: str) -> int:
        """Occurrences of a keyword: literal, whole and case-blind."""
        return count_whole(self.folded, fold(keyword))
