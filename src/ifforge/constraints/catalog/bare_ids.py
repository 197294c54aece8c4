"""What an id without a language means in a translated prompt.

Translations of IFEval keep its ids, and some of its conventions: `<<title>>`, "in English, lower case".
Three kinds of id depend on a convention. For each, the prompt says which one holds.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import regex

from ifforge.constraints.catalog import Constraint, parse_constraint, parse_constraints
from ifforge.constraints.text import bare, count_whole, fold, normalise
from ifforge.languages import get_language, languages

_CASE_ALONE = {
    "change_case:english_capital": "all_uppercase",
    "change_case:english_lowercase": "all_lowercase",
    "change_case:capital_letters": "all_uppercase",
    "change_case:lowercase_letters": "all_lowercase",
}
_OPTION_EDGE = regex.compile(r"""[\n"“”„«»‘「」,，、;:：()/*•]|(?<!\w)'|'(?!\w)|(?m:^ ?(?:-|\d[.)]) )""")
_QUOTED = regex.compile(r"""(?<!\w)["“„«‘「']\s?([^"“”„«»「」'\n]{1,60}?)\s?["”“»」'](?!\w)""")
_OPTIONS, _LONGEST_OPTION, _SHARED_OPENING = 3, 60, 4


def parse_as_asked(
    prompt: str, ids: Sequence[str], kwargs: Sequence[Mapping[str, Any]], language: str
) -> list[Constraint]:
    """Like `parse_constraints`. In a conversation, `prompt` is all that the user has said so far."""
    constraints = parse_constraints(ids, kwargs, language)
    if language == "en":
        return constraints
    prompt = normalise(prompt)
    demanded = next(filter(None, (one.rule.answer_language for one in constraints)), None)
    for position, id in enumerate(ids):
        if id == "detectable_format:title":
            constraints[position] = _title(prompt, id, constraints[position])
        elif id == "detectable_format:constrained_response":
            constraints[position] = _fixed_answer(prompt, id, constraints[position])
        elif id in _CASE_ALONE:
            constraints[position] = parse_constraint(_case_id(prompt, id, language, demanded), {}, language)
    return constraints


def _title(prompt: str, id: str, own: Constraint) -> Constraint:
    english = parse_constraint(id, {}, "en")
    ours, theirs = (one.rule.language.grammar.title_marks[0] for one in (own, english))
    return own if ours == theirs or (ours[0] in prompt and theirs not in prompt) else english


def _case_id(prompt: str, id: str, language: str, demanded: str | None) -> str:
    """These ids also check the answer's language, which must not be one that the prompt rules out."""
    if demanded:
        return f"{demanded}:{id}" if demanded in languages() else _CASE_ALONE[id]
    if language not in languages():
        return _CASE_ALONE[id]
    english = get_language(language).wording["languages"].get("en")
    if not english or not count_whole(fold(prompt), fold(english)):
        return id
    return f"en:{id}" if "english" in id else _CASE_ALONE[id]


def _fixed_answer(prompt: str, id: str, own: Constraint) -> Constraint:
    pieces = [piece.strip() for piece in _OPTION_EDGE.split(prompt)]
    listed = list(dict.fromkeys(piece for piece in pieces if bare(piece) and len(piece) <= _LONGEST_OPTION))
    for known in (own, parse_constraint(id, {}, "en")):
        if {*map(bare, known.params["options"])} <= {*map(bare, listed)}:
            return known
    # The options are phrases that open alike, or else the last ones in quotes.
    alike = defaultdict(list)
    for piece in listed:
        alike[piece[:_SHARED_OPENING]].append(piece)
    groups = [_QUOTED.findall(prompt)[-_OPTIONS:], *(group[-_OPTIONS:] for group in alike.values())]
    options = next((group for group in reversed(groups) if len(group) == _OPTIONS), None)
    return parse_constraint(f"{id}_with_argument", {"options": options}, own.language) if options else own
