"""Whether an endpoint will answer, found out for nothing or for a few tokens."""

import asyncio
import time
from contextlib import closing, suppress
from difflib import get_close_matches
from pathlib import Path

from ifforge.llm.database import Database
from ifforge.llm.remote.budget import BudgetSpent, Ledger
from ifforge.llm.remote.endpoint import PROBE
from ifforge.llm.remote.failures import CallFailure
from ifforge.llm.remote.fields import RefusedFields
from ifforge.llm.remote.transport import Transport
from ifforge.llm.request import Request
from ifforge.recipes.llm import Budget, LlmSettings

RETRY_SECONDS = 0.5


async def endpoint_fault(
    settings: LlmSettings, home: Path, budget: Budget, run_id: str, *, ask: bool, wait: bool
) -> CallFailure | None:
    """Why it didn't answer; only `Kind.FATAL` is sure to last. Raises `UserError` for a wrong setting.

    Its list of models is free, but proves little: some servers answer to any name, or list without a key.
    So a doubt is settled by one trivial request, which `ask` sends in any case.
    With `wait`, a server that is starting has its `patience`.
    """
    with closing(Database(home)) as database:
        transport = Transport(settings, Ledger(database, budget, run_id), RefusedFields())
        listed: list[str] | None = None
        try:
            listed = await _listed(transport, time.monotonic() + wait * settings.patience)
            if ask or (listed is not None and settings.model not in listed):
                with suppress(BudgetSpent):
                    await transport.send(Request(PROBE, max_tokens=16))
        except CallFailure as failure:
            close = get_close_matches(settings.model, listed or [], n=1)
            hint = "".join(f" Did you mean {name!r}?" for name in close if name != settings.model)
            cause = f"{settings.model} at {transport.address} gave no reply: {failure}{hint}"
            return CallFailure(failure.kind, cause)
        finally:
            await transport.close()
    return None


async def _listed(transport: Transport, deadline: float) -> list[str] | None:
    while True:
        try:
            return await transport.models()
        except CallFailure:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(RETRY_SECONDS)
