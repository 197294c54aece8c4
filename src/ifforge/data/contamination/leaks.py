"""Finding benchmark prompts in other texts: the Tülu 3 8-gram rule, applied to their tasks, both ways."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from ifforge.data.contamination.passages import Passage, Words, passages_of
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import bare_words
from ifforge.rows import EvalPrompt, Task
from ifforge.store.records import Record

NGRAM = 8
THRESHOLD = 0.5
ANCHOR = 5
"""Shared 5-grams are chained into runs, so that a task of five to seven words can match too.
A still shorter one is too common a phrase, and must be a whole sentence of the text."""
_FEW_USES = 10

Anchors = dict[Words, list[int]]
"""The 5-grams that touch a passage's task, and where they start."""
Matches = set[tuple[int, int]]
"""The words that a text and a passage have in common, by their positions in the two."""


@dataclass(frozen=True)
class Leak:
    benchmark: str
    benchmark_key: str
    score: float
    matched_text: str
    matched_by: str

    @classmethod
    def of(cls, passage: Passage, score: float, matched_text: str, matched_by: str = "wording") -> "Leak":
        return cls(passage.prompt.benchmark, passage.prompt.key, round(score, 4), matched_text, matched_by)

    def record(self, task: Task) -> Record:
        return {"task_id": task.task_id, "task": task.task, **vars(self)}

    def __str__(self) -> str:
        return f"matches {self.benchmark} {self.benchmark_key} by {self.matched_by}, scoring {self.score:.2f}"


class LeakFinder:
    def __init__(self, prompts: Iterable[EvalPrompt]) -> None:
        self.passages = list(passages_of(prompts))
        self._anchors = {passage: _anchors(passage) for passage in self.passages}
        self.benchmarks = list(dict.fromkeys(passage.prompt.benchmark for passage in self._anchors))
        self._whole_turns: dict[Words, list[Passage]] = defaultdict(list)
        self._tiny_tasks: dict[Words, list[tuple[Passage, range]]] = defaultdict(list)
        # Only a gram that tells of a passage's subject leads to it, so shared wording costs nothing.
        self._telling: dict[Words, list[Passage]] = defaultdict(list)
        uses = Counter(gram for anchors in self._anchors.values() for gram in anchors)
        for passage, anchors in self._anchors.items():
            words = tuple(word.bare for word in passage.words)
            self._whole_turns[words].append(passage)
            for span in passage.stretches + passage.opening:
                if len(span) < ANCHOR and span.start in passage.task:
                    self._tiny_tasks[words[span.start : span.stop]].append((passage, span))
            rare = max(_FEW_USES, min(map(uses.__getitem__, anchors), default=0))
            for gram, (start, *_) in anchors.items():
                if uses[gram] <= rare or passage.subject.intersection(range(start, start + ANCHOR)):
                    self._telling[gram].append(passage)
        self._tiny_signs = {max(words, key=len) for words in self._tiny_tasks}
        """A text that has none of these words needn't be cut into sentences."""

    def leaks(self, text: str) -> list[Leak]:
        """The benchmark prompts that the text gives away, the closest first."""
        if not self.benchmarks:
            return []
        words, matches, start = bare_words(text), defaultdict[Passage, Matches](set), 0
        for sentence in () if self._tiny_signs.isdisjoint(words) else map(bare_words, sentence_pieces(text)):
            for passage, span in self._tiny_tasks.get(tuple(sentence), ()):
                matches[passage].update(enumerate(span, start))
            start += len(sentence)
        grams = _grams(words)
        for passage in {passage for gram in self._telling.keys() & grams for passage in self._telling[gram]}:
            matches[passage].update(_shared_runs(grams, passage, self._anchors[passage]))
        # A copy of a whole turn is a leak even where that turn holds nothing but rules.
        found = [Leak.of(passage, 1.0, passage.text) for passage in self._whole_turns.get(tuple(words), ())]
        found += filter(None, (_leak(passage, shared, len(words)) for passage, shared in matches.items()))
        return found and closest_first(found)


def closest_first(leaks: list[Leak]) -> list[Leak]:
    """One for each benchmark prompt."""
    closest: dict[tuple[str, str], Leak] = {}
    for leak in sorted(leaks, key=lambda x: (-x.score, x.benchmark, x.benchmark_key, x.matched_text)):
        closest.setdefault((leak.benchmark, leak.benchmark_key), leak)
    return list(closest.values())


def _grams(words: list[str]) -> list[Words]:
    return list(zip(*(words[start:] for start in range(ANCHOR)), strict=False))


def _anchors(passage: Passage) -> Anchors:
    anchors = defaultdict(list)
    for start, gram in enumerate(_grams([word.bare for word in passage.words])):
        if passage.task.intersection(range(start, start + ANCHOR)):
            anchors[gram].append(start)
    return anchors


def _shared_runs(grams: list[Words], passage: Passage, anchors: Anchors) -> Iterator[tuple[int, int]]:
    """A run counts if it has eight words that are no frame, or is all of the text, or holds a whole task."""
    hits = {(at, start) for at, gram in enumerate(grams) for start in anchors.get(gram, ())}
    for at, start in hits:
        if (at - 1, start - 1) not in hits:
            length = next(step for step in count() if (at + step, start + step) not in hits)
            run = range(start, start + length + ANCHOR - 1)
            own = sum(not passage.words[position].sentence.is_frame for position in run)
            holds_task = any(s[0] in run and s[-1] in run for s in passage.stretches + passage.distinctive)
            if own >= NGRAM or own == len(grams) + ANCHOR - 1 or holds_task:
                yield from enumerate(run, at)


def _leak(passage: Passage, matches: Matches, text_length: int) -> Leak | None:
    """Scored by the share of the passage's task in the text, or of the text in that task, if greater.

    A distinctive sentence that is copied whole scores 1, however long the rest of the task is.
    """
    in_text = {at for at, position in matches if position in passage.task}
    covered = passage.task.intersection(position for _, position in matches)
    score = max(len(covered) / len(passage.task), len(in_text) / text_length)
    if any(map(covered.issuperset, passage.distinctive)):
        score = 1.0
    # A task's sentence may hold a rule too, and to share only that part of it gives nothing away.
    if score <= THRESHOLD or (passage.subject and not passage.subject & covered):
        return None
    return Leak.of(passage, score, passage.quote(covered))
