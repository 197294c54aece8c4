"""The fields of a request's body, less those that the server has named as unsupported."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ifforge.llm.request import Request
from ifforge.recipes.llm import LlmSettings

_UNSUPPORTED = re.compile(
    r"unsupported|(not|n't) (be )?(support|permit|allow)|unrecogni[sz]ed|deprecated|extra_forbidden"
    r"|(unknown|unexpected) (name|param|field|arg|key|prop)|cannot (both|be (used|set|specified))"
    r"|only (the default|one\b|1\b|be set)",
    re.IGNORECASE,
)
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
"""A limit is renamed and never dropped, since it bounds the cost."""


def asked_fields(request: Request, settings: LlmSettings) -> dict[str, Any]:
    fields = {
        "model": settings.model,
        "messages": list(request.messages),
        "max_tokens": request.max_tokens,
        "temperature": request.temperature,
        "top_p": request.top_p if request.top_p < 1 else None,
        "top_k": request.top_k or None,
        "seed": None if request.seed is None else request.seed % 2**31,
        "stop": list(request.stop) or None,
    }
    return {name: value for name, value in (fields | settings.extra_body).items() if value is not None}


@dataclass
class RefusedFields:
    names: set[str] = field(default_factory=set)

    def removed_from(self, asked: dict[str, Any]) -> dict[str, Any]:
        renamed = {_OTHER_NAME[name]: asked[name] for name in self.names & asked.keys() & _OTHER_NAME.keys()}
        return renamed | {name: value for name, value in asked.items() if name not in self.names}

    def learn(self, sent: dict[str, Any], words: str) -> bool:
        """Whether the server's words blame a field that can be done without. One goes at a time."""
        if not _UNSUPPORTED.search(words):
            return False
        spare = sent.keys() - {"model", "messages", *map(_OTHER_NAME.get, self.names)}
        named = [word for word in re.findall(r"\w+", words) if word in spare]
        # Where the two are refused only together, `temperature` matters more.
        self.names.update(["top_p"] if {"temperature", "top_p"} <= set(named) else named[:1])
        return bool(named)

    def notice(self, asked: dict[str, Any], sent: dict[str, Any], model: str) -> str:
        """A line for each field that was not sent as asked."""
        lines = []
        for name in sorted(asked.keys() - sent.keys()):
            other = _OTHER_NAME.get(name)
            change = f"renamed to `{other}`" if other else "dropped, and the server's own default applies"
            lines.append(f"{model} names `{name}` as unsupported, so it was {change}.")
        return "\n".join(lines)


@cache
def refused_fields(identity: str, run_id: str) -> RefusedFields:
    """Kept for the run, which opens a client anew at every stage and training step."""
    return RefusedFields()
