"""The parts of an endpoint's settings that may be credentials, and keeping them out of what is stored.

Gateways take keys in the address's path or in the request's body, under any name. So a text counts as a
secret unless it is known to be harmless.
"""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from ifforge.recipes.llm import LlmSettings

HIDDEN = "[hidden]"
SHORTEST = 8
"""Anything shorter, such as "low" or "EMPTY", may well be a word of an ordinary text."""

_PLAIN_SEGMENT = re.compile(
    r"|v\d[a-z\d]{0,6}|api|ai|openai|inference|deployments|engines|models|compat(ibility|ible-mode)?"
)
_CREDENTIAL_NAME = re.compile(r"(key|token|secret|passw(or)?d|auth\w*|credentials?|signature)$", re.I)
_HARMLESS_FIELD = re.compile(r"stop|response_format|reasoning\w*|thinking|service_tier|guided_\w+")


def storable_settings(settings: LlmSettings) -> tuple[dict[str, Any], list[str]]:
    """The settings as JSON with `HIDDEN` in place of each secret, and those secrets."""
    secrets: list[str] = []

    def hide(secret: object) -> str:
        secrets.append(str(secret))
        return HIDDEN

    def masked(value: Any, credential: bool, harmless: bool) -> Any:
        if isinstance(value, dict):
            return {
                name: masked(inner, credential or bool(_CREDENTIAL_NAME.search(name)), harmless)
                for name, inner in value.items()
            }
        if isinstance(value, list):
            return [masked(inner, credential, harmless) for inner in value]
        if credential and value and not isinstance(value, bool):
            return hide(value)
        return hide(value) if isinstance(value, str) and len(value) >= SHORTEST and not harmless else value

    stored = settings.model_dump(mode="json")
    for name, value in settings.extra_body.items():
        stored["extra_body"] |= masked({name: value}, False, bool(_HARMLESS_FIELD.fullmatch(name)))
    if settings.base_url:
        address = urlsplit(settings.base_url)
        path = "/".join(
            part if part == settings.model or _PLAIN_SEGMENT.fullmatch(part) else hide(part)
            for part in address.path.split("/")
        )
        stored["base_url"] = f"{address.scheme}://{address.netloc}{path}"
    return stored, secrets


def without_secrets(text: str, secrets: Iterable[str], mask: str = HIDDEN) -> str:
    """Also as JSON or an address would spell them."""
    spellings = {
        spelling
        for secret in secrets
        if len(secret) >= SHORTEST
        for form in (secret, json.dumps(secret)[1:-1], quote(secret), quote(secret, ""), unquote(secret))
        for spelling in (form, form.replace("/", "\\/"))
    }
    for spelling in sorted(spellings, key=len, reverse=True):
        text = text.replace(spelling, mask)
    return text
