"""Telling a benchmark prompt's task from the wording of its rules, which any prompt may share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from ifforge.constraints.language import languages
from ifforge.data.text import bare_words, rough_sentences
from ifforge.rows import EvalPrompt, Turn

_SUBJECT_SHARE = 0.3
"""A sentence belongs to the task when more than this share of its telling words aren't words of rules."""
_STEM_LETTERS = 6
_SHORTEST_TELLING_WORD = 3
_TASK_COPIES = ("prompt_to_repeat", "prefix")
_PLACEHOLDER = re.compile(r"\{\w+(?::\w+)?")


@dataclass(frozen=True)
class Passage:
    """One turn of a benchmark prompt. `is_task` and `piece_numbers` have an entry for each word."""

    benchmark: str
    key: str
    text: str
    words: list[str]
    is_task: list[bool]
    piece_numbers: list[int]
    """Where the word stands in `text.split()`."""

    def task_stretches(self) -> Iterator[tuple[int, int]]:
        start = 0
        for is_task, group in groupby(self.is_task):
            end = start + len(list(group))
            if is_task:
                yield start, end
            start = end

    def quote(self, positions: set[int]) -> str:
        """These words as the benchmark wrote them."""
        wanted = {self.piece_numbers[position] for position in positions}
        quoted = []
        for number, piece in enumerate(self.text.split()):
            if number in wanted:
                quoted.append(piece)
            elif min(wanted) < number < max(wanted):
                quoted.append("…" if bare_words(piece) else piece)
        return " ".join(piece for piece, _ in groupby(quoted))


def passages_of(prompts: Iterable[EvalPrompt]) -> list[Passage]:
    return [
        _passage(prompt, turn, opening=number == 0)
        for prompt in prompts
        for number, turn in enumerate(prompt.turns)
        if bare_words(turn.prompt)
    ]


def _passage(prompt: EvalPrompt, turn: Turn, opening: bool) -> Passage:
    parameters = {word for kwargs in turn.kwargs for word in _parameter_words(kwargs)}
    sentences = [words for words in map(bare_words, rough_sentences(turn.prompt)) if words]
    counts = [_subject_and_rule_words(words, parameters, prompt.language) for words in sentences]
    is_task = [subject > _SUBJECT_SHARE * (subject + rule) for subject, rule in counts]
    if opening:
        # A first turn has a task somewhere, even if it shares its sentence with a rule.
        is_task[max(range(len(counts)), key=lambda n: counts[n][0] / (sum(counts[n]) + 1))] = True
    return Passage(
        prompt.benchmark,
        prompt.key,
        turn.prompt,
        [word for words in sentences for word in words],
        [flag for flag, words in zip(is_task, sentences, strict=True) for _ in words],
        [number for number, piece in enumerate(turn.prompt.split()) for _ in bare_words(piece)],
    )


def _parameter_words(kwargs: dict[str, object]) -> list[str]:
    return bare_words(
        " ".join(text for name, value in kwargs.items() if name not in _TASK_COPIES for text in _texts(value))
    )


def _subject_and_rule_words(words: list[str], parameters: set[str], language: str) -> tuple[int, int]:
    stopwords, rule_stems = _vocabulary(language)
    telling = [word for word in words if len(word) >= _SHORTEST_TELLING_WORD and word not in stopwords]
    rule = sum(word.isdigit() or word in parameters or word[:_STEM_LETTERS] in rule_stems for word in telling)
    return len(telling) - rule, rule


@cache
def _vocabulary(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """A language's stop words, and the stems of the words that it states rules with."""
    if code not in languages():
        return frozenset(), frozenset()
    language = languages()[code]
    phrasings = _PLACEHOLDER.sub(" ", " ".join(_texts(language.wording)))
    return (
        frozenset(bare_words(" ".join(language.grammar.stopwords))),
        frozenset(word[:_STEM_LETTERS] for word in bare_words(phrasings)),
    )


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
