"""A second LLM restates a rewrite's rules plainly, so that the check can recognise a true paraphrase.

The reader is never told what to expect, and its restatement is verified by value like any rewrite.
"""

from collections.abc import Sequence

from pydantic import BaseModel

from ifforge.llm.asking import CallLog, Rejected, ask
from ifforge.llm.client import Llm
from ifforge.llm.payloads import json_as
from ifforge.llm.request import Reply, Request, chat
from ifforge.synthesis.rewriting.check import RewriteFault, rule_faults
from ifforge.synthesis.rewriting.turn import TurnToWord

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


async def reads_back(reader: Llm, candidate: str, turn: TurnToWord, log: CallLog) -> bool:
    def read(reply: Reply) -> bool:
        if not (found := json_as(_ReadBack, reply.text)):
            raise Rejected("unreadable: the reader gave no list of rules")
        if found.answers_itself:
            raise Rejected("extra_text: the reader found an answer in it")
        restated = "\n".join([turn.task or "", *found.rules])
        if faults := rule_faults(restated, turn.task, turn.constraints, turn.language):
            raise Rejected(*faults)
        return True

    messages = chat(f"<message>\n{candidate}\n</message>", _INSTRUCTIONS.format(language=turn.language))
    request = Request(messages, max_tokens=len(candidate) + 500)
    return bool((await ask(reader, request, read, log.about(purpose="read_back"))).value)
