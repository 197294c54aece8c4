"""The junk guard: why an answer earns nothing, whatever constraints it satisfies."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.junk_reading import Asked, Prompt, Reading, asked_by, read_prompt
from ifforge.constraints.junk_vocabulary import guarded_languages, vocabulary, words_of
from ifforge.constraints.language_id import plausibly_in
from ifforge.constraints.text import Answer, without_reasoning

_LONGEST_FIXED_ANSWER = 6
_CLAUSE_EDGE = re.compile(r"[.,;:!?\n|()\"#§/={}]")
_CODE = re.compile(r"```(?!json).*?(?:```|\Z)", re.DOTALL)
_NUMBER = re.compile(r"\d+")


def junk_reason(
    prompt: str,
    answer: Answer,
    constraints: Sequence[Constraint],
    *,
    task: str | None = None,
    language: str | None = None,
    truncated: bool = False,
) -> str | None:
    """The name of the first kind of junk that the answer is, or None."""
    if not answer.text:
        # Only an open reasoning block swallows what is written after it.
        return "empty" if without_reasoning(f"{answer.raw}.") else "unclosed_reasoning"
    if truncated:
        return "cut_off"
    asked = asked_by(constraints)
    if asked.fixed_answer and len(answer.words) <= _LONGEST_FIXED_ANSWER and asked.fixed_answer.check(answer):
        return None
    read = read_prompt(prompt, task)
    language = asked.language or language or _row_language(read, constraints)
    return _first_fault(read, answer, asked, language)


def _row_language(prompt: Prompt, constraints: Sequence[Constraint]) -> str:
    """English is also what ids without a prefix default to, so there the prompt has the last word."""
    stated = constraints[0].language if constraints else "en"
    if stated != "en" or 5 * len(prompt.words & vocabulary("en").grammar) > len(prompt.words):
        return stated
    return _likeliest_language(prompt.words, "en")


def _likeliest_language(words: frozenset[str] | set[str], default: str) -> str:
    return max((default, *guarded_languages()), key=lambda code: len(words & vocabulary(code).grammar))


def _first_fault(prompt: Prompt, answer: Answer, asked: Asked, language: str) -> str | None:
    reading = Reading(prompt, answer, asked, language)
    return next((reason for reason, holds in _FAULTS.items() if holds(reading)), None)


def _no_words(reading: Reading) -> bool:
    return not reading.words and not (reading.asked.terse and _has_new_number(reading))


def _has_new_number(reading: Reading) -> bool:
    return not set(_NUMBER.findall(reading.text)) <= set(_NUMBER.findall(reading.prompt.text))


def _stuffed(reading: Reading) -> bool:
    words, keywords = reading.words, reading.asked.keywords
    dictated = len(words) - len(reading.free)
    if dictated < 3:
        return False
    in_a_row = sum(first in keywords and second in keywords for first, second in pairwise(words))
    return dictated > len(reading.free) or in_a_row >= max(3, len(reading.own) / 2)


def _looping(reading: Reading) -> bool:
    words = reading.free
    if len(words) < 4:
        return False
    if len(reading.distinct) < min(2.5 * sqrt(len(words)), 0.51 * len(words)):
        return True
    triples = len(set(zip(words, words[1:], words[2:], strict=False)))
    return triples < 0.45 * len(words)


def _borrowed(reading: Reading) -> bool:
    """Nearly all that it says is in the prompt's words."""
    if "accents" in reading.asked.rules or len(reading.free) <= 3:
        return False
    borrowed = len(reading.meaningful) - len(reading.new)
    return borrowed > 0 and borrowed > 3 * len(reading.own) and len(reading.own) < 12


def _echo(reading: Reading) -> bool:
    if not _borrowed(reading):
        return False
    return 2 * sum(pair in reading.prompt.pairs for pair in pairwise(reading.words)) >= len(reading.words)


def _made_up(reading: Reading) -> bool:
    unreal = len(reading.new) - len(reading.own)
    return unreal >= 2 and unreal > 1.5 * len(reading.own)


def _wrong_language(reading: Reading) -> bool:
    words = words_of(_CODE.sub(" ", reading.text)) if "```" in reading.text else reading.free
    return len(words) > 3 and not plausibly_in(" ".join(words[:400]), reading.language)


def _word_salad(reading: Reading) -> bool:
    """Long clauses without the small words of grammar, or with those in impossible places."""
    known = reading.vocabulary
    if not known.grammar:
        return False
    clauses = [words_of(clause) for clause in _CLAUSE_EDGE.split(reading.text)]
    prose = [word for clause in clauses if len(clause) >= 4 for word in clause]
    if len(prose) >= max(10, len(reading.words) / 2) and sum(
        word in known.grammar for word in prose
    ) < 0.06 * len(prose):
        return True
    followers = [word for clause in clauses for before, word in pairwise(clause) if before in known.articles]
    broken = sum(word in known.never_after_article for word in followers)
    return broken >= max(2, 0.2 * len(followers))


def _too_short(reading: Reading) -> bool:
    return 0 < len(reading.words) < reading.asked.fewest_words


def _no_content(reading: Reading) -> bool:
    if "accents" in reading.asked.rules:
        return not reading.meaningful
    if reading.asked.terse and len(reading.words) <= 3:
        says = reading.meaningful or reading.distinct & reading.vocabulary.verdicts
        return not (says or _has_new_number(reading))
    owed = min(1 + len(reading.free) // 12, 8)
    return len(reading.own) + _has_new_number(reading) < owed


def _empty_marker(reading: Reading) -> bool:
    return False


_FAULTS: dict[str, Callable[[Reading], bool]] = {
    "no_words": _no_words,
    "too_short": _too_short,
    "stuffed": _stuffed,
    "looping": _looping,
    "made_up_words": _made_up,
    "echo": _echo,
    "prompt_words": _borrowed,
    "wrong_language": _wrong_language,
    "no_content": _no_content,
    "word_salad": _word_salad,
}
