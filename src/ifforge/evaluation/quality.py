"""How well the evaluated answers do their tasks."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from operator import attrgetter

from ifforge.constraints.reward import Attempt
from ifforge.data.benchmarks.prompts import constraints_of
from ifforge.evaluation.generation import Conditions
from ifforge.evaluation.prompts import scorable
from ifforge.evaluation.report.verdict import NOT_MEASURED, OPTIMISED
from ifforge.evaluation.scoring.results import Results
from ifforge.hashing import digest
from ifforge.llm.local.identity import model_identity
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.schema import Recipe
from ifforge.rewards.scorers import Account, describe_scorer, unload_scorer
from ifforge.rewards.training import Earned, Reward
from ifforge.rows import EvalPrompt
from ifforge.store.records import Record

_LOCAL_BATCH = 16
"""Answers between two reports of progress. A judge gets all at once."""


def measure_quality(results: Results, prompts: list[EvalPrompt], conditions: Conditions) -> list[str]:
    """Fills in `quality` and `scorer`, except where this scorer has done so before. Gives warnings."""
    if (settings := conditions.quality) is None:
        return []
    scorer, sampled = (
        _identity(settings),
        {(one.benchmark, one.key): one for one in _sample(prompts, conditions)},
    )
    unread: list[tuple[Record, Attempt]] = []
    for answer in results.answers:
        if answer["scorer"] != scorer:
            answer.update(quality=None, scorer=None)
            if prompt := sampled.get((answer["benchmark"], answer["row_id"])):
                unread.append((answer, _attempt(prompt, answer)))
    if not unread:
        return []
    # Through the reward, so that the scorer reads just what it reads in training: the answer's own prose.
    reward = Reward(
        settings.model,
        reward_model=settings.reward_model,
        judge=settings.judge.model_dump() if settings.judge else None,
        account=Account(conditions.home, conditions.budget, conditions.run_id),
    )
    distinct = list({_text(answer): attempt for answer, attempt in unread}.items())
    distinct.sort(key=lambda item: item[0][0])  # A local scorer reads a task once for answers in a row.
    qualities: dict[tuple[str, str, str, int], Earned] = {}
    size = len(distinct) if settings.judge else _LOCAL_BATCH
    for start in range(0, len(distinct), size):
        conditions.progress("scoring quality", start, len(distinct))
        batch = dict(distinct[start : start + size])
        qualities.update(zip(batch, reward.grade(list(batch.values()), every_quality=True), strict=True))
    unload_scorer()
    for answer, _ in unread:
        answer.update(quality=qualities[_text(answer)].quality, scorer=scorer)
    ungraded = sum(one.reward is None for one in qualities.values())
    return [f"{ungraded} answers got no grade from the judge, and are left out of quality"] * bool(ungraded)


def scorer_note(
    settings: QualitySettings | None, recipe: Recipe | None = None, *, trained: bool = True
) -> str:
    """Names the scorer, and says whether the recipe's training optimised it."""
    if settings is None:
        return NOT_MEASURED
    named = f"Quality is by {describe_scorer(settings)}."
    if not trained:
        return named
    if recipe is None or recipe.train is None:
        return f"{named} Whether training optimised it isn't known."
    reward = recipe.reward_settings
    is_used = (recipe.train.grpo and reward.quality_weight) or recipe.fit_scorer
    if is_used and _identity(reward) == _identity(settings):
        return f"{named} {OPTIMISED}"
    return f"{named} Training did not optimise it."


def _identity(settings: QualitySettings) -> str:
    if judge := settings.judge:
        return f"{describe_scorer(settings)} ({digest(judge.model, judge.revision)[:8]})"
    weights = model_identity(settings.model or settings.reward_model or "")
    return f"{describe_scorer(settings)} ({digest(weights)[:8]})"


def _sample(prompts: list[EvalPrompt], conditions: Conditions) -> Iterator[EvalPrompt]:
    for position, (_, benchmark) in enumerate(groupby(prompts, attrgetter("benchmark"))):
        yield from scorable(benchmark, ceil(conditions.quality_prompts / (4 if position else 1)))


def _attempt(prompt: EvalPrompt, answer: Record) -> Attempt:
    """A prompt that comes without a bare task is its own task, rules and all."""
    text = answer["answer"] if answer["words"] else ""  # It may be all reasoning.
    task = prompt.task or prompt.turns[0].prompt
    return Attempt(answer["prompt"], text, constraints_of(prompt, answer["turn"]), task, prompt.language)


def _text(answer: Record) -> tuple[str, str, str, int]:
    """What two models' answers share when one reading serves both."""
    return answer["prompt"], answer["row_id"], answer["answer"], answer["words"]
