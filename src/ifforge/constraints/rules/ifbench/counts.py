"""How many words of a kind the answer has."""

import re
from collections.abc import Iterator

from ifforge.constraints.answered_task import AnsweredTask, ceiling, floor
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draw import Amount, Draw
from ifforge.constraints.lexicon import listed, listed_words
from ifforge.constraints.plan import NOUN, Plan
from ifforge.constraints.prose import as_sentence, folded_words, words_of
from ifforge.constraints.rule import AtLeast, Flawless, Params, Rule
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import ALL_BUT_THE_LIGHTEST, STRUCTURE, Described, Playful
from ifforge.constraints.rules.iftrain.copies import short_request
from ifforge.constraints.rules.iftrain.vocabulary import Palindrome
from ifforge.constraints.text import Answer, excerpt
from ifforge.constraints.witness.filler import sentences_of_length
from ifforge.constraints.wording.claims import Claim, Counts, Says
from ifforge.languages import Language
from ifforge.languages.words import letter_words

PERSON_NAMES = (
    "Emma, Liam, Sophia, Jackson, Olivia, Noah, Ava, Lucas, Isabella, Mason, Mia, Ethan, Charlotte, "
    "Alexander, Amelia, Benjamin, Harper, Leo, Zoe, Daniel, Chloe, Samuel, Lily, Matthew, Grace, Owen, "
    "Abigail, Gabriel, Ella, Jacob, Scarlett, Nathan, Victoria, Elijah, Layla, Nicholas, Audrey, David, "
    "Hannah, Christopher, Penelope, Thomas, Nora, Andrew, Aria, Joseph, Claire, Ryan, Stella, Jonathan"
)
"""As IFBench's prompts print them."""
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_JAPANESE_WORDS = ("空", "川", "みち", "花", "やま", "光", "ゆめ")
_OVERLAP_TOLERANCE = 2


class WordRange(Rule):
    """From `low` to `high` words."""

    name = "word_range"
    ids = [Id("ifbench", "count:word_count_range", min_words="low", max_words="high")]
    tags = {"length"}
    excludes = {"length"}
    unsuited = {"sized"}
    same_as = "words"
    implies = {"words"}
    allows_fragments = True
    fitted_by_shape = True
    low: int
    high: int

    @property
    def word_limit(self) -> int:
        return self.high

    def check(self, answer: Answer) -> bool:
        return self.low <= len(answer.words) <= self.high

    def found(self, answer: Answer) -> str:
        return str(len(answer.words))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        high = draw.word_limit()
        return {"low": high - draw.rng.choice((5, 10, 15)), "high": high}

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(self.low, self.high)

    def claims(self) -> list[Claim]:
        return [Counts(Bounds(self.low, self.high), ("word",))]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        if (count := len(answered.answer.words)) >= 15:
            yield {"low": floor(count, answered.rng), "high": ceiling(count + 1, answered.rng)}


class Conjunctions(Described, AtLeast):
    """At least `n` different coordinating conjunctions."""

    name = "conjunctions"
    ids = [Id("ifbench", "count:conjunctions", small_n="n")]
    tags = {"own_language"}
    unsuited = {"code", "translation", "sized"}
    drawn_n = Amount(4, 5)  # Any paragraph has two or three.
    fewest_mined = 4

    def count(self, answer: Answer) -> int:
        return len(set(listed_words(self.language, "conjunctions")) & set(folded_words(answer.text)))

    def shape(self, plan: Plan) -> None:
        plan.mentions += [
            f"{NOUN} {word} {NOUN}" for word in listed_words(self.language, "conjunctions")[: self.n]
        ]


class PersonNames(Described, Playful, AtLeast):
    """At least `n` different names out of a list of 50 that the prompt shows."""

    name = "person_names"
    ids = [Id("ifbench", "count:person_names", N="n")]
    excludes = {"case"}
    drawn_n = Amount(2, 8, words_each=15)
    fewest_mined = 2
    suited = {"story", "prose"}
    names = PERSON_NAMES

    def count(self, answer: Answer) -> int:
        return len(set(PERSON_NAMES.split(", ")).intersection(re.findall(r"[^\W_]++", answer.text)))

    def shape(self, plan: Plan) -> None:
        plan.mentions += PERSON_NAMES.split(", ")[: self.n]


class Pronouns(Described, AtLeast):
    """At least `n` pronouns. Words that are as often something else, such as "that", are none."""

    name = "pronouns"
    ids = [Id("ifbench", "count:pronouns", N="n")]
    tags = {"own_language"}
    unsuited = {"code", "translation", "sized"}
    met_by_length = True
    drawn_n = Amount(8, 20, words_each=10)
    fewest_mined = 5

    def count(self, answer: Answer) -> int:
        return sum(map(set(listed_words(self.language, "pronouns")).__contains__, letter_words(answer.text)))

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, *listed_words(self.language, "pronouns")[:12])


class Palindromes(Palindrome):
    """Ten different words of five letters or more that read the same backwards."""

    name = "palindromes"
    ids = [Id("ifbench", "words:palindrome")]
    excludes = {"palindrome"}
    implies = {"palindrome"}
    wanted, shortest = 10, 5
    fit = Rule.fit  # No small edit adds ten.

    def claims(self) -> list[Claim]:
        return [Says(self.name, {self.wanted, self.shortest})]


class JapaneseWords(Described, Playful, Flawless):
    """Every `nth` word in Japanese script, in an answer that has so many."""

    name = "japanese_words"
    ids = [Id("ifbench", "count:words_japanese", N="nth")]
    tags = {"reshaping", "own_language"}
    excludes = STRUCTURE | {"start", "end", "sentences", "length", "case", "detail"}
    drawn = {"nth": Amount(4, 10)}
    excuses = {"wrong_language"}
    nth: int

    def __post_init__(self) -> None:
        if not self.nth:
            raise ValueError("words are counted from 1")

    def fault(self, answer: Answer) -> str | None:
        due = answer.words[self.nth - 1 :: self.nth]
        return (
            next((excerpt(word) for word in due if not JAPANESE.search(word)), None) if due else "too short"
        )

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(low=self.nth)

    def finish(self, text: str) -> str:
        words = Answer(text).words
        for turn, at in enumerate(range(self.nth - 1, len(words), self.nth)):
            words[at] = _JAPANESE_WORDS[turn % len(_JAPANESE_WORDS)]
        return " ".join(words)

    def plain(self, text: str) -> str:
        return " ".join(
            word for at, word in enumerate(text.split(), 1) if at % self.nth or not JAPANESE.search(word)
        )

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        places = (at for at, word in enumerate(answered.answer.words, start=1) if JAPANESE.search(word))
        return ({"nth": place} for place in list(places)[:1] if place > 1)


class StopWordShare(Described, Playful):
    """Stop words, the small words of grammar, make up at most `percent` of the words."""

    name = "stop_word_share"
    ids = [Id("ifbench", "ratio:stop_words", percentage="percent")]
    tags = {"own_language", "reshaping"}
    excludes = {"reshaping", "pronouns", "conjunctions", "start", "end", "length"}
    excuses = {"word_salad", "word_list"}
    drawn = {"percent": (15, 20, 25, 30)}  # Prose has 40 to 50.
    percent: int

    def _share(self, words: list[str]) -> float:
        stop_words = set(listed_words(self.language, "stop_words"))
        # What an apostrophe joins is a stop word only if both halves are: "don't", but not "l'eau".
        stops = sum(stop_words.issuperset(word.casefold().split("'")) for word in words)
        return 100 * stops / len(words) if words else 100

    def check(self, answer: Answer) -> bool:
        return self._share(words_of(answer.text)) <= self.percent

    def found(self, answer: Answer) -> str:
        return f"{self._share(words_of(answer.text)):.1f}%"

    def shape(self, plan: Plan) -> None:
        plan.words &= Bounds(low=min(plan.words.high, 25))

    def finish(self, text: str) -> str:
        stop_words = listed_words(self.language, "stop_words")
        return re.sub(r"(?<= )([\w']+) ", lambda word: "" if word[1] in stop_words else word[0], text)

    def claims(self) -> list[Claim]:
        return [Says(self.name, bounds=Bounds(high=self.percent))]


class TrigramOverlap(Described, Playful):
    """Of its different runs of three words, `percent` stand in the `reference` too, within 2 points."""

    name = "trigram_overlap"
    ids = [Id("ifbench", "ratio:overlap", reference_text="reference", percentage="percent")]
    tags = {"reshaping"}
    excludes = ALL_BUT_THE_LIGHTEST | {"length"}
    task_copy = "reference"
    dictates = ("reference",)
    excuses = {"echo", "shuffled", "no_content", "too_short"}
    drawn = {"reference": lambda draw: short_request(draw, fewest_words=7), "percent": (10, 20, 25, 30, 40)}
    reference: str
    percent: int

    def _share(self, answer: Answer) -> float | None:
        own, given = (
            set(zip(words, words[1:], words[2:], strict=False))
            for words in (folded_words(answer.text), folded_words(self.reference))
        )
        return 100 * len(own & given) / len(own) if own else None

    def check(self, answer: Answer) -> bool:
        share = self._share(answer)
        return share is not None and abs(share - self.percent) <= _OVERLAP_TOLERANCE

    def found(self, answer: Answer) -> str:
        return "too few words" if (share := self._share(answer)) is None else f"{share:.1f}%"

    def shape(self, plan: Plan) -> None:
        copied = words_of(self.reference)[: 2 + max(1, self.percent * min(plan.words.high - 2, 60) // 100)]
        owed = round((len(copied) - 2) * (100 / max(self.percent, 1) - 1))
        lengths = list(filter(None, [*[8] * (owed // 8), owed % 8]))
        plan.write = lambda: " ".join([as_sentence(copied), *sentences_of_length(plan, lengths)])

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        reference = short_request(answered.from_task, fewest_words=7)
        share = cls(language=answered.language, reference=reference, percent=0)._share(answered.answer)
        if share and share >= 10:
            yield {"reference": reference, "percent": round(share)}


class OpeningVerb(Described):
    """Its first word is a verb: a participle, or a form of one of the language's listed verbs."""

    name = "opening_verb"
    ids = [Id("ifbench", "words:start_verb")]
    tags = {"start", "own_language"}
    excludes = {"start", "division"}
    unsuited = {"code", "translation"}

    def check(self, answer: Answer) -> bool:
        return any(
            is_verb(word, self.language) for word in folded_words(answer.text[:200].lstrip("0123456789"))[:1]
        )

    def shape(self, plan: Plan) -> None:
        plan.opening = listed_words(self.language, "verbs")[0].capitalize()


def is_verb(word: str, language: Language) -> bool:
    verbs, endings = listed_words(language, "verbs"), listed(language, "verb_endings").items()
    stems = (
        word.removesuffix(ending) + base
        for ending, bases in endings
        for base in bases
        if word.endswith(ending)
    )
    return any(one in verbs for one in (word, *stems)) or bool(
        re.fullmatch(listed(language, "participle"), word)
    )
