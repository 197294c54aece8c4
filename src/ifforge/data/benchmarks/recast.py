"""RECAST's layout, both ways: its evaluator has nine checks, and leaves all else to its judge."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.catalog import rule_name
from ifforge.constraints.constraint import Constraint
from ifforge.errors import UserError

_IdWithKwargs = tuple[str, dict[str, Any]]
"""One of our ids, with its parameters."""


class _Check(NamedTuple):
    category: str
    func: str
    id: str


_CHECKS = {
    "word_length": _Check("Length", "evaluate_word_length", "mined:word_count"),
    "sentence_length": _Check("Length", "evaluate_sentence_length", "mined:sentence_count"),
    "format": _Check("Format", "evaluate_format", "mined:format"),
    "keyword": _Check("Keyword", "evaluate_keyword", "mined:keyword_count"),
    "start_with": _Check("Strat_With", "evaluate_start_with", "mined:first_word"),  # so spelt
    "end_with": _Check("End_With", "evaluate_end_with", "mined:last_word"),
    "all_upper": _Check("All_Upper", "check_english_uppercase", "mined:all_uppercase"),
    "all_lower": _Check("All_lower", "check_english_lowercase", "mined:all_lowercase"),
    "no_commas": _Check("No_Commas", "contains_no_punctuation", "mined:no_commas"),
}
_JUDGED = {"role": "Role Playing", "background": "Background Info"}
"""The other kinds have RECAST's names."""
_FORMAL_CATEGORIES = ("format", "length", "keyword", "language", "numerical constraints")
"""RECAST's judge also gets these. We have no such kinds, and count them as style."""
_NO_LIMIT = 1_000_000
_ITS_ENGLISH = re.compile(r"[a-zA-Z\s.,!?;:'\"-]+")
_ITS_MARKDOWN = re.compile(r"^(?:#|[*+-]|\d+\.)\s+\S|^[^\S\n]*(?:```|\|.+\||>.)|\]\(.+\)", re.MULTILINE)
"""All that its checks of letter case allow, and all that it knows of Markdown."""


def recast_columns(constraints: Sequence[Constraint], prompt: str, witness: str) -> dict[str, Any]:
    """A rule that none of its checks expresses goes to its judge, in the prompt's words."""
    keys = {rule_name(check.id): key for key, check in _CHECKS.items()}
    rules, judged, checks = defaultdict(list), defaultdict(list), dict[str, Any]()
    for one in constraints:
        key = keys.get(one.rule.name, "")
        phrasings = [one.kwargs["requirement"]] if one.judged else one.phrasings()
        sentence = next((phrasing for phrasing in phrasings if phrasing in prompt), phrasings[0])
        if one.judged:
            kind = one.id.rpartition(":")[2]
            judged[_JUDGED.get(kind, kind.title())].append(sentence)
        elif (key in checks and key != "keyword") or (inputs := _inputs(key, one, checks, witness)) is None:
            judged["Length" if "length" in one.rule.tags else "Format"].append(sentence)
        else:
            category, func, _ = _CHECKS[key]
            checks[key] = {"func": func, "func_input": ["", *inputs]}
            rules[category].append(_length_sentence(key, one) if category == "Length" else sentence)
    if "Keyword" in rules:  # Its evaluator checks every keyword for each sentence.
        rules["Keyword"] = [" ".join(rules["Keyword"])]
    return {
        "added_constraint_from_rule": rules,
        "added_constraint_from_LLM": judged,
        "rule_evaluate_dict": checks,
    }


def _inputs(key: str, constraint: Constraint, checks: dict[str, Any], witness: str) -> list[Any] | None:
    params = constraint.params
    match key:
        case "word_length":
            return [_range(constraint), 0, 0, 2]
        case "sentence_length":
            return [3, 0, _range(constraint)]
        case "format" if params["kind"] != "markdown" or _ITS_MARKDOWN.search(witness):
            return ["NO_FORMAT" if params["kind"] == "plain" else params["kind"].upper()]
        # It counts substrings, in their letter case, so it may fail an answer that we know to be right.
        case "keyword" if params["relation"] == "exactly" and witness.count(params["word"]) == params["n"]:
            return [(checks[key]["func_input"][1] if key in checks else {}) | {params["word"]: params["n"]}]
        case "start_with" | "end_with":
            return [params["word"]]
        case "all_upper" | "all_lower" if constraint.language == "en" and _ITS_ENGLISH.fullmatch(witness):
            return []
    return [] if key == "no_commas" else None


def _range(constraint: Constraint) -> list[int]:
    low, high = constraint.rule.bounds  # type: ignore[attr-defined]
    return [max(low, 0), min(high, _NO_LIMIT)]


def _length_sentence(key: str, constraint: Constraint) -> str:
    """Its evaluator tells the two checks apart by the English word."""
    (low, high), unit = _range(constraint), key.removesuffix("_length")
    return f"Write at least {low} {unit}s." if high == _NO_LIMIT else f"Write {low} to {high} {unit}s."


def recast_rules(checks: dict[str, Any], judged: dict[str, Any]) -> Iterator[_IdWithKwargs]:
    """A range becomes two constraints, and each keyword one."""
    for key, check in checks.items():
        match check:
            case {"func": str(id), "func_input": dict(parameters)}:
                yield id, parameters
            case {"func_input": [_, *inputs]} if key in _CHECKS:
                yield from ((_CHECKS[key].id, parameters) for parameters in _parameters(key, inputs))
            case _ if check is not None:
                raise UserError(f"`{key}` is none of RECAST's checks, or has no `func_input`.")
    kinds = {name.lower(): kind for kind, name in _JUDGED.items()} | dict.fromkeys(
        _FORMAL_CATEGORIES, "style"
    )
    for category, sentences in judged.items():
        kind = kinds.get(name := category.strip().lower().replace("_", " "), name)
        for sentence in [sentences] if isinstance(sentences, str) else sentences or []:
            yield f"judged:{kind}", {"requirement": sentence}


def _parameters(key: str, inputs: list[Any]) -> list[dict[str, Any]]:
    match key, inputs:
        case "word_length", [_, int(around), _, 0]:
            return _within(Bounds(int(around * 0.8), int(around * 1.2)))
        case "word_length", [_, _, int(bar), 1]:
            return _within(Bounds(0, bar))
        case "sentence_length", [0 | 1 | 2 as mode, int(n), _]:
            return _within([Bounds(n, n), Bounds(n - 2, n + 2), Bounds(0, n + 2)][mode])
        case ("word_length", [[int(low), int(high)], *_]) | ("sentence_length", [*_, [int(low), int(high)]]):
            return _within(Bounds(low, UNBOUNDED if high >= _NO_LIMIT else high))
        case "format", [str(kind)]:
            return [{"format": "plain" if kind == "NO_FORMAT" else kind.lower()}]
        case "keyword", [dict(counts)]:
            return [
                {"keyword": word, "relation": "exactly", "n": n}
                for word, n in counts.items()
                if n is not None
            ]
        case "start_with" | "end_with", [word]:
            return [{"word": word}]
        case "all_upper" | "all_lower" | "no_commas", _:
            return [{}]
    raise UserError(f"The `func_input` of `{key}` isn't in RECAST's layout.")


def _within(bounds: Bounds) -> list[dict[str, Any]]:
    if bounds.low == bounds.high:
        return [{"relation": "exactly", "n": bounds.low}]
    limits = {"at least": bounds.low, "at most": bounds.high}
    return [{"relation": relation, "n": n} for relation, n in limits.items() if 0 < n < UNBOUNDED]
