"""How well two texts match word for word, in any languages: BERTScore, with one vector for each token.

The encoder reads each token once and not each text, so this is cheap enough for a whole pool.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ifforge.data.contamination.encoder import Encoder, Vectors

_LONG_TOKEN = 8
"""A token weighs as much as it has letters, up to so many: short ones are mostly grammar."""
_TINY = 1e-6


class Aligner:
    def __init__(self, encoder: Encoder, prompts: list[str]) -> None:
        self._encoder, self._known = encoder, dict[int, Vectors]()
        vectors, bags = self._read(prompts)
        self._centre = vectors.mean(axis=0)
        self._vectors = self._unit(vectors)
        uses = np.bincount(bags.indices)
        self._bags = _shares(
            csr_array((np.log((len(prompts) + 1) / (uses + 0.5))[bags.indices], bags.indices, bags.indptr))
        )

    def scores(self, texts: list[str]) -> Vectors:
        """For each text and prompt, the harmonic mean of how well each finds its tokens in the other."""
        vectors, bags = self._read(texts)
        alike = self._unit(vectors) @ self._vectors.T
        of_text = _shares(bags) @ _closest(self._bags, np.ascontiguousarray(alike.T)).T
        of_prompt = (self._bags @ _closest(bags, alike).T).T
        return 2 * of_text * of_prompt / (of_text + of_prompt)

    def _read(self, texts: list[str]) -> tuple[Vectors, csr_array]:
        """The vectors of their distinct tokens, and a row for each text with the weights of its own."""
        # A text that the tokenizer makes nothing of still gets a row.
        tokens = [sorted(set(one)) or [0] for one in self._encoder.tokens(texts)]
        distinct, columns = np.unique(np.concatenate(tokens), return_inverse=True)
        if new := [token for token in distinct.tolist() if token not in self._known]:
            self._known.update(zip(new, self._encoder.alone(new), strict=True))
        weights = np.minimum(self._encoder.letters(distinct.tolist()), _LONG_TOKEN) + 0.1
        bags = csr_array((weights[columns], columns, np.cumsum([0, *map(len, tokens)])))
        return np.stack([self._known[token] for token in distinct.tolist()]), bags

    def _unit(self, vectors: Vectors) -> Vectors:
        centred = vectors - self._centre
        return centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(_TINY)


def _shares(bags: csr_array) -> csr_array:
    return (bags / bags.sum(axis=1)[:, None]).tocsr().astype(np.float32)


def _closest(bags: csr_array, alike: NDArray[np.float32]) -> Vectors:
    """For each bag, how close its best token comes to each token of the other side."""
    return np.stack(
        [alike[tokens].max(axis=0, initial=_TINY) for tokens in np.split(bags.indices, bags.indptr[1:-1])]
    )
