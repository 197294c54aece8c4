"""In training, no reward for a stock refusal, or for a fluent answer to some other task."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Any

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.answer_content import TERSE_WORDS, Demands
from ifforge.constraints.guards.prompt import read_prompt
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.text import Answer
from ifforge.errors import UserError
from ifforge.languages import languages
from ifforge.languages.words import letter_words
from ifforge.llm.local.models import best_dtype, require_train_extra

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_THRESHOLD = 0.27
_THRESHOLDS = {"fr": 0.33}
"""The encoder found unrelated French texts more alike than English or Danish ones."""
_OVERLAP_WEIGHT = 0.2
_STEM_LETTERS = 5
_TASK_TOKENS, _ANSWER_TOKENS = 128, 64
"""Twice as much of an answer costs twice the time and separates no better."""
_BATCH = 16
_LONGEST_REFUSAL = 70
_REFUSAL_OPENING = 25


@dataclass(frozen=True)
class _Pair:
    language: str
    task: str
    answer: str
    """Without the text that its constraints dictate, which would suit the task whatever the rest says."""
    overlap: float
    """The stems that they share, over the square root of how many they could."""


class TopicGuard:
    """Loads its sentence encoder on first use, and embeds each task once."""

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self._model = model
        self._task_vectors: dict[str, Any] = {}

    def reasons(
        self, tasks: Sequence[str], answers: Sequence[str], constraints: Sequence[Sequence[Constraint]]
    ) -> list[str | None]:
        """For each answer, `refusal`, `off_topic` or None. `tasks` are bare: without their constraints."""
        reasons: list[str | None] = ["refusal" if is_refusal(answer) else None for answer in answers]
        pairs = map(_pair, tasks, answers, constraints)
        doubtful = {index: pair for index, pair in enumerate(pairs) if pair and not reasons[index]}
        for index, score in zip(doubtful, self._relevance(list(doubtful.values())), strict=True):
            if score < _THRESHOLDS.get(doubtful[index].language, _THRESHOLD):
                reasons[index] = "off_topic"
        return reasons

    def _relevance(self, pairs: list[_Pair]) -> list[float]:
        unseen = {pair.task for pair in pairs} - self._task_vectors.keys()
        # One at a time: padding shifts the rounding, and a resumed run meets its tasks in other company.
        self._task_vectors |= {task: self._embed({task}, _TASK_TOKENS)[task] for task in unseen}
        vectors = self._embed({pair.answer for pair in pairs}, _ANSWER_TOKENS)
        return [
            float(self._task_vectors[pair.task] @ vectors[pair.answer]) + _OVERLAP_WEIGHT * pair.overlap
            for pair in pairs
        ]

    def _embed(self, texts: set[str], max_tokens: int) -> dict[str, Any]:
        if not texts:
            return {}
        encoder, tokenizer = self._encoder
        import torch

        ordered, vectors = sorted(texts, key=lambda text: (len(text), text)), []
        for start in range(0, len(ordered), _BATCH):
            batch = tokenizer(
                ordered[start : start + _BATCH],
                padding=True,
                truncation=True,
                max_length=max_tokens,
                return_tensors="pt",
            ).to(encoder.device)
            with torch.inference_mode():
                states = encoder(**batch).last_hidden_state * batch["attention_mask"].unsqueeze(-1)
            vectors.extend(torch.nn.functional.normalize(states.float().sum(1)).cpu().numpy())
        return dict(zip(ordered, vectors, strict=True))

    @cached_property
    def _encoder(self) -> tuple[Any, Any]:
        require_train_extra()
        import torch
        import transformers

        transformers.logging.disable_progress_bar()
        try:
            # Loading may draw random numbers, and a resumed run must see the same ones as an unbroken one.
            with torch.random.fork_rng(devices=[]):
                encoder = transformers.AutoModel.from_pretrained(self._model, dtype=best_dtype())
            tokenizer = transformers.AutoTokenizer.from_pretrained(self._model)
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise UserError(
                f"The topic guard can't load {self._model!r}: {cause} "
                "Check the name and the network, or switch the guard off in the recipe."
            ) from error
        return encoder.to("cuda" if torch.cuda.is_available() else "cpu").eval(), tokenizer


def is_refusal(answer: str) -> bool:
    """A short answer that opens by declining, in any of the guarded languages."""
    words = letter_words(Answer(answer).text)
    opening = " ".join(words[:_REFUSAL_OPENING])
    patterns = (vocabulary(code).refusals for code in languages())
    return len(words) <= _LONGEST_REFUSAL and any(pattern.search(opening) for pattern in patterns)


def _pair(task: str, answer: str, constraints: Sequence[Constraint]) -> _Pair | None:
    """None where the answer was asked to be too short to have a topic."""
    asked = Demands(constraints)
    text = asked.without_dictated(Answer(answer).text.lower())
    kept = [token for token in text.split() if asked.keywords.isdisjoint(letter_words(token))]
    prompt = read_prompt(task, None)
    if len(kept) <= TERSE_WORDS and (asked.terse or prompt.asks_for_little):
        return None
    text = " ".join(kept)
    ours, theirs = _stems(prompt.text), _stems(text)
    return _Pair(
        prompt.language, prompt.text, text, len(ours & theirs) / sqrt(min(len(ours), len(theirs)) or 1)
    )


def _stems(text: str) -> set[str]:
    words = set(letter_words(text))
    for known in map(vocabulary, languages()):
        words = words - known.grammar - known.hollow
    return {word[:_STEM_LETTERS] for word in words if len(word) > 2}
