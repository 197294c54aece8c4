"""One interface to an endpoint or a local model. Callers gather; the client paces, retries and caches."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, closing, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.llm.cache import ReplyCache
from ifforge.llm.database import Database
from ifforge.llm.gathering import Unanswered
from ifforge.llm.local.backend import LocalModel
from ifforge.llm.local.identity import reply_identity
from ifforge.llm.notices import say
from ifforge.llm.remote.budget import BudgetSpent, Ledger
from ifforge.llm.remote.claims import Claims
from ifforge.llm.remote.fields import refused_fields
from ifforge.llm.request import MODERATED, Reply, Request
from ifforge.llm.secrets import HIDDEN
from ifforge.recipes.llm import Budget, LlmSettings

MANY_FAILURES = 10
_NO_ROOM = (
    "a reply that ended before any text. "
    "For a reasoning model, raise `max_tokens` or turn reasoning off in `extra_body`."
)


class _Backend(Protocol):
    async def generate(self, request: Request) -> Reply: ...
    async def close(self) -> None: ...


@dataclass
class Llm:
    settings: LlmSettings
    _identity: str
    _backend: _Backend
    _cache: ReplyCache
    _run_id: str
    _turn: Callable[[str], AbstractAsyncContextManager[object]] = nullcontext
    """Waits until a request may be sent."""
    _in_flight: dict[str, asyncio.Task[Reply]] = field(default_factory=dict)
    _answered: int = 0
    _failed: int = 0
    _unanswered: list[Unanswered] = field(default_factory=list)
    _empty: list[str] = field(default_factory=list)
    """The keys of replies without text."""
    _closed: bool = False

    @property
    def label(self) -> str:
        return model_label(self.settings)

    async def complete(self, request: Request) -> Reply:
        """Raises `UserError` when there is no result. A lasting refusal of this one request is a result."""
        if self._closed:
            # When one caller of a `gather` fails, the others run on after the client has closed.
            raise asyncio.CancelledError
        key = self._key(request)
        if twin := self._in_flight.get(key):
            return replace(await asyncio.shield(twin), cached=True)
        if reply := self._cache.get(key):
            self._answered += not self._is_only_reasoning(reply)
        else:
            # A task of its own, so that a paid reply is cached even if its caller is cancelled.
            self._in_flight[key] = asyncio.create_task(self._fetch(key, request))
            reply = await asyncio.shield(self._in_flight[key])
        for notice in reply.notice.splitlines():
            say(notice, self._run_id)
        return self._priced(reply)

    def forget(self, request: Request) -> None:
        """For a reply that turned out to be a failure, so that a rerun asks again."""
        self._cache.forget(self._key(request))

    def _key(self, request: Request) -> str:
        return digest(self._identity, vars(request))

    async def _fetch(self, key: str, request: Request) -> Reply:
        try:
            async with self._turn(key):
                reply = self._cache.get(key) or await self._backend.generate(request)
                if reply.refusal is None and not reply.cached:
                    self._cache.put(key, reply)
        except Unanswered as failure:
            self._unanswered.append(failure)
            self._count_failure(str(failure))
            raise
        finally:
            del self._in_flight[key]
        if self._is_only_reasoning(reply):
            self._empty.append(key)
            self._count_failure(_NO_ROOM)
        elif reply.refusal is None:
            self._answered += 1
        elif not reply.refusal.startswith(MODERATED):
            self._count_failure(reply.refusal)
        return reply

    def _count_failure(self, cause: str) -> None:
        """Mostly failing means a wrong setting. Moderation doesn't count, as it lies with the texts."""
        self._failed += 1
        if self._failed >= MANY_FAILURES and self._failed > self._answered:
            # Once the server is mended, these must not be served as its answers.
            while self._empty:
                self._cache.forget(self._empty.pop())
            raise UserError(
                f"{self.label} failed on {self._failed} requests and answered {self._answered}. "
                f"The last failure: {cause}"
            )

    def _is_only_reasoning(self, reply: Reply) -> bool:
        return bool(self.settings.base_url) and not reply.refusal and not reply.text.strip()

    def _priced(self, reply: Reply) -> Reply:
        """Prices may have been added to the recipe since the reply was cached."""
        if reply.cost or not (reply.cached and self.settings.prices):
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
            if isinstance(ending, UserError) and not isinstance(ending, BudgetSpent | Unanswered):
                raise ending


@asynccontextmanager
async def open_llm(
    settings: LlmSettings, home: Path, budget: Budget | None, run_id: str, afresh_in: Path | None = None
) -> AsyncIterator[Llm]:
    """With `afresh_in`, only the replies that are cached in that folder are served, not the home's."""
    if HIDDEN in settings.model_dump_json():
        raise UserError(
            f"A build doesn't store the secrets in the settings of {settings.model}. Give the recipe's file."
        )
    with ExitStack() as stack:
        shared = stack.enter_context(closing(Database(home)))
        own = stack.enter_context(closing(Database(afresh_in))) if afresh_in else shared
        cache = ReplyCache(own) if own is shared or settings.unpinned else ReplyCache(own, shared)
        endpoint = None
        if settings.base_url:
            # Importing `openai` takes a second, which a recipe without an endpoint needn't pay.
            from ifforge.llm.remote.endpoint import Endpoint

            pin = [settings.revision] if settings.revision else []
            identity = digest(settings.base_url, settings.model, settings.extra_body, *pin)
            claims = stack.enter_context(closing(Claims(own, settings)))
            ledger = Ledger(shared, budget or Budget(), run_id)
            endpoint = Endpoint(settings, ledger, refused_fields(identity, run_id))
            llm = Llm(settings, identity, endpoint, cache, run_id, claims.turn)
        else:
            llm = Llm(settings, reply_identity(settings), LocalModel(settings), cache, run_id)
        spent = None
        try:
            yield llm
        except BudgetSpent as error:
            spent = error
            raise
        except Unanswered:
            if not (failures := llm._unanswered):
                raise
            raise UserError(
                f"{llm.label} kept failing on {len(failures):,} of its requests: {failures[-1]}. "
                "No result was stored. The other replies are kept, so run again to ask only for these."
            ) from None
        finally:
            await llm._close(finish_calls=bool(spent and endpoint))
            # Retries use up a small budget long before `patience` would name their cause.
            if spent and endpoint and endpoint.last_fault:
                raise BudgetSpent(f"{spent} The last call to {llm.label} failed: {endpoint.last_fault}")


def model_label(settings: LlmSettings) -> str:
    """The model's name for records, which hold no absolute path."""
    path = Path(settings.model)
    return path.name if path.is_absolute() else settings.model
