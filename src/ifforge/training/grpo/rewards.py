"""The training reward: the share of constraints met, behind the junk, recital, topic and length guards."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.length import length_factor
from ifforge.constraints.guards.recital import recital_share
from ifforge.constraints.reward import grade
from ifforge.llm.judge import judge_answers
from ifforge.recipes.schema import Recipe
from ifforge.recipes.training import GrpoSettings
from ifforge.training.grpo.episodes import Episode
from ifforge.training.grpo.topic_guard import TopicGuard

DEFAULT_MIN_WORDS = 30
MOST_RECITED = 0.5


@dataclass
class GradedTurn:
    task: str
    constraints: list[Constraint]
    answer: str
    truncated: bool
    words: int
    verdicts: list[bool | None]
    """None: a judged constraint that no judge has seen."""
    junk_reason: str | None
    recited: float
    """The share of its words that talk about the rules."""


@dataclass(frozen=True)
class TurnResult:
    """A record of the `rollouts` table, less its row, step, sample and turn."""

    answer: str
    instruction_id_list: list[str]
    verdicts: list[bool | None]
    reward: float
    junk_reason: str | None
    words: int
    truncated: bool


@dataclass(frozen=True)
class Rollout:
    row_id: str
    turns: list[TurnResult]

    @property
    def reward(self) -> float:
        return fmean(turn.reward for turn in self.turns)


class Rewarder:
    def __init__(self, recipe: Recipe, settings: GrpoSettings, home: Path, run_id: str) -> None:
        self._recipe, self._home, self._run_id = recipe, home, run_id
        self._topic_guard = TopicGuard() if settings.topic_guard else None
        default = min(DEFAULT_MIN_WORDS, recipe.constraints.max_answer_words // 2)
        self._min_words = default if settings.min_words is None else settings.min_words

    def score(self, episodes: list[Episode]) -> list[Rollout]:
        graded = [self._grade(episode) for episode in episodes]
        turns = [turn for episode in graded for turn in episode]
        self._guard_topic(turns)
        self._judge(turns)
        return [
            Rollout(episode.row.row_id, [self._result(turn) for turn in turns])
            for episode, turns in zip(episodes, graded, strict=True)
        ]

    def _grade(self, episode: Episode) -> list[GradedTurn]:
        task, language, graded = episode.row.task.task, self._recipe.language, []
        for turn, reply in zip(episode.row.turns, episode.replies, strict=True):
            constraints = parse_constraints(turn.instruction_id_list, turn.kwargs, language)
            marks = grade(
                turn.prompt, reply.text, constraints, task=task, language=language, truncated=reply.truncated
            )
            recited = recital_share(task, reply.text, constraints)
            graded.append(
                GradedTurn(
                    task,
                    constraints,
                    reply.text,
                    reply.truncated,
                    marks.words,
                    list(marks.verdicts),
                    marks.junk_reason or ("recital" if recited > MOST_RECITED else None),
                    recited,
                )
            )
        return graded

    def _guard_topic(self, turns: list[GradedTurn]) -> None:
        # An answer that can earn nothing isn't worth an embedding.
        earning = [turn for turn in turns if not turn.junk_reason and set(turn.verdicts) != {False}]
        if self._topic_guard is None or not earning:
            return
        reasons = self._topic_guard.reasons(
            [turn.task for turn in earning],
            [turn.answer for turn in earning],
            [turn.constraints for turn in earning],
        )
        for turn, reason in zip(earning, reasons, strict=True):
            turn.junk_reason = reason

    def _judge(self, turns: list[GradedTurn]) -> None:
        asked = [
            (turn, position)
            for turn in turns
            for position, constraint in enumerate(turn.constraints)
            if constraint.judged and not turn.junk_reason
        ]
        if self._recipe.judge is None or not asked:
            return
        items = [(turn.task, turn.constraints[at].kwargs["requirement"], turn.answer) for turn, at in asked]
        verdicts = judge_answers(self._recipe.judge, self._home, self._recipe.budget, self._run_id, items)
        for (turn, position), verdict in zip(asked, verdicts, strict=True):
            turn.verdicts[position] = verdict

    def _result(self, turn: GradedTurn) -> TurnResult:
        known = [verdict for verdict in turn.verdicts if verdict is not None]
        share = 0.0 if turn.junk_reason else fmean(known or [True])
        own = 1 - turn.recited
        return TurnResult(
            answer=turn.answer,
            instruction_id_list=[constraint.id for constraint in turn.constraints],
            verdicts=turn.verdicts,
            reward=share * own * length_factor(own * turn.words, self._min_words, turn.constraints),
            junk_reason=turn.junk_reason,
            words=turn.words,
            truncated=turn.truncated,
        )
