"""Choosing evaluation tasks so that enough tasks are left that are no twin of theirs."""

from collections import Counter
from collections.abc import Iterable
from itertools import filterfalse

import pyarrow as pa

from ifforge.data.edits import Edit, Wording
from ifforge.data.word_pairs import TwinIndex, batches
from ifforge.errors import UserError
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


def choose_evaluation(tasks: Tasks, wanted: int, trained: int) -> tuple[list[int], set[int]]:
    """The positions of the evaluation tasks, and of their twins, which training must do without.

    Tasks are taken in their order, passing over those that would cost training too many of its own.
    """
    chosen, barred, spare = set[int](), set[int](), len(tasks) - wanted - trained
    fair_share = min(spare / wanted, MOST_BARRED * len(tasks))
    attempts = ((fair_share, 1, False), (spare, wanted, False), (spare, 1, True))
    for allowance, most_together, preamble_allowed in attempts:
        # The twins of a task that has too many are passed over with it, which keeps the search linear.
        tried = set(chosen)
        for first in filterfalse(tried.__contains__, range(len(tasks))):
            missing, room = wanted - len(chosen), spare - len(barred)
            size = min(most_together, missing)
            family, twins = _family(tasks, first, chosen, size, room + missing, preamble_allowed)
            if len(twins - barred) <= min(allowance, room + len(barred & family)):
                chosen |= family
                barred |= twins
                barred -= family
                tried |= family
            else:
                tried |= family | twins
            if len(chosen) == wanted:
                return sorted(chosen), barred
    raise UserError(
        f"The tasks are too alike: of the {wanted:,} for evaluation, only {len(chosen):,} were found that "
        f"have no near twin among {trained:,} for training. Add a source, lower `sizes`, "
        "or raise `pool.similarity`."
    )


def _family(
    tasks: Tasks, first: int, chosen: set[int], size: int, reach: int, preamble_allowed: bool
) -> tuple[set[int], set[int]]:
    """Up to `size` twins of each other, and their other twins. A whole family has none."""
    family, ties = set[int](), Counter({first: 0})
    while ties and len(family) < size and len(ties) + len(family) <= reach:
        member = max(ties, key=ties.__getitem__)
        family.add(member)
        del ties[member]
        twins = tasks.twins(tasks[member], preamble_allowed)
        ties.update(twin for twin in twins if twin not in family and twin not in chosen)
    return family, set(ties)
