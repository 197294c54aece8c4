"""Answers that were generated elsewhere, matched to a benchmark's prompts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ifforge.constraints.text import normalise
from ifforge.data.benchmarks.forms import opening_prompt
from ifforge.data.benchmarks.prompts import key_text
from ifforge.data.sources.files import read_file
from ifforge.errors import UserError
from ifforge.evaluation.scoring.grading import Sample
from ifforge.llm.request import Reply
from ifforge.rows import EvalPrompt

Place = tuple[str, int]
"""A prompt's key, and a turn from 1."""

_ANSWER_COLUMNS = ("response", "answer", "completion", "output")
_EXCERPT_CHARACTERS = 60


@dataclass(frozen=True)
class MatchedAnswers:
    samples: list[Sample]
    """A prompt with no answer gets an empty one. One that can't be read is left out."""
    remarks: dict[str, list[str]]
    """Under each kind of irregularity, the prompts or answers that it concerns."""


def match_answers(prompts: Sequence[EvalPrompt], path: Path) -> MatchedAnswers:
    """By the prompt's text. `key` and `turn` serve where it is absent, or where several prompts share it."""
    places: dict[str, list[Place]] = defaultdict(list)
    for prompt in prompts:
        for number, turn in enumerate(prompt.turns, start=1):
            places[_comparable(turn.prompt)].append((prompt.key, number))
    every_place = {place for sharing in places.values() for place in sharing}
    waiting = {text: iter(sharing) for text, sharing in places.items()}
    texts = {place: text for text, sharing in places.items() for place in sharing}
    answers: dict[Place, str] = {}
    strays, repeated = [], []
    for number, record in enumerate(_answer_records(path), start=1):
        text, place = _comparable(opening_prompt(record)), _stated_place(record)
        if text in places and texts.get(place) != text:
            place = next((one for one in waiting[text] if one not in answers), places[text][-1])
        if place in every_place and text in ("", texts[place]):
            answer = _answer_in(record, f"{path}, record {number}")
            if answers.setdefault(place, answer) != answer:
                answers[place] = answer
                repeated.append(_name(*place))
        else:
            strays.append(f"record {number}: {excerpt(text) if text else f'key {place[0]!r}'}")
    if not answers:
        raise UserError(
            f"No answer in {path} matches a prompt of the benchmark. Each record needs the benchmark's "
            "`prompt`, unchanged, or its `key`."
        )
    samples = [
        Sample(prompt, Reply(answers.get((prompt.key, turn), "")), turn)
        for prompt in prompts
        if not prompt.fault
        for turn in range(1, len(prompt.turns) + 1)
    ]
    remarks = {
        "Faulty prompts, left out of n": [f"key {one.key}: {one.fault}" for one in prompts if one.fault],
        "Prompts with no answer, counted as failed": [
            f"{_name(prompt.key, turn)}: {excerpt(prompt.turns[turn - 1].prompt)}"
            for prompt, reply, turn, _ in samples
            if not reply.text
        ],
        "Answers that match no prompt, ignored": strays,
        "Prompts with several answers, of which the last counts": repeated,
    }
    return MatchedAnswers(samples, {kind: names for kind, names in remarks.items() if names})


def _name(key: str, turn: int) -> str:
    return f"key {key}" if turn == 1 else f"key {key}, turn {turn}"


def excerpt(text: str) -> str:
    text = " ".join(text.split())
    return repr(text if len(text) <= _EXCERPT_CHARACTERS else f"{text[:_EXCERPT_CHARACTERS]}…")


def _comparable(prompt: str) -> str:
    return " ".join(normalise(prompt).split())


def _stated_place(record: dict[str, Any]) -> Place:
    turn = key_text(record.get("turn"))
    return key_text(record.get("key", record.get("id"))), int(turn) if turn.isdecimal() else 1


def _answer_records(path: Path) -> list[dict[str, Any]]:
    records = list(read_file(path))
    if not records:
        raise UserError(
            f"{path} holds no answers. Give a record for each prompt, with `prompt` and `response`."
        )
    if not any(name in record for record in records for name in _ANSWER_COLUMNS):
        raise UserError(
            f"{path} has no `response` column, only: {', '.join(records[0])}. "
            "Give the benchmark first, then a file with `prompt` and `response`."
        )
    return records


def _answer_in(record: dict[str, Any], place: str) -> str:
    answer = next((record[name] for name in _ANSWER_COLUMNS if name in record), None)
    if isinstance(answer, list | dict):
        raise UserError(f"{place}: the response isn't text. Give one answer a record, as a string or null.")
    return "" if answer is None else str(answer)
