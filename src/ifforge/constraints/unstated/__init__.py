"""Reading a prompt to see whether it asks for its constraints, value by value."""

import json
from typing import Any

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.language import languages
from ifforge.constraints.unstated.omissions import omissions
from ifforge.errors import UserError

MAX_PROMPT_CHARACTERS = 1_000_000


def unstated(prompt: str, instruction_id_list: Any, kwargs: Any, *, language: str | None = None) -> list[str]:
    """The ids, as they were given, that this prompt fails to ask for.

    An id without a language prefix is read in `language`; by default, in whichever finds the most.

    >>> unstated("Use at most 4 sentences.", ["length_constraints:number_sentences", "punctuation:no_comma"],
    ...          [{"relation": "less than", "num_sentences": 5}, {}])
    ['punctuation:no_comma']
    """
    if not isinstance(prompt, str):
        raise UserError(f"The prompt must be text, not {type(prompt).__name__}.")
    if len(prompt) > MAX_PROMPT_CHARACTERS:
        raise UserError(f"The prompt is over the limit of {MAX_PROMPT_CHARACTERS:,} characters.")
    readings, errors = [], []
    for code in [language] if language else sorted(languages(), key=lambda code: code != "en"):
        try:
            constraints = parse_constraints(instruction_id_list, kwargs, code)
        except UserError as error:
            errors.append(error)
            continue
        ids = json.loads(instruction_id_list) if isinstance(instruction_id_list, str) else instruction_id_list
        missing = [omission.constraint for omission in omissions(prompt, constraints)]
        readings.append([str(id_) for id_, one in zip(ids, constraints, strict=True) if one in missing])
        if not missing or all(id_ == one.id for id_, one in zip(ids, constraints, strict=True)):
            break
    if not readings:
        raise errors[0]
    return min(readings, key=len)
