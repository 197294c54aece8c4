"""The junk guard: why an answer earns nothing, whatever constraints it satisfies."""

from collections.abc import Sequence

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.answer_content import (
    AnswerContent,
    Demands,
    is_major,
    rival_language,
)
from ifforge.constraints.guards.junk_kinds import KINDS
from ifforge.constraints.guards.prompt import Prompt, read_prompt
from ifforge.constraints.text import Answer
from ifforge.languages.words import letter_words


def junk_reason(
    prompt: str,
    answer: Answer,
    constraints: Sequence[Constraint],
    *,
    task: str | None = None,
    language: str | None = None,
) -> str | None:
    """The name of the first kind of junk that the answer is, or None."""
    if not answer.text:
        return "unclosed_reasoning" if answer.unclosed else "empty"
    excused = excused_kinds(answer, constraints)
    if "any" in excused:
        return None
    # Ids without a prefix are English by default, so English gives way to the prompt's language.
    language = language or next((one.language for one in constraints if one.language != "en"), None)
    read = read_prompt(prompt, task, language or "en")
    asked = Demands(constraints, read)
    if _is_the_fixed_answer(answer, asked):
        return None
    if (plain := plain_text(answer.text, constraints)) != answer.text:
        answer = Answer(plain)
    language = asked.language or _language_owed(read, answer, language or read.language)
    content = AnswerContent(read, answer, asked, language)
    return next((kind.name for kind in KINDS if kind.name not in excused and kind.holds(content)), None)


def excused_kinds(answer: Answer, constraints: Sequence[Constraint]) -> set[str]:
    """The kinds of junk that the rules which it meets make it look like."""
    return {
        kind for one in constraints if one.rule.excuses and one.check(answer) for kind in one.rule.excuses
    }


def plain_text(text: str, constraints: Sequence[Constraint]) -> str:
    """An answer without the forms that its rules impose on every word."""
    for constraint in constraints:
        text = constraint.rule.plain(text)
    return text


def _is_the_fixed_answer(answer: Answer, asked: Demands) -> bool:
    """One of the options and nothing else. Any more is read as other answers are."""
    if not any(rule.fixes_answer and rule.check(answer) for rule in asked.rules):
        return False
    return len(answer.words) == 1 or not letter_words(asked.without_dictated(answer.text.lower()))


def _language_owed(prompt: Prompt, answer: Answer, language: str) -> str:
    """A task may itself ask for another language, as a translation does."""
    if not prompt.names_a_language:
        return language
    rival = rival_language(letter_words(answer.text), language)
    return rival if rival and is_major(rival) else language
