"""The words by which the junk guard tells prose from noise."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

# Scripts without spaces are cut into pieces of about a word. Indic vowel signs aren't letters to `\w`.
_WORD = re.compile(
    r"[a-zß-öø-\u036f\u0370-\u0963\u0970-\u0dff\u1000-\u1fff\uac00-\ud7af]+"
    r"|[\u0e00-\u0eff]{1,4}|[\u3040-\u30ff\u3400-\u9fff]"
)
_UNACCENTED = str.maketrans("àâäçéèêëîïôöùûüÿ", "aaaceeeeiioouuuy")
_SHORTEST_STEM = 4
_LONGEST_WORD = 40

words_of = _WORD.findall
"""The words of a lower-cased text, without its numbers."""


@dataclass(frozen=True)
class Vocabulary:
    """Empty for a language that has no file in `junk_words`; the checks that need one then stand aside."""

    dictionary: frozenset[str] = frozenset()
    grammar: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()
    never_after_article: frozenset[str] = frozenset()
    hollow: frozenset[str] = frozenset()
    verdicts: frozenset[str] = frozenset()
    other_language: frozenset[str] = frozenset()
    refusal: re.Pattern[str] | None = None
    """Matches in words joined by single spaces."""

    def is_real(self, word: str) -> bool:
        """In the dictionary, an inflection of a word that is, or a compound of two."""
        known = self.dictionary
        if not known or word in known:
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
    names = (file.name for file in (files(__package__) / "junk_words").iterdir())
    return tuple(sorted(name.removesuffix(".yaml") for name in names))


@cache
def vocabulary(language: str) -> Vocabulary:
    if language not in guarded_languages():
        return Vocabulary()
    import wordfreq

    lists = yaml.safe_load((files(__package__) / "junk_words" / f"{language}.yaml").read_text("utf-8"))
    common = "\n".join(wordfreq.iter_wordlist(language, "small"))
    return Vocabulary(
        # A constraint may forbid accents.
        dictionary=frozenset(f"{common}\n{common.translate(_UNACCENTED)}".split()),
        refusal=re.compile(rf"\b(?:{'|'.join(lists.pop('refusals'))})\b"),
        **{name: frozenset(words.split()) for name, words in lists.items()},
    )
