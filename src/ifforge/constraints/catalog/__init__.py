"""From ids and parameters, as files hold them, to constraints."""

import json
import sys
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any

from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.rule import Rule
from ifforge.constraints.rule_id import PARTIAL_SETS, Id
from ifforge.constraints.rules import shipped_rules
from ifforge.constraints.text import Answer
from ifforge.errors import UserError
from ifforge.languages import Language, get_language, language_or_generic, languages
from ifforge.languages.codes import language_name
from ifforge.plugins import load_plugins, note_module

__all__ = ["Constraint", "expand", "make_constraint", "parse_constraints", "resolve", "rule_name", "verify"]

_FIRST_SETS = ("ifeval", "ood_train", "ood_held_out", "danish", "extended", "mined", "judged", *PARTIAL_SETS)
"""In the order of `all`. Other sets follow."""
_OWN_SETS = {"danish": "extended"}
"""Sets that only a language with them among its `own_ids` has, and where their ids go in any other."""


def _aliases_of(rule: type[Rule], set_name: str) -> list[Alias]:
    plain = Id(set_name, f"{set_name}:{rule.name}")
    plain.shown = {name: name for name in rule.parameter_names}
    return [Alias(id, rule) for id in vars(rule).get("ids", [plain])]


_shipped = [alias for rule in shipped_rules() for alias in _aliases_of(rule, "extended")]
_added: list[Alias] = []


def register_rule(rule: type[Rule], set_name: str = "custom") -> None:
    """Offer a rule in each language that it has phrasings for, by default as `<set_name>:<rule name>`."""
    if not hasattr(rule, "name") or not rule.phrasings:
        raise UserError(f"The rule {rule.__name__} needs a `name` and `phrasings`.")
    aliases, known = _aliases_of(rule, set_name), _shipped + _added
    if any(alias.rule.name == rule.name for alias in known):
        raise UserError(f"A rule named `{rule.name}` exists already. Choose another name.")
    if taken := {alias.name for alias in aliases} & {alias.name for alias in known}:
        raise UserError(f"The id `{min(taken)}` exists already. Choose another name.")
    if unknown := {*rule.implies, rule.same_as} - {None, *(alias.rule.name for alias in known)}:
        raise UserError(
            f"The rule `{rule.name}` names `{unknown.pop()}`, which is no rule. Register that first."
        )
    _added.extend(aliases)
    note_module(sys.modules[rule.__module__])
    sets_of.cache_clear()
    _aliases.cache_clear()


def _offered(language: Language) -> list[Alias]:
    """A language's own id takes the place of a general one of the same name."""
    aliases = _shipped + [alias for alias in _added if language.code in alias.rule.phrasings]
    own = {alias.name: alias for alias in aliases if alias.id.only in language.grammar.own_ids}
    return [alias for alias in aliases if own.get(alias.name, None if alias.id.only else alias) is alias]


def all_rules() -> tuple[type[Rule], ...]:
    load_plugins()
    return tuple(dict.fromkeys(alias.rule for alias in _shipped + _added))


@cache
def sets_of(language: Language) -> dict[str, list[Alias]]:
    own_ids = language.grammar.own_ids
    sets: dict[str, list[Alias]] = {name: [] for name in _FIRST_SETS}
    for alias in sorted(_offered(language), key=lambda alias: alias.id.place):
        if (name := alias.id.set_name) and own_ids.isdisjoint(alias.id.unless):
            sets.setdefault(name if name in own_ids else _OWN_SETS.get(name, name), []).append(alias)
    worded: dict[str, Any] = language.read("phrasings.yaml", optional=True).get("rules", {})
    for name in PARTIAL_SETS:
        sets[name] = [alias for alias in sets[name] if alias.rule.name in worded or alias.rule.phrasings]
    return {name: aliases for name, aliases in sets.items() if aliases}


@cache
def _aliases(language: Language) -> dict[str, Alias]:
    return {alias.name: alias for alias in _offered(language)}


def resolve(id: str, language: str | Language | None = None) -> tuple[Language, Alias]:
    """An id's language and meaning. Without a prefix it takes the given language, else English."""
    if not isinstance(id, str):
        raise UserError(f"A constraint id must be text, not {id!r}.")
    prefix, _, name = id.partition(":")
    if not (own := _language_named(prefix)):
        own, name = _language_named(language or "en") or get_language(language or "en"), id
    aliases = _aliases(own)
    if alias := aliases.get(name.removeprefix("google:")):
        return own, alias
    close = get_close_matches(name, [*aliases, *sets_of(own)], n=1)
    hint = f"Did you mean `{close[0]}`? " if close else ""
    raise UserError(f"Unknown constraint `{id}` in `{own.code}`. {hint}`ifforge constraints` lists them all.")


def _is_code(code: str) -> bool:
    return code == "und" or language_name(code) != code


def _language_named(code: str | Language) -> Language | None:
    """A language without a folder can still be checked in, by the rules that need none of its words."""
    if not isinstance(code, str):
        return None
    return languages().get(code) or (language_or_generic(code) if _is_code(code) else None)


def rule_name(id: str) -> str:
    return resolve(id)[1].rule.name


def taught_by(names: Iterable[str]) -> set[str]:
    """The rules that training on these teaches: themselves, all that they imply, and the same reworded."""
    rules, taught = {rule.name: rule for rule in all_rules()}, set(names)
    while more := {implied for name in taught for implied in rules[name].implies} - taught:
        taught |= more
    return taught | {name for name, rule in rules.items() if rule.same_as in taught}


def implying(names: Iterable[str]) -> set[str]:
    """These rules and each that implies or rewords one: what must stay out of training to hold them out."""
    barred = set(names)
    while more := {rule.name for rule in all_rules() if {*rule.implies, rule.same_as} & barred} - barred:
        barred |= more
    return barred


def task_copy_kwargs() -> set[str]:
    """The public parameters, of any id, that hold a copy of the task."""
    load_plugins()
    aliases = _shipped + _added
    return {public for alias in aliases for public, own in alias.shown.items() if own == alias.rule.task_copy}


def expand(sets_or_ids: Iterable[str], language: str | Language) -> list[str]:
    """The full ids that these sets and ids stand for, each once. `all` leaves out `PARTIAL_SETS`."""
    own, ids = get_language(language), []
    for name in sets_or_ids:
        if name == "all":
            ids += expand([name for name in sets_of(own) if name not in PARTIAL_SETS], own)
        elif name in sets_of(own):
            ids += [f"{own.code}:{alias.name}" for alias in sets_of(own)[name]]
        elif name in _OWN_SETS:
            raise UserError(
                f"The set `{name}` is for {name.title()} recipes. In `{own.code}`, use `{_OWN_SETS[name]}`."
            )
        else:
            id_language, alias = resolve(name, own)
            if id_language is not own:
                raise UserError(f"`{name}` is not in the recipe's language, `{own.code}`. Drop its prefix.")
            ids.append(f"{own.code}:{alias.name}")
    return list(dict.fromkeys(ids))


def parse_constraint(id: str, kwargs: Any, language: str | Language | None = None) -> Constraint:
    own, alias = resolve(id, language)
    given = _decoded(kwargs, "kwargs") or {}
    if type(given) is dict and _SIMPLE.issuperset(map(type, given.values())):
        return Constraint(
            f"{own.code}:{alias.name}", dict(given), _simple_rule(id, alias, own, *given.items())
        )
    if not isinstance(given, Mapping):
        raise UserError(f"The kwargs of `{id}` must be a mapping of parameter to value, not {given!r}.")
    # Tables pad each row with the other rows' parameters, as null or NaN.
    plain = ((name, _plain(value)) for name, value in given.items() if value is not None)
    stated = {name: value for name, value in plain if value == value}
    rule = _rule(id, alias, own, *stated.items())
    whole = {
        name: int(value) if isinstance(value, float) and value % 1 == 0 else value
        for name, value in stated.items()
    }
    return Constraint(f"{own.code}:{alias.name}", whole, rule)


def _rule(id: str, alias: Alias, language: Language, *stated: tuple[str, Any]) -> Rule:
    try:
        return alias.read(dict(stated), language)
    except ValueError as error:
        raise UserError(f"Constraint `{id}`: {error}.") from None


_SIMPLE = frozenset([str, int])
_simple_rule = lru_cache(maxsize=2048)(_rule)
"""A rule never changes, and most have a few such parameters or none, so the same ones keep coming."""


def parse_constraints(ids: Any, kwargs: Any, language: str | Language | None = None) -> list[Constraint]:
    """Constraints from two parallel lists, either of which may be JSON text."""
    ids, kwargs = _decoded(ids, "instruction_id_list"), _decoded(kwargs, "kwargs")
    if not isinstance(ids, list | tuple) or not isinstance(kwargs, list | tuple):
        raise UserError(
            "`instruction_id_list` and `kwargs` must both be lists, with an entry per constraint."
        )
    if len(ids) != len(kwargs):
        raise UserError(
            f"There are {len(ids)} ids but {len(kwargs)} kwargs. Give one, even {{}}, for each id."
        )
    return [parse_constraint(id, given, language) for id, given in zip(ids, kwargs, strict=True)]


def make_constraint(id: str, language: str | Language | None = None, **params: Any) -> Constraint:
    """A constraint from the rule's own parameter names. Those that the id doesn't show are ignored."""
    own, alias = resolve(id, language)
    return parse_constraint(id, alias.write(params, own), own)


def verify(
    response: str | None, instruction_id_list: Any, kwargs: Any, *, language: str | None = None
) -> list[bool]:
    """Whether the response meets each constraint, under the corrected rules.

    >>> verify("No commas here.", ["punctuation:no_comma"], [{}])
    [True]
    """
    if not isinstance(response, str | None):
        raise UserError(f"The response must be text, not {type(response).__name__}.")
    constraints = parse_constraints(instruction_id_list, kwargs, language)
    for constraint in constraints:
        if constraint.judged:
            raise UserError(
                f"`{constraint.id}` needs an LLM judge, so `verify` can't check it. Leave it out."
            )
    answer = Answer(response)
    return [constraint.check(answer) for constraint in constraints]


def _decoded(value: Any, what: str) -> Any:
    if not isinstance(value, str):
        return _plain(value)
    try:
        return json.loads(value)
    except ValueError:
        raise UserError(f"`{what}` must be a list or JSON text, not {value[:80]!r}.") from None


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers, as pandas hands them over, become Python's."""
    return value.tolist() if hasattr(value, "tolist") else value
