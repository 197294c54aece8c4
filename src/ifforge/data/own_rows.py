"""Where a source's own rows may stand. Their turns and rules are fixed; other tasks suit any split."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

import pyarrow.parquet as pq

from ifforge.constraints.catalog import expand, implying, rule_name
from ifforge.constraints.catalog.bare_ids import parse_as_asked
from ifforge.errors import UserError
from ifforge.recipes.data import Sizes
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, TRAINING_SPLITS, Turn
from ifforge.store.records import read_records, write_records

_ANY = frozenset(Sizes.model_fields)
_CONVERSATIONS, _HELD_OUT = frozenset(MULTI_TURN_SPLITS), frozenset(["held_out"])


def read_own_turns(own_turns: str, language: str) -> Iterator[Turn]:
    """Under our ids: a bare one means what its prompt asks. An unknown one raises UserError."""
    given = json.loads(own_turns)
    said = accumulate((prompt for prompt, _, _ in given), "{}\n{}".format)
    for (prompt, ids, kwargs), so_far in zip(given, said, strict=True):
        read = parse_as_asked(so_far, ids, kwargs, language)
        yield Turn(prompt, [one.id for one in read], [one.kwargs for one in read], wording="source")


class Placement:
    def __init__(self, recipe: Recipe) -> None:
        self._language = recipe.language
        held_out = expand(recipe.constraints.held_out, recipe.language) if recipe.sizes.held_out else []
        self._held_out = implying(map(rule_name, held_out))

    def splits_for(self, own_turns: str | None) -> frozenset[str]:
        if own_turns is None:
            return _ANY
        if len(json.loads(own_turns)) > 1:
            return _CONVERSATIONS
        with suppress(UserError):  # It is dropped, with that reason, wherever it stands.
            ids = next(read_own_turns(own_turns, self._language)).instruction_id_list
            if self._held_out.issuperset(map(rule_name, ids)):
                return _HELD_OUT
        return _ANY - _CONVERSATIONS - _HELD_OUT

    def mend(self, table: Path, reserve: str, work: Path) -> None:
        """Each own row in a split that it doesn't suit changes places with a task that does, if any."""
        columns = pq.read_table(table, columns=["split", "own_turns"])
        if columns["own_turns"].null_count == len(columns):
            return
        splits = columns["split"].to_pylist()
        suited = [self.splits_for(one) | {reserve} for one in columns["own_turns"].to_pylist()]
        alike = defaultdict[tuple[frozenset[str], str], dict[int, None]](dict)
        for position, kind in enumerate(zip(suited, splits, strict=True)):
            alike[kind][position] = None
        for position, own in enumerate(suited):
            if (split := splits[position]) in own:
                continue
            offers = [kind for kind, tasks in alike.items() if tasks and split in kind[0] and kind[1] in own]
            if offers:
                theirs, place = min(offers, key=lambda kind: _distance(split, kind[0], kind[1], reserve))
                other, _ = alike[theirs, place].popitem()
                del alike[own, split][position]
                splits[position], splits[other] = place, split
                alike[own, place][position] = alike[theirs, split][other] = None
        records = read_records(table.replace(work / table.name))
        write_records(table, (record | {"split": one} for record, one in zip(records, splits, strict=True)))


def _distance(split: str, suited: frozenset[str], place: str, reserve: str) -> tuple[bool, ...]:
    """Best is a task that is itself misplaced, then one on the same side, which keeps twins apart."""
    crosses = place != reserve and (place in TRAINING_SPLITS) != (split in TRAINING_SPLITS)
    return place in suited, crosses, place == reserve
