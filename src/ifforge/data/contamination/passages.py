"""Telling a benchmark prompt's task from the wording of its rules, which any prompt may share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, compress, groupby, pairwise

from ifforge.data.text import bare_words, rough_sentences
from ifforge.languages import languages
from ifforge.rows import EvalPrompt, Turn

_SUBJECT_WORDS = 3
"""A sentence belongs to the task if it has this many words of its own subject, or more than of rules."""
_REFRAIN_USES, _REFRAIN_SHARE = 5, 0.02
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
    subject: set[str]
    """The words of the task that neither rules nor the benchmark's other prompts account for."""
    distinctive_sentences: list[range]
    first_sentence: range

    def is_touched_by(self, positions: set[int]) -> bool:
        """A task's sentence may hold a rule too, and to share only that part of it gives nothing away."""
        return not self.subject or any(self.words[position] in self.subject for position in positions)

    def task_stretches(self) -> Iterator[range]:
        start = 0
        for is_task, group in groupby(self.is_task):
            end = start + len(list(group))
            if is_task:
                yield range(start, end)
            start = end

    def run_together(self) -> "Passage":
        """As it reads once its punctuation is deleted: `l'eau` is then one word, not two."""
        groups = [list(group) for _, group in groupby(range(len(self.words)), self.piece_numbers.__getitem__)]
        words = ["".join(self.words[position] for position in group) for group in groups]
        moved = [number for number, group in enumerate(groups) for _ in group] + [len(groups)]
        return replace(
            self,
            words=words,
            is_task=[self.is_task[group[0]] for group in groups],
            piece_numbers=[self.piece_numbers[group[0]] for group in groups],
            subject={words[moved[old]] for old, word in enumerate(self.words) if word in self.subject},
            distinctive_sentences=[range(moved[s.start], moved[s.stop]) for s in self.distinctive_sentences],
            first_sentence=range(moved[self.first_sentence.stop]),
        )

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


def passages_of(prompts: list[EvalPrompt]) -> list[Passage]:
    refrains = _refrains(prompts)
    passages = [
        _passage(prompt, turn, refrains[prompt.benchmark], opening=number == 0)
        for prompt in prompts
        for number, turn in enumerate(prompt.turns)
        if bare_words(turn.prompt)
    ]
    return passages + [p.run_together() for p in passages if len(set(p.piece_numbers)) < len(p.words)]


def _refrains(prompts: list[EvalPrompt]) -> dict[str, set[str]]:
    """The words that each benchmark uses so often that they can't be what one prompt is about."""
    sizes, uses = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for prompt in prompts:
        sizes[prompt.benchmark] += 1
        uses[prompt.benchmark].update({word for turn in prompt.turns for word in bare_words(turn.prompt)})
    return {
        name: {
            word for word, count in uses[name].items() if count >= max(_REFRAIN_USES, _REFRAIN_SHARE * size)
        }
        for name, size in sizes.items()
    }


def _passage(prompt: EvalPrompt, turn: Turn, refrains: set[str], opening: bool) -> Passage:
    values = [value for kwargs in turn.kwargs for name, value in kwargs.items() if name not in _TASK_COPIES]
    parameters = set(bare_words(" ".join(_texts(values))))
    sentences = [words for words in map(bare_words, rough_sentences(turn.prompt)) if words]
    # Keywords are often taken from the task, so in the opening sentence they are no sign of a rule.
    telling = [
        _subject_and_rule_words(
            words, set() if opening and not number else parameters, refrains, prompt.language
        )
        for number, words in enumerate(sentences)
    ]
    is_task = [len(subject) > len(rule) or len(subject) >= _SUBJECT_WORDS for subject, rule in telling]
    subjects = [subject for subject, _ in telling]
    if opening:
        # A first turn has a task, most often at its start, even if it shares its sentence with a rule.
        is_task[0] |= bool(subjects[0]) or not telling[0][1]
        if len(subjects[0]) <= len(telling[0][1]):
            is_task[subjects.index(max(subjects, key=len))] = True
    spans = pairwise(accumulate(map(len, sentences), initial=0))
    return Passage(
        prompt.benchmark,
        prompt.key,
        turn.prompt,
        [word for words in sentences for word in words],
        [flag for flag, words in zip(is_task, sentences, strict=True) for _ in words],
        [number for number, piece in enumerate(turn.prompt.split()) for _ in bare_words(piece)],
        set().union(*compress(subjects, is_task)),
        [range(*span) for span, own in zip(spans, subjects, strict=True) if len(own) >= _SUBJECT_WORDS],
        range(len(sentences[0])),
    )


def _subject_and_rule_words(
    words: list[str], parameters: set[str], refrains: set[str], language: str
) -> tuple[set[str], set[str]]:
    stopwords, rule_stems = _vocabulary(language)
    telling = {
        word for word in words if len(word) >= _SHORTEST_TELLING_WORD and not word.isdigit()
    } - stopwords
    rule = {word for word in telling if word in parameters or word[:_STEM_LETTERS] in rule_stems}
    return telling - rule - refrains, rule


@cache
def _vocabulary(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """A language's stop words, and the stems of the words that it states rules with."""
    if code not in languages():
        return frozenset(), frozenset()
    language = languages()[code]
    parts = [part for name, part in language.wording.items() if name != "languages"]
    phrasings = _PLACEHOLDER.sub(" ", " ".join(_texts(parts)))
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
