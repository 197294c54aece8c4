"""Drawing constraints that suit a task, go together, and have a witness."""

import random
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import accumulate

from ifforge.constraints.catalog import parse_constraint
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.odds import Odds
from ifforge.constraints.suiting.kinds import OPEN, SETTLED
from ifforge.constraints.text import Answer
from ifforge.constraints.witness.building import build_witness, is_junk, is_plain_filler
from ifforge.languages import Language, get_language
from ifforge.rows import Turn

_ATTEMPTS = 30
_ATTEMPTS_PER_ANCHOR = 10


def draw_turns(
    task: str,
    pools: Sequence[Sequence[str]],
    counts: Sequence[int],
    language: str | Language,
    max_words: int,
    rng: random.Random,
    *,
    answer: str | None = None,
    weights: Mapping[str, float] | None = None,
) -> list[Turn] | None:
    """Unworded turns, each of which adds its count of constraints; None if the task allows no such set.

    A failed set is drawn again at the same size and around the same first id, so neither large sets nor
    types that combine badly get rarer than asked for. Rules that ask for nothing new make up a turn only if
    the pools offer no other.
    """
    draw = Draw(task, get_language(language), max_words, rng, answer)
    if len(counts) > 1 and draw.profile.genre in SETTLED:
        return None
    odds = Odds(pools, weights or {}, draw, sum(counts))
    anchor = odds.anchor()
    for attempt in range(1, _ATTEMPTS + 1 if odds.could_fill else 0):
        draw.start_row(draw.profile.most_words(max_words), sum(counts))
        is_strict = attempt <= _ATTEMPTS - _ATTEMPTS_PER_ANCHOR or draw.profile.genre not in OPEN
        constraints, anchor = _draw_set(odds, counts, anchor, draw, is_strict)
        if constraints and (turns := _witnessed(constraints, counts, draw, max_words)):
            return turns
        if attempt % _ATTEMPTS_PER_ANCHOR == 0:
            anchor = None
    return None


def choose_aliases(
    pools: Sequence[Sequence[str]],
    size: int,
    anchor: Alias | None,
    draw: Draw,
    weights: Mapping[str, float] | None = None,
    in_turns: bool = False,
) -> list[Alias]:
    """Up to `size` ids that suit the task and go together, with the anchor or a new one first."""
    odds = Odds(pools, weights or {}, draw, size)
    chosen = list(filter(None, [anchor or odds.anchor()]))
    offers = odds.offers(chosen)
    while len(chosen) < size and (alias := next(offers, None)):
        if alias.rule.asked_later or not (in_turns and chosen):
            chosen.append(alias)
    return chosen


def draw_constraint(alias: Alias, draw: Draw) -> Constraint:
    """One constraint, read back from the parameters as they will be stored. Raises Unsuited."""
    draw.fixed = alias.fixed
    kwargs = alias.write(alias.rule.draw(draw), draw.language)
    constraint = parse_constraint(alias.name, kwargs, draw.language)
    draw.taken.update(word.lower() for word in constraint.rule.keywords)
    return constraint


def _draw_set(
    odds: Odds, counts: Sequence[int], anchor: Alias | None, draw: Draw, is_strict: bool
) -> tuple[list[Constraint], Alias | None]:
    """A whole set in the order of its turns, or none; and the id that it was built around."""
    chosen: list[Alias] = []
    early: list[Constraint] = []
    others: list[Constraint] = []
    offers, idle = odds.offers(chosen), 0
    while len(chosen) < sum(counts) and (alias := anchor or next(offers, None)):
        anchor = None
        if alias.rule.task_copy and len(counts) > 1:
            continue  # In a later turn, "the request" could be either message.
        try:
            constraint = draw_constraint(alias, draw)
        except Unsuited:
            continue
        # Half of a turn's rules must ask for something, and a later turn for what a person might.
        is_idle = is_strict and _is_idle(constraint, draw)
        is_early = is_idle or not alias.rule.asked_later
        if (is_early and len(early) == counts[0]) or (is_idle and idle == counts[0] // 2):
            continue
        idle += is_idle
        chosen.append(alias)
        (early if is_early else others).append(constraint)
    draw.rng.shuffle(others)
    ordered = early + others if len(chosen) == sum(counts) else []
    first = ordered[: counts[0]]
    draw.rng.shuffle(first)
    return first + ordered[counts[0] :], chosen[0] if chosen else None


def _is_idle(constraint: Constraint, draw: Draw) -> bool:
    if constraint.rule.is_idle(draw.task_kinds):
        return True
    return bool(draw.answer) and constraint.rule.prohibits and constraint.check(draw.profile.read_answer)


def _witnessed(
    constraints: list[Constraint], counts: Sequence[int], draw: Draw, max_words: int
) -> list[Turn] | None:
    """Last turn first: its witness meets the earlier turns' rules too, and mostly their junk guard."""
    turns: list[Turn] = []
    witness: str | None = None
    # The gate guards every witness under its final prompt, so only a doubtful one is guarded here too.
    is_safe = cache(partial(is_plain_filler, constraints, draw.task))
    for end in reversed(list(accumulate(counts))):
        asked = constraints[:end]
        if witness is None or (not is_safe(witness) and is_junk(Answer(witness), asked, draw.task)):
            witness = build_witness(asked, max_words, draw.rng, draw.task, attempts=2, is_safe=is_safe)
        if witness is None:
            return None
        turns.append(Turn("", [each.id for each in asked], [each.kwargs for each in asked], witness))
    return turns[::-1]
