"""The catalog as people read it: an entry per id, and the page that is generated from them."""

import inspect
import random
from dataclasses import dataclass
from typing import Any

from ifforge.constraints.catalog import parse_constraint, sets_of
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.drawing import draw_constraint
from ifforge.constraints.rule import Rule
from ifforge.languages import Language, get_language, languages

_EXAMPLE_WORDS = 200


@dataclass(frozen=True)
class Entry:
    id: str
    rule: str
    sets: list[str]
    example: str
    kwargs: dict[str, Any]
    """The example's parameters."""


def entries(language: str | Language) -> list[Entry]:
    language = get_language(language)
    found = []
    for set_name, aliases in sets_of(language).items():
        for alias in aliases:
            constraint = example(alias, language)
            found.append(
                Entry(
                    constraint.id, alias.rule.name, [set_name], constraint.phrasings()[0], constraint.kwargs
                )
            )
    return found


def example(alias: Alias, language: Language) -> Constraint:
    """The same constraint every time, drawn for the first of the language's example tasks that suits it."""
    if "judged" in alias.rule.tags:
        requirement = language.wording["examples"]["judged"][alias.name.removeprefix("judged:")]
        return parse_constraint(alias.name, {"requirement": requirement}, language)
    *tasks, last = language.wording["examples"]["tasks"]
    for task in tasks:
        try:
            return draw_constraint(alias, Draw(task, language, _EXAMPLE_WORDS, random.Random(alias.name)))
        except Unsuited:
            continue
    return draw_constraint(alias, Draw(last, language, _EXAMPLE_WORDS, random.Random(alias.name)))


def catalog_page() -> str:
    """docs/catalog.md: each set's ids, then each rule's check."""
    sets: dict[str, dict[str, tuple[Alias, list[str]]]] = {}
    for language in languages().values():
        for set_name, aliases in sets_of(language).items():
            for alias in aliases:
                sets.setdefault(set_name, {}).setdefault(alias.name, (alias, []))[1].append(language.code)
    rules = {alias.rule for ids in sets.values() for alias, _ in ids.values()}
    lines = [_INTRODUCTION]
    for set_name, ids in sets.items():
        if set_name != "extended":
            lines += [
                f"## `{set_name}`\n",
                "| Id | Languages | Rule | Parameters | Fixed |",
                "|---" * 5 + "|",
            ]
            lines += [*(_id_row(alias, codes) for alias, codes in ids.values()), ""]
    lines += [
        "## Rules\n",
        "| Rule | The answer has or is | Tags | Never drawn with | Implies | Not for |",
        "|---" * 6 + "|",
    ]
    lines += map(_rule_row, sorted(rules, key=lambda rule: rule.name))
    return "\n".join(lines) + "\n"


_INTRODUCTION = """\
# Catalog

Generated from the code by `ifforge constraints --markdown > docs/catalog.md`.
[Constraints](constraints.md) explains ids, rules and how text is read.
`ifforge constraints` shows an example of each id's wording.

An id is written with its language, as in `fr:ood:email`. The set `extended` holds the ids of `danish` in
every other language, and `detectable_content:no_digits` outside French.
"""


def _id_row(alias: Alias, codes: list[str]) -> str:
    shown = [f"`{public}`" + (f" ({own})" if own != public else "") for public, own in alias.shown.items()]
    fixed = [f"{name} = `{value}`" for name, value in alias.fixed.items()]
    return _row(
        f"`{alias.name}`", ", ".join(codes), f"`{alias.rule.name}`", ", ".join(shown), ", ".join(fixed)
    )


def _rule_row(rule: type[Rule]) -> str:
    unsuited = f"all but {rule.needs}" if rule.needs else ", ".join(sorted(rule.unsuited))
    summary = " ".join((inspect.getdoc(rule) or "").split())
    related = (", ".join(sorted(names)) for names in (rule.tags, rule.excludes, rule.implies))
    return _row(f"`{rule.name}`", summary, *related, unsuited)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cells) + " |"
