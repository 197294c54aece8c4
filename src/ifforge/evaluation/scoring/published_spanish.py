"""Where M-IFEval's Spanish checker departs from IFEval's, as its recorded verdicts show."""

import re
from collections.abc import Callable
from typing import Any

from ifforge.constraints.rule import Rule
from ifforge.constraints.rules.divisions import ParagraphFirstWord
from ifforge.constraints.rules.edges import EndsWith
from ifforge.constraints.rules.length import Sentences
from ifforge.constraints.text import Answer
from ifforge.languages.words import letter_words

# It counts with a spaCy model, which takes no list number for a sentence, nor a line without a final mark.
_SENTENCE_END = re.compile(r"(?<![\d.!?])[.!?]++[\"»)*]*+(?=\s++\S)")


def _sentences(text: str, rule: Sentences) -> bool:
    return rule.bounds.allow(1 + len(_SENTENCE_END.findall(text)))


def _ending(text: str, rule: EndsWith) -> bool:
    return text.strip().strip('"').lower().removesuffix(".").endswith(rule.phrase.lower().removesuffix("."))


def _nth_opening(text: str, rule: ParagraphFirstWord) -> bool:
    paragraphs, opening = [part for part in text.split("\n\n") if part.strip()], letter_words(rule.word)
    is_there = rule.n in (None, len(paragraphs)) and 1 <= rule.nth <= len(paragraphs)
    return is_there and letter_words(paragraphs[rule.nth - 1])[: len(opening)] == opening


def _as_corrected(text: str, rule: Rule) -> bool:
    return rule.check(Answer(text))


SPANISH_CHECKERS: dict[str, Callable[[str, Any], bool]] = {
    "length_constraints:nth_paragraph_first_word": _nth_opening,
    "length_constraints:number_sentences": _sentences,
    "punctuation:exclamation_marks": _as_corrected,
    "punctuation:question_marks": _as_corrected,
    "special_character:dieresis": _as_corrected,
    "special_character:enie": _as_corrected,
    "special_character:tildes": _as_corrected,
    "startend:end_checker": _ending,
}
