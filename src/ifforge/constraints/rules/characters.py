"""Letter case, punctuation and single characters."""

import re
import unicodedata

import regex

from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import CAPITALS, CLAUSE, NOUN, SENTENCE, Plan, Quota
from ifforge.constraints.rule import Avoids, Compared, Counted, Params, Rule
from ifforge.constraints.text import Answer, excerpt
from ifforge.languages.identification import other_language


class _OneCase(Rule):
    tags = {"case", "own_language"}
    excludes = {"case", "repeat_prompt"}
    unsuited = {"code", "translation"}
    in_language: bool = False

    def convert(self, text: str) -> str:
        raise NotImplementedError

    @property
    def variant(self) -> str:
        return "in_language" if self.in_language else "plain"

    def _fault(self, answer: Answer) -> str | None:
        # ß, º and their like have no one-letter capital, so they may stand in either case.
        letters = {char for char in set(answer.text) if char.swapcase() != char and len(char.swapcase()) == 1}
        if wrong := sorted(char for char in letters if self.convert(char) != char):
            return excerpt("".join(wrong))
        if not letters:
            return "no letters"
        other = self.in_language and other_language(answer.text, self.language.code)
        return f"text in `{other}`" if other else None

    def check(self, answer: Answer) -> bool:
        return self._fault(answer) is None

    def found(self, answer: Answer) -> str:
        return self._fault(answer) or "one case throughout"

    def shape(self, plan: Plan) -> None:
        plan.case = self.convert


class Uppercase(_OneCase):
    """Capitals only; with `in_language`, also in the constraint's language."""

    name = "uppercase"

    def convert(self, text: str) -> str:
        return text.upper()


class Lowercase(_OneCase):
    """No capitals; with `in_language`, also in the constraint's language."""

    name = "lowercase"

    def convert(self, text: str) -> str:
        return text.lower()


class CapitalWords(Compared):
    """A number of words wholly in capitals. One letter, like "I" or an opening "A", is not enough."""

    name = "capital_words"
    tags = {"case"}
    excludes = {"case"}
    unsuited = {"code"}

    def count(self, answer: Answer) -> int:
        words = (word for word in answer.words if not word.islower())
        return sum(any(map(_is_shouted, word.split("'"))) for word in words)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"relation": draw.relation(), "n": draw.number(2, 8, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.bounds.low, CAPITALS)


def _is_shouted(word: str) -> bool:
    return word.isupper() and sum(map(str.isupper, word)) > 1


class NoCommas(Avoids):
    """No comma, not even a decimal one."""

    name = "no_commas"
    unsuited = {"code"}
    pattern = re.compile("[,，、،﹐､]")


class NoPeriods(Avoids):
    """No full stop, wherever it stands."""

    name = "no_periods"
    unsuited = {"code"}
    pattern = re.compile("[.。．…]")

    def shape(self, plan: Plan) -> None:
        plan.stop = "!"


class NoDigits(Avoids):
    """No digit."""

    name = "no_digits"
    unsuited = {"code"}
    pattern = re.compile(r"\d")


class NoAccents(Avoids):
    """No accented letter. The cedilla and the tréma count; œ does not."""

    name = "no_accents"
    tags = {"prohibition", "own_language"}
    pattern = re.compile(r".[\u0300-\u036f]")

    def find(self, answer: Answer) -> str | None:
        letters = (
            char for char in sorted(set(answer.text)) if char.isalpha() or "\u0300" <= char <= "\u036f"
        )
        match = self.pattern.search(unicodedata.normalize("NFD", " " + " ".join(letters)))
        return unicodedata.normalize("NFC", match[0]) if match else None

    def shape(self, plan: Plan) -> None:
        plan.banned.append(lambda filler: not filler.isascii())


class ForbiddenCharacter(Avoids):
    """Never this character, in either case."""

    name = "forbidden_character"
    tags = {"prohibition", "own_language"}
    excludes = {"no_accents"}
    character: str

    def find(self, answer: Answer) -> str | None:
        return self.character if self.character.lower() in answer.text.lower() else None

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"character": draw.rng.choice("çœ")}


class AllPunctuation(Rule):
    """Each of `. , ; : ! ?` at least once."""

    name = "all_punctuation"
    unsuited = {"code"}

    def _missing(self, answer: Answer) -> list[str]:
        return [mark for mark in ".,;:!?" if mark not in answer.text]

    def check(self, answer: Answer) -> bool:
        return not self._missing(answer)

    def found(self, answer: Answer) -> str:
        return "all six" if self.check(answer) else "no " + " ".join(self._missing(answer))

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f"{SENTENCE}: {NOUN}, {NOUN}; {CLAUSE}.")
        plan.marks.append("!")
        plan.quotas.append(Quota(lambda answer: answer.text.count("?"), 1, lambda: plan.marks.append("?")))


_EMOJI = regex.compile(
    r"""\p{Regional_Indicator}{2} | [0-9\#*]\ufe0f?\u20e3
      | (?:\p{Emoji_Presentation} | \p{Extended_Pictographic}\ufe0f
           | (?=[\u2600-\u27bf\U0001f000-\U0001faff])\p{Emoji})
        (?:\p{Emoji_Modifier} | [\ufe0f\U000e0020-\U000e007f] | \u200d\p{Extended_Pictographic})*+""",
    regex.VERBOSE,
)


class Emojis(Counted):
    """Exactly `n` emoji. A flag, a family or a skin-toned hand is one."""

    name = "emojis"
    unsuited = {"code"}

    def count(self, answer: Answer) -> int:
        return 0 if answer.text.isascii() else len(_EMOJI.findall(answer.text))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 5, words_each=10)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, *(f"{NOUN} {emoji}" for emoji in "🌿🌊🌻🍎🚲"))
