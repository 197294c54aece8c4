"""What a failed call means, from its status and the server's own words."""

import json
import re
import time
from email.utils import parsedate_to_datetime
from enum import Enum, auto

from ifforge.constraints.text import leaves


class Kind(Enum):
    PASSING = auto()
    """The same request may well succeed."""
    DOUBTFUL = auto()
    """Passing, unless it is all that the request ever gets: an empty reply, say."""
    THROTTLED = auto()
    MODERATED = auto()
    REJECTED = auto()
    """The server objects to the request: to this one, or to all of its shape."""
    FATAL = auto()


class CallFailure(Exception):
    def __init__(self, kind: Kind, cause: str, retry_after: float = 0.0, words: str = "") -> None:
        super().__init__(cause)
        self.kind, self.retry_after, self.words = kind, retry_after, words


_FATAL_STATUSES = {
    401: "Check the key, and that `api_key_env` names its variable.",
    402: "The account has no credit left.",
    404: "Check `model`, and that `base_url` ends where the API starts, often at /v1.",
}
_REDIRECT_ADVICE = "A key never follows a redirect: set `base_url` to the final address."
_PASSING_STATUSES = (200, 408, 409, 424, 425, 499)
_REQUEST_KEYS = ("input", "flagged_input")  # Some servers quote the request back.
_MODERATION = re.compile(
    r"content.?(filter|policy|management)|moderation|flagged|ResponsibleAI|prohibited.content|data.inspection",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"context.(length|size|window)|(prompt|input) is too long", re.IGNORECASE)


def failure_of(status: int, body: str, retry_after: str | None = None) -> CallFailure:
    """For a reply that is no completion. Under HTTP 200, its body may give the real status."""
    try:
        fields = json.loads(body)
        words = "\n".join(leaf for leaf in leaves(fields, _REQUEST_KEYS) if isinstance(leaf, str))
    except (ValueError, RecursionError):
        fields, words = None, body
    match fields:
        case {"error": {"code": int(code)}} if status == 200 and code >= 400:
            status = code
    what = "no chat completion in an HTTP 200" if status == 200 else f"HTTP {status}"
    cause, wait = f"{what}: {excerpt(body)}", _seconds(retry_after or "")
    if 300 <= status < 400:
        return CallFailure(Kind.FATAL, f"{what}. {_REDIRECT_ADVICE}")
    if status == 402 and (retry_after or "in_flight_budget" in words):
        return CallFailure(Kind.THROTTLED, cause, wait)
    if advice := _FATAL_STATUSES.get(402 if "insufficient_quota" in words else status):
        return CallFailure(Kind.FATAL, f"{cause}. {advice}")
    if status == 429:
        return CallFailure(Kind.THROTTLED, cause, wait)
    moderated = _MODERATION.search(words)
    if status in _PASSING_STATUSES or status >= 500:
        # Gateways wrap a refusal in any status, but their filter may also just be down.
        named = fields and status in (200, 500) and (moderated or _TOO_LONG.search(words))
        return CallFailure(Kind.DOUBTFUL if named else Kind.PASSING, cause, wait)
    return CallFailure(Kind.MODERATED if moderated else Kind.REJECTED, cause, words=words)


def excerpt(text: str) -> str:
    return " ".join(text.split())[:300].encode(errors="replace").decode()


def _seconds(retry_after: str) -> float:
    try:
        return max(0.0, float(retry_after))
    except ValueError:
        try:
            return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
        except ValueError:
            return 0.0
