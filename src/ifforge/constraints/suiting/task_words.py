"""A language's `task_words.yaml`. The English one explains each key."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from ifforge.constraints.suiting.phrases import PhraseLists
from ifforge.languages import Language

_FORMS = ("familiar", "polite", "plural")
_ADDRESSED_CHARACTERS = 1000
_QUOTED = re.compile(r"(«[^«»]*+»|„[^„“]*+“|“[^“”]*+”|\"[^\"]*+\")")
_CLAUSE_END = re.compile(r"[.,;:!?\n]")


class TaskWords:
    def __init__(self, data: dict[str, Any]) -> None:
        words = data.get("words", {})
        self.genres: list[str] = list(data.get("genres", {}))
        self.asked = PhraseLists(data.get("genres", {}) | data.get("topics", {}), words)
        self.stated = PhraseLists(data.get("stated", {}), words)
        self.noun = re.compile(data["noun"]) if "noun" in data else None
        self.subject = re.compile(data["subject"]) if "subject" in data else self.noun
        self.before_title = re.compile(data["before_title"]) if "before_title" in data else None
        self.not_keywords = frozenset(data.get("not_keywords", "").split())
        self.blanks = frozenset(data.get("blanks", "").split())
        self.overused: list[str] = data.get("overused", "").split()
        self.keywords = {genre: listed.split() for genre, listed in data.get("keywords", {}).items()}
        self.reserved = defaultdict[str, set[str]](set)
        for kinds, phrases in data.get("reserved", {}).items():
            for phrase in phrases:
                self.reserved[phrase].update(kinds.split())
        self._edits = {
            form: [(re.compile(ours), theirs) for ours, theirs in data[form]]
            for form in _FORMS
            if form in data
        }
        self._in_form = lru_cache(maxsize=4096)(self._rewritten)
        self._forms = PhraseLists({form: data.get("stated", {}).get(form, "") for form in _FORMS}, words)

    def address(self, task: str) -> Callable[[str], str]:
        """What puts our wording in the first form of address that the task uses outside its quotations."""
        opening = task[:_ADDRESSED_CHARACTERS]
        own = _QUOTED.sub(" ", opening).strip() or opening
        for clause in _CLAUSE_END.split(own) if self._edits else ():
            if len(said := self._forms.names_in(clause)) == 1:
                return partial(self._in_form, *said) if said <= self._edits.keys() else str
        return str

    def _rewritten(self, form: str, text: str) -> str:
        """What it quotes stays as it is."""
        pieces = _QUOTED.split(text)
        for ours, theirs in self._edits[form]:
            pieces[::2] = [ours.sub(theirs, piece) for piece in pieces[::2]]
        return "".join(pieces)


def task_words(language: Language) -> TaskWords:
    return language.read("task_words.yaml", TaskWords, optional=True)
