"""Reading a prompt to see whether it asks for its constraints, value by value."""

import json
from typing import Any

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.wording.omissions import omissions
from ifforge.errors import UserError
from ifforge.languages import languages
from ifforge.languages.guessing import guess_language

MAX_PROMPT_CHARACTERS = 1_000_000


def unstated(prompt: str, instruction_id_list: Any, kwargs: Any, *, language: str | None = None) -> list[str]:
    """The ids, as they were given, that this prompt fails to ask for.

    An id without a language prefix is read in `language`; by default, in that of the prompt.

    >>> unstated("Use at most 4 sentences.", ["length_constraints:number_sentences", "punctuation:no_comma"],
    ...          [{"relation": "less than", "num_sentences": 5}, {}])
    ['punctuation:no_comma']
    """
    if not isinstance(prompt, str):
        raise UserError(f"The prompt must be text, not {type(prompt).__name__}.")
    if len(prompt) > MAX_PROMPT_CHARACTERS:
        raise UserError(f"The prompt is over the limit of {MAX_PROMPT_CHARACTERS:,} characters.")
    if language is None and (language := guess_language(prompt, "en")) not in languages():
        language = "en"  # Rules that follow a task in another language are mostly in English.
    constraints = parse_constraints(instruction_id_list, kwargs, language)
    ids = json.loads(instruction_id_list) if isinstance(instruction_id_list, str) else instruction_id_list
    missing = [omission.constraint for omission in omissions(prompt, constraints)]
    return [str(id_) for id_, constraint in zip(ids, constraints, strict=True) if constraint in missing]
