"""One HTTP exchange with an OpenAI-compatible endpoint: a reply, or a fault and its kind."""

import asyncio
import json
import os
from enum import Enum, auto
from typing import Any
from urllib.parse import urlsplit

import openai
from pydantic import BaseModel, Field, ValidationError

from ifforge.errors import UserError
from ifforge.llm.remote.budget import Ledger
from ifforge.llm.request import Reply, Request
from ifforge.recipes.llm import LlmSettings

CHARACTERS_PER_TOKEN = 4
"""For servers that report no usage."""


class Kind(Enum):
    PASSING = auto()
    """The same request may well succeed."""
    THROTTLED = auto()
    REJECTED = auto()
    """The server objects to the request: to this one, or to all of its shape."""
    FATAL = auto()


class CallFailure(Exception):
    def __init__(self, kind: Kind, cause: str, retry_after: float = 0.0) -> None:
        super().__init__(cause)
        self.kind, self.retry_after = kind, retry_after


_FATAL_STATUSES = {
    401: "Check the key, and that `api_key_env` names its variable.",
    402: "The account has no credit left.",
    404: "Check `model`, and that `base_url` ends where the API starts, often at /v1.",
}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_REDIRECT_ADVICE = "A key never follows a redirect: set `base_url` to the final address."


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | dict[str, Any] | None = None
    """An itemised one has no common form, so `prices` stands in for it."""


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Client(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """Without the library's own, which describe this machine and carry OPENAI_* variables."""
        return {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "ifforge"}


class Transport:
    def __init__(self, settings: LlmSettings, ledger: Ledger) -> None:
        self._settings, self._ledger = settings, ledger
        self._key = _read_key(settings)
        self._client = _Client(
            base_url=settings.base_url,
            api_key="replaced in every request",
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, mounts=_unproxied(settings)),
        )

    async def close(self) -> None:
        await self._client.close()

    async def send(self, request: Request) -> Reply:
        self._ledger.start_call()
        try:
            completion = self._parse(await self._post(request))
        except CallFailure as fault:
            # The library's own error quotes the body unredacted, and loggers walk even a suppressed context.
            fault.__context__ = None
            raise
        reply = self._reply(request, completion)
        self._ledger.charge(reply)
        ending = completion.choices[0].finish_reason
        if ending == "content_filter":
            raise CallFailure(Kind.REJECTED, "the content filter stopped the reply")
        # Where hidden reasoning took every token, the same request would only be paid for again.
        if ending == "error" or not (reply.text.strip() or reply.truncated):
            raise CallFailure(Kind.PASSING, f"a reply without usable content (finish_reason: {ending})")
        return reply

    async def _post(self, request: Request) -> str:
        authorization = f"Bearer {self._key}" if self._key else openai.omit
        try:
            async with asyncio.timeout(self._settings.timeout):
                # `chat.completions.create` spends more time on typed parameters than on the exchange.
                return await self._client.post(
                    "/chat/completions",
                    body=self._body(request),
                    cast_to=str,
                    options={"headers": {"Authorization": authorization}},
                )
        except TimeoutError:
            raise CallFailure(Kind.PASSING, f"no reply within {self._settings.timeout:g} s") from None
        except openai.APIStatusError as error:
            wait = _seconds(error.response.headers.get("retry-after", ""))
            raise self._status_fault(error.status_code, error.response.text, wait) from None
        except openai.APIError as error:
            cause = self._excerpt(str(error.__cause__ or error))
            raise CallFailure(Kind.PASSING, f"the connection failed: {cause}") from None

    def _body(self, request: Request) -> dict[str, Any]:
        fields = {
            "model": self._settings.model,
            "messages": list(request.messages),
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "top_p": request.top_p if request.top_p < 1 else None,
            "top_k": request.top_k or None,
            "seed": None if request.seed is None else request.seed % 2**31,
            "stop": list(request.stop) or None,
        }
        return {
            name: value for name, value in (fields | self._settings.extra_body).items() if value is not None
        }

    def _parse(self, body: str) -> _Completion:
        try:
            fields = json.loads(body)
        except ValueError:
            raise CallFailure(Kind.PASSING, f"a reply that isn't JSON: {self._excerpt(body)}") from None
        match fields:
            case {"error": {"code": int(status)}} if status >= 400:
                raise self._status_fault(status, body)
            case {"error": error} if error:
                raise CallFailure(Kind.PASSING, f"an error inside an HTTP 200: {self._excerpt(body)}")
        try:
            return _Completion.model_validate(fields)
        except ValidationError:
            raise CallFailure(
                Kind.PASSING, f"a reply that is no chat completion: {self._excerpt(body)}"
            ) from None

    def _reply(self, request: Request, completion: _Completion) -> Reply:
        choice, usage = completion.choices[0], completion.usage or _Usage()
        # JSON can carry half a surrogate pair, which neither SQLite nor Parquet stores.
        text = self._redact(choice.message.content or "").encode(errors="replace").decode()
        asked = sum(len(message["content"]) for message in request.messages)
        prompt_tokens = usage.prompt_tokens or asked // CHARACTERS_PER_TOKEN
        completion_tokens = usage.completion_tokens or len(text) // CHARACTERS_PER_TOKEN
        prices = self._settings.prices
        reported = usage.cost if isinstance(usage.cost, float) else None
        cost = reported or (prices.cost(prompt_tokens, completion_tokens) if prices else 0.0)
        return Reply(text, choice.finish_reason == "length", prompt_tokens, completion_tokens, cost)

    def _status_fault(self, status: int, body: str, retry_after: float = 0.0) -> CallFailure:
        cause = f"HTTP {status}: {self._excerpt(body)}"
        if 300 <= status < 400:
            return CallFailure(Kind.FATAL, f"HTTP {status}. {_REDIRECT_ADVICE}")
        if advice := _FATAL_STATUSES.get(402 if "insufficient_quota" in body else status):
            return CallFailure(Kind.FATAL, f"{cause}. {advice}")
        if status == 429:
            return CallFailure(Kind.THROTTLED, cause, retry_after)
        if status in (408, 409) or status >= 500:
            return CallFailure(Kind.PASSING, cause, retry_after)
        return CallFailure(Kind.REJECTED, cause)

    def _redact(self, text: str) -> str:
        # A placeholder such as "EMPTY" or "none" is no secret, and may well be a word of the reply.
        if len(self._key) < 8:
            return text
        return text.replace(self._key, "[key]").replace(self._key.replace("/", "\\/"), "[key]")

    def _excerpt(self, text: str) -> str:
        return " ".join(self._redact(text).split())[:300]


def _unproxied(settings: LlmSettings) -> dict[str, None]:
    """HTTP_PROXY would hand the key of a server on this machine to another host, in plain text."""
    address = urlsplit(settings.base_url or "")
    return {f"all://{address.netloc}": None} if address.hostname in _THIS_MACHINE else {}


def _read_key(settings: LlmSettings) -> str:
    if settings.api_key_env is None:
        return ""
    key = os.environ.get(settings.api_key_env, "").strip()
    if not key:
        raise UserError(f"{settings.api_key_env} isn't set. Export the key for {settings.base_url} in it.")
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{settings.api_key_env} holds characters that no key has. Copy the key again.")
    return key


def _seconds(retry_after: str) -> float:
    try:
        return max(0.0, float(retry_after))
    except ValueError:
        return 0.0
