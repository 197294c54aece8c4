"""`ifforge.Reward` on exported rows, in the form that each trainer calls."""

import json
import os
from collections.abc import Mapping, Sequence
from statistics import fmean
from threading import Lock
from typing import Any

from ifforge.errors import UserError
from ifforge.rewards.training import Reward

Played = Sequence[tuple[str, bool]]
"""For each turn that was answered, the answer and whether it was cut off."""

_RULES = ("instruction_id_list", "kwargs")


class ExportedReward:
    def __init__(self, reward: Reward, *, has_local_model: bool = True) -> None:
        self._reward = reward
        # Trainers score from many threads, and a local model reads one answer at a time.
        self._turnstile = Lock() if has_local_model else None

    def conversations(
        self, rows: Sequence[Mapping[str, Any]], played: Sequence[Played]
    ) -> list[float | None]:
        """As in training, the mean over a row's turns. A turn that wasn't reached earns nothing."""
        answered = [
            turn | {"task": row["task"], "language": row["language"], "completions": text, "truncated": cut}
            for row, answers in zip(rows, played, strict=True)
            for turn, (text, cut) in zip(turns_of(row), answers, strict=False)
        ]
        columns = {name: [turn[name] for turn in answered] for name in (answered or [{}])[0]}
        earned = iter(self._call(**columns) if answered else ())
        rewards: list[float | None] = []
        for row, answers in zip(rows, played, strict=True):
            count = len(turns_of(row))
            turns = [next(earned) for _ in answers[:count]]
            known = [one for one in turns if one is not None]
            rewards.append(fmean(known + [0.0] * (count - len(known))) if known == turns else None)
        return rewards

    def trl_reward(
        self, prompts: Sequence[Any], completions: Sequence[Any], played: Any = None, **columns: Any
    ) -> list[float | None]:
        """For `GRPOTrainer(reward_funcs=...)`. `played` comes from `trl_rollout`; else one turn is scored."""
        if played is None:
            return self._call(prompts=list(map(prompt_text, prompts)), completions=completions, **columns)
        names = (*_RULES, "task", "language", "later_turns")
        rows = [{"prompt": one} | {n: columns[n][at] for n in names} for at, one in enumerate(prompts)]
        return self.conversations(rows, played)

    def compute_score(
        self, data_source: str, solution_str: str, ground_truth: str, extra_info: Any = None, **_: object
    ) -> float:
        """verl's reward function. `played` comes from `ConversationLoop`; else one turn is scored."""
        row = json.loads(ground_truth)
        if played := (extra_info or {}).get("played"):
            return self.conversations([row], [json.loads(played)])[0] or 0.0
        return self.conversations([row | {"later_turns": []}], [[(solution_str, False)]])[0] or 0.0

    def _call(self, **columns: Any) -> list[float | None]:
        with self._turnstile or Lock():
            return self._reward(**columns)


def turns_of(row: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Each turn's `prompts` and rules, under the names that a reward function takes."""
    later = row.get("later_turns") or []
    turns = [row, *(json.loads(later) if isinstance(later, str) else later)]
    return [
        {"prompts": prompt_text(turn["prompt"])} | {name: turn[name] for name in _RULES} for turn in turns
    ]


def prompt_text(prompt: Any) -> str:
    """Training's reward reads the system turn with the user's."""
    if isinstance(prompt, str):
        return prompt
    return "\n\n".join(message["content"] for message in prompt if message["role"] in ("system", "user"))


def secret(variable: str, *, is_json: bool = False) -> Any:
    """A setting of the recipe that may hold a key, and so isn't written into an export."""
    if not os.environ.get(variable):
        raise UserError(f"Set {variable}: it stands for a setting of the recipe that may hold a key.")
    try:
        return json.loads(os.environ[variable]) if is_json else os.environ[variable]
    except ValueError:
        raise UserError(f"{variable} must hold a JSON object.") from None
