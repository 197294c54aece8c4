"""Finding benchmark prompts in other texts: the Tülu 3 8-gram rule, applied to their tasks, both ways."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import duckdb
import pyarrow as pa

from ifforge.data.contamination.passages import Passage, passages_of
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

_SHARED_RUNS = """
    WITH split AS (SELECT id, string_split(words, ' ') AS w FROM texts),
    grams AS (
        SELECT id, len(w) AS size, unnest(range(len(w) - 4)) AS start,
            unnest([
                concat_ws(' ', w[i], w[i + 1], w[i + 2], w[i + 3], w[i + 4]) FOR i IN range(1, len(w) - 3)
            ]) AS gram
        FROM split
    ),
    -- Only a gram that tells of a passage's subject pairs it with a text, so shared wording costs nothing.
    met AS (SELECT DISTINCT id, passage FROM grams JOIN anchors USING (gram) WHERE telling),
    paired AS MATERIALIZED (SELECT * FROM grams JOIN met USING (id)),
    hits AS (
        SELECT id, size, start, passage, passage_start, shortest, start - passage_start AS shift,
            start - row_number() OVER (PARTITION BY id, passage, start - passage_start ORDER BY start) AS run
        FROM paired JOIN anchors USING (passage, gram)
    )
    SELECT id, passage, min(start), min(passage_start), count(*) + 4 AS length
    FROM hits GROUP BY id, size, passage, shift, run
    HAVING length >= least(min(shortest), size)
"""
_ANCHORS = pa.schema(
    {
        "gram": pa.string(),
        "passage": pa.int64(),
        "passage_start": pa.int64(),
        "shortest": pa.int64(),
        "telling": pa.bool_(),
    }
)


class Run(NamedTuple):
    """Words that a text and a passage have in common."""

    passage: int
    start: int
    passage_start: int
    length: int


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
    def __init__(self, prompts: Iterable[EvalPrompt], database: duckdb.DuckDBPyConnection) -> None:
        self._database = database
        self._passages = passages_of(list(prompts))
        self.benchmarks = list(dict.fromkeys(passage.benchmark for passage in self._passages))
        self._whole_turns: dict[str, list[Passage]] = defaultdict(list)
        self._tiny_tasks: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, passage in enumerate(self._passages):
            self._whole_turns[" ".join(passage.words)].append(passage)
            for span in (*passage.task_stretches(), passage.first_sentence):
                if len(span) < ANCHOR and passage.is_task[span.start] and not passage.verbatim_only:
                    words = " ".join(passage.words[span.start : span.stop])
                    self._tiny_tasks[words].append((number, span.start))
        grams = [_task_grams(passage) for passage in self._passages]
        uses = Counter(gram for own in grams for gram in own.values())
        anchors = [
            anchor
            for number, passage in enumerate(self._passages)
            for anchor in _anchors(number, passage, grams[number], uses)
        ]
        database.register("anchors", pa.Table.from_pylist(anchors, _ANCHORS))

    def leaks(self, texts: list[str]) -> list[list[Leak]]:
        """For each text, the benchmark prompts that it gives away, the closest first."""
        if not self._passages or not texts:
            return [[] for _ in texts]
        runs: dict[int, list[Run]] = defaultdict(list)
        joined = []
        for number, text in enumerate(texts):
            sentences = [words for words in map(bare_words, sentence_pieces(text)) if words]
            joined.append(" ".join(map(" ".join, sentences)))
            runs[number].extend(self._tiny_runs(sentences))
        self._database.register("texts", pa.table({"id": range(len(texts)), "words": joined}))
        for number, *run in self._database.execute(_SHARED_RUNS).fetchall():
            runs[number].append(Run(*run))
        return [self._leaks_of(words, runs[number]) for number, words in enumerate(joined)]

    def _tiny_runs(self, sentences: list[list[str]]) -> Iterator[Run]:
        start = 0
        for words in sentences:
            if len(words) < ANCHOR:
                for passage, passage_start in self._tiny_tasks.get(" ".join(words), ()):
                    yield Run(passage, start, passage_start, len(words))
            start += len(words)

    def _leaks_of(self, joined: str, runs: list[Run]) -> list[Leak]:
        # A copy of a whole turn is a leak even where that turn holds nothing but rules.
        leaks = [Leak(p.benchmark, p.key, 1.0, p.text) for p in self._whole_turns.get(joined, ())]
        by_passage = defaultdict(list)
        for run in runs:
            by_passage[run.passage].append(run)
        for number, shared in by_passage.items():
            passage = self._passages[number]
            score, covered = _overlap(passage, shared, joined.count(" ") + 1)
            if score > THRESHOLD and passage.is_touched_by(covered):
                leaks.append(Leak(passage.benchmark, passage.key, round(score, 4), passage.quote(covered)))
        closest: dict[tuple[str, str], Leak] = {}
        for leak in sorted(leaks, key=lambda x: (-x.score, x.benchmark, x.benchmark_key, x.matched_text)):
            closest.setdefault((leak.benchmark, leak.benchmark_key), leak)
        return list(closest.values())


def _task_grams(passage: Passage) -> dict[int, str]:
    starts = (s for s in range(len(passage.words) - ANCHOR + 1) if any(passage.is_task[s : s + ANCHOR]))
    return {start: " ".join(passage.words[start : start + ANCHOR]) for start in starts}


def _anchors(number: int, passage: Passage, grams: dict[int, str], uses: Counter[str]) -> Iterator[Record]:
    """The 5-grams that touch the task, each with the shortest run through it that counts."""
    shortest = {
        position: min(len(span), NGRAM)
        for span in (*passage.task_stretches(), *passage.distinctive_sentences)
        for position in span[: 1 - ANCHOR]
    }
    rare = max(_FEW_USES, min((uses[gram] for gram in grams.values()), default=0))
    for start, gram in grams.items():
        yield {
            "gram": gram,
            "passage": number,
            "passage_start": start,
            "shortest": shortest.get(start, NGRAM),
            "telling": uses[gram] <= rare or not passage.subject.isdisjoint(gram.split()),
        }


def _overlap(passage: Passage, runs: list[Run], text_length: int) -> tuple[float, set[int]]:
    """The share of the passage's task in the text, or of the text in that task, whichever is greater.

    A distinctive sentence that is copied whole scores 1, however long the rest of the task is.
    """
    in_passage, in_text = set(), set()
    for run in runs:
        for step in range(run.length):
            if passage.is_task[run.passage_start + step]:
                in_passage.add(run.passage_start + step)
                in_text.add(run.start + step)
    if any(in_passage.issuperset(sentence) for sentence in passage.distinctive_sentences):
        return 1.0, in_passage
    if passage.verbatim_only:
        return 0.0, in_passage
    return max(len(in_passage) / sum(passage.is_task), len(in_text) / text_length), in_passage
