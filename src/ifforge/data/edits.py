"""Whether two texts that share most of their wording ask for the same thing."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from os.path import commonprefix

from ifforge.languages import get_language
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import bare_words

Words = tuple[str, ...]

_SHORT_SENTENCE = 10
"""In a sentence of so few words, any other word makes another request."""
_NEW_SUBJECT = 4
"""So many new telling words make another request, wherever they stand."""
_RESPELT = 0.8
_CONTEXT = 4


class Wording:
    def __init__(self, sentences: Iterable[Words]) -> None:
        self.sentences = tuple(filter(None, sentences))
        self.words = tuple(word for sentence in self.sentences for word in sentence)
        self._pairs = set(pairwise(("", *self.words, "")))

    @classmethod
    def of(cls, text: str) -> "Wording":
        return cls(tuple(bare_words(sentence)) for sentence in sentence_pieces(text))

    def similarity(self, other: "Wording") -> float:
        shared = len(self._pairs & other._pairs)
        return shared / (len(self._pairs) + len(other._pairs) - shared)


class Edit:
    """What differs between two texts. The sentences that they share have no say, however long they are."""

    def __init__(self, one: Wording, other: Wording, language: str) -> None:
        self._stopwords = _stopwords(language)
        self.shared = set(one.sentences) & set(other.sentences)
        self.unshared = [Wording(s for s in text.sentences if s not in self.shared) for text in (one, other)]
        head = len(commonprefix([one.words, other.words]))
        tail = len(commonprefix([one.words[head:][::-1], other.words[head:][::-1]]))
        self.stretches = one.words[head : len(one.words) - tail], other.words[head : len(other.words) - tail]
        """Each text from its first changed word to its last."""
        self.place = one.words[:head][-_CONTEXT:], one.words[len(one.words) - tail :][:_CONTEXT]

    @property
    def replaces_words(self) -> bool:
        return all(self.stretches) and "".join(self.stretches[0]) != "".join(self.stretches[1])

    def changes_content(self, every_word_counts: bool = False) -> bool:
        """False for a typo, a courtesy, or a word changed here and there in long sentences."""
        one, other = self.stretches
        gone, come = Counter(one) - Counter(other), Counter(other) - Counter(one)
        changed = max(len(self._telling(gone)), len(self._telling(come)))
        if changed >= _NEW_SUBJECT:
            return True
        length = min(len(text.words) for text in self.unshared)
        if not length or "".join(one) == "".join(other):
            return False
        short = every_word_counts or length <= _SHORT_SENTENCE
        if not gone and not come:  # "from French to English" is not "from English to French"
            return short and self._telling(one) != self._telling(other)
        if not gone or not come:
            return short and changed >= 2
        if all(word.isalpha() and get_close_matches(word, come, 1, _RESPELT) for word in gone):
            return False
        in_one_phrase = 2 * changed >= max(len(self._telling(one)), len(self._telling(other)))
        return short or (changed >= 2 and in_one_phrase)

    def _telling(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word not in self._stopwords and (len(word) > 1 or word.isdigit())]


@cache
def _stopwords(language: str) -> frozenset[str]:
    return frozenset(bare_words(" ".join(get_language(language).grammar.stopwords)))
