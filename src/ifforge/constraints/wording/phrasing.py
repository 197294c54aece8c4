"""Filling a rule's phrasings. `languages/en/phrasings.yaml` explains the template syntax."""

import random
import re
from collections.abc import Sized
from typing import Any

from ifforge.constraints.rule import Rule
from ifforge.constraints.rule_id import PARTIAL_SETS
from ifforge.errors import UserError
from ifforge.languages import Language, get_language

_FIELD = re.compile(r"\{(\w+)(?::(\w+)|\|([^{}|]*)\|([^{}|]*))?\}")


def _wording(language: Language) -> dict[str, Any]:
    """A language that is only checked in has no wording, and its verdicts are explained in English."""
    return language.read("phrasings.yaml", optional=True) or get_language("en").wording


def templates(rule: Rule) -> list[str]:
    if "judged" in rule.tags:
        return ["{requirement}"]
    code = rule.language.code
    found = rule.phrasings.get(code) or _wording(rule.language)["rules"].get(rule.name)
    if not found and all(id.set_name in (None, *PARTIAL_SETS) for id in getattr(rule, "ids", ())):
        # It isn't drawn in this language, but a file may still ask for it.
        found = rule.phrasings.get("en") or get_language("en").wording["rules"].get(rule.name)
    if isinstance(found, dict):
        found = found.get(rule.variant)
    if not found:
        raise UserError(
            f"The rule `{rule.name}` has no phrasings in `{code}`. Add some, or leave the rule out."
        )
    return found


def fill(template: str, rule: Rule, rng: random.Random | None = None) -> str:
    """One pass over the template, so that braces in a parameter stay text."""
    if "{" not in template:
        return template
    wording = _wording(rule.language)

    def replace(field: re.Match[str]) -> str:
        name, style, singular, plural = field.groups()
        value = getattr(rule, name)
        if singular is not None:
            count = len(value) if isinstance(value, Sized) else value
            return singular if str(count) in wording["singular"] else plural
        if name == "relation":
            synonyms = wording["relations"][value]
            return rng.choice(synonyms) if rng else synonyms[0]
        return _styled(value, style, wording)

    return _FIELD.sub(replace, template)


def _styled(value: Any, style: str | None, wording: dict[str, Any]) -> str:
    if style == "q":
        left, right = wording["quotes"]
        return f"{left}{value}{right}"
    if style in ("and", "or"):
        *others, last = (_styled(item, "q", wording) for item in value)
        return f"{', '.join(others)} {wording[style]} {last}" if others else last
    if style == "language":
        return wording["languages"].get(value, value)
    return str(value)
