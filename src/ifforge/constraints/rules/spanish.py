"""The types that M-IFEval has for Spanish alone, and those to which it adds a relation."""

import re
from collections.abc import Iterator
from typing import ClassVar

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.bounds import UNBOUNDED, Relation
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import SENTENCE, Plan
from ifforge.constraints.rule import Compared, Contains, Counted, Params, Telltales
from ifforge.constraints.rule_id import AT_LEAST, Id
from ifforge.constraints.rules.content import Placeholders
from ifforge.constraints.rules.divisions import Sections
from ifforge.constraints.rules.markup import Highlights
from ifforge.constraints.text import Answer, has_content
from ifforge.constraints.witness.filler import filler_of
from ifforge.constraints.wording.claims import Claim, Counts, Either, Quotes
from ifforge.languages.words import letter_words


def _id(name: str, place: int, fixed: Params | None = None, **shown: str) -> Id:
    return Id("ifeval", name, fixed, place=place, single=False, only="spanish", **shown)


class _WordsWith(Counted):
    """Words that have one of the `letters`, each time that they stand."""

    tags = {"own_language"}
    excludes = {"repeat_prompt", "format"}
    suited = {"explanation", "story", "prose"}
    unsuited = {"code"}
    awkward = {"formal", "grave", "technical", "numeric"}
    asked_later = False

    def count(self, answer: Answer) -> int:
        letters = set(self.letters)
        return sum(not letters.isdisjoint(word) for word in letter_words(answer.text))

    def shape(self, plan: Plan) -> None:
        if self.bounds.high != UNBOUNDED:
            plan.banned.append(lambda filler: self.count(Answer(filler)))
        words = [word for letter in self.letters for word in filler_of(plan.language).words_with(letter)]
        plan.top_up(self.count, self.bounds.low, *words or self.letters)


class WordsWithLetter(_WordsWith):
    """Exactly `n` words that have the `letter`."""

    name = "words_with_letter"
    ids = [
        _id("special_character:enie", 26, {"letter": "ñ"}, let_frequency="n"),
        _id("special_character:dieresis", 27, {"letter": "ü"}, let_frequency="n"),
    ]
    telltales = Telltales(counted="words_with_letter")
    fewest_mined = 2
    letter: str

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Few words have a diaeresis."""
        return {"n": draw.number(1, 2) if draw.fixed["letter"] == "ü" else draw.number(2, 5, words_each=25)}

    def claims(self) -> list[Claim]:
        counted = Either(Counts(self.bounds, (self.name,)), Counts(self.bounds, subject=self.letter))
        return [counted, Quotes(self.letter)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return cls.mine_count(answered, **answered.id.fixed)


class AccentedWords(_WordsWith, Compared):
    """A number of words with an acute accent. An ñ or an ü is none."""

    name = "accented_words"
    ids = [_id("special_character:tildes", 28, relation="relation", num_words="n")]
    cue_names = ("accented_words",)
    telltales = Telltales(counted="accented_words")
    letters = "áéíóú"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """One word in ten has an accent anyway, so a floor is set above that and a cap below."""
        relation = draw.relation()
        n = draw.number(12, 25, words_each=6) if relation == "at least" else draw.number(3, 8, words_each=20)
        return {"relation": relation, "n": n}


class _Enclosed(Contains):
    marks: ClassVar[str]
    """The opening one and the closing one."""
    tags = {"own_language", "sentences"}
    suited = {"explanation", "story", "prose"}
    unsuited = {"code"}
    awkward = {"formal", "grave", "technical"}

    def find(self, answer: Answer) -> str | None:
        opening, closing = self.marks[0], self.marks[1]
        spans = re.findall(rf"{opening}[^{self.marks}\n]*+[{closing}]", answer.text)
        return next(filter(has_content, spans), None)

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(SENTENCE.join(self.marks))

    def fit(self, draft: Draft) -> None:
        if not self.check(Answer("".join(draft.sentences))):
            phrases = [one for one in self.language.material.end_phrases if self.check(Answer(one))]
            draft.plan.blocks.append(draft.rng.choice(phrases))


class SpanishQuestion(_Enclosed):
    """A question between `¿` and `?`."""

    name = "spanish_question"
    ids = [_id("punctuation:question_marks", 29)]
    excludes = {"questions"}
    overlaps = {"questions"}
    implies = {"questions"}
    marks = "¿?"
    cue_names = ("question", "question_mark")


class SpanishExclamation(_Enclosed):
    """An exclamation between `¡` and `!`."""

    name = "spanish_exclamation"
    ids = [_id("punctuation:exclamation_marks", 30)]
    marks = "¡!"
    cue_names = ("exclamation", "exclamation_mark")


# Translated benchmarks leave the relation out of these three, and then mean what IFEval does.


class ComparedPlaceholders(Placeholders):
    """As `placeholders`, with the relation stated."""

    name = "compared_placeholders"
    ids = [
        _id("detectable_content:number_placeholders", 4, AT_LEAST, num_placeholders="n", relation="relation")
    ]
    excludes = Placeholders.excludes | {Placeholders.name}
    implies = overlaps = {Placeholders.name}
    relation: Relation = "at least"


class ComparedSections(Compared, Sections):
    """As `sections`, in any relation to `n`."""

    name = "compared_sections"
    ids = [
        _id(
            "detectable_format:multiple_sections",
            8,
            section_spliter="marker",
            num_sections="n",
            relation="relation",
        )
    ]
    relation: Relation = "exactly"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """M-IFEval's checker has no "exactly", and an answer without sections would meet a cap."""
        return {**super().draw(draw), **AT_LEAST}


class ComparedHighlights(Compared, Highlights):
    """As `highlights`, in any relation to `n`."""

    name = "compared_highlights"
    ids = [
        _id(
            "detectable_format:number_highlighted_sections",
            10,
            AT_LEAST,
            num_highlights="n",
            relation="relation",
        )
    ]
    excludes = Highlights.excludes | {Highlights.name}
    overlaps = Highlights.overlaps | {Highlights.name}
    implies = {Highlights.name}
    relation: Relation = "at least"
