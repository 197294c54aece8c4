"""The words by which the junk guard tells prose from noise."""

import re
from dataclasses import dataclass, replace
from functools import cache

from ifforge.languages import Language, language_or_generic
from ifforge.languages.words import unaccented

_NOTHING = re.compile("(?!)")
_LAST_LATIN_LETTER = "\u024f"
_SHORTEST_STEM = 4
_LONGEST_WORD = 40
_RAREST_SHORT_WORD = 6000


@dataclass(frozen=True)
class Vocabulary:
    """`wordfreq`'s dictionary, and `guard_words.yaml`. A check that lacks its words stands aside."""

    dictionary: frozenset[str] = frozenset()
    grammar: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()
    never_after_article: frozenset[str] = frozenset()
    hollow: frozenset[str] = frozenset()
    numerals: frozenset[str] = frozenset()
    fillers: frozenset[str] = frozenset()
    courtesies: frozenset[str] = frozenset()
    alternatives: frozenset[str] = frozenset()
    verdicts: frozenset[str] = frozenset()
    other_language: frozenset[str] = frozenset()
    asks_for_little: re.Pattern[str] = _NOTHING
    asks_for_a_choice: re.Pattern[str] = _NOTHING
    asks_for_a_correction: re.Pattern[str] = _NOTHING
    asks_for_a_translation: re.Pattern[str] = _NOTHING
    asks_for_a_shortening: re.Pattern[str] = _NOTHING
    asks_for_a_copy: re.Pattern[str] = _NOTHING
    asks_for_a_courtesy: re.Pattern[str] = _NOTHING
    asks_for_a_sign: re.Pattern[str] = _NOTHING
    asks_for_a_year: re.Pattern[str] = _NOTHING
    lists_its_labels: re.Pattern[str] = _NOTHING
    asks_for_code: re.Pattern[str] = _NOTHING
    asks_for_items: re.Pattern[str] = _NOTHING
    asks_for_prose: re.Pattern[str] = _NOTHING
    asks_for_a_phrase: re.Pattern[str] = _NOTHING
    genres: re.Pattern[str] = _NOTHING
    at_hand: re.Pattern[str] = _NOTHING
    small_things: re.Pattern[str] = _NOTHING
    asks_about_words: re.Pattern[str] = _NOTHING
    background: re.Pattern[str] = _NOTHING
    blanks: re.Pattern[str] = _NOTHING
    refusals: re.Pattern[str] = _NOTHING
    excuses: re.Pattern[str] = _NOTHING
    disclaimers: re.Pattern[str] = _NOTHING
    declining: re.Pattern[str] = _NOTHING

    @property
    def prose_cues(self) -> tuple[re.Pattern[str], ...]:
        return self.asks_for_prose, self.asks_for_a_phrase, self.genres

    def real_among(self, words: set[str]) -> set[str]:
        return words - {word for word in words - self.dictionary if not self.is_real(word)}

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


def listed_words(code: str) -> Vocabulary:
    """A language's lists alone, which spares loading its dictionary."""
    return language_or_generic(code).read("guard_words.yaml", Vocabulary, optional=True)


def vocabulary(code: str) -> Vocabulary:
    return _vocabulary(language_or_generic(code))


@cache
def _vocabulary(language: Language) -> Vocabulary:
    return replace(listed_words(language.code), dictionary=_dictionary(language.code))


def _dictionary(language: str) -> frozenset[str]:
    """The words used at least once in a million; also without accents, which a constraint may forbid."""
    import wordfreq

    code = {"no": "nb", "iw": "he"}.get(language, language)
    if code not in wordfreq.available_languages("small"):
        return frozenset()
    ranked = enumerate(wordfreq.iter_wordlist(code, "small"))
    # Nearly any three letters are some rare abbreviation.
    common = " ".join(word for rank, word in ranked if len(word) > 3 or rank < _RAREST_SHORT_WORD)
    return frozenset(f"{common} {unaccented(common)}".split())
