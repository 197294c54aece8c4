"""A file of answers, scored on a benchmark."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.errors import UserError
from ifforge.evaluation.names import CORRECTED, PUBLISHED
from ifforge.evaluation.scoring import metrics
from ifforge.evaluation.scoring.answer_file import Place, excerpt, match_answers
from ifforge.evaluation.scoring.verdicts import Scored, Verdicts, score_answer
from ifforge.recipes.data import Benchmark
from ifforge.rows import EvalPrompt, Turn
from ifforge.store.records import Record


@dataclass(frozen=True)
class Line:
    """One turn of one prompt."""

    place: Place
    turn: Turn
    answered: bool
    scored: Scored

    def verdicts(self) -> dict[str, Verdicts]:
        return {PUBLISHED: self.scored.published or self.scored.corrected, CORRECTED: self.scored.corrected}

    def as_json(self) -> dict[str, Any]:
        return {
            "key": self.place[0],
            "turn": self.place[1],
            "prompt": self.turn.prompt,
            "instruction_id_list": self.turn.instruction_id_list,
            "answered": self.answered,
            "reward": self.scored.grade.reward,
            "junk_reason": self.scored.grade.junk_reason,
        } | {rules: vars(verdicts) for rules, verdicts in self.verdicts().items()}

    def marks(self, rules: str) -> metrics.Marks:
        verdicts, grade = self.verdicts()[rules], self.scored.grade
        strict, loose = (
            [one for one in held if one is not None] for held in (verdicts.strict, verdicts.loose)
        )
        key, turn = self.place
        return metrics.Marks(
            key, strict, loose, grade.reward, bool(grade.junk_reason), grade.words, turn=turn
        )


@dataclass(frozen=True)
class ScoreSheet:
    benchmark: str
    languages: list[str]
    lines: list[Line]
    remarks: dict[str, list[str]]
    """Under each kind of irregularity, the prompts or answers that it concerns."""

    def scores(self) -> Iterator[Record]:
        for rules in (PUBLISHED, CORRECTED):
            for metric, estimate in metrics.scores([line.marks(rules) for line in self.lines]).items():
                # A file doesn't say which answers were cut off.
                if metric != "cut_off_share" and (
                    rules == CORRECTED or metric not in metrics.QUALITY_METRICS
                ):
                    yield {"benchmark": self.benchmark, "rules": rules, "metric": metric} | vars(estimate)


def score_file(benchmark: Benchmark, answers: Path) -> ScoreSheet:
    """A prompt with no answer fails its constraints. One that can't be read is left out."""
    prompts = read_benchmark(benchmark, "en")
    sound = [prompt for prompt in prompts if not prompt.fault]
    if not sound:
        raise UserError(
            f"No prompt in {benchmark.label} can be scored. Prompt {prompts[0].key}: {prompts[0].fault} "
            "Give the benchmark first, then the answers."
        )
    matched = match_answers(prompts, answers)
    lines = [line for prompt in sound for line in _score_prompt(prompt, matched.answers)]
    remarks = {
        "Faulty prompts, left out of n": [f"key {one.key}: {one.fault}" for one in prompts if one.fault],
        "Prompts with no answer, counted as failed": [
            f"{_name(line.place)}: {excerpt(line.turn.prompt)}" for line in lines if not line.answered
        ],
        "Answers that match no prompt, ignored": matched.strays,
        "Prompts with several answers, of which the last counts": list(map(_name, matched.repeated)),
    }
    languages = sorted({prompt.language for prompt in sound})
    return ScoreSheet(
        benchmark.label, languages, lines, {kind: names for kind, names in remarks.items() if names}
    )


def _score_prompt(prompt: EvalPrompt, answers: dict[Place, str | None]) -> Iterator[Line]:
    for number, turn in enumerate(prompt.turns, start=1):
        answer = answers.get((prompt.key, number))
        task = prompt.task or (prompt.turns[0].prompt if number > 1 else None)
        scored = score_answer(
            turn.prompt,
            answer,
            turn.instruction_id_list,
            turn.kwargs,
            prompt.language,
            published=True,
            task=task,
        )
        yield Line((prompt.key, number), turn, bool(answer), scored)


def _name(place: Place) -> str:
    key, turn = place
    return f"key {key}" if turn == 1 else f"key {key}, turn {turn}"
