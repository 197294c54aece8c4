"""The measure behind `pool.similarity`: the share of their word pairs that two texts have in common."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ifforge.languages.words import bare_words

Keys = NDArray[np.uint64]
Positions = NDArray[np.intp]

HALF = np.uint64(32)
_LOW = np.uint64(2**32 - 1)
_LEFT, _RIGHT = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)

Item = TypeVar("Item")


def batches(items: Iterable[Item], size: int = 2000) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def hashed_pairs(texts: list[str]) -> tuple[Keys, Positions]:
    """The 32-bit hashes of the texts' word pairs, end to end, and where each text starts and the last ends.

    An empty word at each end makes the first and last words count as much as the others.
    """
    split = [bare_words(text) for text in texts]
    spelt = chain(*(("", *one) for one in split), [""])
    words = np.fromiter(map(crc32, map(str.encode, spelt)), np.uint64)
    pairs = (words[:-1] * _LEFT + words[1:] + np.uint64(1)) * _RIGHT >> HALF
    return pairs, np.cumsum([0, *(len(one) + 1 for one in split)])


class TwinIndex:
    """Finds every text that reaches the threshold with a given one. Keeps 8 bytes a word."""

    def __init__(self, texts: Iterable[str], similarity: float) -> None:
        self._similarity, self.size = similarity, 0
        keys, facts = [np.empty(0, np.uint64)], [np.empty((3, 0), np.int64)]
        for batch in batches(texts):
            pairs, offsets = hashed_pairs(batch)
            owners = np.repeat(np.arange(len(batch), dtype=np.uint64), np.diff(offsets))
            ordered = np.sort(pairs << HALF | owners)
            distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
            sizes = np.bincount((distinct & _LOW).astype(np.intp))
            keys.append(distinct + np.uint64(self.size))
            facts.append(np.array([sizes, pairs[offsets[:-1]], pairs[offsets[1:] - 1]], dtype=np.int64))
            self.size += len(batch)
        # A key is a pair's hash and then a text's position, so the texts that hold a pair are one slice.
        self._keys = np.concatenate(keys)
        self._keys.sort()
        self._sizes, self._firsts, self._lasts = np.concatenate(facts, axis=1)

    def twins(self, text: str) -> Positions:
        """Their positions, the closest first."""
        ordered, _ = hashed_pairs([text])
        pairs = np.unique(ordered)
        starts, stops = self._slices(pairs)
        rarest_first = np.argsort(stops - starts)
        # A twin can lack only so many of the pairs, so it holds one of the rarest.
        probed, others = np.split(rarest_first, [int((1 - self._similarity) * len(pairs) + 1e-9) + 3])
        holders = np.concatenate([self._keys[starts[pair] : stops[pair]] for pair in probed]) & _LOW
        found, shared = np.unique(holders.astype(np.intp), return_counts=True)
        possible = self._share(found, shared + len(others), len(pairs), ordered) >= self._similarity
        found, shared = found[possible], shared[possible]
        for pair in others if len(found) else ():
            holding, wanted = (
                self._keys[starts[pair] : stops[pair]],
                pairs[pair] << HALF | found.astype(np.uint64),
            )
            if len(holding) == self.size:
                shared += 1
            else:
                shared += holding[np.searchsorted(holding, wanted) % len(holding)] == wanted
        shares = self._share(found, shared, len(pairs), ordered)
        return found[np.argsort(-shares, kind="stable")][: np.count_nonzero(shares >= self._similarity)]

    def is_mostly_frame(self, text: str) -> bool:
        """Whether the wording that all texts like it have would make them twins whatever else they said,
        or is an opening and a closing that make up over half of it.
        """
        starts, stops = self._slices(hashed_pairs([text])[0])
        uses = stops - starts
        own = np.flatnonzero(uses <= np.median(uses) / 2)
        alone = (len(uses) - len(own)) / (len(uses) + len(own))
        return bool(alone >= self._similarity or own[-1] - own[0] < len(uses) / 2)

    def _slices(self, pairs: Keys) -> tuple[Positions, Positions]:
        return np.searchsorted(self._keys, pairs << HALF), np.searchsorted(self._keys, pairs << HALF | _LOW)

    def _share(self, found: Positions, shared: Positions, size: int, ordered: Keys) -> NDArray[np.float64]:
        """With or without the pairs at the ends, whichever is greater, so that twins are twins either way."""
        union = self._sizes[found] + size - shared
        ends = (self._firsts[found] == int(ordered[0])).astype(int) + (self._lasts[found] == int(ordered[-1]))
        return np.maximum(shared / np.maximum(union, 1), (shared - ends) / np.maximum(union - 4 + ends, 1))
