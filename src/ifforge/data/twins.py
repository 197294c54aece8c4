"""Choosing evaluation tasks so that enough tasks are left that are no twin of theirs."""

from collections import Counter
from collections.abc import Iterable

import pyarrow as pa

from ifforge.data.edits import Edit, Wording
from ifforge.data.word_pairs import TwinIndex, batches
from ifforge.recipes.schema import Recipe

MOST_BARRED = 0.05
"""One evaluation task may keep this share of the tasks out of training, and no more if it can be helped."""
_READ = 3
"""Of the tasks that share a preamble with a text, so many of the closest are read for copies of it."""


class Tasks:
    """Texts that can be searched for twins."""

    def __init__(self, texts: Iterable[str], recipe: Recipe) -> None:
        self._texts, self._language = pa.chunked_array(batches(texts), pa.string()), recipe.language
        stored = (text for chunk in self._texts.chunks for text in chunk.to_pylist())
        self.index = TwinIndex(stored, recipe.pool.similarity)

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, position: int) -> str:
        return str(self._texts[position].as_py())

    def twins(self, text: str, preamble_allowed: bool = False) -> list[int]:
        """Closest first. Where a text may share its preamble, only its copies count."""
        twins: list[int] = self.index.twins(text).tolist()
        return self.copies(text, twins) if preamble_allowed and self.index.is_mostly_frame(text) else twins

    def copies(self, text: str, twins: list[int]) -> list[int]:
        wording, copies = Wording.of(text), list[int]()
        for read, twin in enumerate(twins):
            if read - len(copies) == _READ:
                break
            if not Edit(wording, Wording.of(self[twin]), self._language).changes_content(True):
                copies.append(twin)
        return copies


class EvaluationChoice:
    """Takes tasks in their order, passing over those that would cost training too many of its own."""

    def __init__(self, tasks: Tasks, wanted: int, spare: int) -> None:
        self._tasks, self._wanted, self._spare = tasks, wanted, spare
        self.chosen: dict[int, None] = {}
        self.barred: set[int] = set()
        """The twins of the chosen tasks."""
        self._take_singly(min(spare / wanted, MOST_BARRED * len(tasks)))
        self._take_families()
        self._take_singly(spare, preamble_allowed=True)

    @property
    def missing(self) -> int:
        return self._wanted - len(self.chosen)

    def _take_singly(self, allowance: float, preamble_allowed: bool = False) -> None:
        # The twins of a task that has too many are passed over with it, which keeps the search linear.
        crowded = set(self.chosen)
        for position in range(len(self._tasks)):
            if not self.missing:
                return
            if position in crowded:
                continue
            twins = set(self._tasks.twins(self._tasks[position], preamble_allowed))
            new = {twin for twin in twins - self.barred if twin not in self.chosen} - {position}
            if len(new) <= min(allowance, self._spare - len(self.barred)):
                self.chosen[position] = None
                self.barred |= new
                self.barred.discard(position)
            else:
                crowded |= twins

    def _take_families(self) -> None:
        """Twins of each other bar mostly the same tasks, and a whole family bars none."""
        tried = set(self.chosen)
        for first in range(len(self._tasks)):
            if not self.missing:
                return
            if first in tried:
                continue
            family, ties = dict[int, None](), Counter({first: 0})
            room = self._spare - len(self.barred)
            while ties and len(family) < self.missing and len(ties) + len(family) <= room + self.missing:
                member = max(ties, key=ties.__getitem__)
                family[member] = None
                del ties[member]
                twins = self._tasks.twins(self._tasks[member])
                ties.update(twin for twin in twins if twin not in family and twin not in self.chosen)
            tried.update(family, ties)
            if len(barred := self.barred.union(ties).difference(family)) <= self._spare:
                self.chosen |= family
                self.barred = barred
