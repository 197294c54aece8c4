"""Cutting text into sentences."""

import re
from collections.abc import Iterator

from ifforge.languages.language import Grammar
from ifforge.languages.words import LETTER, LETTER_OR_DIGIT

LIST_MARKER = re.compile(r"(?:[-*+•]|\d{1,3}[.)])[ \t]++")

_HEADING = re.compile(r"#{1,6}\s|##.*##$|<<.*>>$|\*\*[^*.!?]++\*\*$")
_ENDING = re.compile(
    r"""([.!?…।؟](?<![.!?…।؟]{2})[.!?…।؟]*+)  # a whole run of marks
        (?:[\"'”“»«)\]*_]|[ ][»”](?=\s))*+    # and what closes with it
        (?=\s)
      | [。！？]++""",
    re.VERBOSE,
)
_NEXT_WORD = re.compile(r"[\W_]{0,12}+(\w{0,30})")
_DOTTED_LETTERS = re.compile(r"(?:[^\W\d_]\.-?)+[^\W\d_]")
_ORDINAL = re.compile(r"(?:.*-)?\d{1,3}")
_USUAL_ABBREVIATION = 6
_LONGEST_ABBREVIATION = 16


def split_sentences(text: str, grammar: Grammar | None) -> list[str]:
    """Sentences end at a closing mark, a blank line or a list item. Headings are not sentences."""
    pieces = (block[start:end].strip() for block in _blocks(text) for start, end in _spans(block, grammar))
    return [piece for piece in pieces if LETTER.search(piece)]


def sentence_pieces(text: str, grammar: Grammar | None = None) -> list[str]:
    """The text cut after each sentence and each line, with nothing left out: they join up to the text."""
    lines = text.splitlines(keepends=True)
    return [line[start:end] for line in lines for start, end in _spans(line, grammar) if start < end]


def _spans(block: str, grammar: Grammar | None) -> Iterator[tuple[int, int]]:
    start, last = 0, len(block.rstrip())
    for ending in _ENDING.finditer(block, 0, last):
        if _ends_sentence(block, start, ending, grammar):
            yield start, ending.end()
            start = ending.end()
    yield start, len(block)


def _blocks(text: str) -> Iterator[str]:
    """Stretches of running text. A line that ends in a comma, as a greeting does, runs on."""
    lines: list[str] = []
    for line in map(str.strip, text.split("\n")):
        marker = LIST_MARKER.match(line)
        is_break = not LETTER_OR_DIGIT.search(line) or _HEADING.match(line)
        if lines and (marker or (is_break and not lines[-1].endswith(","))):
            yield " ".join(lines)
            lines = []
        if not is_break:
            lines.append(line[marker.end() :] if marker else line)
    yield " ".join(lines)


def _ends_sentence(block: str, start: int, ending: re.Match[str], grammar: Grammar | None) -> bool:
    marks = ending[1]
    if marks is None:
        return True
    following = _NEXT_WORD.match(block, ending.end())
    next_word = following[1] if following else ""
    if marks != ".":
        # Neither “Stop!” she said, nor a trailing off... that goes on, has ended its sentence.
        may_go_on = ending[0] != marks or marks[-1] in ".…"
        return not (may_go_on and next_word[:1].islower())
    before = block[max(start, ending.start() - _LONGEST_ABBREVIATION) : ending.start()]
    earlier, _, word = before.rpartition(" ")
    word = word.lstrip("\"'“„«»([*_¿¡")
    if len(word) == 1 and grammar:  # Read z. B. as z.B., where the language lists that.
        listed = grammar.abbreviations | grammar.closing_abbreviations
        if f"{word}.{next_word}".lower() in listed:
            return False
        if earlier.endswith(".") and (joined := f"{earlier[-2:]}{word}".lower()) in listed:
            word = joined
    if word.isalpha() and len(word) <= _USUAL_ABBREVIATION and next_word.islower():
        opening = LETTER.search(block, start, start + _LONGEST_ABBREVIATION)
        if opening and opening[0].isupper():
            return False  # Where sentences open with capitals, this is an abbreviation, listed or not.
    return grammar is None or _stop_ends_sentence(earlier, word, next_word, grammar)


def _stop_ends_sentence(earlier: str, word: str, next_word: str, grammar: Grammar) -> bool:
    """Whether the full stop after this word closes a sentence, and not just an abbreviation."""
    lower = word.lower()
    if lower not in grammar.abbreviations:
        lower = lower.rpartition("'")[2] or lower  # l'art. 5
    if lower in grammar.abbreviations or word in grammar.abbreviations:
        return False
    if lower in grammar.number_abbreviations and next_word[:1].isdigit():
        return False
    is_initial = len(word) == 1 and word.isupper()
    if is_initial or (_DOTTED_LETTERS.fullmatch(lower) and lower not in grammar.closing_abbreviations):
        return _opens_sentence(next_word, grammar, names_follow=True)
    if grammar.dotted_ordinals and _ORDINAL.fullmatch(word):
        # 2. Verdenskrig is a name, but after an abbreviation (kl. 10) the number is no ordinal.
        return _opens_sentence(next_word, grammar, names_follow=not earlier.endswith("."))
    if lower in grammar.closing_abbreviations:
        return _opens_sentence(next_word, grammar, names_follow=False)
    return True


def _opens_sentence(word: str, grammar: Grammar, *, names_follow: bool) -> bool:
    """A capital opens a sentence. Where a name may follow (J. Smith), only a common word does."""
    if not word[:1].isupper() or word.lower() in grammar.names_of_times:
        return False
    return not names_follow or (word.lower() in grammar.stopwords and (len(word) > 1 or word == "I"))
