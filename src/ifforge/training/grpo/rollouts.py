"""Where the policy answers rows and is rewarded, on all processes together."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from accelerate.utils import gather_object

from ifforge.llm.local.writer import Writer
from ifforge.recipes.training import GrpoSettings
from ifforge.rewards.scorers import Account
from ifforge.rewards.training import Reward, reward_arguments
from ifforge.rows import Row
from ifforge.training.grpo.episodes import Episode, Generate, Player
from ifforge.training.grpo.rewards import Rollout, score_episodes
from ifforge.training.job import Job
from ifforge.training.policy import processes
from ifforge.training.transcript import Transcript

TASKS_MEASURED = 200
ROOM_FOR_MARKUP = 1.25


class RolloutRunner:
    def __init__(self, job: Job, settings: GrpoSettings, model: Any, tokenizer: Any, rows: list[Row]) -> None:
        # Under LoRA the inner model is spared the trainer's autocast, which only slows bfloat16 weights.
        inner = model.get_base_model() if job.train.lora_rank else model
        self._writer = Writer(inner, tokenizer, job.train, is_training=True)
        self._player = Player(tokenizer, self._writer.read, max(len(row.turns) for row in rows))
        self._language = job.recipe.language
        account = Account(job.home, job.recipe.budget, job.run_id)
        self._reward = Reward(**reward_arguments(job.recipe), account=account)
        self.tokens_needed = math.ceil(job.recipe.constraints.max_answer_words * _word_cost(tokenizer, rows))
        """By the longest answer that the constraints may ask for."""
        self.max_new_tokens = settings.max_new_tokens or math.ceil(self.tokens_needed * ROOM_FOR_MARKUP)
        self.turn_tokens = self._writer.trace_tokens + self.max_new_tokens

    def most_tokens(self, row: Row) -> int:
        """Of the row's conversation, if every answer runs to the cap."""
        transcript = Transcript(self._player.tokenizer, row.turns[0].request, row.turns[0].system)
        for turn in row.turns[1:]:
            transcript.answer([-1] * self.turn_tokens)
            transcript.ask(turn.prompt)
        return len(transcript.tokens) + self.turn_tokens

    def generate_through(self, trainer: Any) -> None:
        self._writer = replace(self._writer, through_trl=trainer.generate_with_trl)

    def decoder(self, temperature: float) -> Generate:
        return partial(self._writer.write, max_new_tokens=self.max_new_tokens, temperature=temperature)

    def play(self, rows: Sequence[Row], seeds: Sequence[object], decoder: Generate) -> list[Episode]:
        return self._player.play(rows, seeds, decoder)

    def score(self, episodes: list[Episode], *, every_quality: bool = False) -> list[Rollout]:
        """Of all processes, in order."""
        return gather_object(
            score_episodes(episodes, self._reward, self._language, every_quality=every_quality)
        )

    def try_rows(
        self, rows: list[Row], seeds: Sequence[object], decoder: Generate, *, every_quality: bool = False
    ) -> list[Rollout]:
        """Each process plays its share, and all get every result, in order."""
        state = processes()
        size = math.ceil(len(rows) / state.num_processes)
        share = slice(state.process_index * size, (state.process_index + 1) * size)
        return self.score(self.play(rows[share], seeds[share], decoder), every_quality=every_quality)


def _word_cost(tokenizer: Any, rows: list[Row]) -> float:
    """Tokens for a word of the tasks' language."""
    text = " ".join(row.task.task for row in rows[:TASKS_MEASURED])
    return len(tokenizer.tokenize(text)) / len(text.split())
