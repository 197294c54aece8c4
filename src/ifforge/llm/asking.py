"""Asking LLMs until a reply is accepted, with a record of every call."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from inspect import isawaitable
from pathlib import Path
from typing import Any, Generic, TypeVar

from ifforge.llm.client import Llm, model_label, open_llm
from ifforge.llm.gathering import gather
from ifforge.llm.request import Reply, Request
from ifforge.recipes.llm import Budget, LlmSettings

T = TypeVar("T")
Item = TypeVar("Item")


class Rejected(Exception):
    """Raised by a reader, with the reply's faults. Each prints as `kind` or `kind: detail`."""


@dataclass(frozen=True)
class Call(Generic[T]):
    requests: tuple[Request, ...]
    """Those of the earlier attempts, then its own."""
    reply: Reply
    value: T | None
    faults: tuple[Any, ...]


@dataclass(frozen=True)
class Asker:
    client: Callable[[LlmSettings], Awaitable[Llm]]
    calls: list[dict[str, Any]] = field(default_factory=list)
    ballots: list[dict[str, Any]] = field(default_factory=list)
    columns: dict[str, Any] = field(default_factory=dict)
    """What the next records get, such as `task_id`, `turn` and `purpose`."""

    def about(self, **columns: Any) -> "Asker":
        return replace(self, columns=self.columns | columns)

    async def each(self, job: Callable[[Item, "Asker"], Awaitable[T]], items: Iterable[Item]) -> list[T]:
        """All at once. Results and records keep the order of the items, whichever ends first."""
        askers = [(item, Asker(self.client, columns=self.columns)) for item in items]
        results = await gather(job(item, asker) for item, asker in askers)
        for _, asker in askers:
            self.calls.extend(asker.calls)
            self.ballots.extend(asker.ballots)
        return results

    async def ask(
        self,
        llm: LlmSettings,
        request: Request,
        read: Callable[[Reply], Awaitable[T] | T | None],
        again: Callable[[Call[T]], Request] | str | None = None,
        attempts: int = 3,
    ) -> Call[T]:
        """The last attempt. `read` gives None for an unreadable reply, or raises `Rejected`.

        `again` makes the next request, or is a line to add to the last one.
        """
        client, requests = await self.client(llm), [request]
        while True:
            reply = await client.complete(requests[-1])
            try:
                if reply.refusal:
                    raise Rejected(f"refused: {reply.refusal}")
                found = read(reply)
                value = await found if isawaitable(found) else found
                faults = ("unreadable",) if value is None else ()
            except Rejected as rejected:
                value, faults = None, rejected.args
            last = Call(tuple(requests), reply, value, faults)
            self.calls.append(_record(llm, last) | self.columns)
            if not faults or reply.refusal or again is None or len(requests) == attempts:
                return last
            requests.append(_reminded(last, again) if isinstance(again, str) else again(last))


def with_llms(job: Callable[[Asker], Awaitable[T]], home: Path, budget: Budget | None, run_id: str) -> T:
    """A model gets one client whatever its roles, so that its limits hold. It opens on first use."""
    stack, clients = AsyncExitStack(), dict[str, Llm]()

    async def client(settings: LlmSettings) -> Llm:
        if (key := settings.model_dump_json()) not in clients:
            clients[key] = await stack.enter_async_context(open_llm(settings, home, budget, run_id))
        return clients[key]

    async def run() -> T:
        async with stack:
            return await job(Asker(client))

    return asyncio.run(run())


def _record(llm: LlmSettings, last: Call[Any]) -> dict[str, Any]:
    """A row of `llm_calls`. A cached reply keeps its first cost; `cost_now` is what it would cost today."""
    reply, reason = last.reply, "\n".join(map(str, last.faults)) or None
    prices = llm.prices if reply.cached else None
    cost_now = prices.cost(reply.prompt_tokens, reply.completion_tokens) if prices else reply.cost
    outcome = {"attempt": len(last.requests), "accepted": not last.faults, "reason": reason}
    return vars(reply) | outcome | {"model": model_label(llm), "reply": reply.text, "cost_now": cost_now}


def _reminded(last: Call[Any], reminder: str) -> Request:
    """With more room if the reply was cut off."""
    *earlier, question = last.requests[-1].messages
    messages = [*earlier, {**question, "content": f"{question['content']}\n{reminder}"}]
    room = last.requests[-1].max_tokens * (4 if last.reply.truncated else 1)
    return replace(last.requests[-1], messages=messages, max_tokens=room)
