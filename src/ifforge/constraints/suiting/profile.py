"""Reading a task: what it asks for, what it already says, and which words its answer might use."""

import re
from functools import cached_property, lru_cache

from ifforge.constraints.suiting.kinds import ANY, NARROW, OPEN
from ifforge.constraints.suiting.task_words import task_words
from ifforge.constraints.text import Answer, count_words, normalise
from ifforge.languages import Language
from ifforge.languages.words import bare_words, inner_words, stem

_READ_CHARACTERS = 2000
"""At each end of a task. The middle of a longer one is text to work on."""
_INSTRUCTION_END = re.compile(r"\n|: (?=[\"«»“„'A-ZÀ-Þ0-9\[{])")
_BRACKETED = re.compile(r"\[([^\[\]]{1,60})\]")
_ROLE = re.compile(r"\A[^.,]*+[.,]")
_SUM = re.compile(r"\d ?[+*×=^] ?\d|\d[a-z] ?[-+=]")
_CODE = re.compile(
    r"```|^ *+(?:def \w+\(|import \w|#include|function \w+\(|SELECT |<html)|\) ?[{;]$", re.MULTILINE
)
_DIGITS = re.compile(r"\d+")
_SHOWN_BY_ANSWER = {"programming": "```", "statistics": "%", "money": "€"}

_WORDS_OF_A_VALUE, _WORDS_OF_A_LINE, _WORDS_OF_A_TEXT = 6, 24, 60
_WORDS_OF_A_LONG_REQUEST = 45
_LEAST_WORDS = {
    "explanation": 40, "items": 50, "story": 60, "comparison": 60, "letter": 70, "enumerated": 80,
    "given": 80, "steps": 150, "detailed": 200,
}  # fmt: skip
_FEWEST_WORDS, _MOST_WORDS_OWED, _BRIEF_WORDS = 30, 200, 120


class TaskProfile:
    def __init__(self, task: str, language: Language, answer: str | None = None) -> None:
        self.language, self.words = language, task_words(language)
        self.task, self.answer = _ends(normalise(task).strip()), answer or ""
        self._answer_words = count_words(self.answer)
        first, *rest = _INSTRUCTION_END.split(self.task, maxsplit=1)
        found = self.words.asked.names_in(first)
        if "no_persona" in found:
            found.discard("persona")
        is_given = bool(rest) and not found.isdisjoint({"pointer", "persona", *NARROW})
        self.instruction = first if is_given else self.task
        if rest and not is_given:
            found |= self.words.asked.names_in(rest[0])
        found |= self.words.stated.names_in(self.task) | language.task_kinds(self.task) | self._shown()
        if is_given and "persona" not in found:
            found.add("given")
        if "brief" in found:
            found.discard("detailed")
        self.genre = self._genre(found)
        self.kinds = frozenset(found - ANY | {self.genre, "any"})

    def _shown(self) -> set[str]:
        """Kinds that need no word list."""
        kinds = {kind for kind, sign in _SHOWN_BY_ANSWER.items() if sign in self.answer}
        if _SUM.search(self.task) or len(_DIGITS.findall(self.answer)) > 2 + self._answer_words / 10:
            kinds.add("numeric")
        if _CODE.search(self.task):
            kinds.add("code")
        for held in _BRACKETED.findall(self.instruction):
            words = [word for word in bare_words(held, accents=True) if not word.isdecimal()]
            if words and self.words.blanks.issuperset(words):
                kinds.add("unfilled")
        return kinds

    def _genre(self, found: set[str]) -> str:
        """The first listed that the task names, unless its real answer says otherwise."""
        length = self._answer_words
        named = [genre for genre in (*self.words.genres, *sorted(ANY)) if genre in found]
        if length >= _WORDS_OF_A_TEXT and "numeric" not in found:
            named = [genre for genre in named if genre not in ("closed", "short")]
        if "multiple_choice" in found:
            return "closed"
        if "given" in found and length < _WORDS_OF_A_TEXT and not named:
            return "edit"  # Unknown work on a text, so nothing may be assumed of the result.
        genre = named[0] if named else "explanation" if "question" in found or "?" in self.task else "prose"
        if genre in OPEN and 0 < length <= _WORDS_OF_A_LINE:
            return (
                "edit"
                if "given" in found
                else "closed"
                if length <= _WORDS_OF_A_VALUE and "?" in self.task
                else "short"
            )
        return "closed" if genre in ("short", "rewrite") and 0 < length <= 2 else genre

    @cached_property
    def read_answer(self) -> Answer:
        return Answer(self.answer)

    @cached_property
    def least_words(self) -> int:
        """About the fewest in which it can be done."""
        least = max(_LEAST_WORDS.get(kind, _FEWEST_WORDS) for kind in self.kinds)
        if count_words(self.instruction) > _WORDS_OF_A_LONG_REQUEST:
            least += _FEWEST_WORDS
        return max(least, min(self._answer_words // 2, _MOST_WORDS_OWED))

    def most_words(self, allowed: int) -> int:
        """About the most that anyone would ask for."""
        if self.genre in NARROW:
            return min(allowed, _WORDS_OF_A_TEXT)
        is_brief = not self.kinds.isdisjoint({"brief", "yes_no", "verse", "sized"})
        return min(allowed, max(_BRIEF_WORDS, self.least_words)) if is_brief else allowed

    @property
    def most_rules(self) -> int | None:
        """A short or settled answer has room for few."""
        return 2 if self.genre in NARROW else 3 if not self.kinds.isdisjoint({"verse", "sized"}) else None

    @property
    def most_keywords(self) -> int:
        """A haiku or a tweet would be little but its keywords."""
        return 1 if "sized" in self.kinds else 3

    @cached_property
    def topic_words(self) -> list[str]:
        """The nouns that it is about: not its verbs, nor its words for the answer."""
        if "given" in self.kinds:
            return []  # Its instruction speaks only of the text that follows.
        asking = _BRACKETED.sub(".", self.instruction)
        if "persona" in self.kinds:
            asking = _ROLE.sub("", asking)
        used = self.read_answer.folded
        return [
            word for word in self._nouns(asking, self.words.subject) if not used or word.casefold() in used
        ]

    @cached_property
    def fresh_words(self) -> list[str]:
        """Words that it doesn't hold and a good answer might: its real answer's, or else its genre's."""
        held = set(map(stem, bare_words(self.task)))
        for words in (self.recurring_words, self.stock_words):
            fresh = [word for word in words if held.isdisjoint(map(stem, bare_words(word)[:1]))]
            if len(fresh) > 2:
                return fresh
        return self.topic_words

    @cached_property
    def recurring_words(self) -> list[str]:
        """The nouns that its real answer comes back to. One that it uses once may be its writer's whim."""
        return [
            word
            for word in self._nouns(_ends(self.answer), self.words.noun)
            if self.read_answer.count(word) > 1
        ]

    @property
    def stock_words(self) -> list[str]:
        is_sober = self.genre == "prose" and not self.kinds.isdisjoint(
            {"formal", "template", "detailed", "listed"}
        )
        return self.words.keywords.get("any" if is_sober else self.genre) or self.words.keywords.get(
            "any", []
        )

    def _nouns(self, text: str, pattern: re.Pattern[str] | None) -> list[str]:
        found = pattern.findall(text) if pattern else inner_words(text)
        barred = (self.language.grammar.stopwords, self.words.not_keywords)
        return [word for word in dict.fromkeys(found) if not any(word.lower() in words for words in barred)]

    def fitting(self, phrases: list[str]) -> list[str]:
        """Less those that are kept for other kinds of task."""
        reserved = self.words.reserved
        return [one for one in phrases if one not in reserved or not self.kinds.isdisjoint(reserved[one])]


def _ends(text: str) -> str:
    return (
        text if len(text) <= 2 * _READ_CHARACTERS else f"{text[:_READ_CHARACTERS]} {text[-_READ_CHARACTERS:]}"
    )


read_task = lru_cache(maxsize=256)(TaskProfile)
