"""Calling an endpoint for hours: pacing, retries, and telling a bad request from a bad endpoint.

A request that keeps failing proves nothing about the endpoint, so a trivial one of the same shape is sent
as a probe. If that is answered, the fault lies with the request: it is refused if the server objects to it,
and `Unanswered` otherwise. If nothing is answered for `patience` seconds, the run stops.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from aiolimiter import AsyncLimiter
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_random_exponential

from ifforge.errors import UserError
from ifforge.llm.gathering import Unanswered
from ifforge.llm.remote.budget import BudgetSpent, Ledger
from ifforge.llm.remote.failures import CallFailure, Kind
from ifforge.llm.remote.fields import RefusedFields
from ifforge.llm.remote.transport import Transport
from ifforge.llm.request import MODERATED, Reply, Request, chat
from ifforge.recipes.llm import LlmSettings

ROUNDS = 2
ATTEMPTS_PER_ROUND = {Kind.PASSING: 6, Kind.DOUBTFUL: 6, Kind.THROTTLED: 100}
PROBE_REJECTIONS = 3
LONGEST_RETRY_AFTER = 300.0
PROBE = chat("Reply with the word OK.")


class Endpoint:
    def __init__(self, settings: LlmSettings, ledger: Ledger, refused: RefusedFields) -> None:
        self._settings = settings
        self._transport = Transport(settings, ledger, refused)
        interval = 60 / settings.requests_per_minute if settings.requests_per_minute else 0.0
        self._pace = AsyncLimiter(1, interval) if interval else None
        self._next_in_turn = asyncio.Lock()
        self._patience = settings.patience + 3 * interval
        self._backoff = wait_random_exponential(multiplier=self._patience / 300, max=self._patience / 8)
        self._probing = asyncio.Lock()
        self._active: dict[Any, Request] = {}
        self._last_good = 0.0
        """When the latest request that was answered had been sent."""
        self.last_fault: CallFailure | None = None
        """None if a good reply has come since."""
        self._silence = 0.0
        self._grace = 0.0
        """The longest wait that the server has asked for since its last good reply."""
        self._stopped: UserError | None = None
        self._watcher = asyncio.create_task(self._watch())

    async def close(self) -> None:
        self._watcher.cancel()
        await asyncio.wait([self._watcher])
        await self._transport.close()

    async def generate(self, request: Request) -> Reply:
        if request.prompt is not None:
            raise ValueError("only a local model continues plain text")
        if self._stopped:
            raise self._stopped.with_traceback(None)
        task = asyncio.current_task()
        self._active[task] = request
        try:
            return await self._reply_or_refusal(request)
        except asyncio.CancelledError as cancelled:
            raise self._stopped or cancelled from None
        finally:
            del self._active[task]

    async def _reply_or_refusal(self, request: Request) -> Reply:
        faults: list[CallFailure] = []
        for _ in range(ROUNDS):
            try:
                return await self._retrying(_attempts_are_spent, faults)(self._send_in_turn, request)
            except CallFailure as fault:
                if fault.kind is Kind.MODERATED:
                    return Reply("", refusal=f"{MODERATED}{fault}")
                if fault.kind in (Kind.FATAL, Kind.THROTTLED):
                    raise self._stop(f"refuses: {fault}") from None
            await self._probe(request)
        passing = [fault for fault in faults if fault.kind is Kind.PASSING]
        if passing and sum(fault.kind is Kind.REJECTED for fault in faults) < ROUNDS:
            raise Unanswered(str(passing[-1]))
        return Reply("", refusal=str(faults[-1]))

    def _retrying(self, stop: Callable[[RetryCallState], bool], faults: list[CallFailure]) -> AsyncRetrying:
        return AsyncRetrying(
            retry=retry_if_exception_type(CallFailure),
            stop=stop,
            after=lambda state: faults.append(_fault_of(state)),
            wait=lambda state: _fault_of(state).retry_after + self._backoff(state),
            reraise=True,
        )

    async def _send_in_turn(self, request: Request) -> Reply:
        if self._pace:
            # One waits at a time, so that the others needn't sit out their turns after a stop.
            async with self._next_in_turn:
                if self._stopped:
                    raise self._stopped.with_traceback(None)
                await self._pace.acquire()
        return await self._send(request)

    async def _send(self, request: Request) -> Reply:
        sent_at = time.monotonic()
        try:
            reply = await self._transport.send(request)
        except BudgetSpent as spent:
            # Also on a probe: without probes, slow calls in flight would be taken for a dead endpoint.
            self._stopped = self._stopped or spent
            raise
        except CallFailure as fault:
            if fault.retry_after > LONGEST_RETRY_AFTER:
                raise self._stop(f"asks for a pause of {fault.retry_after:,.0f} s: {fault}") from None
            self.last_fault, self._grace = fault, max(self._grace, fault.retry_after)
            if fault.kind is Kind.MODERATED:
                self._silence = 0.0
            raise
        self._last_good, self.last_fault = max(self._last_good, sent_at), None
        self._silence = self._grace = 0.0
        return reply

    async def _probe(self, like: Request) -> None:
        """Returns once the endpoint has answered anything."""
        since = time.monotonic()
        async with self._probing:
            if self._last_good > since:
                return
            try:
                await self._retrying(_probe_is_refused, [])(self._send, replace(like, messages=PROBE))
            except CallFailure as fault:
                raise self._stop(f"refuses even a trivial request: {fault}") from None

    async def _watch(self) -> None:
        """Counts ticks, not the clock, so that a suspended process doesn't blame the endpoint."""
        tick = self._patience / 60
        async with asyncio.TaskGroup() as probes:
            while not self._stopped:
                await asyncio.sleep(tick)
                self._silence = self._silence + tick if self._active else 0.0
                overdue = self._silence - self._grace
                if overdue > self._patience:
                    cause = self.last_fault or "no reply. If it is only slow, raise `patience`"
                    self._stop(f"has given no good reply for {self._silence:.0f} s: {cause}")
                elif overdue > self._patience / 3 and not self._probing.locked():
                    probes.create_task(self._probe_quietly(next(iter(self._active.values()))))

    async def _probe_quietly(self, like: Request) -> None:
        """Long answers take long. A short one shows that the endpoint is alive meanwhile."""
        with suppress(UserError):
            await self._probe(like)

    def _stop(self, what: str) -> UserError:
        if self._stopped is None or isinstance(self._stopped, BudgetSpent):
            self._stopped = UserError(
                f"{self._settings.model} at {self._transport.address} {what.rstrip('.')}. "
                "The replies so far are cached, so a rerun goes on from here."
            )
            for task in self._active.keys() - {asyncio.current_task()}:
                task.cancel()
        return self._stopped


def _fault_of(state: RetryCallState) -> CallFailure:
    fault = state.outcome and state.outcome.exception()
    assert isinstance(fault, CallFailure)
    return fault


def _attempts_are_spent(state: RetryCallState) -> bool:
    return state.attempt_number >= ATTEMPTS_PER_ROUND.get(_fault_of(state).kind, 1)


def _probe_is_refused(state: RetryCallState) -> bool:
    kind = _fault_of(state).kind
    return kind is Kind.FATAL or (kind not in ATTEMPTS_PER_ROUND and state.attempt_number >= PROBE_REJECTIONS)
