"""How long the answer is."""

from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import AtLeast, AtMost, Compared, Params
from ifforge.constraints.text import Answer, bare, count_words

_LONGEST_FLOOR = 600
"""More words than this would wear out a language's filler."""


class Words(Compared):
    """A number of words; with a `tolerance`, within that many of it."""

    name = "words"
    tags = {"length"}
    excludes = {"characters"}
    unsuited = {"sized"}
    allows_fragments = True
    tolerance: int = 0

    def __post_init__(self) -> None:
        if self.tolerance and self.relation != "exactly":
            raise ValueError("a tolerance needs the relation `exactly`")

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.n - self.tolerance, self.n + self.tolerance) if self.tolerance else super().bounds

    @property
    def variant(self) -> str:
        return "about" if self.tolerance else "plain"

    @property
    def word_limit(self) -> int | None:
        return None if self.relation == "at least" else self.n

    def count(self, answer: Answer) -> int:
        return len(answer.words)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        relation = draw.relation()
        if relation in ("less than", "at most"):
            return {"relation": relation, "n": draw.round_number(min(30, draw.max_words / 2), draw.max_words)}
        highest = min(0.8 * draw.max_words, _LONGEST_FLOOR)
        return {"relation": relation, "n": draw.round_number(min(40, highest / 2), highest)}

    def shape(self, plan: Plan) -> None:
        plan.words &= self.bounds


class Sentences(Compared):
    """A number of sentences. A list item is one; a heading is none."""

    name = "sentences"
    tags = {"length", "sentences"}
    unsuited = {"code", "sized"}

    def count(self, answer: Answer) -> int:
        return len(answer.sentences_in(self.language))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        relation = draw.relation()
        n = draw.number(2, 8 if relation == "exactly" else 12, words_each=14)
        return {"relation": relation, "n": n + (relation == "less than")}

    def shape(self, plan: Plan) -> None:
        plan.sentences &= self.bounds


class FirstSentenceWords(AtMost):
    """A first sentence of at most `n` words."""

    name = "first_sentence_words"
    tags = {"sentences"}
    excludes = {"repeat_prompt"}
    unsuited = {"code"}

    def count(self, answer: Answer) -> int:
        sentences = answer.sentences_in(self.language)
        return count_words(sentences[0] if sentences else answer.text)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(6, 15, words_each=3)}

    def shape(self, plan: Plan) -> None:
        plan.first_sentence_words = min(plan.first_sentence_words, self.n)


class Characters(AtMost):
    """At most `n` characters, spaces included."""

    name = "characters"
    tags = {"length"}
    unsuited = {"sized"}
    allows_fragments = True

    @property
    def word_limit(self) -> int:
        return self.n // 6

    def count(self, answer: Answer) -> int:
        return len(answer.text)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.round_number(min(200, 3 * draw.max_words), 5 * draw.max_words)}

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(high=max(1, self.word_limit))


class UniqueWords(AtLeast):
    """At least `n` different words, whatever their case."""

    name = "unique_words"
    tags = {"length"}
    unsuited = {"sized"}

    def count(self, answer: Answer) -> int:
        return len({bare(word).casefold() for word in answer.words})

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        highest = min(0.6 * draw.max_words, 150)
        return {"n": draw.round_number(highest / 2, highest)}

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(low=min(plan.words.high, int(self.n * (1.35 + self.n / 400))))
