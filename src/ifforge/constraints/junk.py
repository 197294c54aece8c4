"""The junk guard: why an answer earns nothing, whatever constraints it satisfies."""

from collections.abc import Sequence

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.junk_kinds import KINDS
from ifforge.constraints.junk_reading import (
    MAJOR_LANGUAGES,
    TERSE_WORDS,
    Asked,
    Prompt,
    Reading,
    asked_by,
    read_prompt,
    rival_language,
    without_dictated,
)
from ifforge.constraints.junk_vocabulary import words_of
from ifforge.constraints.text import Answer, without_reasoning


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
    if truncated:
        return "cut_off"
    if not answer.text:
        # Only an open reasoning block swallows what is written after it.
        return "empty" if without_reasoning(f"{answer.raw}.") else "unclosed_reasoning"
    asked = asked_by(constraints)
    if _is_the_fixed_answer(answer, asked):
        return None
    read = read_prompt(prompt, task)
    language = language or _row_language(read, constraints)
    reading = Reading(read, answer, asked, asked.language or _language_owed(read, answer, language))
    return next((reason for reason, holds in KINDS.items() if holds(reading)), None)


def _is_the_fixed_answer(answer: Answer, asked: Asked) -> bool:
    """One of the options, with a few words around it at most."""
    if not (asked.fixed_answer and asked.fixed_answer.check(answer)):
        return False
    rest = words_of(without_dictated(answer.text.lower(), asked))
    few_words = len(set(rest)) == len(rest) <= TERSE_WORDS and all(len(word) > 1 for word in rest)
    return few_words or len(answer.words) == 1


def _row_language(prompt: Prompt, constraints: Sequence[Constraint]) -> str:
    """Ids without a prefix are English by default, so English gives way to the prompt's language."""
    return next((one.language for one in constraints if one.language != "en"), None) or prompt.language


def _language_owed(prompt: Prompt, answer: Answer, language: str) -> str:
    """A task may itself ask for another language, as a translation does."""
    if not prompt.names_a_language:
        return language
    rival = rival_language(words_of(answer.text.lower()), language)
    return rival if rival and rival in MAJOR_LANGUAGES else language
