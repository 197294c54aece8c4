"""The project's side of a GRPO step: rollouts, rewards, the journal, the dev split and when to stop."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from transformers import TrainerCallback, set_seed

from ifforge.errors import UserError
from ifforge.recipes.training import GrpoSettings
from ifforge.rows import Row
from ifforge.store.records import Record
from ifforge.training.grpo.checkpoints import START, DevResult, chosen_step
from ifforge.training.grpo.episodes import Episode
from ifforge.training.grpo.journal import Journal
from ifforge.training.grpo.learning_signal import (
    answer_metrics,
    group_rewards,
    keep_extremes,
    spread_share,
    why_no_signal,
)
from ifforge.training.grpo.rewards import Rollout
from ifforge.training.grpo.rollouts import RolloutRunner
from ifforge.training.job import Job
from ifforge.training.policy import processes, show_progress, small_seed

PATIENCE = 10
"""Steps in a row without a gradient, after which training stops."""


class GrpoSteps(TrainerCallback):
    def __init__(
        self,
        job: Job,
        settings: GrpoSettings,
        runner: RolloutRunner,
        journal: Journal,
        rows: list[Row],
        dev: list[Row],
    ) -> None:
        self._job, self._settings, self._runner, self._journal = job, settings, runner, journal
        self._rows, self._dev = {row.row_id: row for row in rows}, dev
        self._spreads: list[float] = []
        self._latest: list[Rollout] = []
        self.candidates: dict[int, DevResult] = {}
        self.trainer: Any = None

    def roll_out(self, prompts: list[str], trainer: Any) -> dict[str, Any]:
        """TRL's `rollout_func`. Its prompts are row ids, each already repeated for its group."""
        step, rank = trainer.state.global_step + 1, processes().process_index
        # TRL shuffles with the global generator, whose state a resumed run would otherwise have to match.
        set_seed(small_seed(self._job.seed, step, rank))
        seeds = [self._seed(step, rank * len(prompts) + index) for index in range(len(prompts))]
        rows = [self._rows[row_id] for row_id in prompts]
        episodes = self._runner.play(rows, seeds, self._runner.decoder(self._settings.temperature))
        return {
            "prompt_ids": [episode.transcript.prompt for episode in episodes],
            "completion_ids": [episode.transcript.completion for episode in episodes],
            "env_mask": [episode.transcript.own for episode in episodes],
            "logprobs": None,
            "episode": episodes,
        }

    def reward(self, episode: list[Episode], trainer_state: Any, log_metric: Any, **_: Any) -> list[float]:
        """TRL's reward function."""
        rollouts = self._runner.score(episode)
        for name, value in self._record(trainer_state.global_step + 1, rollouts).items():
            log_metric(f"ifforge/{name}", value)
        size, rewards = self._settings.group_size, list[float]()
        for start in range(0, len(rollouts), size):
            rewards += keep_extremes(
                group_rewards(rollouts[start : start + size]), self._settings.learn_from or size
            )
        first = processes().process_index * len(episode)
        return rewards[first : first + len(episode)]

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """Recall the steps before the checkpoint that the run resumes from."""
        step = state.global_step
        self._spreads = [metrics["spread_share"] for _, metrics in self._journal.read("metrics", step)]
        self.candidates = {at: DevResult(**result) for at, result in self._journal.read("dev", step)}
        if START not in self.candidates:
            self._consider_checkpoint(START)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        step, steps = state.global_step, self._settings.steps
        if (step >= PATIENCE or step == steps) and not any(self._spreads[-PATIENCE:]):
            if not any(self._spreads):
                raise UserError(f"GRPO found nothing to learn from in {step} steps: {self.why_stalled()}")
            control.should_training_stop = True
        every = self._settings.dev_every or -(-steps // 4)
        if control.should_training_stop or step == steps or (self._dev and step % every == 0):
            self._consider_checkpoint(step)

    def why_stalled(self) -> str:
        return why_no_signal(self._latest, self._runner.max_new_tokens)

    @property
    def best_step(self) -> int:
        return chosen_step(self.candidates)

    def weights(self, step: int) -> Path:
        return self._job.work / "candidates" / str(step)

    def _seed(self, step: int, place: int) -> object:
        group, sample = divmod(place, self._settings.group_size)
        greedy = sample == 0 and group < self._settings.greedy_share * self._settings.prompts_per_step
        return None if greedy else (self._job.seed, step, place)

    def _record(self, step: int, rollouts: list[Rollout]) -> dict[str, float]:
        metrics = answer_metrics(rollouts) | {"spread_share": spread_share(rollouts)}
        self._spreads.append(metrics["spread_share"])
        self._latest = rollouts
        if processes().is_main_process:
            self._journal.write("rollouts", step, list(_records(step, rollouts, self._settings.group_size)))
            self._journal.write("metrics", step, metrics)
        note = "reward {reward:.2f}, junk {junk_share:.0%}, {median_words:.0f} words".format(**metrics)
        show_progress(note, step, self._settings.steps, **metrics)
        return metrics

    def _consider_checkpoint(self, step: int) -> None:
        result = DevResult()
        if self._dev:
            show_progress("scoring the dev split", step, self._settings.steps)
            seeds, greedy = range(len(self._dev)), self._runner.decoder(0)
            result = DevResult.of(self._runner.try_rows(self._dev, seeds, greedy, every_quality=True))
        self.candidates[step] = result
        if self.best_step == step != START:
            self.trainer.save_model(self.weights(step))
        if processes().is_main_process:
            self._journal.write("dev", step, asdict(result))


def _records(step: int, rollouts: list[Rollout], group_size: int) -> Iterator[Record]:
    for index, rollout in enumerate(rollouts):
        place = {"row_id": rollout.row_id, "step": step, "sample": index % group_size + 1}
        for number, turn in enumerate(rollout.turns, start=1):
            as_json = {name: json.dumps(getattr(turn, name)) for name in ("instruction_id_list", "verdicts")}
            yield {**place, "turn": number, **asdict(turn), **as_json}
