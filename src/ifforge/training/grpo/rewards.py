"""Episodes with what each of their turns earned."""

from dataclasses import dataclass
from statistics import fmean

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import Attempt
from ifforge.rewards.training import Reward
from ifforge.training.grpo.episodes import Episode


@dataclass(frozen=True)
class TurnResult:
    """A record of the `rollouts` table, less its row, step, sample and turn."""

    answer: str
    instruction_id_list: list[str]
    truncated: bool
    verdicts: list[bool | None]
    reward: float | None
    quality: float | None
    junk_reason: str | None
    words: int


@dataclass(frozen=True)
class Rollout:
    row_id: str
    turns: list[TurnResult]

    @property
    def reward(self) -> float:
        return fmean(turn.reward or 0.0 for turn in self.turns)

    @property
    def pass_rate(self) -> float:
        """The share of its rules that it meets, whatever its quality. Junk meets none."""
        known = ([held for held in turn.verdicts if held is not None] or [True] for turn in self.turns)
        return fmean(
            0.0 if turn.junk_reason else fmean(held) for turn, held in zip(self.turns, known, strict=True)
        )

    @property
    def dropped(self) -> bool:
        """Whether a judge wouldn't read it, so that its reward is unknown."""
        return any(turn.reward is None for turn in self.turns)


def score_episodes(
    episodes: list[Episode], reward: Reward, language: str, *, every_quality: bool = False
) -> list[Rollout]:
    attempts = [
        Attempt(
            turn.prompt,
            answer.text,
            parse_constraints(turn.instruction_id_list, turn.kwargs, language),
            episode.row.task.task,
            language,
            answer.truncated,
        )
        for episode in episodes
        for turn, answer in zip(episode.row.turns, episode.replies, strict=True)
    ]
    turns = (
        TurnResult(
            attempt.response, [one.id for one in attempt.constraints], attempt.truncated, **vars(earned)
        )
        for attempt, earned in zip(attempts, reward.grade(attempts, every_quality=every_quality), strict=True)
    )
    return [Rollout(episode.row.row_id, [next(turns) for _ in episode.replies]) for episode in episodes]
