"""Letter case, punctuation and single characters."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Set
from functools import partial
from typing import ClassVar

import regex

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount
from ifforge.constraints.plan import CAPITALS, CLAUSE, NOUN, SENTENCE, Plan, Quota
from ifforge.constraints.rule import Avoids, Compared, Counted, Flawless, Params, Telltales
from ifforge.constraints.rule_id import EXACTLY, Id
from ifforge.constraints.suiting.kinds import OPEN
from ifforge.constraints.text import Answer, excerpt
from ifforge.constraints.wording.claims import (
    MARK_NAMES,
    Claim,
    Denies,
    Either,
    Mentions,
    Quotes,
    named_or_shown,
)
from ifforge.languages.identification import other_language

_IN_LANGUAGE = {"in_language": True}


class _OneCase(Flawless):
    tags = {"case", "own_language"}
    excludes = {"case", "repeat_prompt", "own_case", "keyword", "letter_count"}
    unsuited = {"code", "translation"}
    suited = OPEN - {"letter"} | {"verse", "short", "closed", "rewrite"}
    awkward = {"formal", "grave", "technical", "numeric", "multiple_choice"}
    fitted_by_shape = True
    flawless = "one case throughout"
    convert: ClassVar[Callable[[str], str]]
    in_language: bool = False

    @property
    def variant(self) -> str:
        return "in_language" if self.in_language else "plain"

    def fault(self, answer: Answer) -> str | None:
        # ß, º and their like have no one-letter capital, so they may stand in either case.
        letters = {char for char in set(answer.text) if char.swapcase() != char and len(char.swapcase()) == 1}
        if wrong := sorted(char for char in letters if type(self).convert(char) != char):
            return excerpt("".join(wrong))
        if not letters:
            return "no letters"
        other = self.in_language and other_language(answer.text, self.language.code)
        return f"text in `{other}`" if other else None

    def shape(self, plan: Plan) -> None:
        plan.case = type(self).convert


class Uppercase(_OneCase):
    """Capitals only; with `in_language`, also in the constraint's language."""

    name = "uppercase"
    ids = [
        Id("ifeval", "change_case:english_capital", _IN_LANGUAGE, place=24, unless="french spanish"),
        Id("ifeval", "change_case:spanish_capital", _IN_LANGUAGE, place=24, only="spanish"),
        Id("ifeval", "change_case:french_capital", _IN_LANGUAGE, place=24, only="french"),
        Id("danish", "all_uppercase", place=40),
        Id("mined", "mined:all_uppercase", place=7),
        Id(None, "change_case:capital_letters", _IN_LANGUAGE),
    ]
    awkward = {*_OneCase.awkward, "detailed", "steps"}
    telltales = Telltales(named="uppercase")
    overlaps = {"capital_words", "uppercase_keyword"}
    implies = {"capital_words"}
    convert = str.upper
    claimed = [Either(Mentions("uppercase"), Denies("lowercase"))]


class Lowercase(_OneCase):
    """No capitals; with `in_language`, also in the constraint's language."""

    name = "lowercase"
    ids = [
        Id("ifeval", "change_case:english_lowercase", _IN_LANGUAGE, place=25, unless="french spanish"),
        Id("ifeval", "change_case:spanish_lowercase", _IN_LANGUAGE, place=25, only="spanish"),
        Id("ifeval", "change_case:french_lowercase", _IN_LANGUAGE, place=25, only="french"),
        Id("danish", "all_lowercase", place=39),
        Id("mined", "mined:all_lowercase", place=8),
        Id(None, "change_case:lowercase_letters", _IN_LANGUAGE),
    ]
    telltales = Telltales(named="lowercase")
    convert = str.lower
    claimed = [Either(Mentions("lowercase"), Denies("uppercase"))]


_DISPUTED = re.compile(r"\w[^\w'’]\w|\d|^\W*[IVX]+\W*$")


class CapitalWords(Compared):
    """A number of words wholly in capitals. One letter, like "I" or an opening "A", is not enough."""

    name = "capital_words"
    ids = [
        Id(
            "ifeval",
            "change_case:capital_word_frequency",
            capital_relation="relation",
            capital_frequency="n",
            place=1,
        ),
        Id("danish", "capital_word_frequency", EXACTLY, n="n", place=41),
    ]
    tags = {"case"}
    excludes = {"case"}
    unsuited = {"code"}
    suited = OPEN - {"letter"}
    awkward = {"formal", "grave"}
    drawn_n = Amount(2, 8, words_each=12)
    witnessed_by = (CAPITALS,)
    cue_names = ("capital_words", "uppercase")
    telltales = Telltales(named="capital_words")

    def count(self, answer: Answer) -> int:
        words = (word for word in answer.words if not word.islower())
        return sum(any(map(_is_shouted, word.split("'"))) for word in words)

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Not where a reader would count otherwise, as with "P/E" or "Philip II"."""
        if not any(_is_shouted(word) and _DISPUTED.search(word) for word in answered.answer.words):
            yield from super().mine(answered)

    def fit(self, draft: Draft) -> None:
        draft.mark_words(self.bounds.low, str.upper)

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return not self.bounds.low


def _is_shouted(word: str) -> bool:
    return word.isupper() and sum(map(str.isupper, word)) > 1


class NoCommas(Avoids):
    """No comma, not even a decimal one."""

    name = "no_commas"
    ids = [
        Id("ifeval", "punctuation:no_comma", place=21),
        Id("danish", "no_commas", place=42),
        Id("mined", "mined:no_commas", place=9),
    ]
    unsuited = {"code"}
    tags = {"prohibition", "punctuation"}
    excludes = {"repeat_prompt", "format", "all_punctuation"}
    suited = OPEN | {"verse", "rewrite", "short"}
    awkward = {"technical"}
    cue_names = ("comma",)
    telltales = Telltales(forbidden="comma")
    pattern = re.compile("[,，、،﹐､]")

    def fit(self, draft: Draft) -> None:
        """A comma inside a number stays, and so fails the check."""
        draft.plan.wrappers.append(lambda text: re.sub(r"(?<!\d),|,(?!\d)", "", text))


class NoPeriods(Avoids):
    """No full stop, wherever it stands."""

    name = "no_periods"
    ids = [Id("ood_held_out", "ood:no_periods", place=5), Id("iftrain", "punctuation:punctuation_dot")]
    unsuited = {"code"}
    excludes = {"repeat_prompt", "postscript", "links", "email", "numbered_list", "sentences"}
    suited = {"explanation", "items", "prose", "verse"}
    awkward = {"technical", "formal", "numeric"}
    cue_names = ("period",)
    telltales = Telltales(forbidden="period")
    pattern = re.compile("[.。．…]")

    def shape(self, plan: Plan) -> None:
        plan.stop = "!"

    def fit(self, draft: Draft) -> None:
        draft.plan.wrappers.insert(0, lambda text: re.sub(r"(?<=\w\w)\.(?!\S)", "!", text))


class NoDigits(Avoids):
    """No digit."""

    name = "no_digits"
    ids = [
        Id("ifeval", "detectable_content:no_digits", place=27, only="french"),
        Id("extended", "detectable_content:no_digits", place=49, unless="french"),
    ]
    unsuited = {"code"}
    excludes = {"detail", "numbered_list", "sections"}
    suited = {"explanation", "items", "prose"}
    awkward = {"numeric", "technical", "enumerated"}
    idle_for = {"any"}
    cue_names = ("digit", "number")
    telltales = Telltales(forbidden="digit")
    pattern = re.compile(r"\d")


class NoAccents(Avoids):
    """No accented letter. The cedilla and the tréma count; œ does not."""

    name = "no_accents"
    ids = [Id("ifeval", "special_character:no_accents", place=30, only="french")]
    tags = {"prohibition", "own_language"}
    excludes = {"repeat_prompt"}
    suited = OPEN - {"letter"}
    awkward = {"formal"}
    cue_names = ("accent",)
    telltales = Telltales(forbidden="accent")
    implies = {"forbidden_character"}
    pattern = re.compile(r".[\u0300-\u036f]")

    def find(self, answer: Answer) -> str | None:
        letters = (
            char for char in sorted(set(answer.text)) if char.isalpha() or "\u0300" <= char <= "\u036f"
        )
        match = self.pattern.search(unicodedata.normalize("NFD", " " + " ".join(letters)))
        return unicodedata.normalize("NFC", match[0]) if match else None

    def shape(self, plan: Plan) -> None:
        plan.banned.append(lambda filler: not filler.isascii())

    def fit(self, draft: Draft) -> None:
        decomposed = partial(unicodedata.normalize, "NFD")
        draft.plan.wrappers.append(lambda text: re.sub("[\u0300-\u036f]", "", decomposed(text)))


class ForbiddenCharacter(Avoids):
    """Never this character, in either case."""

    name = "forbidden_character"
    ids = [
        Id(
            "ifeval",
            "special_character:ethel_or_cedilla",
            forbidden_char="character",
            place=29,
            only="french",
        )
    ]
    tags = {"prohibition", "own_language"}
    excludes = {"no_accents"}
    suited = OPEN | {"verse"}
    idle_for = {"any"}
    overlaps = {"no_accents"}
    drawn = {"character": ("ç", "œ")}
    character: str

    def find(self, answer: Answer) -> str | None:
        return self.character if self.character.lower() in answer.text.lower() else None

    def claims(self) -> list[Claim]:
        return [Quotes(self.character, forbidden=True)]


class AllPunctuation(Flawless):
    """Each of `. , ; : ! ?` at least once."""

    name = "all_punctuation"
    ids = [Id("ood_held_out", "ood:all_punctuation", place=4)]
    unsuited = {"code"}
    suited = {"explanation", "story", "prose"}
    awkward = {"formal", "technical"}
    implies = {"questions"}
    flawless = "all six"
    claimed = [named_or_shown(name, mark) for mark, name in MARK_NAMES.items()]

    def fault(self, answer: Answer) -> str | None:
        missing = [mark for mark in ".,;:!?" if mark not in answer.text]
        return f"no {' '.join(missing)}" if missing else None

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f"{SENTENCE}: {NOUN}, {NOUN}; {CLAUSE}.")
        plan.marks.append("!")
        plan.quotas.append(Quota(lambda answer: answer.text.count("?"), 1, lambda: plan.marks.append("?")))


EMOJI = regex.compile(
    r"""\p{Regional_Indicator}{2} | [0-9\#*]\ufe0f?\u20e3
      | (?:\p{Emoji_Presentation} | \p{Extended_Pictographic}\ufe0f
           | (?=[\u2600-\u27bf\U0001f000-\U0001faff])\p{Emoji})
        (?:\p{Emoji_Modifier} | [\ufe0f\U000e0020-\U000e007f] | \u200d\p{Extended_Pictographic})*+""",
    regex.VERBOSE,
)


class Emojis(Counted):
    """Exactly `n` emoji. A flag, a family or a skin-toned hand is one."""

    name = "emojis"
    ids = [Id("ood_train", "ood:num_emojis", num_emojis="n", place=8)]
    unsuited = {"code"}
    excludes = {"format"}
    suited = OPEN - {"letter"} | {"short"}
    awkward = {"formal", "grave", "technical", "numeric", "persona"}
    drawn_n = Amount(1, 5, words_each=10)
    witnessed_by = tuple(f"{NOUN} {emoji}" for emoji in "🌿🌊🌻🍎🚲")
    cue_names = ("emoji",)
    telltales = Telltales(forbidden="emoji")

    def count(self, answer: Answer) -> int:
        return 0 if answer.text.isascii() else len(EMOJI.findall(answer.text))

    def fit(self, draft: Draft) -> None:
        for turn, emoji in enumerate(draft.rng.sample("😊✨👍💡🌟🙂🎉📌", min(self.n, 8))):
            draft.sentences[turn % len(draft.sentences)] += f" {emoji}"
