"""How likely each id is to be drawn for one task."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ifforge.constraints.catalog import resolve
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.draw import Draw
from ifforge.constraints.rule import Rule, clash
from ifforge.constraints.suiting.kinds import OPEN
from ifforge.languages import Language

_SPECIALIST_SHARE = 0.5
"""Few tasks suit a yes/no or one-letter answer, so those that do get one this often."""
_CONTRIVED = 0.6
_NEEDY = 6
"""How much likelier a rule is where a task has what it needs, to make up for the many that haven't."""


class _Entry(NamedTuple):
    id: str
    alias: Alias
    pickiness: float
    awkwardness: float
    """How badly it combines with the rest of its pool."""


class Odds:
    """A pool is picked, then an id in it. With no weights, each pool is as likely as another."""

    def __init__(
        self, pools: Sequence[Sequence[str]], weights: Mapping[str, float], draw: Draw, size: int
    ) -> None:
        suited = (_suited(tuple(pool), draw.language, draw.task_kinds, size == 1) for pool in pools)
        self._pools = list(filter(None, suited))
        self._weights, self._rng, self._size = weights, draw.rng, size

    @property
    def could_fill(self) -> bool:
        return sum(map(len, self._pools)) >= self._size

    def anchor(self) -> Alias | None:
        """The id to build a set around. One that combines badly seldom joins later, so it starts more."""
        specialists = [entry for pool in self._pools for entry in pool if entry.alias.rule.fixes_answer]
        specialists = [entry for entry in specialists if entry.alias.rule.needs]
        if specialists and self._rng.random() < _SPECIALIST_SHARE:
            return self._rng.choices(specialists, list(map(self._weight, specialists)))[0].alias
        if self._size == 1 or not self._pools:
            return None
        pool = self._pools[self._pool_index(self._pools)]
        return self._rng.choices(pool, [self._weight(entry) * entry.awkwardness for entry in pool])[0].alias

    def offers(self, chosen: list[Alias]) -> Iterator[Alias]:
        """Each id once, if it goes with those that are in `chosen` by then."""
        pools = [list(pool) for pool in self._pools]
        while pools:
            index = self._pool_index(pools)
            pool = pools[index]
            weights = list(map(self._weight, pool))
            while pool:
                place = self._rng.choices(range(len(pool)), weights)[0]
                alias, _ = pool.pop(place).alias, weights.pop(place)
                if not any(clash(alias.rule, other.rule) for other in chosen):
                    yield alias
                    break
            if not pool:
                del pools[index]

    def _weight(self, entry: _Entry) -> float:
        return entry.pickiness * self._weights.get(entry.id, 1)

    def _pool_index(self, pools: Sequence[Sequence[_Entry]]) -> int:
        if len(pools) == 1 or not self._weights:
            return self._rng.randrange(len(pools))
        means = [fmean(self._weights.get(entry.id, 1) for entry in pool) for pool in pools]
        return self._rng.choices(range(len(pools)), means)[0]


@lru_cache(maxsize=4096)
def _suited(ids: tuple[str, ...], language: Language, kinds: frozenset[str], alone: bool) -> list[_Entry]:
    suited = (entry for entry in _entries(ids, language) if entry.alias.rule.suits(kinds))
    return [entry for entry in suited if alone or "alone" not in entry.alias.rule.tags]


@lru_cache(maxsize=256)
def _entries(ids: tuple[str, ...], language: Language) -> list[_Entry]:
    aliases = [resolve(id_, language)[1] for id_ in ids]

    def awkwardness(alias: Alias) -> float:
        return 1 + 3 * sum(clash(alias.rule, other.rule) for other in aliases) / len(aliases)

    return [
        _Entry(id_, alias, _pickiness(alias.rule), awkwardness(alias))
        for id_, alias in zip(ids, aliases, strict=True)
    ]


def _pickiness(rule: type[Rule]) -> float:
    """From the rule alone, so that a row never depends on which other tasks a source holds."""
    if rule.needs and not rule.fixes_answer:
        return _NEEDY
    odds: float = (len(OPEN) / max(1, len(OPEN & rule.suited))) ** 0.5
    return odds if rule.asked_later else odds * _CONTRIVED
