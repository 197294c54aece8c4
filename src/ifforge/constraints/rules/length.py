"""How long the answer is."""

from collections.abc import Iterator, Set

from ifforge.constraints.answered_task import LARGEST_EXACT_COUNT, AnsweredTask, ceiling, floor, rounded
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draw import Amount, Draw, Unsuited
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import AtLeast, AtMost, Compared, Params, Telltales
from ifforge.constraints.rule_id import AT_LEAST, AT_MOST, EXACTLY, Id
from ifforge.constraints.text import Answer, bare, count_words
from ifforge.constraints.wording.claims import Claim, Counts, Either, Mentions, Roughly

_LONGEST_FLOOR = 600
"""More words than this would wear out a language's filler."""
_LONGEST_FIRST_SENTENCE = 25
_LONG_ANYWAY = {"detailed", "steps", "items", "story", "technical"}
_WORDS_OF_A_SENTENCE, _MOST_SENTENCES = 15, 15
_ORDINARY_WORDS, _ORDINARY_SENTENCES = 220, 11
"""About what a model writes when it is told nothing."""


class Words(Compared):
    """A number of words; with a `tolerance`, within that many of it."""

    name = "words"
    ids = [
        Id("ifeval", "length_constraints:number_words", relation="relation", num_words="n", place=20),
        Id("danish", "at_most_n_words", AT_MOST, n="n", place=4),
        Id("danish", "at_least_n_words", AT_LEAST, n="n", place=5),
        Id("danish", "exactly_n_words", EXACTLY | {"tolerance": 5}, n="n", place=6),
        Id("mined", "mined:word_count", relation="relation", n="n", tolerance="tolerance", place=1),
    ]
    tags = {"length"}
    excludes = {"length"}
    unsuited = {"sized"}
    allows_fragments = True
    telltales = Telltales(counted="word")
    mined_first_if_terse = True
    fitted_by_shape = True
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
        highest = min(0.8 * draw.max_words, _LONGEST_FLOOR)
        if relation != "at least":
            n = draw.word_limit()
            return {"relation": relation, "n": min(n, _LONGEST_FLOOR) if relation == "exactly" else n}
        if "brief" in draw.task_kinds:
            raise Unsuited
        return {"relation": relation, "n": draw.round_number(min(80, highest / 2), highest)}

    def shape(self, plan: Plan) -> None:
        plan.words &= self.bounds

    def claims(self) -> list[Claim]:
        counted = Counts(self.bounds, ("word",))
        return [Either(Roughly(self.n, self.tolerance), counted) if self.tolerance else counted]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        count, rng = len(answered.answer.words), answered.rng
        for relation in answered.relations():
            if relation == "at least" and count >= 15:
                yield {"relation": relation, "n": floor(count, rng)}
            elif relation == "exactly" and count >= 20:
                tolerance = max(5, count // 35 * 5)
                yield {"relation": relation, "n": rounded(count, round), "tolerance": tolerance}
            elif relation in ("at most", "less than"):
                cap = ceiling(count + (relation == "less than"), rng)
                yield {"relation": relation, "n": min(cap, answered.max_words)}

    def is_idle(self, task_kinds: Set[str]) -> bool:
        if self.relation == "at least":
            return self.n <= _ORDINARY_WORDS or not task_kinds.isdisjoint(_LONG_ANYWAY)
        return self.relation != "exactly" and self.n > _ORDINARY_WORDS


class Sentences(Compared):
    """A number of sentences. A list item is one; a heading is none."""

    name = "sentences"
    ids = [
        Id("ifeval", "length_constraints:number_sentences", relation="relation", num_sentences="n", place=19),
        Id("danish", "exactly_n_sentences", EXACTLY, n="n", place=1),
        Id("danish", "at_most_n_sentences", AT_MOST, n="n", place=2),
        Id("danish", "at_least_n_sentences", AT_LEAST, n="n", place=3),
        Id("mined", "mined:sentence_count", relation="relation", n="n", place=2),
    ]
    tags = {"length", "sentences"}
    unsuited = {"code", "sized"}
    excludes = {"list", "length"}
    suited = {"explanation", "story", "prose"}
    cue_names = ("sentence",)
    telltales = Telltales(counted="sentence")
    fitted_by_shape = True

    def count(self, answer: Answer) -> int:
        return len(answer.sentences_in(self.language))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        relation = draw.relation()
        if relation != "at least":
            n = draw.word_limit() // _WORDS_OF_A_SENTENCE
        elif "brief" in draw.task_kinds:
            raise Unsuited
        else:
            n = draw.number(3, 15, words_each=14)
        if n > _MOST_SENTENCES or n < 2:
            raise Unsuited
        return {"relation": relation, "n": n + (relation == "less than")}

    def shape(self, plan: Plan) -> None:
        plan.sentences &= self.bounds

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        count, rng = cls.count_in(answered), answered.rng
        for relation in answered.relations() if count else ():
            if relation == "at least" and count >= 3:
                yield {"relation": relation, "n": floor(count, rng)}
            elif relation == "exactly" and count <= LARGEST_EXACT_COUNT:
                yield {"relation": relation, "n": count}
            elif relation in ("at most", "less than"):
                yield {"relation": relation, "n": ceiling(count, rng) + (relation == "less than")}

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return self.relation == "at least" or (self.relation != "exactly" and self.n > _ORDINARY_SENTENCES)


class FirstSentenceWords(AtMost):
    """A first sentence of at most `n` words."""

    name = "first_sentence_words"
    ids = [Id("danish", "first_sentence_max_words", n="n", place=7)]
    tags = {"sentences"}
    excludes = {"repeat_prompt", "title", "starts_with"}
    unsuited = {"code"}
    suited = {"explanation", "story", "prose"}
    drawn_n = Amount(5, 12, words_each=3)

    def count(self, answer: Answer) -> int:
        sentences = answer.sentences_in(self.language)
        return count_words(sentences[0] if sentences else answer.text)

    def shape(self, plan: Plan) -> None:
        plan.first_sentence_words = min(plan.first_sentence_words, self.n)

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, ("word",), hint="start"), Mentions("sentence", hint="start")]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        count = cls.count_in(answered)
        if count <= _LONGEST_FIRST_SENTENCE and len(answered.answer.sentences_in(answered.language)) > 1:
            yield {"n": ceiling(count, answered.rng)}


class Characters(AtMost):
    """At most `n` characters, spaces included."""

    name = "characters"
    ids = [Id("ood_train", "ood:char_limit", max_chars="n", place=6)]
    tags = {"length"}
    unsuited = {"sized"}
    excludes = {"length", "table"}
    allows_fragments = True
    cue_names = ("character",)
    telltales = Telltales(counted="character")
    implies = {"words"}
    fitted_by_shape = True

    @property
    def word_limit(self) -> int:
        return self.n // 6

    def count(self, answer: Answer) -> int:
        return len(answer.text)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": max(1, round(draw.word_limit() * 6.5 / 50)) * 50}

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(high=max(1, self.word_limit))

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return self.word_limit > _ORDINARY_WORDS


class UniqueWords(AtLeast):
    """At least `n` different words, whatever their case."""

    name = "unique_words"
    ids = [
        Id("ood_held_out", "ood:min_unique_words", min_words="n", place=2),
        Id("ifbench", "count:unique_word_count", N="n"),
    ]
    tags = {"length"}
    unsuited = {"sized"}
    awkward = {"brief"}
    cue_names = ("unique_words",)
    implies = {"words"}
    fitted_by_shape = True
    met_by_length = True

    def count(self, answer: Answer) -> int:
        return len({bare(word).casefold() for word in answer.words})

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        highest = min(0.6 * draw.max_words, 150)
        return {"n": draw.round_number(highest / 2, highest)}

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(low=min(plan.words.high, int(self.n * (1.35 + self.n / 400))))
