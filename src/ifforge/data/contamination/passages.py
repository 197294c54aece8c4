"""Telling a benchmark prompt's task from the wording of its rules, which any prompt may share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from ifforge.constraints.catalog import task_copy_kwargs
from ifforge.constraints.text import leaves
from ifforge.languages import language_or_generic
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import bare_words, stem
from ifforge.rows import EvalPrompt, Turn

_SUBJECT_WORDS = 3
"""A sentence belongs to the task if it has this many words of its own subject, or more than of rules."""
_REFRAIN_USES, _REFRAIN_SHARE = 5, 0.02
_STEM_LETTERS = 6
_SHORTEST_TELLING_WORD = 3
_AFTER_PAUSE = re.compile(r"(?<=[:;,] )")
_LONG_CLAUSE = 8
_MARK = re.compile(r"[\W_]")
_PLACEHOLDER = re.compile(r"\{\w+(?::\w+)?")

Words = tuple[str, ...]
Value = TypeVar("Value")


@dataclass(eq=False)
class Sentence:
    """Or the part of one that is, or isn't, frame: wording that the benchmark puts around many tasks."""

    text: str
    is_frame: bool
    is_task: bool = False
    subject: Set[str] = frozenset()
    """The words that neither rules nor the benchmark's other prompts account for."""


class Word(NamedTuple):
    bare: str
    piece: int
    """Where it stands in the turn's `text.split()`."""
    sentence: Sentence
    is_subject: bool


class Passage:
    """One turn of a benchmark prompt."""

    def __init__(self, prompt: EvalPrompt, text: str, words: list[Word], as_written: bool = True) -> None:
        self.prompt, self.text, self.words, self.as_written = prompt, text, words, as_written
        self.task = {at for at, word in enumerate(words) if word.sentence.is_task}
        self.own = {at for at, word in enumerate(words) if not word.sentence.is_frame}
        self.subject = {at for at, word in enumerate(words) if word.is_subject}
        sentences = _spans(word.sentence for word in words)
        self.distinctive = [span for sentence, span in sentences if len(sentence.subject) >= _SUBJECT_WORDS]
        self.stretches = [
            span for is_task, span in _spans(word.sentence.is_task for word in words) if is_task
        ]
        self.opening = [span for sentence, span in sentences if not sentence.is_frame][:1]

    def quote(self, positions: set[int]) -> str:
        """These words as the benchmark wrote them."""
        wanted = {self.words[position].piece for position in positions}
        pieces = list(enumerate(self.text.split()))[min(wanted) : max(wanted) + 1]
        quoted = (piece if at in wanted or not bare_words(piece) else "…" for at, piece in pieces)
        return " ".join("…" if piece == "…" else " ".join(run) for piece, run in groupby(quoted))


def passages_of(prompts: Iterable[EvalPrompt]) -> Iterator[Passage]:
    for _, group in groupby(prompts, lambda prompt: prompt.benchmark):
        benchmark = list(group)
        refrains, frames = _refrains(benchmark), _frames(benchmark)
        for prompt in benchmark:
            for turn in prompt.turns:
                sentences = list(_sentences(turn.prompt, frames))
                _find_task([s for s in sentences if not s.is_frame], prompt, turn, refrains)
                if words := _words(turn.prompt, sentences):
                    yield Passage(prompt, turn.prompt, words)
                if (joined := list(_run_together(turn.prompt, words))) != words:
                    yield Passage(prompt, turn.prompt, joined, as_written=False)


def _words(text: str, sentences: list[Sentence]) -> list[Word]:
    subject = {word for sentence in sentences if sentence.is_task for word in sentence.subject}
    pieces = (number for number, piece in enumerate(text.split()) for _ in bare_words(piece))
    return [Word(word, next(pieces), s, word in subject) for s in sentences for word in bare_words(s.text)]


def _run_together(text: str, words: list[Word]) -> Iterator[Word]:
    """As they read once the punctuation is deleted: `l'eau` is then one word, not two."""
    pieces = text.split()
    for piece, group in groupby(words, lambda word: word.piece):
        _, _, sentences, subjects = zip(*group, strict=True)
        for bare in bare_words(_MARK.sub("", pieces[piece])):
            yield Word(bare, piece, sentences[0], any(subjects))


def _spans(values: Iterable[Value]) -> list[tuple[Value, range]]:
    runs = [(value, [at for at, _ in run]) for value, run in groupby(enumerate(values), itemgetter(1))]
    return [(value, range(run[0], run[-1] + 1)) for value, run in runs]


def _sentences(text: str, frames: set[Words]) -> Iterator[Sentence]:
    for sentence in sentence_pieces(text):
        clauses = (clause for clause in _clauses(sentence) if clause[1])
        for is_frame, group in groupby(clauses, lambda clause: clause[1] in frames):
            yield Sentence("".join(clause for clause, _ in group), is_frame)


def _frames(benchmark: list[EvalPrompt]) -> set[Words]:
    """The clauses that many prompts have beside tasks of their own: a preamble, say."""
    turns = [(p, t, {words for _, words in _clauses(t.prompt) if words}) for p in benchmark for t in p.turns]
    uses = Counter(clause for _, _, clauses in turns for clause in clauses)
    many, beside_a_task = min(_REFRAIN_USES, max(2, len(benchmark) / 2)), Counter[Words]()
    for prompt, turn, clauses in turns:
        parameters = _parameters(turn)
        tasks = [
            c for c in clauses if _is_task(*_subject_and_rule_words(c, parameters, set(), prompt.language))
        ]
        # A rule that recurs is left to `_passage`, unless most prompts have it.
        shared = [c for c in clauses if uses[c] >= many and (c in tasks or 2 * uses[c] > len(benchmark))]
        beside_a_task.update(clause for clause in shared if any(uses[task] < uses[clause] for task in tasks))
    return {clause for clause, count in beside_a_task.items() if 2 * count > uses[clause]}


def _clauses(text: str) -> list[tuple[str, Words]]:
    """Sentences, cut again after a colon, and at the commas after their first few words."""
    clauses = []
    for sentence in sentence_pieces(text):
        clauses.append("")
        length = 0
        for piece in _AFTER_PAUSE.split(sentence):
            clauses[-1] += piece
            length += len(piece.split())
            if piece.endswith(": ") or length >= _LONG_CLAUSE:
                clauses.append("")
    return [(clause, tuple(bare_words(clause))) for clause in clauses]


_task_copies = cache(task_copy_kwargs)


def _parameters(turn: Turn) -> set[str]:
    values = [value for kwargs in turn.kwargs for name, value in kwargs.items() if name not in _task_copies()]
    return set(bare_words(_text_in(values)))


def _is_task(subject: Set[str], rule: set[str]) -> bool:
    return len(subject) > len(rule) or len(subject) >= _SUBJECT_WORDS


def _refrains(benchmark: list[EvalPrompt]) -> set[str]:
    """The words that it uses so often that they can't be what one prompt is about."""
    texts = (" ".join(turn.prompt for turn in prompt.turns) for prompt in benchmark)
    uses = Counter(word for text in texts for word in set(bare_words(text)))
    return {
        word for word, count in uses.items() if count >= max(_REFRAIN_USES, _REFRAIN_SHARE * len(benchmark))
    }


def _find_task(sentences: list[Sentence], prompt: EvalPrompt, turn: Turn, refrains: set[str]) -> None:
    parameters, opening = _parameters(turn), turn is prompt.turns[0]
    for sentence in reversed(sentences):
        # Keywords are often taken from the task, so in the opening sentence they are no sign of a rule.
        first = opening and sentence is sentences[0]
        words, keywords = bare_words(sentence.text), set() if first else parameters
        sentence.subject, rule = _subject_and_rule_words(words, keywords, refrains, prompt.language)
        sentence.is_task = _is_task(sentence.subject, rule) or (first and bool(sentence.subject or not rule))
        # A first turn has a task, most often at its start, even if it shares its sentence with a rule.
        if first and len(sentence.subject) <= len(rule):
            max(sentences, key=lambda other: len(other.subject)).is_task = True


def _subject_and_rule_words(
    words: Iterable[str], parameters: set[str], refrains: set[str], language: str
) -> tuple[set[str], set[str]]:
    stopwords, rule_stems = _vocabulary(language)
    telling = {
        word for word in words if len(word) >= _SHORTEST_TELLING_WORD and not word.isdigit()
    } - stopwords
    rule = {word for word in telling if word in parameters or stem(word, letters=_STEM_LETTERS) in rule_stems}
    return telling - rule - refrains, rule


@cache
def _vocabulary(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """A language's stop words, and the stems of the words that it states rules with."""
    language = language_or_generic(code)
    worded: dict[str, object] = language.read("phrasings.yaml", optional=True)
    parts = [part for name, part in worded.items() if name != "languages"]
    phrasings = _PLACEHOLDER.sub(" ", _text_in(parts))
    return (
        frozenset(bare_words(" ".join(language.grammar.stopwords))),
        frozenset(stem(word, letters=_STEM_LETTERS) for word in bare_words(phrasings)),
    )


def _text_in(value: object) -> str:
    return " ".join(leaf for leaf in leaves(value) if isinstance(leaf, str))
