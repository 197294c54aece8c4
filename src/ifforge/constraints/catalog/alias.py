"""An id's view of a rule: the parameters that it shows, under which names, and those that it fixes."""

import sys
from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cached_property
from inspect import get_annotations
from types import NoneType, SimpleNamespace, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ifforge.constraints.rule import Params, Rule
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import normalise
from ifforge.languages import Language


class Alias:
    def __init__(self, id: Id, rule: type[Rule]) -> None:
        self.id, self.rule = id, rule
        self.name, self.shown, self.fixed = id.name, id.shown, id.fixed

    @cached_property
    def required(self) -> list[str]:
        optional = {""} | {key.name for key in fields(self.rule) if key.default is not MISSING}
        return [public for public, own in self.shown.items() if own not in optional]

    @cached_property
    def _types(self) -> dict[str, Any]:
        return {name: _parameter_type(self.rule, name) for name in self.rule.parameter_names}

    def read(self, kwargs: Mapping[str, Any], language: Language) -> Rule:
        """The rule that these public parameters ask for. Raises a ValueError that says what is wrong."""
        types, params = self._types, dict(self.fixed)
        for public, value in kwargs.items():
            if public not in self.shown:
                raise ValueError(f"`{public}` is not a parameter; it takes {', '.join(self.shown) or 'none'}")
            if not (own := self.shown[public]):
                continue
            if own == "relation" and isinstance(value, str):
                value = _english_relation(value, language)
            try:
                params[own] = _typed(value, types[own])
            except ValueError as error:
                raise ValueError(f"`{public}` must be {error}, not {value!r}") from None
        if missing := [public for public in self.required if public not in kwargs]:
            raise ValueError(f"`{missing[0]}` is missing")
        return self.rule(language=language, **params)

    def write(self, params: Params, language: Language) -> dict[str, Any]:
        """The public parameters, as JSON values, for the rule's own."""
        kwargs = {}
        for public, own in self.shown.items():
            value = params.get(own)
            if own == "relation":
                value = language.grammar.relations.get(params[own], value)
            elif isinstance(value, tuple | list):
                value = value[0] if self.id.single else list(value)
            if value is not None:
                kwargs[public] = value
        return kwargs


def _parameter_type(rule: type[Rule], name: str) -> Any:
    """An annotation may be text, which is read in the module that wrote it, once that has loaded."""
    owner = next(base for base in rule.__mro__ if name in get_annotations(base))
    alone = SimpleNamespace(__annotations__={name: get_annotations(owner)[name]})
    try:
        return get_type_hints(alone, vars(sys.modules[owner.__module__]))[name]
    except NameError as error:
        raise ValueError(f"the type of `{name}` must be imported when its module runs: {error}") from None


def _english_relation(relation: str, language: Language) -> str:
    return next((english for english, own in language.grammar.relations.items() if own == relation), relation)


def _typed(value: Any, kind: Any) -> Any:
    """The value as the parameter's type. The ValueError says what would have been right."""
    if kind is int:
        if isinstance(value, bool) or not isinstance(value, int | float) or value < 0 or value % 1 != 0:
            raise ValueError("a whole number, 0 or more")
        return int(value)
    if kind is str:
        if not isinstance(value, str) or not (text := normalise(value).strip()):
            raise ValueError("text that isn't blank")
        return text
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        if value not in arguments:
            raise ValueError("one of " + ", ".join(f"`{choice}`" for choice in arguments))
        return value
    if origin in (UnionType, Union):
        return _typed(value, next(one for one in arguments if one is not NoneType))
    if origin is tuple:
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not items:
            raise ValueError("a list that isn't empty")
        return tuple(_typed(item, arguments[0]) for item in items)
    if origin is dict:
        if not isinstance(value, dict) or not any(value.values()):
            raise ValueError("a mapping that isn't empty")
        return {
            _typed(key, str): _typed(item, arguments[1]) for key, item in value.items() if item is not None
        }
    if not isinstance(value, kind):
        raise ValueError(f"of type {kind.__name__}")
    return value
