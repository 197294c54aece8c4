"""How likely each id is to be drawn for one task."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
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

_Weights = tuple[tuple[str, float], ...]


class _Entry(NamedTuple):
    alias: Alias
    given: float
    """The recipe's weight for it."""
    weight: float
    awkwardness: float
    """How badly it combines with the rest of its pool."""


class _Pool:
    """The ids of a pool that suit one kind of task."""

    def __init__(self, entries: list[_Entry]) -> None:
        self.entries, self.weights = entries, [entry.weight for entry in entries]
        self.anchor_odds = list(accumulate(entry.weight * entry.awkwardness for entry in entries))
        self.specialists = [one for one in entries if one.alias.rule.fixes_answer and one.alias.rule.needs]


class Odds:
    """A pool is picked, then an id in it. With no weights, each pool is as likely as another."""

    def __init__(
        self, pools: Sequence[Sequence[str]], weights: Mapping[str, float], draw: Draw, size: int
    ) -> None:
        given = tuple(weights.items())
        suited = (_suited(tuple(pool), given, draw.language, draw.task_kinds, size == 1) for pool in pools)
        self._pools = [pool for pool in suited if pool.entries]
        self._is_weighted, self._rng, self._size = bool(weights), draw.rng, size

    @property
    def could_fill(self) -> bool:
        return sum(len(pool.entries) for pool in self._pools) >= self._size

    def anchor(self) -> Alias | None:
        """The id to build a set around. One that combines badly seldom joins later, so it starts more."""
        specialists = [entry for pool in self._pools for entry in pool.specialists]
        if specialists and self._rng.random() < _SPECIALIST_SHARE:
            return self._rng.choices(specialists, [entry.weight for entry in specialists])[0].alias
        if self._size == 1 or not self._pools:
            return None
        pool = self._pools[self._pool_index([pool.entries for pool in self._pools])]
        return self._rng.choices(pool.entries, cum_weights=pool.anchor_odds)[0].alias

    def offers(self, chosen: list[Alias]) -> Iterator[Alias]:
        """Each id once, if it goes with those that are in `chosen` by then."""
        pools = [pool.entries.copy() for pool in self._pools]
        odds = [pool.weights.copy() for pool in self._pools]
        while pools:
            index = self._pool_index(pools)
            pool, weights = pools[index], odds[index]
            while pool:
                place = self._rng.choices(range(len(pool)), weights)[0]
                alias, _ = pool.pop(place).alias, weights.pop(place)
                if not any(clash(alias.rule, other.rule) for other in chosen):
                    yield alias
                    break
            if not pool:
                del pools[index], odds[index]

    def _pool_index(self, pools: Sequence[Sequence[_Entry]]) -> int:
        if len(pools) == 1 or not self._is_weighted:
            return self._rng.randrange(len(pools))
        means = [fmean(entry.given for entry in pool) for pool in pools]
        return self._rng.choices(range(len(pools)), means)[0]


@lru_cache(maxsize=4096)
def _suited(
    ids: tuple[str, ...], weights: _Weights, language: Language, kinds: frozenset[str], alone: bool
) -> _Pool:
    suited = (entry for entry in _entries(ids, weights, language) if entry.alias.rule.suits(kinds))
    return _Pool([entry for entry in suited if alone or "alone" not in entry.alias.rule.tags])


@lru_cache(maxsize=256)
def _entries(ids: tuple[str, ...], weights: _Weights, language: Language) -> list[_Entry]:
    aliases, by_id = [resolve(id_, language)[1] for id_ in ids], dict(weights)

    def entry(alias: Alias, given: float) -> _Entry:
        awkwardness = 1 + 3 * sum(clash(alias.rule, other.rule) for other in aliases) / len(aliases)
        return _Entry(alias, given, _pickiness(alias.rule) * given, awkwardness)

    return [entry(alias, by_id.get(id_, 1)) for id_, alias in zip(ids, aliases, strict=True)]


def _pickiness(rule: type[Rule]) -> float:
    """From the rule alone, so that a row never depends on which other tasks a source holds."""
    if rule.needs and not rule.fixes_answer:
        return _NEEDY
    odds: float = (len(OPEN) / max(1, len(OPEN & rule.suited))) ** 0.5
    return odds if rule.asked_later else odds * _CONTRIVED
