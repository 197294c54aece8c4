"""Answers that were generated elsewhere, matched to a benchmark's prompts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from ifforge.constraints.text import normalise
from ifforge.data.benchmarks.forms import flattened, key_text, opening_prompt
from ifforge.data.benchmarks.prompts import unchecked_notes
from ifforge.data.benchmarks.replies import exchanges_in, has_replies, replies_in
from ifforge.data.sources.files import read_file
from ifforge.data.sources.records import Record
from ifforge.errors import UserError
from ifforge.evaluation.scoring.grading import Sample
from ifforge.llm.request import Reply
from ifforge.rows import EvalPrompt

Place = tuple[str, str, int]
"""A prompt's benchmark and key, and a turn from 1."""

_KEY_COLUMNS = ("key", "row_id", "custom_id", "id")
_NUMBERED = re.compile(r"[^\W\d]+[-_](\d+)")
_EXCERPT_CHARACTERS = 60


@dataclass(frozen=True)
class MatchedAnswers:
    samples: list[Sample]
    """A prompt with no answer gets an empty one. One that can't be read is left out."""
    remarks: dict[str, list[str]]
    """Under each kind of irregularity, the prompts or answers that it concerns."""


class _Places:
    """Finds a prompt by its text. A key serves where that is absent, or where several prompts share it."""

    def __init__(self, prompts: Sequence[EvalPrompt]) -> None:
        self._texts: dict[Place, str] = {}
        self._benchmarks = list(dict.fromkeys(prompt.benchmark for prompt in prompts))
        self._answered: set[Place] = set()
        sharing: dict[tuple[str, ...], list[Place]] = defaultdict(list)
        for prompt in prompts:
            texts = tuple(_comparable(turn.prompt) for turn in prompt.turns)
            for number, text in enumerate(texts, start=1):
                self._texts[prompt.benchmark, prompt.key, number] = text
                for known in {texts[:number], (text,)}:
                    sharing[known].append((prompt.benchmark, prompt.key, number))
        self._unvisited = {texts: iter(places) for texts, places in sharing.items()}
        self._in_turn = {texts: cycle(places) for texts, places in sharing.items()}

    def find(self, texts: tuple[str, ...], stated: Place) -> Place | None:
        """`texts` are the user's turns up to the one answered, as far as the record gives them."""
        benchmark, key, turn = stated
        benchmark = benchmark if benchmark in self._benchmarks else self._benchmarks[0]
        stated = benchmark, key, turn
        if not texts[-1]:
            return next(
                (one for one in (stated, (benchmark, _number_in(key), turn)) if one in self._texts), None
            )
        texts = texts if texts in self._in_turn else texts[-1:]
        if texts not in self._in_turn:
            return None
        if self._texts.get(stated) != texts[-1]:
            waiting = (one for one in self._unvisited[texts] if one not in self._answered)
            stated = next(waiting, None) or next(self._in_turn[texts])
        self._answered.add(stated)
        return stated


def match_answers(prompts: Sequence[EvalPrompt], path: Path, *, partial: bool = False) -> MatchedAnswers:
    """With `partial`, a prompt that the file has no record for is left out, and doesn't count as failed."""
    places, strays = _Places(prompts), []
    answers: dict[Place, list[Reply]] = defaultdict(list)
    for number, texts, stated, replies in _answers(path):
        if place := places.find(texts, stated):
            answers[place] += replies
        elif not texts[-1] and _number_in(stated[1]) == "0":
            raise UserError(
                f"{path}, record {number} has the key {stated[1]!r}, which no prompt has, so its keys "
                "seem to be positions. Give each record the benchmark's `key` or `prompt`."
            )
        else:
            strays.append(f"record {number}: {_excerpt(texts[-1]) if texts[-1] else f'key {stated[1]!r}'}")
    if not answers:
        raise UserError(
            f"No answer in {path} matches a prompt of the benchmark. Each record needs the benchmark's "
            "`prompt`, unchanged, or its `key`."
        )
    samples = [
        Sample(prompt, reply, turn, run)
        for prompt in prompts
        if not prompt.fault
        for turn in range(1, len(prompt.turns) + 1)
        if not partial or (prompt.benchmark, prompt.key, turn) in answers
        for run, reply in enumerate(answers[prompt.benchmark, prompt.key, turn] or [Reply("")], start=1)
    ]
    remarks = {
        "Faulty prompts, left out of n": [f"key {one.key}: {one.fault}" for one in prompts if one.fault],
        "Constraint types not checked": unchecked_notes(prompts),
        "Prompts with no answer, counted as failed": [
            f"key {prompt.key}{f', turn {turn}' * (turn > 1)}: {_excerpt(prompt.turns[turn - 1].prompt)}"
            for prompt, reply, turn, _ in samples
            if not reply.text
        ],
        "Answers that match no prompt, ignored": strays,
    }
    return MatchedAnswers(samples, {kind: names for kind, names in remarks.items() if names})


def _answers(path: Path) -> Iterator[tuple[int, tuple[str, ...], Place, list[Reply]]]:
    """For each answered turn: its record's number, the user's texts, its stated place, its samples."""
    for number, record in enumerate(_records(path), start=1):
        key = next(filter(None, (key_text(record.get(name)) for name in _KEY_COLUMNS)), "")
        benchmark = str(record.get("benchmark"))
        texts: tuple[str, ...] = ()
        for text, reply in exchanges_in(record):
            texts += (_comparable(text),)
            yield number, texts, (benchmark, key, len(texts)), [reply]
        if not texts:
            try:
                replies = replies_in(record)
            except UserError as error:
                raise UserError(f"{path}, record {number}: {error}") from None
            turn = key_text(record.get("turn"))
            stated = benchmark, key, int(turn) if turn.isdecimal() else 1
            yield number, (_comparable(opening_prompt(record)),), stated, replies


def _records(path: Path) -> list[Record]:
    records = list(map(flattened, read_file(path)))
    if not records:
        raise UserError(
            f"{path} holds no answers. Give a record for each prompt, with `prompt` and `response`."
        )
    if not any(map(has_replies, records)):
        raise UserError(
            f"{path} has no `response` column, only: {', '.join(records[0])}. "
            "Give the benchmark first, then a file with `prompt` and `response`."
        )
    return records


def _number_in(key: str) -> str:
    """A batch's `custom_id` often has a word before the key, as in `request-7`."""
    return numbered[1] if (numbered := _NUMBERED.fullmatch(key)) else key


def _excerpt(text: str) -> str:
    text = " ".join(text.split())
    return repr(text if len(text) <= _EXCERPT_CHARACTERS else f"{text[:_EXCERPT_CHARACTERS]}…")


def _comparable(prompt: str) -> str:
    return " ".join(normalise(prompt).split())
