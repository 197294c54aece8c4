"""The checkers by id. Each takes the answer, and by name the parameters that it needs."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, TypeVar

_Check = TypeVar("_Check", bound=Callable[..., bool])

CHECKERS: dict[str, Callable[[str, Mapping[str, Any]], bool]] = {}


def checks(*ids: str) -> Callable[[_Check], _Check]:
    def register(check: _Check) -> _Check:
        _, *needed = signature(check).parameters
        for id in ids:
            CHECKERS[id] = lambda text, given: check(text, *(given[name] for name in needed))
        return check

    return register
