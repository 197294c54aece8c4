"""Finding translations and paraphrases of benchmark prompts.

To encode every task would take too long, so a cheap alignment ranks them, and the encoder reads the top.
"""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from ifforge.data.contamination.alignment import Aligner
from ifforge.data.contamination.encoder import Encoder
from ifforge.data.contamination.leaks import Leak, closest_first
from ifforge.data.contamination.passages import Passage
from ifforge.languages.identification import plausibly_in
from ifforge.store.stage_run import Progress

READ_SHARE, FEWEST_READ = 0.06, 2000
_READ_AT_ONCE, _ALIGNED_AT_ONCE = 500, 2000
_USUAL_SCORE_WEIGHT = 0.5
_WORTH_GOING_ON = 0.02
"""Past its share, the encoder reads on for as long as it finds so many leaks."""
_BARE_TASK_PENALTY = 0.05
"""Short texts are more alike by chance."""
_ALIGNMENT_WEIGHT, _ALIGNMENT_BONUS = 2 / 3, 0.12
"""Put the blend on the cosine's scale: at one threshold, the two flag about as many unrelated tasks."""


class MeaningFinder:
    def __init__(self, passages: Iterable[Passage], encoder: Encoder, threshold: float) -> None:
        # A turn is compared with its rules and without them. One that has only rules gives nothing away.
        self._views = [
            (passage, passage.quote(words), words == passage.own)
            for passage in passages
            if passage.task and passage.as_written
            for words in ([passage.own] if passage.task == passage.own else [passage.own, passage.task])
        ]
        self._encoder, self._threshold = encoder, threshold
        if texts := [text for _, text, _ in self._views]:
            self._aligner, self._vectors = Aligner(encoder, texts), encoder.sentences(texts)
        self.read = 0
        """How many texts the encoder has read."""

    def search(self, texts: pa.ChunkedArray, progress: Progress) -> dict[int, list[Leak]]:
        """The leaks, by the positions of the texts that have any."""
        found: dict[int, list[Leak]] = {}
        if not self._views:
            return found
        share = min(max(FEWEST_READ, round(READ_SHARE * len(texts))), len(texts))
        order = self._likeliest_first(texts, progress) if share < len(texts) else list(range(share))
        for start in range(0, len(order), _READ_AT_ONCE):
            progress("matching by meaning", start, max(share, start))
            positions, before = order[start : start + _READ_AT_ONCE], len(found)
            leaks = self._leaks(texts.take(positions).to_pylist())
            found.update((position, own) for position, own in zip(positions, leaks, strict=True) if own)
            self.read += len(positions)
            if start + len(positions) >= share and len(found) - before < _WORTH_GOING_ON * len(positions):
                break
        return found

    def _likeliest_first(self, texts: pa.ChunkedArray, progress: Progress) -> list[int]:
        """What resembles a commonplace prompt would fill the top, so each prompt's usual score is offset."""
        sample = texts.take(np.linspace(0, len(texts) - 1, _ALIGNED_AT_ONCE, dtype=int)).to_pylist()
        best, handicaps = [], _USUAL_SCORE_WEIGHT * self._aligner.scores(sample).mean(axis=0)
        for start in range(0, len(texts), _ALIGNED_AT_ONCE):
            progress("aligning words", start, len(texts))
            scores = self._aligner.scores(texts[start : start + _ALIGNED_AT_ONCE].to_pylist())
            best.append((scores - handicaps).max(axis=1))
        return np.argsort(-np.concatenate(best), kind="stable").tolist()

    def _leaks(self, texts: list[str]) -> list[list[Leak]]:
        whole = np.array([is_whole for _, _, is_whole in self._views])
        cosines = self._encoder.sentences(texts) @ self._vectors.T - _BARE_TASK_PENALTY * ~whole
        blend = _ALIGNMENT_WEIGHT * self._aligner.scores(texts) + (1 - _ALIGNMENT_WEIGHT) * cosines
        translated = np.maximum(cosines, np.minimum(blend + _ALIGNMENT_BONUS, 1) * whole)
        found: list[list[Leak]] = [[] for _ in texts]
        for row, view in np.argwhere(translated >= self._threshold):
            passage, quoted, _ = self._views[view]
            # Within a language, words in common are often those of rules, and are judged by their n-grams.
            score = (cosines if plausibly_in(texts[row], passage.prompt.language) else translated)[row, view]
            if score >= self._threshold:
                found[row].append(Leak.of(passage, float(score), quoted, "meaning"))
        return list(map(closest_first, found))
