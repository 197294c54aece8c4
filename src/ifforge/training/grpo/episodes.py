"""Playing rows: the policy answers each turn, and sees its own earlier answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ifforge.hashing import seeded
from ifforge.rows import Row
from ifforge.training.transcript import Transcript

Generate = Callable[[list[list[int]], list[int | None]], list[list[int]]]
"""From prompts and their seeds (None: greedy) to the new tokens."""


@dataclass(frozen=True)
class PolicyAnswer:
    text: str
    truncated: bool


@dataclass
class Episode:
    row: Row
    transcript: Transcript
    replies: list[PolicyAnswer] = field(default_factory=list)


@dataclass(frozen=True)
class Player:
    tokenizer: Any
    read: Callable[[list[int]], tuple[str, bool]]
    """From new tokens to the answer without any trace, and whether the policy ended it."""
    max_turns: int
    """Of any row. Every process generates this many times, since sharded ones must do it together."""

    def play(self, rows: Sequence[Row], seeds: Sequence[object], generate: Generate) -> list[Episode]:
        episodes = [
            Episode(row, Transcript(self.tokenizer, row.turns[0].request, row.turns[0].system))
            for row in rows
        ]
        for turn in range(self.max_turns):
            live = [index for index, row in enumerate(rows) if turn < len(row.turns)]
            answers = generate(
                [episodes[index].transcript.tokens for index in live],
                [None if seeds[i] is None else seeded(seeds[i], turn).getrandbits(63) for i in live],
            )
            for index, tokens in zip(live, answers, strict=True):
                self._add_answer(episodes[index], tokens)
        return episodes

    def _add_answer(self, episode: Episode, tokens: list[int]) -> None:
        text, ended = self.read(tokens)
        episode.replies.append(PolicyAnswer(text, truncated=not ended))
        episode.transcript.answer(tokens)
        if len(episode.replies) < len(episode.row.turns):
            episode.transcript.ask(episode.row.turns[len(episode.replies)].prompt)
