"""Recognising a rule by its phrasings alone: a plugin's, a judged one, or any in a language without cues."""

import re

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.wording.marked_text import NUMERALS, Sentence
from ifforge.constraints.wording.marks import blanked, fold_prompt
from ifforge.constraints.wording.prompt_reading import PromptReading

WORDS_KEPT = 0.65
"""Without cues there is no telling which word is the relation or the negation, so all must be kept."""


def resembles(asked: PromptReading, phrasing: PromptReading, constraint: Constraint) -> bool:
    """Whether some stretch has the phrasing's values, amounts and polarity, and most of its words."""
    values = [re.compile(rf"(?<!\w){re.escape(value)}(?!\w)") for value in _values(phrasing, constraint)]
    amounts = {quantity.bounds for quantity in phrasing.quantities if not quantity.article}
    rewordable = (mark for mark in phrasing.marks if mark.kind in ("relation", "negation", "ban", *NUMERALS))
    words = phrasing.stems(blanked(phrasing.text, rewordable))
    needed = max(len(words) * (WORDS_KEPT if asked.cues.things else 1), 1)
    for index in range(len(asked.sentences)):
        stretch = asked.sentences[index : index + max(len(phrasing.sentences), 1)]
        text = asked.text[stretch[0].start : stretch[-1].end]
        if (
            len(words & asked.stems(text)) >= needed
            and all(value.search(text) for value in values)
            and amounts <= {one.bounds for sentence in stretch for one in asked.quantities_in(sentence)}
            and (_negates(stretch) if _negates(phrasing.sentences) else not _turned(asked, stretch, words))
        ):
            return True
    return False


def _values(phrasing: PromptReading, constraint: Constraint) -> set[str]:
    quoted = {mark.name for mark in phrasing.marks if mark.kind == "quote"}
    given = [value for name, value in constraint.params.items() if name not in ("relation", "requirement")]
    items = (item for value in given for item in (value if isinstance(value, tuple | list) else [value]))
    return quoted | {
        fold_prompt(item) for item in items if isinstance(item, str) and fold_prompt(item) in phrasing.text
    }


def _negates(sentences: list[Sentence]) -> bool:
    return any(mark.kind in ("negation", "ban") for sentence in sentences for mark in sentence.marks)


def _turned(asked: PromptReading, stretch: list[Sentence], words: set[str]) -> bool:
    """Whether a negation bears on one of the phrasing's own words."""
    denied = (mark for sentence in stretch for mark in sentence.marks if not asked.asked(mark))
    negated = asked.negated_stems.union(*(asked.stems(asked.text[mark.start : mark.end]) for mark in denied))
    return _negates(stretch) and bool(words & negated)
