"""Finding listed phrases in a text. `languages/en/task_words.yaml` explains how they are written."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

from ifforge.languages.words import unaccented

_TOKEN = re.compile(r"([^\W_]++)|[.,;:!?\n()]")
_MARK, _NUMBER = ".", "#"


class PhraseLists:
    """Named lists of phrases. Only those that start with a word of the text are tried."""

    def __init__(self, lists: Mapping[str, str], words: Mapping[str, str]) -> None:
        self._words = {name: _folded(listed).split() for name, listed in words.items()}
        self._numbers = frozenset(self._words.get("number", ()))
        self._before_command = frozenset([_MARK, *self._words.get("before_command", ())])
        uncounted = _either(self._words["uncounted"]) if "uncounted" in words else "(?!)"
        gap = rf"(?:(?:{uncounted})*+[^ .]++ ){{0,3}}?(?:{uncounted})*?"
        self._by_first_word = defaultdict(list)
        for name, listed in lists.items():
            for phrase in filter(None, map(str.strip, _folded(listed).split(","))):
                first, *rest = map(self._choices, phrase.removeprefix("^").split())
                pattern = "".join(gap if slot == [".."] else _either(slot) for slot in rest)
                for word in first:
                    self._by_first_word[word].append((name, phrase.startswith("^"), pattern))
        self._longest = max(map(len, self._by_first_word), default=0)
        self._starting_with = lru_cache(maxsize=50_000)(self._look_up)

    def _choices(self, slot: str) -> list[str]:
        return [
            word for one in slot.split("|") for word in (self._words[one[1:-1]] if one[0] == "<" else [one])
        ]

    def _look_up(self, word: str) -> list[tuple[str, bool, str]]:
        cuts = range(1, min(len(word), self._longest) + 1)
        keys = [word, *(f"{word[:cut]}*" for cut in cuts), *(f"*{word[-cut:]}" for cut in cuts)]
        return [entry for key in keys for entry in self._by_first_word.get(key, ())]

    def names_in(self, text: str) -> set[str]:
        words = [_NUMBER if word.isdecimal() or word in self._numbers else word for word in _tokens(text)]
        joined, end, found = " ".join(words) + " ", 0, set[str]()
        for before, word in zip([_MARK, *words], words, strict=False):
            end += len(word) + 1
            for name, is_command, rest in self._starting_with(word):
                may_stand = name not in found and (not is_command or before in self._before_command)
                if may_stand and (not rest or _compiled(rest).match(joined, end)):
                    found.add(name)
        return found


@lru_cache(maxsize=8)
def _tokens(text: str) -> list[str]:
    """Its words, and a mark wherever a clause ends."""
    return [*(word or _MARK for word in _TOKEN.findall(_folded(text))), _MARK]


def _folded(text: str) -> str:
    return unaccented(text).casefold()


def _either(words: list[str]) -> str:
    escaped = (re.escape(_MARK if word == "$" else word).replace(r"\*", r"\w*") for word in words)
    return f"(?:{'|'.join(escaped)}) "


_compiled = cache(re.compile)  # There are more of them than `re` keeps.
