"""Which words and letters the answer uses."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Set
from typing import ClassVar

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw, Unsuited
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import Compared, Flawless, Params, Rule, Source, Telltales
from ifforge.constraints.rule_id import AT_LEAST, EXACTLY, Id
from ifforge.constraints.suiting.kinds import OPEN
from ifforge.constraints.text import Answer, count_whole, excerpt, fold
from ifforge.constraints.witness.filler import filler_of
from ifforge.constraints.wording.claims import Claim, Counts, Quotes
from ifforge.languages.words import letter_words, stem


class _AboutWords(Rule):
    suited = OPEN | {"verse"}
    words: tuple[str, ...]

    def found(self, answer: Answer) -> str:
        return ", ".join(f"{excerpt(word)} × {answer.count(word)}" for word in self.words)


class _AboutWord(Rule):
    tags = {"keyword"}
    suited: ClassVar[Set[str]] = OPEN | {"verse"}
    drawn: ClassVar[Mapping[str, Source]] = {"word": Draw.keyword}
    word: str


class Keywords(_AboutWords):
    """Every one of the words."""

    name = "keywords"
    ids = [
        Id("ifeval", "keywords:existence", keywords="words", place=12),
        Id("danish", "include_keyword", w="words", place=11, single=True),
        Id("danish", "include_all_keywords", ws="words", place=14),
        Id("iftrain", "keywords:word_once", keyword="words", single=True),
    ]
    tags = {"keyword"}
    drawn = {"words": lambda draw: draw.some_of(draw.profile.fresh_words, draw.profile.most_keywords)}

    def check(self, answer: Answer) -> bool:
        return all(map(answer.count, self.words))

    def shape(self, plan: Plan) -> None:
        plan.mentions += self.words

    def claims(self) -> list[Claim]:
        return [Quotes(word, hint="include") for word in self.words]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        if words := answered.keywords()[: answered.from_answer.number(1, 3, words_each=25)]:
            yield {"words": words}


class ForbiddenWords(_AboutWords):
    """None of the words."""

    name = "forbidden_words"
    ids = [
        Id("ifeval", "keywords:forbidden_words", forbidden_words="words", place=13),
        Id("danish", "exclude_word", w="words", place=12, single=True),
        Id("iftrain", "keywords:exclude_word_harder", keyword="words", instruction="", single=True),
    ]
    tags = {"keyword", "prohibition"}
    excludes = {"repeat_prompt"}

    def check(self, answer: Answer) -> bool:
        return not any(map(answer.count, self.words))

    def shape(self, plan: Plan) -> None:
        for word in self.words:
            plan.ban_word(word)

    def claims(self) -> list[Claim]:
        return [Quotes(word, forbidden=True) for word in self.words]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Only what an answer is tempted to use: the task's own words, and the commonest of all."""
        absent = [
            word
            for word in answered.from_task.task_words
            if stem(word.casefold()) not in answered.answer.folded
        ]
        if absent:
            yield {"words": answered.rng.sample(absent, min(len(absent), answered.rng.randint(1, 2)))}
        if len(common := answered.unused_common_words()) > 1:
            yield {"words": common[:3]}

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Words that an answer is tempted to use and can do without, which the task's subject is not."""
        return {"words": draw.some_of(draw.profile.words.overused or draw.task_words, 3, fewest=2)}

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return len(self.words) < 2


class KeywordCount(_AboutWord, Compared):
    """A word, a number of times."""

    name = "keyword_count"
    ids = [
        Id("ifeval", "keywords:frequency", keyword="word", relation="relation", frequency="n", place=14),
        Id("danish", "keyword_exactly_n_times", EXACTLY, w="word", n="n", place=15),
        Id("mined", "mined:keyword_count", keyword="word", relation="relation", n="n", place=4),
        Id(
            "iftrain",
            "keywords:word_count_different_numbers",
            keyword="word",
            relation="relation",
            frequency="n",
        ),
    ]
    implies = {"keywords"}
    mined_again = 4
    drawn_n = Amount(2, 4, words_each=16)

    def count(self, answer: Answer) -> int:
        return answer.count(self.word)

    def shape(self, plan: Plan) -> None:
        plan.ban_word(self.word)
        plan.top_up(self.count, self.bounds.low, self.word)

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, subject=self.word)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        for word in answered.keywords()[:8]:
            for params in cls.mine_count(answered, word=word):
                if params["relation"] == "exactly" or params["n"] > 1:
                    yield params

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Only the subject bears repeating, and a cap on any other word would ask for nothing."""
        (word,) = draw.some_of(draw.profile.topic_words or draw.profile.recurring_words, 1)
        return {**super().draw(draw), "word": word}

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return self.bounds.high > 1 and self.bounds.low < 3 and self.relation != "exactly"


class UppercaseKeyword(_AboutWord):
    """A word written in capitals, at least once."""

    name = "uppercase_keyword"
    ids = [Id("danish", "uppercase_keyword", w="word", place=13)]
    excludes = {"case"}
    suited = OPEN - {"letter"}
    awkward = {"formal", "grave"}
    overlaps = {"capital_words"}
    implies = {"keywords", "capital_words"}

    def check(self, answer: Answer) -> bool:
        return count_whole(answer.text, self.word.upper()) > 0

    def found(self, answer: Answer) -> str:
        return f"{count_whole(answer.text, self.word.upper())} of {answer.count(self.word)} in capitals"

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(self.word.upper())

    def claims(self) -> list[Claim]:
        return [Quotes(self.word, things=("capital_words", "uppercase"))]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """A script without capitals would meet it whatever is written."""
        capitals = (word for word in answered.keywords() if word.upper().isupper())
        return ({"word": word} for word in capitals if word.upper() in answered.answer.text)

    def fit(self, draft: Draft) -> None:
        word = re.compile(rf"\b{re.escape(self.word)}\b", re.IGNORECASE)
        draft.sentences = [word.sub(lambda found: found[0].upper(), one) for one in draft.sentences]


class KeywordInSentence(_AboutWord):
    """A word in sentence number `nth`."""

    name = "keyword_in_sentence"
    ids = [
        Id("ood_held_out", "ood:keyword_nth_sentence", keyword="word", nth_sentence="nth", place=8),
        Id("ifbench", "sentence:keyword", word="word", N="nth"),
    ]
    tags = {"keyword", "sentences"}
    unsuited = {"code", "sized"}
    suited = {"explanation", "story", "prose"}
    implies = {"keywords"}
    drawn = {"word": Draw.keyword, "nth": Amount(2, 4, words_each=15)}
    nth: int

    def _sentence(self, answer: Answer) -> str:
        sentences = answer.sentences_in(self.language)
        return sentences[self.nth - 1] if 1 <= self.nth <= len(sentences) else ""

    def check(self, answer: Answer) -> bool:
        return count_whole(fold(self._sentence(answer)), fold(self.word)) > 0

    def found(self, answer: Answer) -> str:
        sentence = self._sentence(answer)
        return excerpt(sentence, 200) if sentence else "no such sentence"

    def shape(self, plan: Plan) -> None:
        plan.placed[self.nth] = self.word

    def claims(self) -> list[Claim]:
        return [Quotes(self.word, nth=("sentence", self.nth, None))]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        sentences = answered.answer.sentences_in(answered.language)[1:5]
        for word in answered.keywords():
            yield from (
                {"word": word, "nth": nth} for nth, text in enumerate(sentences, start=2) if word in text
            )


class LetterCount(Compared):
    """A letter, in either case, a number of times. An accented letter is another letter."""

    name = "letter_count"
    ids = [
        Id(
            "ifeval",
            "keywords:letter_frequency",
            letter="letter",
            let_relation="relation",
            let_frequency="n",
            place=15,
        ),
        Id("danish", "letter_frequency", AT_LEAST, letter="letter", n="n", place=18),
        Id("danish", "letter_exactly_n_times", EXACTLY, letter="letter", n="n", place=19),
        Id(
            "iftrain", "letters:letter_counting2", letter="letter", let_relation="relation", let_frequency="n"
        ),
    ]
    tags = {"own_language"}
    excludes = {"format", "repeat_prompt"}
    suited = {"explanation", "story", "prose", "verse"}
    awkward = {"formal", "grave", "technical", "numeric", "detailed", "sized"}
    asked_later = False
    mined_again = 1
    fewest_mined = 3
    telltales = Telltales(forbidden="letter")
    letter: str

    def __post_init__(self) -> None:
        if len(self.letter) != 1:
            raise ValueError("the letter must be one character")

    def count(self, answer: Answer) -> int:
        return answer.text.lower().count(self.letter.lower())

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        relation = draw.relation()
        if relation == "at least":
            letter, n = draw.rng.choice(draw.material.common_letters), draw.number(5, 30, words_each=5)
        else:
            letter, n = draw.rng.choice(draw.material.rare_letters), draw.number(2, 6, words_each=12)
        return {"letter": letter, "relation": relation, "n": n}

    def shape(self, plan: Plan) -> None:
        filler, letter = filler_of(plan.language), self.letter.lower()
        per_word = filler.letter_rate(letter)
        if self.bounds.high == UNBOUNDED and per_word > 0.15:
            plan.words &= Bounds(low=min(plan.words.high, int(1.3 * self.n / per_word)))
            return
        if self.bounds.high != UNBOUNDED:
            plan.banned.append(lambda text: letter in text.lower())
        plan.top_up(self.count, self.bounds.low, *filler.words_with(letter) or [letter])

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, subject=self.letter)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """The rarer letters: any text has enough of the common ones."""
        letters = [
            letter for letter in answered.language.material.rare_letters if letter not in answered.taken
        ]
        for letter in answered.rng.sample(letters, len(letters)):
            yield from cls.mine_count(answered, letter=letter)

    def is_idle(self, task_kinds: Set[str]) -> bool:
        """The letters that are drawn for a floor are those that any text is full of."""
        return self.relation == "at least"


class Accents(Flawless):
    """Each word with its right accents, and never with wrong ones. `spellings` maps bare to accented."""

    name = "accents"
    ids = [Id("ifeval", "special_character:accents", word_to_accentuate="spellings", place=28, only="french")]
    tags = {"keyword", "own_language"}
    excludes = {"no_accents"}
    asked_later = False
    flawless = "every word, rightly accented"
    spellings: dict[str, str]

    @property
    def keywords(self) -> tuple[str, ...]:
        return tuple(self.spellings.values())

    respelt = keywords
    cue_names = ("accent",)
    telltales = Telltales(of_answer="accent")
    implies = {"keywords"}

    def fault(self, answer: Answer) -> str:
        right = {fold(word) for word in self.keywords}
        targets = {_unaccented(word) for word in right}
        others = set(letter_words(answer.text)) - right - self.language.grammar.unaccented_words
        missing = [f"no {excerpt(word)}" for word in self.keywords if not answer.count(word)]
        return ", ".join(missing + [excerpt(word) for word in sorted(others) if _unaccented(word) in targets])

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Not the task's words, whose accents the prompt would show beside the request to restore them."""
        return cls._spellings(draw, [*draw.profile.fresh_words, *draw.profile.stock_words])

    @classmethod
    def _spellings(cls, draw: Draw, offered: list[str]) -> Params:
        # Without a final accent a word is often another word (fermé, ferme), which can't be marked wrong.
        free = [word for word in dict.fromkeys(offered) if word.lower() not in draw.taken]
        accented = [word for word in free if _is_accented(word.removesuffix("s")[:-1])]
        if not accented:
            raise Unsuited
        words = draw.rng.sample(accented, min(len(accented), draw.number(2, 3, words_each=15)))
        return {"spellings": {_unaccented(word): word for word in words}}

    def shape(self, plan: Plan) -> None:
        plan.mentions += self.keywords

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        yield cls._spellings(answered.from_answer, answered.from_answer.task_words)


def _is_accented(word: str) -> bool:
    return _unaccented(word) != word


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))
