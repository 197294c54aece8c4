"""The words by which the junk guard tells prose from noise."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from ifforge.languages import languages

# Scripts without spaces are cut into pieces of about a word. Indic vowel signs aren't letters to `\w`.
_WORD = re.compile(
    r"[a-zß-öø-\u036f\u0370-\u0963\u0970-\u0dff\u1000-\u1fff\uac00-\ud7af]+"
    r"|[\u0e00-\u0eff]{1,4}|[\u3040-\u30ff\u3400-\u9fff]"
)
_UNACCENTED = str.maketrans("àâäçéèêëîïôöùûüÿ", "aaaceeeeiioouuuy")
_NOTHING = re.compile("(?!)")
_LAST_LATIN_LETTER = "\u024f"
_SHORTEST_STEM = 4
_LONGEST_WORD = 40
_RAREST_SHORT_WORD = 6000

words_of = _WORD.findall
"""The words of a lower-cased text, without its numbers."""


@dataclass(frozen=True)
class Vocabulary:
    """`wordfreq`'s dictionary, and `guard_words.yaml`. A check that lacks its words stands aside."""

    dictionary: frozenset[str] = frozenset()
    grammar: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()
    never_after_article: frozenset[str] = frozenset()
    hollow: frozenset[str] = frozenset()
    numerals: frozenset[str] = frozenset()
    verdicts: frozenset[str] = frozenset()
    other_language: frozenset[str] = frozenset()
    asks_for_little: re.Pattern[str] = _NOTHING
    asks_for_a_choice: re.Pattern[str] = _NOTHING
    asks_for_items: re.Pattern[str] = _NOTHING
    asks_for_prose: re.Pattern[str] = _NOTHING
    blanks: re.Pattern[str] = _NOTHING
    refusals: re.Pattern[str] = _NOTHING

    def is_real(self, word: str) -> bool:
        """A dictionary word, an inflection of one, or a compound of two. Only Latin script is judged."""
        known = self.dictionary
        if word in known or not known or word > _LAST_LATIN_LETTER:
            return True
        if len(word) > _LONGEST_WORD:
            return False
        return any(
            word[:cut] in known
            and (word[cut:] in known if len(word) - cut >= _SHORTEST_STEM else cut > _SHORTEST_STEM)
            for cut in range(_SHORTEST_STEM, len(word))
        )


@cache
def guarded_languages() -> tuple[str, ...]:
    return tuple(code for code, one in languages().items() if (one.folder / "guard_words.yaml").exists())


@cache
def vocabulary(language: str) -> Vocabulary:
    lists: dict[str, Any] = {}
    if language in guarded_languages():
        lists = yaml.safe_load((languages()[language].folder / "guard_words.yaml").read_text("utf-8"))
    return Vocabulary(_dictionary(language), **{name: _compiled(entry) for name, entry in lists.items()})


def _compiled(entry: str | list[str]) -> Any:
    return frozenset(entry.split()) if isinstance(entry, str) else re.compile(rf"\b(?:{'|'.join(entry)})\b")


def _dictionary(language: str) -> frozenset[str]:
    """The words used at least once in a million; also without accents, which a constraint may forbid."""
    import wordfreq

    code = "nb" if language == "no" else language
    if code not in wordfreq.available_languages("small"):
        return frozenset()
    ranked = enumerate(wordfreq.iter_wordlist(code, "small"))
    # Nearly any three letters are some rare abbreviation.
    common = " ".join(word for rank, word in ranked if len(word) > 3 or rank < _RAREST_SHORT_WORD)
    return frozenset(f"{common} {common.translate(_UNACCENTED)}".split())
