"""What the words of a system turn or a request say about how a task is put together."""

import re
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from ifforge.languages import Language, languages
from ifforge.languages.words import letter_words


class _SourceWords(BaseModel):
    """`languages/en/source_words.yaml` explains each key."""

    generic: str = ""
    stock_sentences: list[re.Pattern[str]] = []
    ahead: str = ""
    refers: str = ""


def _of_all_languages() -> list[_SourceWords]:
    """A French dataset often has an English system turn."""
    return [
        language.read("source_words.yaml", _SourceWords.model_validate, optional=True)
        for language in languages().values()
    ]


@lru_cache(maxsize=256)
def is_generic(system: str) -> bool:
    """Whether a system turn says no more than that a helpful assistant answers."""
    known = _of_all_languages()
    for sentence in (sentence for words in known for sentence in words.stock_sentences):
        system = sentence.sub("", system)
    said = set(letter_words(system))
    return not said or any(said <= set(words.generic.split()) for words in known)


def points_to_a_text(request: str, kind: Literal["ahead", "refers"]) -> bool:
    """Whether a request announces a text that comes after it, or refers to one in any way."""
    pointers = _pointers(kind, *languages().values())
    return request.rstrip().endswith(":") or not pointers.isdisjoint(letter_words(request))


@lru_cache(maxsize=8)
def _pointers(kind: str, *_key: Language) -> set[str]:
    return {word for words in _of_all_languages() for word in f"{words.ahead} {getattr(words, kind)}".split()}
