"""Whether a rewrite still sets its task."""

import re
from collections.abc import Iterator

from ifforge.constraints.wording.marks import fold_prompt, plain_typography
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.languages.words import stem

LOSABLE_SHARE = 0.12
"""Of a task's content words. It rounds down, so a short task keeps them all."""
_NAME = re.compile(r"(?<=[\w,] )[A-ZÀ-ÖØ-Þ]\w+")
_FORMULA = re.compile(r"\S*\w[=+*/^_(<>]\w\S*")
_MARKUP = re.compile(r"</?\w+>|\b\w(?:\+\+|#)")
_OPERAND = r"(?:[-−$€£]?\d+(?:[.,:]\d+)*%?|[a-z](?!-[a-z]))(?!\w)"
_FIGURE = re.compile(rf"(?<!\w){_OPERAND}(?:(?: ?[-−+*×/÷^=<>≤≥≠]{{1,2}} ?|(?<=\d), (?=-?\d)){_OPERAND})*")
_INDENTED = re.compile(r"^(?:  |\t).*\S", re.MULTILINE)


def task_losses(
    candidate: str, task: str | None, rewrite: PromptReading, read_task: PromptReading
) -> Iterator[str]:
    if task is None:
        if rewrite.cues.hints and not rewrite.cues.hint["again"].search(rewrite.text):
            yield "it doesn't refer to the earlier answer"
        return
    if read_task.text not in rewrite.text:
        yield from _lost_content(rewrite, task, read_task)
    # A reading ignores spacing, which code can't spare, and case, which a task may ask about a quoted text.
    if lost := [line for line in _INDENTED.findall(task) if f"\n{line}" not in f"\n{candidate}"]:
        yield f'it changes the indented line "{lost[0].strip()[:80]}"'
    given, kept = plain_typography(task), plain_typography(candidate)
    for mark in read_task.marks:
        if mark.kind == "quote" and not read_task.text[mark.start].isalnum():
            spellings = re.findall(re.escape(mark.name), given, re.IGNORECASE)
            if (
                spellings
                and mark.name in fold_prompt(candidate)
                and not any(one in kept for one in spellings)
            ):
                yield f'it changes the case of "{spellings[0][:80]}"'


def _lost_content(rewrite: PromptReading, task: str, read_task: PromptReading) -> Iterator[str]:
    # A keyword is often drawn from the task, and its rule mustn't stand in for the task itself.
    rules_only = {
        mark for mark in rewrite.marks if mark.kind == "quote" and not rewrite.text[mark.start].isalnum()
    }
    text = rewrite.text
    for mark in rules_only:
        if not any(mark.name == other.name for other in read_task.marks if other.kind == "quote"):
            text = text.replace(rewrite.text[mark.start : mark.end], " ")
    kept = rewrite.stems(text)
    words = [
        word for word in read_task.words(read_task.text) if not rewrite.cues.hint["asking"].fullmatch(word)
    ]
    missing = list(dict.fromkeys(word for word in words if stem(word) not in kept and not word.isdecimal()))
    if not words or len(missing) > LOSABLE_SHARE * len(set(words)):
        yield f"it lacks {', '.join(missing[:8]) or 'the task'}"
    elif data := [datum for datum in _data(task, read_task) if datum not in text]:
        yield f"it lacks {', '.join(data[:8])}"
    elif numbers := _numbers(read_task) - _numbers(rewrite):
        yield f"it lacks the number {min(numbers)}"
    elif figures := _lost_figures(read_task.text, rewrite.text):
        yield f"it lacks {'; '.join(figures[:8])}"
    elif changed := (read_task.negated_stems ^ rewrite.negated_stems) & read_task.all_stems & kept:
        yield f'it adds or drops a negation before "{min(changed)}"'
    elif "?" in task and "?" not in rewrite.text and not rewrite.cues.hint["asking"].search(rewrite.text):
        yield "it no longer asks the question"


def _data(task: str, read_task: PromptReading) -> list[str]:
    """What no rewording may touch: names, formulas, tags and quoted text."""
    names = [fold_prompt(name) for name in _NAME.findall(task)]
    formulas = [word.strip(".,;:?!") for word in read_task.text.split() if _FORMULA.fullmatch(word[:80])]
    formulas += _MARKUP.findall(read_task.text)
    quotes = [mark.name for mark in read_task.marks if mark.kind == "quote"]
    return [*(name for name in names if name not in read_task.cues.filler_words), *formulas, *quotes]


def _lost_figures(task: str, rewrite: str) -> list[str]:
    """Signs, decimals, sums and series, whose digits alone don't say what they are. Spacing is free."""

    def is_kept(figure: str) -> bool:
        spaced = " ?".join(map(re.escape, re.findall(r"\w+|\S", figure)))
        return bool(re.search(rf"(?<!\d){spaced}(?!\d)", rewrite))

    return [figure for figure in _FIGURE.findall(task) if not figure.isalnum() and not is_kept(figure)]


def _numbers(asked: PromptReading) -> set[int]:
    spelled = (mark.name for mark in asked.marks if mark.kind == "number")
    return {asked.cues.value_of(name) for name in spelled if name not in asked.cues.articles}
