"""Near copies in the pool: MinHash proposes pairs, and their overlap and what differs in them decide."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ifforge.data.edits import Edit, Wording
from ifforge.data.word_pairs import Keys, Positions, batches, hashed_pairs
from ifforge.parallel import in_parallel

_BANDS, _BAND_WIDTH = 16, 6
_HASHES = _BANDS * _BAND_WIDTH
_MIXERS = np.random.RandomState(0).randint(2**63, size=_HASHES, dtype=np.uint64) * np.uint64(2) + np.uint64(1)
_WIDE_BANDS, _MIXED_BANDS = np.full(_BANDS, _BAND_WIDTH), np.arange(_BANDS) % _BAND_WIDTH + 1
"""Narrower bands let less similar texts meet."""
_NEIGHBOURS = 3
"""A text meets the first and the few latest texts of each bucket, so templated data stays linear."""
_CLOSEST = 3
"""Of the texts that it meets, so many are read."""
_ESTIMATE_MARGIN = 0.13
"""About three standard errors of a similarity that is estimated from the signatures."""
_SLOT_FILLERS = 3
"""A place where so many different wordings stand is a slot of a template, and what fills it is content."""
_REMEMBERED = 2000


def near_copies(texts: Iterable[str], similarity: float, language: str) -> dict[int, int]:
    """Each copy's position, with that of the earlier text that stays."""
    stored = pa.chunked_array(batches(texts), pa.string())
    wording = lru_cache(_REMEMBERED)(lambda position: Wording.of(stored[position].as_py()))

    def edit_between(later: int, earlier: int) -> Edit | None:
        one, other = wording(later), wording(earlier)
        return Edit(one, other, language) if one.similarity(other) >= similarity else None

    templates, suspects = _Templates(similarity), []
    for later, earlier in _candidates(stored, similarity) if len(stored) else ():
        if edit := edit_between(later, earlier):
            differ = edit.changes_content()
            templates.learn(edit, differ)
            if not differ:
                suspects.append((later, -wording(later).similarity(wording(earlier)), earlier))
    copies: dict[int, int] = {}
    for later, _, earlier in sorted(suspects):
        original = copies.get(earlier, earlier)
        if later not in copies and (edit := edit_between(later, original)) and not templates.tell_apart(edit):
            copies[later] = original
    return copies


class _Templates:
    """What the pool shows and two texts can't: which sentences are a preamble, and where slots are."""

    def __init__(self, similarity: float) -> None:
        self._similarity = similarity
        self._preamble: set[int] = set()
        self._fillers: dict[int, set[int]] = defaultdict(set)

    def learn(self, edit: Edit, differ: bool) -> None:
        if differ:
            self._preamble.update(map(hash, edit.shared))
        if edit.replaces_words and not self._in_slot(edit):
            self._fillers[hash(edit.place)].update(map(hash, edit.stretches))

    def tell_apart(self, edit: Edit) -> bool:
        one, other = edit.unshared
        # Tasks that differ on their own still differ under a preamble.
        differ_when_bare = (
            self._preamble.issuperset(map(hash, edit.shared))
            and self._preamble.isdisjoint(map(hash, one.sentences + other.sentences))
            and one.similarity(other) < self._similarity
        )
        return (edit.replaces_words and self._in_slot(edit)) or edit.changes_content(differ_when_bare)

    def _in_slot(self, edit: Edit) -> bool:
        return len(self._fillers[hash(edit.place)]) >= _SLOT_FILLERS


def _candidates(texts: pa.ChunkedArray, similarity: float) -> Iterator[tuple[int, int]]:
    """For each text in turn, the earlier ones that seem closest to it."""
    whole = in_parallel(lambda batch: _sketch(*hashed_pairs(batch.to_pylist()), _WIDE_BANDS), texts.chunks, 1)
    met = _closest(whole, similarity - _ESTIMATE_MARGIN)
    # Under a long preamble all texts look alike, so those that have a likeness meet again without it.
    if len(alike := np.unique(met)):
        own = (_sketch(*part, _MIXED_BANDS) for part in _own_pairs(texts.take(alike).to_pylist()))
        met = np.hstack([met, alike[_closest(own, 0)]])
    for pair in np.unique(met[0] * len(texts) + met[1]).tolist():
        yield divmod(pair, len(texts))


def _own_pairs(texts: list[str]) -> Iterator[tuple[Keys, Positions]]:
    """The pairs that set each text apart from most of its like, and that another text has too."""
    hashed = list(map(hashed_pairs, batches(texts)))
    known, counts = np.unique(np.concatenate([pairs for pairs, _ in hashed]), return_counts=True)
    for pairs, offsets in hashed:
        kept = []
        uses = counts[np.searchsorted(known, pairs)]
        for own, used in zip(np.split(pairs, offsets[1:-1]), np.split(uses, offsets[1:-1]), strict=True):
            rare = own[(used > 1) & (2 * used <= np.sort(used)[len(used) // 2])]
            kept.append(rare if len(rare) else own)
        yield np.concatenate(kept), np.cumsum([0, *map(len, kept)])


def _closest(sketches: Iterable[tuple[NDArray[np.uint8], Keys]], floor: float) -> Positions:
    """Rows of later and of earlier positions: each text with the best few of its bucket mates."""
    signatures, buckets = map(np.concatenate, zip(*sketches, strict=True))
    best = np.empty((3, 0), dtype=np.intp)
    for band in buckets.T:
        order = np.argsort(band, kind="stable")
        rank = _ranks(band[order])
        places = np.flatnonzero(rank)
        for back in (*range(1, _NEIGHBOURS + 1), len(band)):
            later, earlier = order[places], order[places - np.minimum(rank[places], back)]
            misses = np.count_nonzero(signatures[later] != signatures[earlier], axis=1)
            best = np.hstack([best, np.array([earlier, misses, later])[:, misses <= (1 - floor) * _HASHES]])
        best = best[:, np.lexsort(best)]
        best = best[:, np.diff(best, prepend=-1).any(axis=0)]
        best = best[:, _ranks(best[2]) < _CLOSEST]
    return best[[2, 0]]


def _sketch(pairs: Keys, offsets: Positions, widths: Positions) -> tuple[NDArray[np.uint8], Keys]:
    """Each text's signature, and its bucket in each band."""
    minima = np.stack([np.minimum.reduceat(pairs * mixer, offsets[:-1]) for mixer in _MIXERS], axis=1)
    banded = minima.reshape(-1, _BANDS, _BAND_WIDTH) * (np.arange(_BAND_WIDTH) < widths[:, None])
    return (minima >> np.uint64(24)).astype(np.uint8), banded.sum(axis=2)


def _ranks(ordered: Keys | Positions) -> Positions:
    """How many equal values stand before each."""
    return np.arange(len(ordered)) - np.searchsorted(ordered, ordered)
