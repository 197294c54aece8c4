"""Asking an LLM until its reply is accepted, with a record of every call."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field, replace
from inspect import isawaitable
from typing import Any, Generic, TypeVar

from ifforge.llm.client import Llm
from ifforge.llm.gathering import gather
from ifforge.llm.request import Reply, Request

T = TypeVar("T")
Item = TypeVar("Item")


class Rejected(Exception):
    """Raised by a reader, with the reply's faults. Each prints as `kind` or `kind: detail`."""


@dataclass(frozen=True)
class CallLog:
    """Records of `llm_calls`, and the columns that the next ones get: `task_id`, `turn`, `purpose`."""

    records: list[dict[str, Any]] = field(default_factory=list)
    columns: dict[str, Any] = field(default_factory=dict)

    def about(self, **columns: Any) -> "CallLog":
        return CallLog(self.records, self.columns | columns)

    async def each(self, job: Callable[[Item, "CallLog"], Awaitable[T]], items: Iterable[Item]) -> list[T]:
        """All at once. Results and records keep the order of the items, whichever ends first."""
        logs = [(item, CallLog([], self.columns)) for item in items]
        results = await gather(job(item, log) for item, log in logs)
        self.records.extend(record for _, log in logs for record in log.records)
        return results


@dataclass(frozen=True)
class Attempt(Generic[T]):
    requests: tuple[Request, ...]
    """Those of the earlier attempts, then its own."""
    reply: Reply
    value: T | None
    faults: tuple[Any, ...]


async def ask(
    llm: Llm,
    request: Request,
    read: Callable[[Reply], Awaitable[T] | T | None],
    log: CallLog,
    again: Callable[[Attempt[T]], Request] | None = None,
    attempts: int = 3,
) -> Attempt[T]:
    """The last attempt. `read` gives None for an unreadable reply, or raises `Rejected`."""
    requests: tuple[Request, ...] = (request,)
    while True:
        reply = await llm.complete(requests[-1])
        try:
            if reply.refusal:
                raise Rejected(f"refused: {reply.refusal}")
            found = read(reply)
            value = await found if isawaitable(found) else found
            faults = ("unreadable",) if value is None else ()
        except Rejected as rejected:
            value, faults = None, rejected.args
        last = Attempt(requests, reply, value, faults)
        usage = {
            name: getattr(reply, name) for name in ("prompt_tokens", "completion_tokens", "cost", "cached")
        }
        outcome = {"reply": reply.text, "accepted": not faults, "reason": "\n".join(map(str, faults)) or None}
        log.records.append({"model": llm.label, "attempt": len(requests)} | usage | outcome | log.columns)
        if not faults or reply.refusal or again is None or len(requests) == attempts:
            return last
        requests += (again(last),)


def reminding(reminder: str) -> Callable[[Attempt[Any]], Request]:
    """Asks the same with a line added, and with more room if the reply was cut off."""

    def again(last: Attempt[Any]) -> Request:
        *earlier, question = last.requests[-1].messages
        messages = [*earlier, {**question, "content": f"{question['content']}\n{reminder}"}]
        room = last.requests[-1].max_tokens * (4 if last.reply.truncated else 1)
        return replace(last.requests[-1], messages=messages, max_tokens=room)

    return again
