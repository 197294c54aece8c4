"""Finding the cues in a prompt: quoted values first, so that nothing inside them is read as a cue."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ifforge.constraints.text import normalise

if TYPE_CHECKING:  # Rules import this module, and `verify` must not load pydantic.
    from ifforge.constraints.wording.cues import Cues

_FOLDED = str.maketrans(dict.fromkeys("“”„‟", '"') | dict.fromkeys("‘’", "'"))
_QUOTED = re.compile(
    r"""(?<!\w)"(?=\S)([^"\n]{1,400})"(?!\w)"""
    r"|«([^«»\n]{1,400})»|»([^«»\n]{1,400})«"
    r"|(?<![\w'])'(?=\S)((?:[^'\n]|(?<=\w)'(?=\w)){1,200}?)'(?!\w)"
    r"|(?<!`)`([^`\n]{1,100})`(?!`)"
)
_OPENS = re.compile(r"""(?:["'`]|[«»] ?)$""")
# A section marker is shown with its number, and American usage puts a comma or full stop inside the quotes.
_CLOSES = re.compile(r"""(?: (?:x|n|\d+))?[.,]?(?:["'`](?!\w)| ?[«»])""")
_NUMBER_SLOT, _FIRST_NUMBER = re.compile(r" x(?!\w)"), re.compile(r" 1(?!\w)")
_DIVIDER_OR_MARKER = re.compile(r"[\W_]{2,}|(?:\w\.-?)+\w\.?")
_LAYOUT = re.compile(
    r"(?P<blank>^[ \t]*\d{1,2}[.)](?= )|(?<=\s)\d\)(?= [^\W\d])|(?:(?<=\()|(?<=; ))\d\.(?= )"
    r"|\(\d{1,2}\)|https?://\S+|(?<!\w)p\.(?:p\.)?-?s\.)"
    r"|(?P<title_marks><<[^<>\n]{0,80}>>|##[^#\n]{1,80}##)",
    re.MULTILINE,
)
_STOP = re.compile(r"[.!?;](?=\s|$)|(?<![:\n])(?<!: )\n")
_LOOK_BACK = 40


class Mark(NamedTuple):
    start: int
    end: int
    kind: str
    """quote, thing, number, repetition, ordinal, relation, negation, ban or stop."""
    name: str
    """A quote's content, the name of a thing or relation, or a number as it was written."""


def plain_typography(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", normalise(text).translate(_FOLDED)).strip()


def fold_prompt(text: str) -> str:
    """The form in which prompts and values are compared."""
    return plain_typography(text).replace("İ", "i").lower()


def find_marks(text: str, values: Iterable[str], cues: "Cues") -> list[Mark]:
    """The cues of a folded text, in order. Each of `values` counts as a quote wherever it is named."""
    marks = _quotes(text, values, cues)
    text = blanked(text, marks)
    layout = [Mark(*found.span(), "thing", found.lastgroup or "") for found in _LAYOUT.finditer(text)]
    text = blanked(text, layout)
    words = list(_word_marks(text, cues))
    stops = [Mark(*found.span(), "stop", "") for found in _STOP.finditer(blanked(text, words))]
    marks += layout + words + stops
    return sorted(mark for mark in marks if mark.kind != "ignored" and mark[2:] != ("thing", "blank"))


def _word_marks(text: str, cues: "Cues") -> Iterator[Mark]:
    for found in cues.scanner.finditer(text):
        kind, name, _ = cues.kinds[(found.lastindex or 1) - 1]
        yield Mark(*found.span(), kind, name or found[0])


def blanked(text: str, marks: Iterable[Mark]) -> str:
    pieces, done = [], 0
    for mark in marks:
        pieces += [text[done : mark.start], "\0" * (mark.end - mark.start)]
        done = mark.end
    return "".join(pieces) + text[done:]


def _quotes(text: str, values: Iterable[str], cues: "Cues") -> list[Mark]:
    places = sorted((place for value in set(values) if value for place in _places(text, value)), key=_longest)
    quotes: list[Mark] = []
    for place in places:
        opens = _OPENS.search(text, max(place.start - 2, 0), place.start)
        closes = _CLOSES.match(text, place.end)
        if opens and closes and (not quotes or quotes[-1].end <= opens.start()):
            quotes.append(Mark(opens.start(), closes.end(), "quote", place.name))
    for found in _QUOTED.finditer(blanked(text, quotes)):
        if "\0" not in found[0]:
            quotes.append(Mark(*found.span(), "quote", found[found.lastindex or 0].strip()))
    return _with_unquoted(text, sorted(quotes), places, cues)


def _with_unquoted(text: str, quotes: list[Mark], places: list[Mark], cues: "Cues") -> list[Mark]:
    """Adds the values that are named without quotation marks: "avoid the words cat, dog and bird"."""
    named: list[Mark] = []
    numbered = _NUMBER_SLOT if _NUMBER_SLOT.search(text) else _FIRST_NUMBER
    for mark in sorted(quotes + places, key=_longest):
        after = named[-1].end if named else 0
        if mark.start < after or (mark.kind != "quote" and cues.determiner.match(text, mark.start)):
            continue
        near = max(after, mark.start - _LOOK_BACK)
        listed = named and near == after < mark.start - 1 and cues.list_gap.fullmatch(text, after, mark.start)
        introduced = cues.names_next.search(text, near, mark.start) or numbered.match(text, mark.end)
        if mark.kind == "quote" or listed or introduced or _names_itself(text, mark):
            named.append(mark._replace(kind="quote"))
    return named


def _names_itself(text: str, mark: Mark) -> bool:
    """A divider such as *** or a marker such as P.S., which is no part of ordinary prose."""
    return bool(_DIVIDER_OR_MARKER.fullmatch(mark.name)) and text[mark.start - 1 : mark.start] != "."


def _longest(mark: Mark) -> tuple[int, int]:
    return mark.start, -mark.end


def _places(text: str, value: str) -> Iterator[Mark]:
    """Where the value stands whole: not inside a longer word, nor a longer run of its own symbol."""
    start = text.find(value)
    while start >= 0:
        end = start + len(value)
        if not (_joins(text[start - 1 : start], value[0]) or _joins(text[end : end + 1], value[-1])):
            yield Mark(start, end, "place", value)
        start = text.find(value, end)


def _joins(neighbour: str, edge: str) -> bool:
    return neighbour.isalnum() if edge.isalnum() else neighbour == edge and edge not in ".\"'«»"
