"""A language's letters and word lists, for the rules that are about them."""

import unicodedata
from typing import Any

from ifforge.errors import UserError
from ifforge.languages import Language

_LATIN = {"alphabet": "abcdefghijklmnopqrstuvwxyz", "vowels": "aeiou"}


def listed(language: Language, key: str) -> Any:
    """An entry of `lexicon.yaml`. `languages/en/lexicon.yaml` explains each."""
    entry: Any = language.read("lexicon.yaml", optional=True).get(key) or _LATIN.get(key)
    if not entry:
        what = key.replace("_", " ")
        raise UserError(f"The {what} of `{language.code}` aren't known. See docs/languages.md to add them.")
    return entry


def listed_words(language: Language, key: str) -> list[str]:
    return str.split(listed(language, key))


def letters_of(word: str, language: Language) -> str:
    """Its letters in lower case. An accent goes, unless the alphabet counts the letter as one of its own."""
    word = word.lower()
    if not word.isascii():
        alphabet = listed(language, "alphabet")
        word = "".join(char if char in alphabet else unicodedata.normalize("NFD", char)[0] for char in word)
    return word if word.isalpha() else "".join(filter(str.isalpha, word))
