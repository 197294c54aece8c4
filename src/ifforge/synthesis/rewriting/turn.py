"""One turn that an LLM is to word: what it is shown, and whether its reply will do."""

import re
from dataclasses import replace
from random import Random

from ifforge.constraints.catalog import parse_constraints
from ifforge.data.text import storable
from ifforge.llm.asking import Rejected
from ifforge.llm.payloads import without_reasoning
from ifforge.llm.request import Reply
from ifforge.rows import Row, Turn
from ifforge.synthesis.rewriting.check import RewriteFault, rewrite_faults
from ifforge.synthesis.rewriting.requests import Draft

_SCAFFOLDING = re.compile(r"</?(?:task|rules|message)>")
_FENCED = re.compile(r"```\w*\n(.*)\n```", re.DOTALL)


class TurnToWord:
    def __init__(self, row: Row, index: int, language: str) -> None:
        """A later turn has no task, and only the constraints that it adds."""
        self.template, self.language = row.turns[index], language
        self.task = None if index else row.task.task
        stated = len(row.turns[index - 1].kwargs) if index else 0
        ids, kwargs = self.template.instruction_id_list[stated:], self.template.kwargs[stated:]
        self.constraints = parse_constraints(ids, kwargs, language)

    def draft(self, rng: Random) -> Draft:
        return Draft([constraint.phrase(rng) for constraint in self.constraints], self.task)

    def checked(self, reply: Reply) -> str:
        if reply.truncated:
            raise Rejected(RewriteFault("cut_off", "the reply reached its token limit"))
        text = candidate_in(reply.text)
        if faults := rewrite_faults(text, self.task, self.constraints, self.language):
            raise Rejected(*faults)
        return text

    def worded(self, prompt: str | None) -> Turn:
        return replace(self.template, prompt=prompt, wording="llm") if prompt else self.template


def candidate_in(reply: str) -> str:
    """The rewrite, without what models put around it."""
    text = storable(_SCAFFOLDING.sub("", without_reasoning(reply)))
    fenced = _FENCED.fullmatch(text)
    return re.sub(r"\n{3,}", "\n\n", fenced[1].strip() if fenced else text)
