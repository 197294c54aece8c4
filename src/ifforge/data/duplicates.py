"""Near duplicates: MinHash proposes pairs, and the exact overlap of their word pairs decides."""

from collections.abc import Iterator
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_BANDS, _BAND_WIDTH = 16, 6
_HASHES = _BANDS * _BAND_WIDTH
_MIXERS = np.random.RandomState(0).randint(2**63, size=_HASHES, dtype=np.uint64) * np.uint64(2) + np.uint64(1)
_NEIGHBOURS = 3
"""A text meets the first and the few latest texts of each bucket, so templated data stays linear."""
_ESTIMATE_MARGIN = 0.13
"""About three standard errors of a similarity that is estimated from the signatures."""
_BATCH = 2000


class DuplicateFinder:
    """Keeps about 250 bytes a text and 4 a word."""

    def __init__(self) -> None:
        self._pending: list[list[str]] = []
        self._pairs: list[NDArray[np.uint32]] = []
        self._offsets: list[NDArray[np.int64]] = []
        self._signatures: list[NDArray[np.uint8]] = []
        self._buckets: list[NDArray[np.uint64]] = []

    def add(self, words: list[str]) -> None:
        self._pending.append(words)
        if len(self._pending) == _BATCH:
            self._digest_pending()

    def twins(self, similarity: float) -> dict[int, int]:
        """Each duplicate's position, with that of the earlier text that stays. Call it once, last."""
        if self._pending:
            self._digest_pending()
        twins: dict[int, int] = {}
        for later, earlier in self._candidates(similarity):
            if later not in twins and earlier not in twins and self._overlap(later, earlier) >= similarity:
                twins[later] = earlier
        return twins

    def _digest_pending(self) -> None:
        # The empty word at each end makes the first and last words count as much as the others.
        hashes = [crc32(word.encode()) for words in self._pending for word in ("", *words)]
        word_hashes = np.array([*hashes, crc32(b"")], dtype=np.uint64)
        pairs = (word_hashes[:-1] * _MIXERS[0] + word_hashes[1:] + np.uint64(1)) * _MIXERS[1] >> np.uint64(32)
        offsets = np.cumsum([0, *(len(words) + 1 for words in self._pending)])
        minima = np.stack([np.minimum.reduceat(pairs * mixer, offsets[:-1]) for mixer in _MIXERS], axis=1)
        self._pairs.append(pairs.astype(np.uint32))
        self._offsets.append(offsets)
        self._signatures.append((minima >> np.uint64(24)).astype(np.uint8))
        self._buckets.append(minima.reshape(-1, _BANDS, _BAND_WIDTH).sum(axis=2))
        self._pending = []

    def _candidates(self, similarity: float) -> Iterator[tuple[int, int]]:
        """Likely pairs, in order of their later text."""
        if not self._signatures:
            return
        signatures = np.concatenate(self._signatures)
        count, found = len(signatures), []
        for band in range(_BANDS):
            for later, earlier in _bucket_mates(np.concatenate([batch[:, band] for batch in self._buckets])):
                estimate = (signatures[later] == signatures[earlier]).mean(axis=1)
                found.append((later * count + earlier)[estimate >= similarity - _ESTIMATE_MARGIN])
        for pair in np.unique(np.concatenate(found)):
            yield divmod(int(pair), count)

    def _overlap(self, one: int, other: int) -> float:
        first, second = self._word_pairs(one), self._word_pairs(other)
        return len(first & second) / len(first | second)

    def _word_pairs(self, position: int) -> set[int]:
        batch, index = divmod(position, _BATCH)
        start, end = self._offsets[batch][index : index + 2]
        return set(self._pairs[batch][start:end].tolist())


def _bucket_mates(buckets: NDArray[np.uint64]) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Arrays of later and of earlier positions that share a bucket."""
    order = np.argsort(buckets, kind="stable")
    ordered = buckets[order]
    bucket_starts = np.searchsorted(ordered, ordered)
    rank = np.arange(len(order)) - bucket_starts
    for back in range(1, _NEIGHBOURS + 1):
        places = np.flatnonzero(rank >= back)
        yield order[places], order[places - back]
    places = np.flatnonzero(rank > _NEIGHBOURS)
    yield order[places], order[bucket_starts[places]]
