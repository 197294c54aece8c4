"""What the rules of IFTrain and IFBench share."""

from collections.abc import Set
from typing import ClassVar

from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import spelt_words
from ifforge.constraints.rule import Counted, Flawless, Params, Rule
from ifforge.constraints.suiting.kinds import NARROW
from ifforge.constraints.text import QUOTE_MARKS, Answer, fold
from ifforge.constraints.wording.claims import Claim, Quotes, Says, Shows

STRUCTURE = {"markdown", "list", "division", "format", "postscript", "title", "placeholders", "reshaping"}
"""The tags and names of the rules that lay an answer out. `reshaping` changes every word or sentence."""
ALL_BUT_THE_LIGHTEST = STRUCTURE | {
    *("start", "end", "keyword", "detail", "sentences", "own_language", "response_language", "quotation"),
    *("letter_count", "capital_words", "numbers", "hashtags", "parentheses", "emojis", "all_punctuation"),
}
"""What a rule excludes that is hard enough to keep by itself."""
NOT_PROSE = {"code", "translation", "sized", "verse"}
_LONGEST_PUZZLE = 40
"""Nobody could keep up a rule about each word for a task that needs more words than this."""


class Playful(Rule):
    """A word game, which nobody would want in a formal letter or a sum, nor two of in one answer."""

    # Not all prose: a task that can't be read is taken for that.
    suited: ClassVar[Set[str]] = {"explanation", "story", "persona"}
    awkward = {"formal", "grave", "technical", "programming", "numeric", "listed", "detailed", "given"}
    awkward |= NARROW | {"letter", "steps", "items"}
    unsuited = NOT_PROSE

    def __init_subclass__(cls) -> None:
        cls.tags, cls.excludes = cls.tags | {"game"}, cls.excludes | {"game"}
        super().__init_subclass__()


class Described(Rule):
    """A prompt states it by its cues under `rules` in cues.yaml, with its numbers and its texts."""

    def claims(self) -> list[Claim]:
        given = self.params
        numbers = {value for value in given.values() if isinstance(value, int)}
        bounds = self.bounds if isinstance(self, Counted) and "n" in given else None
        said = Says(f"{self.name} {self.variant}" if self.variant else self.name, numbers, bounds)
        texts = ((name, text) for name, text in given.items() if name in self.dictates and text)
        return [said, *(Shows(text) if name == self.task_copy else Quotes(text) for name, text in texts)]

    @classmethod
    def is_edit(cls) -> bool:
        """A `finish` that will do for filler may spoil a real answer, so it takes more than that."""
        return cls.fitted_by_shape or cls.fit is not Rule.fit


class OverProse(Rule):
    """Its `finish` edits running text, so a real answer first loses its lists and headings."""

    def fit(self, draft: Draft) -> None:
        draft.flatten()


class WordByWord(Described, Playful, Flawless):
    """Each word must pass, by itself or after those before it."""

    tags = {"reshaping"}
    excludes = ALL_BUT_THE_LIGHTEST
    excuses = {"word_salad", "word_list"}
    asked_later = False
    fewest_words: ClassVar[int] = 1

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        if draw.profile.least_words > _LONGEST_PUZZLE:
            raise Unsuited
        return super().draw(draw)

    def fault_in(self, words: list[str]) -> str | None:
        raise NotImplementedError

    def fault(self, answer: Answer) -> str | None:
        words = spelt_words(answer.text)
        return self.fault_in(words) if len(words) >= self.fewest_words else "too few words"

    def shape(self, plan: Plan) -> None:
        """Filler is dealt only if it may follow what has been dealt."""
        dealt: list[str] = []

        def is_banned(filler: str) -> bool:
            words = [*dealt, *spelt_words(filler)]
            if not (fault := self.fault_in(words)):
                dealt[:] = words
            return bool(fault)

        plan.banned.append(is_banned)


def is_copy(text: str, original: str) -> bool:
    """Case and spacing aside, and with or without the quotation marks in which it was shown."""
    copy, wanted = (fold(one).strip(QUOTE_MARKS + " ") for one in (text, original))
    return copy == wanted


class Dictated(Described):
    """The prompt leaves the answer no choice, so whatever meets it is no junk."""

    tags = {"alone"}
    fixes_answer = True
    excuses = {"any"}
    fitted_by_shape = True
    asked_later = False

    @property
    def right_answer(self) -> str:
        raise NotImplementedError

    def check(self, answer: Answer) -> bool:
        return is_copy(answer.text, self.right_answer)

    def shape(self, plan: Plan) -> None:
        plan.whole = self.right_answer

    def finish(self, text: str) -> str:
        return self.right_answer
