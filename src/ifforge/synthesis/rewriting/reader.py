"""A second LLM restates a rewrite's rules plainly, so that the check can recognise a true paraphrase.

The reader is never told what to expect, and its restatement is verified by value like any rewrite.
"""

from collections.abc import Sequence

from pydantic import BaseModel, ValidationError

from ifforge.constraints.constraint import Constraint
from ifforge.llm.payloads import json_in
from ifforge.llm.request import Reply, Request, chat
from ifforge.synthesis.rewriting.check import RewriteFault, rule_faults

_INSTRUCTIONS = """\
You are shown a message that someone will send to an AI assistant. Don't answer it.
List every rule that it sets for the form or wording of the answer. Leave out the task itself.
Put each rule in one plain, literal sentence in the message's language (code: {language}), with numbers in
digits and with words, phrases and markers copied exactly, in quotation marks.
Reply with JSON alone: {{"rules": ["..."], "answers_itself": false}}
"answers_itself" is true if the message holds any part of an answer to its own task."""


class _ReadBack(BaseModel):
    rules: list[str]
    answers_itself: bool


def could_be_paraphrase(faults: Sequence[RewriteFault]) -> bool:
    """Wording that the check doesn't know shows as a lost rule, often with text that seems to be extra."""
    kinds = {fault.kind for fault in faults}
    return bool(kinds) and kinds <= {"lost_rule", "extra_text"}


def read_back_request(candidate: str, language: str) -> Request:
    instructions = _INSTRUCTIONS.format(language=language)
    return Request(chat(f"<message>\n{candidate}\n</message>", instructions), max_tokens=len(candidate) + 500)


def read_back_faults(
    reply: Reply, task: str | None, constraints: Sequence[Constraint], language: str
) -> list[RewriteFault]:
    try:
        read = _ReadBack.model_validate(json_in(reply.text))
    except ValidationError:
        return [RewriteFault("unreadable", reply.refusal or "the reader gave no list of rules")]
    if read.answers_itself:
        return [RewriteFault("extra_text", "the reader found an answer in it")]
    return rule_faults("\n".join([task or "", *read.rules]), task, constraints, language)
