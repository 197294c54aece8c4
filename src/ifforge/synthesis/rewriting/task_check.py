"""Whether a rewrite still sets its task."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ifforge.constraints.wording.marks import fold_prompt, plain_typography
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.languages.words import bare_words, stem

LOSABLE_SHARE = 0.12
"""Of a task's content words. It rounds down, so a short task keeps them all."""
_NAME = re.compile(r"(?<=[\w,] )(?:[A-ZÀ-ÖØ-Þ]\w+|[A-Z](?![\w'’+#]))")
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
    if not _stands_unchanged(read_task.text, rewrite):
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


def _stands_unchanged(task: str, rewrite: PromptReading) -> bool:
    """Unlike "count to 10" in "count to 100", or in "never count to 10"."""
    found = re.search(_whole(task), rewrite.text)
    negations = {mark.end for mark in rewrite.marks if mark.kind == "negation"}
    return found is not None and len(rewrite.text[: found.start()].rstrip(" ")) not in negations


def _whole(piece: str, ending: str = "") -> str:
    """A pattern for it that no longer word or number matches."""
    before = r"(?<!\w)" if piece[:1].isalnum() else ""
    after = rf"{ending}(?!\w|(?<=\b\w)(?:\+\+|#)|(?<=\d)[.,]\d)" if piece[-1:].isalnum() else ""
    return before + re.escape(piece) + after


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
    elif data := [datum for datum in _data(task, read_task) if not re.search(_whole(datum, "s?"), text)]:
        yield f"it lacks {', '.join(data[:8])}"
    elif numbers := _numbers(read_task) - _numbers(rewrite):
        yield f"it lacks the number {min(numbers)}"
    elif figures := _lost_figures(read_task.text, rewrite.text):
        yield f"it lacks {'; '.join(figures[:8])}"
    elif changed := (_negated(read_task) ^ _negated(rewrite)) & read_task.all_stems & kept:
        yield f'it adds or drops a negation before "{min(changed)}"'
    elif pair := _swapped(read_task, rewrite):
        yield f'it swaps "{pair[0]}" and "{pair[1]}"'
    elif "?" in task and "?" not in rewrite.text and not rewrite.cues.hint["asking"].search(rewrite.text):
        yield "it no longer asks the question"


def _negated(reading: PromptReading) -> set[str]:
    """Also past a verb of asking, which a rewrite is free to replace: "do not compose a poem"."""
    asking = reading.cues.hint["asking"].fullmatch
    subjects = ([word for word in words if not asking(word)] for words in reading.after_negations())
    return reading.negated_stems | {stem(words[0]) for words in subjects if words}


def _swapped(task: PromptReading, rewrite: PromptReading) -> tuple[str, str] | None:
    """Two words that each follow what the other did: "from French to English". A list may be reordered."""
    given, now = _words_before(task.text), _words_before(rewrite.text)
    moved: dict[tuple[frozenset[str], frozenset[str]], str] = {}
    for word in given:
        lost, gained = frozenset(given[word] - now[word]), frozenset(now[word] - given[word])
        is_listed = any(map(task.cues.list_gap.fullmatch, lost | gained))
        if lost and gained and not is_listed and word not in task.cues.filler_words:
            if other := moved.get((gained, lost)):
                return other, word
            moved[lost, gained] = word
    return None


def _words_before(text: str) -> dict[str, set[str]]:
    """Empty text stands for the start and for a comma."""
    before = defaultdict(set)
    for clause in text.split(", "):
        for first, second in pairwise(["", *bare_words(clause, accents=True)]):
            before[second].add(first)
    return before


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
        if figure.isalnum():  # A whole number may be spelt out, but not become part of a decimal.
            decimal = rf"(?<!\d){figure}[.,]\d|\d[.,]{figure}(?!\d)"
            return not re.search(decimal, rewrite) or figure in _FIGURE.findall(rewrite)
        spaced = " ?".join(map(re.escape, re.findall(r"\w+|\S", figure)))
        return bool(re.search(rf"(?<!\d){spaced}(?!\d)", rewrite))

    return [figure for figure in _FIGURE.findall(task) if not figure.isalpha() and not is_kept(figure)]


def _numbers(asked: PromptReading) -> set[int]:
    spelled = (mark.name for mark in asked.marks if mark.kind == "number")
    return {asked.cues.value_of(name) for name in spelled if name not in asked.cues.articles}
