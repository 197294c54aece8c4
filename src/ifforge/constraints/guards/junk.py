"""The junk guard: why an answer earns nothing, whatever constraints it satisfies."""

from collections.abc import Sequence

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.answer_content import (
    TERSE_WORDS,
    AnswerContent,
    Demands,
    is_major,
    rival_language,
)
from ifforge.constraints.guards.junk_kinds import KINDS
from ifforge.constraints.guards.prompt import Prompt, read_prompt
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.text import Answer
from ifforge.languages.words import letter_words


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
        return "unclosed_reasoning" if answer.unclosed else "empty"
    # Ids without a prefix are English by default, so English gives way to the prompt's language.
    language = language or next((one.language for one in constraints if one.language != "en"), None)
    read = read_prompt(prompt, task, language or "en")
    asked = Demands(constraints, prose=read.asks_for_prose)
    if _is_the_fixed_answer(answer, asked) or _is_a_choice(answer, read):
        return None
    language = language or read.language
    reading = AnswerContent(read, answer, asked, asked.language or _language_owed(read, answer, language))
    return next((reason for reason, holds in KINDS.items() if holds(reading)), None)


def _is_the_fixed_answer(answer: Answer, asked: Demands) -> bool:
    """One of the options and nothing else. Any more is read as other answers are."""
    if not any(rule.fixes_answer and rule.check(answer) for rule in asked.rules):
        return False
    return len(answer.words) == 1 or not letter_words(asked.without_dictated(answer.text.lower()))


def _is_a_choice(answer: Answer, prompt: Prompt) -> bool:
    """To a closed question: a number, a yes or no, or a label that the prompt offers."""
    if not prompt.asks_for_a_choice:
        return False
    known, words = vocabulary(prompt.language), letter_words(answer.text)
    offered = all(word in prompt.words or word in known.verdicts or word in known.numerals for word in words)
    if not offered or not len(set(words)) == len(words) <= TERSE_WORDS:
        return False
    if len(words) == 1 and words[0] in known.verdicts | known.numerals:
        return True
    return any(map(str.isdigit, answer.text)) or bool(set(words) - known.grammar - known.hollow)


def _language_owed(prompt: Prompt, answer: Answer, language: str) -> str:
    """A task may itself ask for another language, as a translation does."""
    if not prompt.names_a_language:
        return language
    rival = rival_language(letter_words(answer.text), language)
    return rival if rival and is_major(rival) else language
