"""Asking until the reply can be read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from ifforge.llm.client import Llm, Reply, Request, call_record

T = TypeVar("T")
ATTEMPTS = 3


@dataclass(frozen=True)
class Attempts(Generic[T]):
    value: T | None
    """None if no reply could be read."""
    model: str
    exchanges: tuple[tuple[Request, Reply], ...] = ()

    @property
    def refused(self) -> str | None:
        """The endpoint's reason, if it refused the request."""
        return self.exchanges[-1][1].refusal if self.exchanges else None

    @property
    def refusal(self) -> str | None:
        """Why there is no value, if there is none."""
        if self.value is not None:
            return None
        return self.refused or f"an unreadable reply: {self.exchanges[-1][1].text[:200]!r}"

    def records(self, **columns: Any) -> list[dict[str, Any]]:
        records = []
        for attempt, (_, reply) in enumerate(self.exchanges, start=1):
            read = self.value is not None and attempt == len(self.exchanges)
            outcome = {"accepted": read, "reason": None if read else reply.refusal or "unreadable"}
            records.append(call_record(reply, model=self.model, attempt=attempt, **outcome, **columns))
        return records


async def ask(llm: Llm, request: Request, read: Callable[[Reply], T | None], reminder: str) -> Attempts[T]:
    """`read` gives None for a reply that it can't use. The model then gets the reminder."""
    exchanges = []
    for _ in range(ATTEMPTS):
        reply = await llm.complete(request)
        exchanges.append((request, reply))
        value = None if reply.refusal else read(reply)
        if value is not None or reply.refusal:
            break
        *earlier, last = request.messages
        reminded = [*earlier, {**last, "content": f"{last['content']}\n{reminder}"}]
        room = request.max_tokens * (4 if reply.truncated else 1)
        request = replace(request, messages=reminded, max_tokens=room)
    return Attempts(value, llm.label, tuple(exchanges))
