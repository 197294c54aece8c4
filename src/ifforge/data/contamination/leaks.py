"""Finding benchmark prompts in other texts: the Tülu 3 8-gram rule, applied to their tasks, both ways."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, takewhile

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

Anchors = dict[Words, dict[int, int]]
"""The 5-grams that touch a passage's task: where each starts, and the shortest run through it that counts."""
Matches = set[tuple[int, int]]
"""The words that a text and a passage have in common, by their positions in the two."""


@dataclass(frozen=True)
class Leak:
    benchmark: str
    benchmark_key: str
    score: float
    matched_text: str

    def record(self, task: Task) -> Record:
        return {"task_id": task.task_id, "task": task.task, **vars(self)}

    def __str__(self) -> str:
        return f"matches {self.benchmark} {self.benchmark_key} with a score of {self.score:.2f}"


class LeakFinder:
    def __init__(self, prompts: Iterable[EvalPrompt]) -> None:
        passages = passages_of(list(prompts))
        self.benchmarks = list(dict.fromkeys(passage.benchmark for passage in passages))
        self._anchors = {passage: _anchors(passage) for passage in passages}
        self._whole_turns: dict[Words, list[Passage]] = defaultdict(list)
        self._tiny_tasks: dict[Words, list[tuple[Passage, range]]] = defaultdict(list)
        # Only a gram that tells of a passage's subject leads to it, so shared wording costs nothing.
        self._telling: dict[Words, list[Passage]] = defaultdict(list)
        uses = Counter(gram for anchors in self._anchors.values() for gram in anchors)
        for passage, anchors in self._anchors.items():
            self._whole_turns[tuple(passage.words)].append(passage)
            for span in (*passage.task_stretches(), passage.first_sentence):
                if len(span) < ANCHOR and passage.is_task[span.start] and not passage.verbatim_only:
                    self._tiny_tasks[tuple(passage.words[span.start : span.stop])].append((passage, span))
            rare = max(_FEW_USES, min(map(uses.__getitem__, anchors), default=0))
            for gram in anchors:
                if uses[gram] <= rare or not passage.subject.isdisjoint(gram):
                    self._telling[gram].append(passage)

    def leaks(self, text: str) -> list[Leak]:
        """The benchmark prompts that the text gives away, the closest first."""
        if not self.benchmarks:
            return []
        words, matches = list[str](), defaultdict[Passage, Matches](set)
        for sentence in map(bare_words, sentence_pieces(text)):
            for passage, span in self._tiny_tasks.get(tuple(sentence), ()):
                matches[passage].update(enumerate(span, len(words)))
            words += sentence
        grams = _grams(words)
        for passage in {passage for gram in self._telling.keys() & grams for passage in self._telling[gram]}:
            matches[passage].update(_shared_runs(grams, self._anchors[passage]))
        # A copy of a whole turn is a leak even where that turn holds nothing but rules.
        leaks = [Leak(p.benchmark, p.key, 1.0, p.text) for p in self._whole_turns.get(tuple(words), ())]
        for passage, shared in matches.items():
            score, covered = _overlap(passage, shared, len(words))
            if score > THRESHOLD and passage.is_touched_by(covered):
                leaks.append(Leak(passage.benchmark, passage.key, round(score, 4), passage.quote(covered)))
        closest: dict[tuple[str, str], Leak] = {}
        for leak in sorted(leaks, key=lambda x: (-x.score, x.benchmark, x.benchmark_key, x.matched_text)):
            closest.setdefault((leak.benchmark, leak.benchmark_key), leak)
        return list(closest.values())


def _grams(words: list[str]) -> list[Words]:
    return list(zip(*(words[start:] for start in range(ANCHOR)), strict=False))


def _anchors(passage: Passage) -> Anchors:
    shortest = {
        position: min(len(span), NGRAM)
        for span in (*passage.task_stretches(), *passage.distinctive_sentences)
        for position in span[: 1 - ANCHOR]
    }
    anchors: Anchors = defaultdict(dict)
    for start, gram in enumerate(_grams(passage.words)):
        if any(passage.is_task[start : start + ANCHOR]):
            anchors[gram][start] = shortest.get(start, NGRAM)
    return anchors


def _shared_runs(grams: list[Words], anchors: Anchors) -> Iterator[tuple[int, int]]:
    hits = {(at, start): n for at, gram in enumerate(grams) for start, n in anchors.get(gram, {}).items()}
    for at, start in hits:
        if (at - 1, start - 1) not in hits:
            run = list(takewhile(hits.__contains__, zip(count(at), count(start), strict=False)))
            if len(run) == len(grams) or len(run) + ANCHOR - 1 >= min(map(hits.__getitem__, run)):
                yield from enumerate(range(start, start + len(run) + ANCHOR - 1), at)


def _overlap(passage: Passage, matches: Matches, text_length: int) -> tuple[float, set[int]]:
    """The share of the passage's task in the text, or of the text in that task, whichever is greater.

    A distinctive sentence that is copied whole scores 1, however long the rest of the task is.
    """
    in_text = {at for at, position in matches if passage.is_task[position]}
    in_passage = {position for _, position in matches if passage.is_task[position]}
    if any(in_passage.issuperset(sentence) for sentence in passage.distinctive_sentences):
        return 1.0, in_passage
    if passage.verbatim_only:
        return 0.0, in_passage
    return max(len(in_passage) / sum(passage.is_task), len(in_text) / text_length), in_passage
