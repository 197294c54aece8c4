"""Which constraints a recipe may draw, and drawing them for each task."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from ifforge.constraints.catalog import expand, implying, resolve, rule_name
from ifforge.constraints.drawing import draw_turns
from ifforge.constraints.suiting.kinds import NARROW
from ifforge.constraints.suiting.profile import TaskProfile, read_task
from ifforge.errors import UserError
from ifforge.hashing import seeded
from ifforge.languages import get_language
from ifforge.parallel import in_parallel
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, TRAINING_SPLITS, Row, Task, Turn
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.row_batch import RowBatch, drop_record

TURNS = (2, 3)
_SHORT_SHARE = 0.2
_HELD_OUT_COUNTS_WHEN_MINING = (1, 3)
"""A mined row may carry twenty constraints, which no small held-out set can match."""


@dataclass(frozen=True)
class Menu:
    """What the rows of a split draw from."""

    pools: list[list[str]]
    fewest: int
    most: int
    weights: dict[str, float]

    def most_for(self, task: TaskProfile) -> int:
        return max(self.fewest, min(self.most, task.most_rules or self.most))


def held_out_rules(recipe: Recipe) -> set[str]:
    return implying(map(rule_name, expand(recipe.constraints.held_out, recipe.language)))


def training_ids(recipe: Recipe) -> list[str]:
    return list(dict.fromkeys(id_ for ids in _training_entries(recipe).values() for id_ in ids))


def _training_entries(recipe: Recipe) -> dict[str, list[str]]:
    """The ids of each set or id under `train`, less every alias of a held-out rule."""
    held_out, entries = held_out_rules(recipe), {}
    for entry in recipe.constraints.train:
        entries[entry] = [id_ for id_ in expand([entry], recipe.language) if rule_name(id_) not in held_out]
        if not entries[entry]:
            raise UserError(
                f"`constraints.train` names {entry}, but `constraints.held_out` "
                f"({', '.join(recipe.constraints.held_out)}) holds it out, under this id, another of the "
                "same rule, or a rule that it implies. Remove it from one of the two lists."
            )
    return entries


def check_constraints(recipe: Recipe) -> None:
    """Refuses settings that can't give the rows asked for, before any work is done."""
    _weights(recipe, training=True)
    for split, size in recipe.sizes:
        if size and is_sampled(recipe, split):
            split_menu(recipe, split)


def is_sampled(recipe: Recipe, split: str) -> bool:
    """Held-out types are drawn even in a mined recipe: real answers seldom show them."""
    return recipe.constraints.method == "sample" or split == "held_out"


def split_menu(recipe: Recipe, split: str, per_prompt: tuple[int, int] | None = None) -> Menu:
    settings = recipe.constraints
    key = "held_out" if split == "held_out" else "train"
    if key == "train":
        entries = _training_entries(recipe)
    else:
        entries = {entry: expand([entry], recipe.language) for entry in settings.held_out}
    ids = list(dict.fromkeys(id_ for ids in entries.values() for id_ in ids))
    if judged := [id_ for id_ in ids if "judged" in resolve(id_)[1].rule.tags]:
        raise UserError(f"{judged[0]} can only be mined, not drawn. Remove it from `constraints.{key}`.")
    rules = len(set(map(rule_name, ids)))
    if split in MULTI_TURN_SPLITS:
        fewest, most = TURNS
    elif per_prompt:
        fewest, most = per_prompt
    elif settings.method == "mine":
        fewest, most = _HELD_OUT_COUNTS_WHEN_MINING
    else:
        fewest, most = settings.per_prompt
    if key == "held_out":
        fewest = min(fewest, max(rules, 1))
    if rules < fewest:
        lower = ", lower `per_prompt`," if rules and split not in MULTI_TURN_SPLITS else ""
        raise UserError(
            f"A {split} row needs at least {fewest} of the rules under `constraints.{key}`, which names "
            f"{rules}. Name more of them{lower} or set `sizes.{split}` to 0."
        )
    pools = _pools(entries) if settings.balance == "sets" else [ids]
    return Menu(pools, fewest, min(most, rules), _weights(recipe, split in TRAINING_SPLITS))


def _weights(recipe: Recipe, training: bool) -> dict[str, float]:
    """By id. A set's weight goes to each of its ids, and those that meet on one id are multiplied."""
    settings, weights = recipe.constraints, dict[str, float]()
    drawn = {*training_ids(recipe), *expand(settings.held_out, recipe.language)}
    # Steering leaves the evaluation rows as they are, so that one night's scores compare with the next's.
    steer = settings.steer if training and isinstance(settings.steer, dict) else {}
    for key, given in (("weights", settings.weights), ("steer", steer)):
        for entry, weight in given.items():
            if not (ids := drawn.intersection(expand([entry], recipe.language))):
                raise UserError(
                    f"`constraints.{key}` names {entry}, which is not drawn. Add it to `constraints.train`."
                )
            weights |= {id_: weights.get(id_, 1) * weight for id_ in ids}
    return weights


def _pools(entries: dict[str, list[str]]) -> list[list[str]]:
    """A pool for each named set, and one for all the ids that are named singly."""
    sets = [ids for ids in entries.values() if len(ids) > 1]
    singles = [ids[0] for ids in entries.values() if len(ids) == 1]
    return [*sets, singles] if singles else sets


def sample_rows(items: list[tuple[Task, str]], run: StageRun) -> RowBatch:
    menus = {split: split_menu(run.recipe, split) for split in {split for _, split in items}}
    batch = RowBatch()
    drawn = in_parallel(lambda item: _draw(*item, menus[item[1]], run.recipe), items)
    for (task, split), turns in zip(items, drawn, strict=True):
        if turns:
            batch.rows.append(Row(task, split, turns))
        else:
            batch.drops.append(drop_record(task, *_why_dropped(_profile(task, run.recipe))))
    return batch


def _profile(task: Task, recipe: Recipe) -> TaskProfile:
    return read_task(task.task, get_language(recipe.language), task.answer)


def _why_dropped(task: TaskProfile) -> tuple[str, str]:
    if "unfilled" in task.kinds:
        return "unfilled_task", "it has a blank in square brackets where its subject should be"
    if "dictated" in task.kinds or task.genre in NARROW:
        return "closed_task", "its right answer could keep too few of the rules on offer"
    if not task.kinds.isdisjoint({"formatted", "ruled"}):
        return "ruled_task", "it states rules of its own, which those on offer might contradict"
    return "no_witness", "no set of constraints that was tried suits it"


def short_types(recipe: Recipe, counts: Mapping[str, int]) -> list[str]:
    """The training ids that got under a fifth of their share, in a dataset large enough to tell."""
    if recipe.constraints.method != "sample":
        return []
    ids, weights = training_ids(recipe), _weights(recipe, training=True)
    shares = defaultdict[str, float](float)
    for pool in _pools(_training_entries(recipe)) if recipe.constraints.balance == "sets" else [ids]:
        for id_ in pool:
            shares[id_] += weights.get(id_, 1) / len(pool)
    unit = sum(counts.get(id_, 0) for id_ in ids) / sum(shares.values())
    return [id_ for id_ in ids if counts.get(id_, 0) + 1 < _SHORT_SHARE * unit * shares[id_]]


def _draw(task: Task, split: str, menu: Menu, recipe: Recipe) -> tuple[Turn, ...]:
    settings, multi_turn = recipe.constraints, split in MULTI_TURN_SPLITS
    rng = seeded(recipe.seed, task.task_id, "constraints")
    tapered = not multi_turn and settings.count_distribution == "tapered"
    wanted = draw_count(menu.fewest, menu.most_for(_profile(task, recipe)), tapered, rng)
    # Where that many can't hold together, a smaller set serves better than a lost task.
    for count in range(wanted, menu.fewest - 1, -1):
        counts = [1] * count if multi_turn else [count]
        if drawn := draw_turns(
            task.task,
            menu.pools,
            counts,
            recipe.language,
            settings.max_answer_words,
            rng,
            answer=task.answer,
            weights=menu.weights,
        ):
            return tuple(drawn)
    return ()


def draw_count(fewest: int, most: int, tapered: bool, rng: Random) -> int:
    """Tapered odds fall in a straight line; from 1 to 5 their mean is 2.43."""
    counts = range(fewest, most + 1)
    return rng.choices(counts, [most - count + 1.5 for count in counts] if tapered else None)[0]
