"""Reading a prompt to see whether it asks for its constraints, value by value."""

import json
from typing import Any

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.marks import fold_prompt
from ifforge.constraints.wording.omissions import omissions
from ifforge.errors import UserError
from ifforge.languages import languages

MAX_PROMPT_CHARACTERS = 1_000_000
_CHARACTERS_TO_TELL_LANGUAGE = 1000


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
    constraints = parse_constraints(instruction_id_list, kwargs, language or _language_of(prompt))
    ids = json.loads(instruction_id_list) if isinstance(instruction_id_list, str) else instruction_id_list
    missing = [omission.constraint for omission in omissions(prompt, constraints)]
    return [str(id_) for id_, constraint in zip(ids, constraints, strict=True) if constraint in missing]


def _language_of(prompt: str) -> str:
    """The one that knows most of its small words and cues, and English in a tie."""
    text = fold_prompt(prompt[:_CHARACTERS_TO_TELL_LANGUAGE])

    def known(code: str) -> tuple[int, bool]:
        small_words = sum(word in languages()[code].grammar.stopwords for word in text.split())
        return small_words + len(cues_for(code).scanner.findall(text)), code == "en"

    return max(languages(), key=known)
