"""The whole training reward: the share of its rules that an answer meets, times how well it does its task."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import ValidationError

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.guards.junk import excused_kinds, plain_text
from ifforge.constraints.guards.length import length_factor
from ifforge.constraints.guards.markup import prose_of, without_postscript
from ifforge.constraints.guards.prompt import read_prompt
from ifforge.constraints.guards.recital import recital_share
from ifforge.constraints.reward import Attempt, grade, trl_attempts
from ifforge.constraints.text import Answer, count_words
from ifforge.errors import UserError
from ifforge.llm.judge import ask_judge
from ifforge.recipes.quality import RewardSettings
from ifforge.recipes.recast import JudgeSettings
from ifforge.recipes.schema import Recipe
from ifforge.recipes.training import DEFAULT_MIN_WORDS
from ifforge.rewards.scorers import Account, Scorer, open_scorer

_MOST_RECITED = 0.5


@dataclass(frozen=True)
class Earned:
    reward: float | None
    """None where a judge's endpoint won't read the answer."""
    verdicts: list[bool | None]
    """None for a judged constraint that no judge has seen."""
    junk_reason: str | None
    words: int
    quality: float | None = None
    """None where it wasn't measured."""


class Reward:
    """GRPO's reward, and every export's. TRL's `GRPOTrainer` takes it as a reward function.

    Name one of `model`, `reward_model` and `judge` to tell an answer's quality; with none, it is left out.
    `rule_judge` gives the verdicts on judged constraints. Both judges take the keys of a recipe's `llm`.
    """

    def __init__(
        self,
        model: str | Path | None = None,
        *,
        reward_model: str | Path | None = None,
        judge: Mapping[str, Any] | None = None,
        quality_weight: float = 1.0,
        topic_guard: bool = True,
        min_words: int = DEFAULT_MIN_WORDS,
        rule_judge: Mapping[str, Any] | None = None,
        account: Account | None = None,
    ) -> None:
        self.__name__ = "ifforge_reward"  # TRL names its log's columns after it.
        local = {"model": model and str(model), "reward_model": reward_model and str(reward_model)}
        try:
            self._settings = RewardSettings.model_validate(
                local | {"judge": judge, "quality_weight": quality_weight}
            )
            self._rule_judge = JudgeSettings.model_validate({"llm": rule_judge}) if rule_judge else None
        except ValidationError as error:
            raise UserError(f"This reward can't be set up: {error.errors()[0]['msg']}.") from None
        self._topic_guard, self._min_words, self._account = topic_guard, min_words, account or Account()

    def __call__(self, *columns: Any, **named: Any) -> list[float | None]:
        """Takes what `ifforge.trl_reward` does."""
        attempts = trl_attempts(*columns, **named)
        earned = iter(self.grade([attempt for attempt in attempts if attempt]))
        return [next(earned).reward if attempt else None for attempt in attempts]

    def score(
        self,
        prompt: str,
        response: str | None,
        instruction_id_list: Any,
        kwargs: Any,
        *,
        task: str | None = None,
        language: str | None = None,
        truncated: bool = False,
    ) -> float:
        """Takes what `ifforge.reward` does."""
        constraints = parse_constraints(instruction_id_list, kwargs, language)
        return (
            self.grade([Attempt(prompt, response or "", constraints, task, language, truncated)])[0].reward
            or 0.0
        )

    def grade(self, attempts: Sequence[Attempt], *, every_quality: bool = False) -> list[Earned]:
        """Quality is only measured where it bears on the reward, unless `every_quality` is set."""
        results = [self._without_models(attempt) for attempt in attempts]
        self._judge_rules(attempts, results)
        results = [replace(one, reward=one.reward and one.reward * _share(one)) for one in results]
        if self._settings.names_a_scorer and self._settings.quality_weight:
            self._weigh_quality(attempts, results, every_quality)
        return results

    def _without_models(self, attempt: Attempt) -> Earned:
        """Its reward is what the guards leave, before the rules are counted."""
        task, constraints = attempt.task or attempt.prompt, attempt.constraints
        graded = grade(**vars(attempt))
        own = 1 - recital_share(task, attempt.response, constraints)
        reason = graded.zero_reason or ("recital" if own < _MOST_RECITED else None)
        prompt, words = read_prompt(task, None), own * count_words(prose_of(_own_text(attempt)))
        is_closed = prompt.asks_for_little or prompt.asks_for_a_choice
        kept = own * (1.0 if is_closed else length_factor(words, self._min_words, constraints))
        return Earned(0.0 if reason else kept, list(graded.verdicts), reason, graded.words)

    def _judge_rules(self, attempts: Sequence[Attempt], results: list[Earned]) -> None:
        asked = {
            (index, position): (attempt.task or attempt.prompt, one.kwargs["requirement"], attempt.response)
            for index, attempt in enumerate(attempts)
            for position, one in enumerate(attempt.constraints)
            if one.judged and results[index].reward
        }
        if self._rule_judge is None or not asked:
            return
        account = self._account
        verdicts = ask_judge(
            self._rule_judge,
            account.home,
            account.budget,
            account.run_id,
            list(asked.values()),
            attempts[0].language or "en",
        )
        for (index, position), verdict in zip(asked, verdicts, strict=True):
            results[index].verdicts[position] = verdict.value
            if verdict.value is None:
                results[index] = _unread(results[index])

    def _weigh_quality(self, attempts: Sequence[Attempt], results: list[Earned], every: bool) -> None:
        read = {
            index: attempt
            for index, attempt in enumerate(attempts)
            if (every or results[index].reward) and _has_prose(attempt)
        }
        tasks = [attempt.task or attempt.prompt for attempt in read.values()]
        qualities = self._scorer(tasks, list(map(_own_text, read.values()))) if read else []
        for index, quality in zip(read, qualities, strict=True):
            one = results[index]
            if quality is None:
                results[index] = _unread(one)
            else:
                reward = one.reward and one.reward * quality**self._settings.quality_weight
                results[index] = replace(one, reward=reward, quality=quality)

    @cached_property
    def _scorer(self) -> Scorer:
        return open_scorer(self._settings, self._account, topic=self._topic_guard)


def reward_arguments(recipe: Recipe) -> dict[str, Any]:
    """For `Reward`, as JSON values. Training and the exports both start from these."""
    grpo = recipe.train.grpo if recipe.train else None
    min_words = min(DEFAULT_MIN_WORDS, recipe.constraints.max_answer_words // 2)
    return recipe.reward_settings.model_dump(mode="json", exclude_none=True) | {
        "topic_guard": grpo.topic_guard if grpo else True,
        "min_words": grpo.min_words if grpo and grpo.min_words is not None else min_words,
        "rule_judge": recipe.judge and recipe.judge.llm.model_dump(mode="json"),
    }


def _share(earned: Earned) -> float:
    return fmean([verdict for verdict in earned.verdicts if verdict is not None] or [True])


def _unread(earned: Earned) -> Earned:
    return replace(earned, reward=None, junk_reason="refused_by_judge")


def _has_prose(attempt: Attempt) -> bool:
    """Some rules leave nothing to read for quality: a fixed answer, or one without spaces."""
    fixed = any(one.rule.fixes_answer for one in attempt.constraints)
    return not fixed and "any" not in excused_kinds(Answer(attempt.response), attempt.constraints)


def _own_text(attempt: Attempt) -> str:
    """The answer without the phrases that its prompt dictates, or a postscript that no rule needs."""
    answer, rules = Answer(attempt.response), [one for one in attempt.constraints if not one.judged]
    text, shorter = answer.text, Answer(without_postscript(answer.text))
    if shorter.text != text and all(one.check(shorter) or not one.check(answer) for one in rules):
        text = shorter.text
    for phrase in (phrase for one in rules for phrase in one.rule.dictated if " " in phrase):
        text = re.sub(re.escape(phrase), "", text, count=1, flags=re.IGNORECASE)
    return plain_text(text, rules)
