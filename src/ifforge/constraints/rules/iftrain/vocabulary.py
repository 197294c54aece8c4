"""Which words and letters the answer has, and how often."""

import re
from collections import Counter
from collections.abc import Iterator, Set
from itertools import pairwise
from typing import ClassVar, Literal

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw
from ifforge.constraints.lexicon import letters_of, listed, listed_words
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import as_sentence, capitalised, folded_words, spelt_words
from ifforge.constraints.rule import AtMost, Avoids, Compared, Flawless, Params, Telltales
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import NOT_PROSE, Described, Playful, WordByWord
from ifforge.constraints.text import Answer, excerpt
from ifforge.constraints.wording.claims import Claim, Counts, Denies, Either, Quotes, Says

_TIMES = {"first": 1, "second": 2, "third": 3, "fourth": 5, "fifth": 7}
_LETTERS_PER_WORD = 5


class KeywordCounts(Described):
    """The `first` word once and the `second` twice; of five, the others 3, 5 and 7 times."""

    name = "keyword_counts"
    ids = [
        Id("iftrain", "count:count_increment_word", {"size": "two"}, keyword1="first", keyword2="second"),
        Id(
            "ifbench",
            "count:keywords_multiple",
            {"size": "five"},
            keyword1="first",
            keyword2="second",
            keyword3="third",
            keyword4="fourth",
            keyword5="fifth",
        ),
    ]
    tags = {"keyword"}
    excludes = {"repeat_prompt"}
    unsuited = {"code", "translation", "sized"}
    same_as = "keyword_count"
    implies = {"keyword_count"}
    dictates = tuple(_TIMES)
    worded_by = "size"
    size: Literal["two", "five"]
    first: str
    second: str
    third: str | None = None
    fourth: str | None = None
    fifth: str | None = None

    def __post_init__(self) -> None:
        if self.size == "five" and len(self.keywords) < len(_TIMES):
            raise ValueError("it takes five keywords")

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.dictated

    def _wanted(self) -> list[tuple[str, int]]:
        return list(zip(self.keywords, _TIMES.values(), strict=False))

    def check(self, answer: Answer) -> bool:
        return all(answer.count(word) == times for word, times in self._wanted())

    def found(self, answer: Answer) -> str:
        return ", ".join(f"{excerpt(word)} × {answer.count(word)}" for word in self.keywords)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Few tasks have five words to spare, so the others are any nouns, as they are in IFBench."""
        # A plan or a list names its topic as often as it must, and a stock word is forced if it stands twice.
        is_listing = not draw.task_kinds.isdisjoint({"items", "steps", "listed"})
        words: list[str] = []
        for choices in ([] if is_listing else draw.profile.topic_words, draw.profile.fresh_words):
            words[:0] = draw.some_of(choices, 1)
            draw.taken.add(words[0].lower())
        nouns = [noun for noun in draw.material.nouns if noun not in draw.taken]
        return dict(zip(_TIMES, [*words, *draw.rng.sample(nouns, 3)], strict=True))

    def shape(self, plan: Plan) -> None:
        for word, times in self._wanted():
            plan.ban_word(word)
            plan.mentions += [word] * times

    def claims(self) -> list[Claim]:
        return [Counts(Bounds(times, times), subject=word) for word, times in self._wanted()]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        by_count = {answered.answer.count(word): word for word in reversed(answered.keywords())}
        found = {name: by_count[times] for name, times in _TIMES.items() if times in by_count}
        if found.keys() >= set(answered.id.shown.values()):
            yield found


class WordRepeats(WordByWord):
    """No word more than `n` times, whatever its case."""

    name = "word_repeats"
    ids = [Id("iftrain", "count:count_unique", {"n": 1}), Id("ifbench", "words:repeats", small_n="n")]
    implies = {"unique_words"}
    fitted_by_shape = True
    drawn = {"n": Amount(2, 5)}
    n: int

    @property
    def variant(self) -> str:
        return "once" if self.n == 1 else "several"

    def fault_in(self, words: list[str]) -> str | None:
        ((word, count),) = Counter(map(str.casefold, words)).most_common(1)
        return f"{excerpt(word)} × {count}" if count > self.n else None

    def claims(self) -> list[Claim]:
        return [Says(f"{self.name} {self.variant}", bounds=None if self.n == 1 else Bounds(high=self.n))]


class NoSuccessiveInitials(WordByWord):
    """No two neighbouring words start with neighbouring letters of the alphabet, in either order."""

    name = "no_successive_initials"
    ids = [Id("iftrain", "keywords:no_adjacent_consecutive")]
    fitted_by_shape = True

    def fault_in(self, words: list[str]) -> str | None:
        alphabet = listed(self.language, "alphabet")
        initials = ((word, letters_of(word, self.language)[:1] or "?") for word in words)
        for (first, one), (second, other) in pairwise(initials):
            if one + other in alphabet or other + one in alphabet:
                return excerpt(f"{first} {second}")
        return None


class Palindrome(Described, Playful):
    """A word of three letters or more that reads the same backwards."""

    name = "palindrome"
    ids = [Id("iftrain", "keywords:palindrome")]
    tags = {"own_language"}
    wanted: ClassVar[int] = 1
    shortest: ClassVar[int] = 3

    def _palindromes(self, answer: Answer) -> list[str]:
        words = (letters_of(word, self.language) for word in dict.fromkeys(folded_words(answer.text)))
        long_enough = (word for word in words if len(word) >= self.shortest and len(set(word)) > 1)
        return list(dict.fromkeys(word for word in long_enough if word == word[::-1]))

    def check(self, answer: Answer) -> bool:
        return len(self._palindromes(answer)) >= self.wanted

    def found(self, answer: Answer) -> str:
        return excerpt(", ".join(found), 120) if (found := self._palindromes(answer)) else "none"

    def shape(self, plan: Plan) -> None:
        plan.mentions += listed_words(self.language, "palindromes")[: self.wanted]

    def fit(self, draft: Draft) -> None:
        if not self.check(Answer("".join(draft.sentences))):
            draft.sentences.append(f" {draft.rng.choice(listed(self.language, 'palindrome_remarks'))}")


class VariedPhrase(Described, Playful, Flawless):
    """The `phrase` exactly `n` times, each time with another word in place of one of its inner words."""

    name = "varied_phrase"
    ids = [Id("iftrain", "copy:repeat_phrase", phrase="phrase", small_n="n")]
    tags = {"own_language", "detail"}
    excludes = {"detail", "format", "sentences", "keyword"}
    unsuited = NOT_PROSE | {"enumerated"}
    excuses = {"looping"}
    fitted_by_shape = True
    needs = "advice"
    suited = {"explanation", "persona"}
    phrase: str
    n: int

    def _variants(self, answer: Answer) -> list[tuple[str, ...]]:
        wanted, words = folded_words(self.phrase), folded_words(answer.text)
        runs = (words[at : at + len(wanted)] for at, word in enumerate(words) if [word] == wanted[:1])
        alike = (run for run in runs if len(run) == len(wanted) and run[-1] == wanted[-1])
        return [tuple(run) for run in alike if sum(map(str.__ne__, run, wanted)) == 1]

    def fault(self, answer: Answer) -> str | None:
        variants = self._variants(answer)
        count, different = len(variants), len(set(variants))
        return None if count == different == self.n else f"{count} variants, {different} different"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        phrase = draw.rng.choice(list(listed(draw.language, "sayings")))
        return {"phrase": phrase, "n": draw.number(2, 3, words_each=40)}

    def shape(self, plan: Plan) -> None:
        words, stock = self.phrase.split(), listed(self.language, "sayings").get(self.phrase, "").split()
        at, others = (words.index(stock[0]), stock[1:]) if stock else (1, plan.language.material.nouns)
        variants = (as_sentence([*words[:at], other, *words[at + 1 :]]) for other in others[: self.n])
        plan.blocks.append(" ".join(variants))

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return ({"phrase": phrase, "n": n} for phrase in listed(answered.language, "sayings") for n in (2, 3))


class LowercaseWords(Described, Playful, AtMost):
    """At most `n` words wholly in lower case: the others have a capital."""

    name = "lowercase_words"
    ids = [Id("iftrain", "count:lowercase_counting", N="n")]
    tags = {"case"}
    excludes = {"case", "repeat_prompt", "reshaping", "format", "email", "links", "code_block"}
    drawn_n = Amount(2, 5)
    fitted_by_shape = True

    def count(self, answer: Answer) -> int:
        return sum(map(str.islower, spelt_words(answer.text)))

    def finish(self, text: str) -> str:
        return capitalised(text)

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        if len(answered.answer.words) >= 10:
            yield cls.draw(answered.from_task)


class Letters(Compared):
    """A number of letters. Spaces, digits and punctuation are none."""

    name = "letters"
    ids = [Id("iftrain", "letters:letter_counting", N="n", relation="relation")]
    tags = {"length"}
    excludes = {"length", "sentences"}
    unsuited = {"sized", "code", "translation"}
    allows_fragments = True
    cue_names = ("letter",)
    fitted_by_shape = True

    @property
    def word_limit(self) -> int | None:
        return None if self.bounds.high == UNBOUNDED else self.n // (_LETTERS_PER_WORD + 1)

    def count(self, answer: Answer) -> int:
        return sum(map(str.isalpha, answer.text))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        if (relation := draw.relation()) != "at least":
            words = draw.word_limit() * 6 // 5
        else:
            words = draw.round_number(0.5 * min(draw.max_words, 300), 0.7 * min(draw.max_words, 300))
        return {"relation": relation, "n": max(10, words * _LETTERS_PER_WORD // 10 * 10)}

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return self.relation == "at least"

    def shape(self, plan: Plan) -> None:
        fewest = min(plan.words.high, self.bounds.low * 10 // 38)
        plan.words &= Bounds(fewest, UNBOUNDED if self.word_limit is None else max(1, self.word_limit))


class NoExclamationMarks(Avoids):
    """No exclamation mark."""

    name = "no_exclamation_marks"
    ids = [Id("iftrain", "punctuation:punctuation_exclamation")]
    excludes = {"all_punctuation", "no_periods"}
    unsuited = {"code"}
    claimed = [Either(Denies("exclamation_mark"), Quotes("!", forbidden=True))]
    telltales = Telltales(forbidden="exclamation_mark")
    pattern = re.compile("[!¡！‼⁉‽]")
    idle_for = {"any"}
    tags = {"prohibition", "punctuation"}

    def fit(self, draft: Draft) -> None:
        draft.plan.wrappers.insert(0, lambda text: re.sub(r" ?!++", ".", text.replace("¡", "")))
