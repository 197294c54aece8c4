"""Copying the request, or a piece of it, in place of an answer."""

import re
from collections.abc import Iterator
from typing import Literal

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.rule import Params
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import Dictated, is_copy
from ifforge.constraints.text import QUOTE_MARKS, Answer, count_words
from ifforge.constraints.wording.claims import Claim, Says, Shows

_LONGEST_REQUEST = 40


def short_request(draw: Draw, fewest_words: int = 3) -> str:
    """The task, if a rule can quote it: one line, with no quotation of its own."""
    fits = fewest_words <= count_words(draw.task) <= min(_LONGEST_REQUEST, draw.max_words // 3)
    if not fits or not set(draw.task).isdisjoint(QUOTE_MARKS + "\n"):
        raise Unsuited
    return draw.task


class CopiedRequest(Dictated):
    """Nothing but the `request`, word for word; `n` times with `******` between the copies."""

    name = "copied_request"
    ids = [
        Id("iftrain", "copy:copy", {"n": 1}, prompt_to_repeat="request"),
        Id("iftrain", "copy:copying_simple", {"n": 1}, prompt_to_repeat="request"),
        Id("iftrain", "copy:copying_multiple", prompt_to_repeat="request", N="n"),
    ]
    task_copy = "request"
    request: str
    n: int

    @property
    def variant(self) -> str:
        return "once" if self.n == 1 else "several"

    @property
    def right_answer(self) -> str:
        return "\n******\n".join([self.request] * self.n)

    def check(self, answer: Answer) -> bool:
        copies = [answer.text] if self.n == 1 else answer.text.split("******")
        return len(copies) == self.n and all(is_copy(copy, self.request) for copy in copies)

    def claims(self) -> list[Claim]:
        return [Says(f"{self.name} {self.variant}", {self.n} - {1}), Shows(self.request)]

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"request": short_request(draw), "n": draw.number(2, 3)}


class CopiedSpan(Dictated):
    """Nothing but the `request` from one index to another, both included, counted from 0 in `unit`."""

    name = "copied_span"
    ids = [
        Id(set_name, name, {"unit": unit}, prompt_to_repeat="request", n_start="start", n_end="end")
        for set_name, name, unit in (
            ("iftrain", "new:copy_span_idx", "characters"),
            ("ifbench", "repeat:repeat_span", "words"),
        )
    ]
    task_copy = "request"
    worded_by = "unit"
    request: str
    start: int
    end: int
    unit: Literal["characters", "words"]

    @property
    def right_answer(self) -> str:
        span = slice(self.start, self.end + 1)
        return " ".join(self.request.split()[span]) if self.unit == "words" else self.request[span]

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return draw.rng.choice(list(cls._spans(short_request(draw, fewest_words=6), draw.fixed["unit"])))

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        request = short_request(answered.from_task, fewest_words=6)
        if answered.answer.text in request:
            yield from cls._spans(request, answered.id.fixed["unit"])

    @staticmethod
    def _spans(request: str, unit: str) -> Iterator[Params]:
        """Whole words. Characters run to the space after them, as IFTrain's checker leaves the end out."""
        words = list(re.finditer(r"\S+", request))
        for first in range(1, len(words)):
            for last in range(first + 2, len(words) - 1):
                start, end = (first, last) if unit == "words" else (words[first].start(), words[last].end())
                yield {"request": request, "start": start, "end": end}
