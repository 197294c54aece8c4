"""Drawing constraints that suit a task, go together, and have a witness."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from ifforge.constraints.catalog import parse_constraint, resolve
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.rule import clash
from ifforge.constraints.text import Answer
from ifforge.constraints.witness.building import build_witness, is_junk
from ifforge.languages import Language, get_language

_ATTEMPTS = 30
_ATTEMPTS_PER_ANCHOR = 10
_SPECIALIST_SHARE = 0.5
"""Few tasks suit a yes/no or one-letter answer, so those that do get one this often."""


class DrawnTurn(NamedTuple):
    ids: list[str]
    kwargs: list[dict[str, Any]]
    witness: str


def draw_turns(
    task: str,
    pools: Sequence[Sequence[str]],
    counts: Sequence[int],
    language: str | Language,
    max_words: int,
    rng: random.Random,
) -> list[DrawnTurn] | None:
    """Cumulative constraints for turns that each add their count; None if the task allows no such set.

    A pool is picked evenly, then an id in it. A failed set is drawn again at the same size and around the
    same first id, so neither large sets nor types that combine badly get rarer than asked for.
    """
    draw = Draw(task, get_language(language), max_words, rng)
    size = sum(counts)
    suited = [_suited(tuple(pool), draw.language, frozenset(draw.task_kinds), size == 1) for pool in pools]
    anchor = _anchor(suited, size, rng)
    for attempt in range(1, _ATTEMPTS + 1):
        constraints, anchor = _draw_set(suited, size, anchor, draw)
        if len(constraints) == size:
            rng.shuffle(constraints)
            if turns := _witnessed(constraints, counts, draw):
                return turns
        if attempt % _ATTEMPTS_PER_ANCHOR == 0:
            anchor = None
    return None


def choose_aliases(
    pools: Sequence[Sequence[str]], size: int, anchor: Alias | None, draw: Draw
) -> list[Alias]:
    """Up to `size` ids that suit the task and go together, with the anchor or a new one first."""
    suited = [_suited(tuple(pool), draw.language, frozenset(draw.task_kinds), size == 1) for pool in pools]
    left = [list(pool) for pool in suited if pool]
    chosen = list(filter(None, [anchor or _anchor(suited, size, draw.rng)]))
    while len(chosen) < size and left:
        chosen += filter(None, [_take(left, chosen, draw.rng)])
    return chosen


def draw_constraint(alias: Alias, draw: Draw) -> Constraint:
    """One constraint, read back from the parameters as they will be stored. Raises Unsuited."""
    draw.fixed = alias.fixed
    kwargs = alias.write(alias.rule.draw(draw), draw.language)
    constraint = parse_constraint(alias.name, kwargs, draw.language)
    draw.taken.update(word.lower() for word in constraint.rule.keywords)
    return constraint


@cache
def _suited(
    ids: tuple[str, ...], language: Language, task_kinds: frozenset[str], alone: bool
) -> tuple[Alias, ...]:
    aliases = [resolve(id, language)[1] for id in ids]
    suited = (alias for alias in aliases if alias.rule.suits(task_kinds))
    return tuple(alias for alias in suited if alone or "alone" not in alias.rule.tags)


def _anchor(pools: list[tuple[Alias, ...]], size: int, rng: random.Random) -> Alias | None:
    """The id to build a set around. One that combines badly seldom joins a set later, so it starts more."""
    specialists = [alias for pool in pools for alias in pool if alias.rule.needs]
    if specialists and rng.random() < _SPECIALIST_SHARE:
        return rng.choice(specialists)
    if size == 1 or not any(pools):
        return None
    pool = rng.choice([pool for pool in pools if pool])
    return rng.choices(pool, _awkwardness(pool))[0]


@cache
def _awkwardness(pool: tuple[Alias, ...]) -> list[float]:
    return [1 + 3 * sum(clash(alias.rule, other.rule) for other in pool) / len(pool) for alias in pool]


def _draw_set(
    suited: list[tuple[Alias, ...]], size: int, anchor: Alias | None, draw: Draw
) -> tuple[list[Constraint], Alias | None]:
    """Up to `size` constraints with no silly pair among them, and the id of the first."""
    draw.taken = set()
    pools = [list(pool) for pool in suited if pool]
    chosen: list[Alias] = []
    constraints: list[Constraint] = []
    while len(chosen) < size and pools:
        alias = anchor or _take(pools, chosen, draw.rng)
        anchor = None
        if alias is None:
            continue
        try:
            constraints.append(draw_constraint(alias, draw))
        except Unsuited:
            continue
        chosen.append(alias)
    return constraints, chosen[0] if chosen else None


def _take(pools: list[list[Alias]], chosen: list[Alias], rng: random.Random) -> Alias | None:
    """Remove from one pool an id that goes with those chosen; or remove that pool, if it has none."""
    index = rng.randrange(len(pools))
    pool = pools[index]
    while pool:
        alias = pool.pop(rng.randrange(len(pool)))
        if not any(clash(alias.rule, other.rule) for other in chosen):
            return alias
    del pools[index]
    return None


def _witnessed(constraints: list[Constraint], counts: Sequence[int], draw: Draw) -> list[DrawnTurn] | None:
    """Last turn first: its witness meets the earlier turns' rules too, and mostly their junk guard."""
    turns: list[DrawnTurn] = []
    witness: str | None = None
    for end in reversed(list(accumulate(counts))):
        asked = constraints[:end]
        if witness is None or is_junk(Answer(witness), asked, draw.task):
            witness = build_witness(asked, draw.max_words, draw.rng, draw.task, attempts=2)
        if witness is None:
            return None
        turns.append(DrawnTurn([each.id for each in asked], [each.kwargs for each in asked], witness))
    return turns[::-1]
