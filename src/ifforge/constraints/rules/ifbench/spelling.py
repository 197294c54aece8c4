"""How every word is spelt."""

import re
from itertools import pairwise
from math import isqrt

from ifforge.constraints.lexicon import letters_of, listed, listed_words
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import as_sentence, capitalised, spelt_words
from ifforge.constraints.rule import Flawless
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import ALL_BUT_THE_LIGHTEST, Described, WordByWord
from ifforge.constraints.text import Answer, excerpt
from ifforge.constraints.witness.filler import filler_of
from ifforge.languages import Language

_WITNESS_WORDS = 16
_MOST_VOWELS = 3


def syllables(word: str, language: Language) -> int:
    """By the language's spelling: right for most words, and not for all."""
    word = re.sub(listed(language, "silent_letters"), "", word.lower())
    return max(1, len(re.findall(listed(language, "syllable"), word)))


class _Spelling(WordByWord):
    """So few sentences meet it that its witness is made of loose words."""

    excludes = ALL_BUT_THE_LIGHTEST | {"length"}

    def shape(self, plan: Plan) -> None:
        plan.write = lambda: as_sentence(self._loose_words(plan))

    def _loose_words(self, plan: Plan) -> list[str]:
        stock = filler_of(plan.language).plain_words
        stock = [word for word in plan.rng.sample(stock, len(stock)) if len(word) > 2]
        words: list[str] = []
        for word in stock * 3:
            if word not in words and not self.fault_in([*words, word]):
                words += [] if any(ban(word) for ban in plan.banned) else [word]
            if len(words) == min(_WITNESS_WORDS, plan.words.high):
                break
        return words

    def _letters(self, word: str) -> str:
        return letters_of(word, self.language)


class AlphabetWords(_Spelling):
    """Each word starts with the letter after that of the word before; after the last comes the first."""

    name = "alphabet_words"
    ids = [Id("ifbench", "words:alphabet")]
    fewest_words = 2

    def fault_in(self, words: list[str]) -> str | None:
        alphabet = listed(self.language, "alphabet")
        steps = set(pairwise(alphabet + alphabet[0]))
        wrong = (
            pair for pair in pairwise(words) if tuple(self._letters(one)[:1] for one in pair) not in steps
        )
        return next((excerpt(" ".join(pair)) for pair in wrong), None)


class FewVowels(_Spelling):
    """One paragraph with at most three different vowels in all. An accent makes no other vowel."""

    name = "few_vowels"
    ids = [Id("ifbench", "words:vowel")]

    def fault(self, answer: Answer) -> str | None:
        return super().fault(answer) if len(answer.paragraphs) == 1 else "not one paragraph"

    def fault_in(self, words: list[str]) -> str | None:
        vowels = sorted(
            set(self._letters("".join(set("".join(words))))) & set(listed(self.language, "vowels"))
        )
        return f"the vowels {', '.join(vowels)}" if len(vowels) > _MOST_VOWELS else None


class ConsonantClusters(_Spelling):
    """Each word has two consonants in a row."""

    name = "consonant_clusters"
    ids = [Id("ifbench", "words:consonants")]

    def fault_in(self, words: list[str]) -> str | None:
        consonants = set(listed(self.language, "alphabet")) - set(listed(self.language, "vowels"))
        wrong = (word for word in words if not any(map(consonants.issuperset, pairwise(self._letters(word)))))
        return next(map(excerpt, wrong), None)


class PrimeLengths(_Spelling):
    """Each word has a prime number of letters. An apostrophe or a hyphen is none, and parts no word."""

    name = "prime_lengths"
    ids = [Id("ifbench", "words:prime_lengths")]

    def fault_in(self, words: list[str]) -> str | None:
        return next((excerpt(word) for word in words if not is_prime(len(self._letters(word)))), None)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


class AlternatingSyllables(_Spelling):
    """Words with an odd and with an even number of syllables take turns."""

    name = "alternating_syllables"
    ids = [Id("ifbench", "words:odd_even_syllables")]
    fewest_words = 2

    def fault_in(self, words: list[str]) -> str | None:
        counted = ((word, syllables(word, self.language) % 2) for word in words)
        alike = (f"{first} {second}" for (first, one), (second, other) in pairwise(counted) if one == other)
        return next(map(excerpt, alike), None)


class NoRepeatedInitials(WordByWord):
    """No two neighbouring words start with the same letter."""

    name = "no_repeated_initials"
    ids = [Id("ifbench", "words:no_consecutive")]
    fitted_by_shape = True

    def fault_in(self, words: list[str]) -> str | None:
        initials = ((word, letters_of(word, self.language)[:1]) for word in words)
        alike = (f"{first} {second}" for (first, one), (second, other) in pairwise(initials) if one == other)
        return next(map(excerpt, alike), None)


class TitleCase(Described, Flawless):
    """A capital on the first word and on every major one, and not capitals throughout."""

    name = "title_case"
    ids = [Id("ifbench", "format:title_case")]
    tags = {"case", "own_language"}
    excludes = {"case", "repeat_prompt", "reshaping", "format", "email", "links", "code_block"}
    unsuited = {"code", "translation"}
    implies = {"lowercase_words"}
    fitted_by_shape = True

    def fault(self, answer: Answer) -> str | None:
        words, minor = spelt_words(answer.text), set(listed_words(self.language, "minor_words"))
        if not words or answer.text.isupper():
            return "no lower-case letters"
        major = [words[0], *(word for word in words if word not in minor)]
        return next((excerpt(word) for word in major if word.islower() and word[0].isalpha()), None)

    def finish(self, text: str) -> str:
        return capitalised(text)
