"""The catalog as people read it: an entry per id, and the page that is generated from them."""

import inspect
import random
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ifforge.constraints.catalog import parse_constraint, sets_of
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.drawing import draw_constraint
from ifforge.constraints.rule import Rule
from ifforge.languages import Language, get_language, languages

_EXAMPLE_WORDS = 200


def entries(language: str | Language) -> Iterator[dict[str, Any]]:
    """For each id: its rule, its sets, and an example's wording and parameters."""
    language = get_language(language)
    for set_name, aliases in sets_of(language).items():
        for alias in aliases:
            shown = example(alias, language)
            about = {"id": shown.id, "rule": alias.rule.name, "sets": [set_name]}
            yield about | {"example": shown.phrasings()[0], "kwargs": shown.kwargs}


def example(alias: Alias, language: Language) -> Constraint:
    """The same constraint every time, drawn for the first of the language's example tasks that suits it."""
    if "judged" in alias.rule.tags:
        requirement = language.wording["examples"]["judged"][alias.name.removeprefix("judged:")]
        return parse_constraint(alias.name, {"requirement": requirement}, language)
    *tasks, last = language.wording["examples"]["tasks"]
    for task in tasks:
        with suppress(Unsuited):
            return draw_constraint(alias, Draw(task, language, _EXAMPLE_WORDS, random.Random(alias.name)))
    return draw_constraint(alias, Draw(last, language, _EXAMPLE_WORDS, random.Random(alias.name)))


def catalog_page() -> str:
    """docs/catalog.md: each set's ids, then each rule's check."""
    sets: dict[str, dict[str, tuple[Alias, list[str]]]] = {}
    for language in languages().values():
        for set_name, aliases in sets_of(language).items():
            for alias in aliases:
                sets.setdefault(set_name, {}).setdefault(alias.name, (alias, []))[1].append(language.code)
    rules = {alias.rule for ids in sets.values() for alias, _ in ids.values()}
    pages = [_INTRODUCTION]
    for set_name, ids in sets.items():
        if set_name != "extended":
            pages.append(_table(f"`{set_name}`", [_id_row(alias, codes) for alias, codes in ids.values()]))
    pages.append(_table("Rules", [_rule_row(rule) for rule in sorted(rules, key=lambda rule: rule.name)]))
    return "\n".join(pages)


_INTRODUCTION = """\
# Catalog

Generated from the code by `ifforge constraints --markdown > docs/catalog.md`.
[Constraints](constraints.md) explains ids, rules and how text is read.
`ifforge constraints` shows an example of each id's wording.

An id is written with its language, as in `fr:ood:email`. The set `extended` holds the ids of `danish` in
every other language, and `detectable_content:no_digits` outside French.
"""


def _id_row(alias: Alias, codes: list[str]) -> dict[str, Iterable[str]]:
    shown = [
        f"`{public}`" + (f" ({own})" if own not in (public, "") else "")
        for public, own in alias.shown.items()
    ]
    fixed = [f"{name} = `{value}`" for name, value in alias.fixed.items()]
    id, rule = [f"`{alias.name}`"], [f"`{alias.rule.name}`"]
    return {"Id": id, "Languages": codes, "Rule": rule, "Parameters": shown, "Fixed": fixed}


def _rule_row(rule: type[Rule]) -> dict[str, Iterable[str]]:
    return {
        "Rule": [f"`{rule.name}`"],
        "The answer has or is": [" ".join((inspect.getdoc(rule) or "").split())],
        "Tags": sorted(rule.tags),
        "Never drawn with": sorted(rule.excludes),
        "Implies": sorted(rule.implies),
        "Drawn for": [
            *sorted(rule.suited),
            *([f"if {rule.needs.replace(' ', ' or ')}"] if rule.needs else []),
        ],
        "Not for": sorted({*rule.unsuited, *rule.awkward}),
    }


def _table(title: str, rows: list[dict[str, Iterable[str]]]) -> str:
    header, *body = (
        f"| {' | '.join(cells)} |\n" for cells in [rows[0], *(map(", ".join, row.values()) for row in rows)]
    )
    return f"## {title}\n\n{header}{'|---' * len(rows[0])}|\n{''.join(body)}"
