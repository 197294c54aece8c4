"""One interface to an endpoint or a local model. Callers gather; the client paces, retries and caches."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.llm.cache import ReplyCache, open_database
from ifforge.llm.local.backend import LocalModel
from ifforge.llm.local.identity import model_identity
from ifforge.llm.remote.budget import BudgetSpent, Ledger
from ifforge.llm.request import Reply, Request
from ifforge.recipes.llm import Budget, LlmSettings

__all__ = ["Llm", "Reply", "Request", "call_record", "model_label", "open_llm"]

MANY_REFUSALS = 10
_NO_ROOM = (
    "a reply that reached its token limit before any text. "
    "For a reasoning model, raise `max_tokens` or turn reasoning off in `extra_body`."
)


class _Backend(Protocol):
    async def generate(self, request: Request) -> Reply: ...
    async def close(self) -> None: ...


class Llm:
    def __init__(self, settings: LlmSettings, identity: str, backend: _Backend, cache: ReplyCache) -> None:
        self.settings = settings
        self.label = model_label(settings)
        self._identity, self._backend, self._cache = identity, backend, cache
        self._in_flight: dict[str, asyncio.Task[Reply]] = {}
        self._answered = self._refused = 0
        self._closed = False

    async def complete(self, request: Request) -> Reply:
        """Raises `UserError` when the run can't go on. A request that alone fails comes back as a refusal."""
        if self._closed:
            # When one caller of a `gather` fails, the others run on after the client has closed.
            raise asyncio.CancelledError
        key = self._key(request)
        if twin := self._in_flight.get(key):
            return replace(await asyncio.shield(twin), cached=True)
        if reply := self._cache.get(key):
            self._answered += not self._is_only_reasoning(reply)
            return self._priced(reply)
        # A task of its own, so that a paid reply is cached even if its caller is cancelled.
        self._in_flight[key] = asyncio.create_task(self._fetch(key, request))
        return await asyncio.shield(self._in_flight[key])

    async def complete_all(self, requests: Iterable[Request]) -> list[Reply]:
        return await asyncio.gather(*map(self.complete, requests))

    def forget(self, request: Request) -> None:
        """For a reply that turned out to be a failure, so that a rerun asks again."""
        self._cache.forget(self._key(request))

    def _key(self, request: Request) -> str:
        return digest(self._identity, vars(request))

    async def _fetch(self, key: str, request: Request) -> Reply:
        try:
            reply = await self._backend.generate(request)
        finally:
            del self._in_flight[key]
        if reply.refusal is None:
            self._cache.put(key, reply)
        refusal = _NO_ROOM if self._is_only_reasoning(reply) else reply.refusal
        if refusal is None:
            self._answered += 1
            return reply
        self._refused += 1
        if self._refused >= MANY_REFUSALS and self._refused > self._answered:
            raise UserError(
                f"{self.label} refused {self._refused} requests and answered {self._answered}. "
                f"The last refusal: {refusal}"
            )
        return reply

    def _is_only_reasoning(self, reply: Reply) -> bool:
        return bool(self.settings.base_url) and reply.truncated and not reply.text.strip()

    def _priced(self, reply: Reply) -> Reply:
        """Prices may have been added to the recipe since the reply was cached."""
        if reply.cost or not self.settings.prices:
            return reply
        return replace(reply, cost=self.settings.prices.cost(reply.prompt_tokens, reply.completion_tokens))

    async def _close(self, finish_calls: bool) -> None:
        self._closed = True
        tasks = list(self._in_flight.values())
        if not finish_calls:
            for task in tasks:
                task.cancel()
        endings = await asyncio.gather(*tasks, return_exceptions=True)
        await self._backend.close()
        for ending in endings if finish_calls else ():
            # A small budget can run out on calls that a bad key has doomed. The key is then the cause.
            if isinstance(ending, UserError) and not isinstance(ending, BudgetSpent):
                raise ending


@asynccontextmanager
async def open_llm(
    settings: LlmSettings, home: Path, budget: Budget | None, run_id: str
) -> AsyncIterator[Llm]:
    with closing(open_database(home)) as database:
        backend: _Backend
        endpoint = None
        if settings.base_url:
            # Importing `openai` takes a second, which a recipe without an endpoint needn't pay.
            from ifforge.llm.remote.endpoint import Endpoint

            pin = [settings.revision] if settings.revision else []
            identity = digest(settings.base_url, settings.model, settings.extra_body, *pin)
            backend = endpoint = Endpoint(settings, Ledger(database, budget or Budget(), run_id))
        else:
            identity, backend = model_identity(settings.model), LocalModel(settings)
        llm = Llm(settings, identity, backend, ReplyCache(database))
        spent = None
        try:
            yield llm
        except BudgetSpent as error:
            spent = error
            raise
        finally:
            await llm._close(finish_calls=bool(spent and endpoint))
            # Retries use up a small budget long before `patience` would name their cause.
            if spent and endpoint and endpoint.last_fault:
                raise BudgetSpent(f"{spent} The last call to {llm.label} failed: {endpoint.last_fault}")


def model_label(settings: LlmSettings) -> str:
    """The model's name for records, which hold no absolute path."""
    path = Path(settings.model)
    return path.name if path.is_absolute() else settings.model


def call_record(reply: Reply, **columns: Any) -> dict[str, Any]:
    """A record of `llm_calls`. Give `task_id`, `turn`, `purpose`, `model`, and what became of the reply."""
    return {
        "attempt": 1,
        "reply": reply.text,
        "accepted": reply.refusal is None,
        "reason": reply.refusal,
        "prompt_tokens": reply.prompt_tokens,
        "completion_tokens": reply.completion_tokens,
        "cost": reply.cost,
        "cached": reply.cached,
        **columns,
    }
