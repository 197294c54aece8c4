"""One HTTP exchange with an OpenAI-compatible endpoint: a reply, or a failure and its kind."""

import asyncio
import json
import logging
import os
import re
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import openai

from ifforge.errors import UserError
from ifforge.llm.remote.budget import Ledger
from ifforge.llm.remote.completion import Completion, Usage
from ifforge.llm.remote.failures import CallFailure, Kind, excerpt, failure_of
from ifforge.llm.remote.fields import RefusedFields, asked_fields
from ifforge.llm.request import Reply, Request
from ifforge.llm.secrets import storable_settings, without_secrets
from ifforge.recipes.llm import LlmSettings

CHARACTERS_PER_TOKEN = 4
"""For servers that report no usage."""
LIST_SECONDS = 10

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_PROSE = re.compile(r"[^\W\d_]{1,15}|.*\s.*", re.DOTALL)
"""A word or phrase of the settings may rightly occur in an answer."""
_LIBRARY_LOGGERS = ("httpx", "httpx2", "openai._base_client")


class _Client(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """Without the library's own, which describe this machine and carry OPENAI_* variables."""
        return {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "ifforge"}


class Transport:
    def __init__(self, settings: LlmSettings, ledger: Ledger, refused: RefusedFields) -> None:
        if ledger.budget.cost is not None and settings.prices is None:
            raise UserError(
                f"`budget.cost` needs the prices of {settings.model}. "
                "Add `prices: {input: ..., output: ...}`, per million tokens, beside its `base_url`."
            )
        self._settings, self._ledger, self._refused = settings, ledger, refused
        stored, self._secrets = storable_settings(settings)
        self.address: str = stored["base_url"]
        if self.address != settings.base_url:
            self._secrets.append(f"{urlsplit(settings.base_url or '').path}/chat")
        self._key = _read_key(settings.api_key_env, self.address)
        self._headers = {"Authorization": f"Bearer {self._key}" if self._key else openai.omit}
        self._client = _Client(
            base_url=settings.base_url,
            api_key="replaced in every request",
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, mounts=_unproxied(settings)),
        )
        for name in _LIBRARY_LOGGERS:
            logging.getLogger(name).addFilter(self._redact_log)

    async def close(self) -> None:
        await self._client.close()
        for name in _LIBRARY_LOGGERS:
            logging.getLogger(name).removeFilter(self._redact_log)

    async def send(self, request: Request) -> Reply:
        asked = asked_fields(request, self._settings)
        while True:
            sent = self._refused.removed_from(asked)
            self._ledger.start_call()
            try:
                completion = await self._post(sent)
            except CallFailure as failure:
                # The library's error quotes the body unredacted, and loggers walk even a suppressed context.
                failure.__context__ = None
                if not self._refused.learn(sent, failure.words):
                    raise
            else:
                notice = self._refused.notice(asked, sent, self._settings.model)
                return replace(self._reply(request, completion), notice=notice)

    async def models(self) -> list[str] | None:
        """The names that the server lists: none if it refuses the key, and None if it has no such list."""
        options: Any = {"headers": self._headers, "timeout": min(self._settings.timeout, LIST_SECONDS)}
        try:
            body = await self._client.get("/models", cast_to=str, options=options)
            return [str(one["id"]) for one in json.loads(body)["data"]]
        except openai.APIStatusError as error:
            return [] if failure_of(error.status_code, "").kind is Kind.FATAL else None
        except openai.APIError as error:
            # By name, since `openai` doesn't export its HTTP library's errors.
            if type(error.__cause__).__name__ not in ("ConnectError", "ConnectTimeout"):
                return None
            cause = excerpt(self._redact(str(error.__cause__) or "no answer"))
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        raise CallFailure(Kind.FATAL, f"the connection failed: {cause}. Start it, or check `base_url`.")

    async def _post(self, fields: dict[str, Any]) -> Completion:
        options: Any = {"headers": self._headers}
        try:
            async with asyncio.timeout(self._settings.timeout):
                # `chat.completions.create` spends more time on typed parameters than on the exchange.
                body = await self._client.post("/chat/completions", body=fields, cast_to=str, options=options)
        except TimeoutError:
            raise CallFailure(Kind.PASSING, f"no reply within {self._settings.timeout:g} s") from None
        except openai.APIStatusError as error:
            said, wait = self._redact(error.response.text), error.response.headers.get("retry-after")
            raise failure_of(error.status_code, said, wait) from None
        except openai.APIError as error:
            cause = excerpt(self._redact(str(error.__cause__ or error)))
            raise CallFailure(Kind.PASSING, f"the connection failed: {cause}") from None
        try:
            completion = Completion.model_validate(json.loads(body))
        except (ValueError, RecursionError):
            completion = None
        if completion is None or completion.error:
            raise failure_of(200, self._redact(body))
        return completion

    def _reply(self, request: Request, completion: Completion) -> Reply:
        choice, usage = completion.choices[0], completion.usage or Usage()
        # JSON can carry half a surrogate pair, which neither SQLite nor Parquet stores.
        text = self._redact(choice.text, keep_prose=True).encode(errors="replace").decode()
        asked = sum(len(message["content"]) for message in request.messages)
        prompt_tokens = usage.prompt_tokens or asked // CHARACTERS_PER_TOKEN
        completion_tokens = usage.completion_tokens or len(text) // CHARACTERS_PER_TOKEN
        prices = self._settings.prices
        reported = usage.cost if isinstance(usage.cost, float) and usage.cost > 0 else None
        cost = reported or (prices.cost(prompt_tokens, completion_tokens) if prices else 0.0)
        reply = Reply(text, choice.cut_off, prompt_tokens, completion_tokens, cost)
        self._ledger.charge(reply)
        if choice.refusal:
            raise CallFailure(Kind.MODERATED, excerpt(self._redact(choice.refusal)))
        # Where reasoning is all that came, the same request would only be paid for again.
        if choice.broken or not (text.strip() or choice.cut_off or choice.has_reasoning):
            cause = f"a reply without usable content (finish_reason: {choice.finish_reason})"
            raise CallFailure(Kind.PASSING if choice.broken else Kind.DOUBTFUL, cause)
        return reply

    def _redact(self, text: str, keep_prose: bool = False) -> str:
        secrets = [secret for secret in self._secrets if not (keep_prose and _PROSE.fullmatch(secret))]
        return without_secrets(without_secrets(text, [self._key], "[key]"), secrets)

    def _redact_log(self, record: logging.LogRecord) -> bool:
        """The HTTP libraries log each address, and at debug level each body."""
        record.msg, record.args = self._redact(record.getMessage()), ()
        record.exc_info = None
        return True


def _unproxied(settings: LlmSettings) -> dict[str, None]:
    """HTTP_PROXY would hand the key of a server on this machine to another host, in plain text."""
    address = urlsplit(settings.base_url or "")
    return {f"all://{address.netloc}": None} if address.hostname in _THIS_MACHINE else {}


def _read_key(variable: str | None, address: str) -> str:
    if variable is None:
        return ""
    key = os.environ.get(variable, "").strip()
    if not key:
        raise UserError(f"{variable} isn't set. Export the key for {address} in it.")
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{variable} holds characters that no key has. Copy the key again.")
    return key
