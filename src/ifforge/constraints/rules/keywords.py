"""Which words and letters the answer uses."""

import re
import unicodedata

from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import Compared, Params, Rule
from ifforge.constraints.text import Answer, count_whole, excerpt, fold
from ifforge.constraints.witness.filler import filler_of


class _AboutWords(Rule):
    words: tuple[str, ...]

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.words

    def found(self, answer: Answer) -> str:
        return ", ".join(f"{excerpt(word)} × {answer.count(word)}" for word in self.words)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"words": draw.keywords(3)}


class _AboutWord(Rule):
    word: str

    @property
    def keywords(self) -> tuple[str, ...]:
        return (self.word,)


class Keywords(_AboutWords):
    """Every one of the words."""

    name = "keywords"
    tags = {"keyword"}

    def check(self, answer: Answer) -> bool:
        return all(map(answer.count, self.words))

    def shape(self, plan: Plan) -> None:
        plan.mentions += self.words


class ForbiddenWords(_AboutWords):
    """None of the words."""

    name = "forbidden_words"
    tags = {"keyword", "prohibition"}
    excludes = {"repeat_prompt"}

    def check(self, answer: Answer) -> bool:
        return not any(map(answer.count, self.words))

    def shape(self, plan: Plan) -> None:
        for word in self.words:
            plan.ban_word(word)


class KeywordCount(_AboutWord, Compared):
    """A word, a number of times."""

    name = "keyword_count"
    tags = {"keyword"}

    def count(self, answer: Answer) -> int:
        return answer.count(self.word)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"word": draw.keyword(), "relation": draw.relation(), "n": draw.number(2, 4, words_each=16)}

    def shape(self, plan: Plan) -> None:
        plan.ban_word(self.word)
        plan.top_up(self.count, self.bounds.low, self.word)


class UppercaseKeyword(_AboutWord):
    """A word written in capitals, at least once."""

    name = "uppercase_keyword"
    tags = {"keyword"}
    excludes = {"case"}

    def check(self, answer: Answer) -> bool:
        return count_whole(answer.text, self.word.upper()) > 0

    def found(self, answer: Answer) -> str:
        return f"{count_whole(answer.text, self.word.upper())} of {answer.count(self.word)} in capitals"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"word": draw.keyword()}

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(self.word.upper())


class KeywordInSentence(_AboutWord):
    """A word in sentence number `nth`."""

    name = "keyword_in_sentence"
    tags = {"keyword", "sentences"}
    unsuited = {"code", "sized"}
    nth: int

    def _sentence(self, answer: Answer) -> str:
        sentences = answer.sentences_in(self.language)
        return sentences[self.nth - 1] if 1 <= self.nth <= len(sentences) else ""

    def check(self, answer: Answer) -> bool:
        return count_whole(fold(self._sentence(answer)), fold(self.word)) > 0

    def found(self, answer: Answer) -> str:
        sentence = self._sentence(answer)
        return excerpt(sentence, 200) if sentence else "no such sentence"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"word": draw.keyword(), "nth": draw.number(2, 4, words_each=15)}

    def shape(self, plan: Plan) -> None:
        plan.placed[self.nth] = self.word


class LetterCount(Compared):
    """A letter, in either case, a number of times. An accented letter is another letter."""

    name = "letter_count"
    tags = {"own_language"}
    letter: str

    def __post_init__(self) -> None:
        if len(self.letter) != 1:
            raise ValueError("the letter must be one character")

    @property
    def letters(self) -> str:
        return self.letter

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


class Accents(Rule):
    """Each word with its right accents, and never with wrong ones. `spellings` maps bare to accented."""

    name = "accents"
    tags = {"keyword", "own_language"}
    excludes = {"no_accents"}
    spellings: dict[str, str]

    @property
    def keywords(self) -> tuple[str, ...]:
        return tuple(self.spellings.values())

    respelt = keywords

    def _faults(self, answer: Answer) -> list[str]:
        right = {fold(word) for word in self.keywords}
        targets = {_unaccented(word) for word in right}
        others = set(re.findall(r"[^\W\d_]+", answer.folded)) - right - self.language.grammar.unaccented_words
        missing = [f"no {excerpt(word)}" for word in self.keywords if not answer.count(word)]
        return missing + [excerpt(word) for word in sorted(others) if _unaccented(word) in targets]

    def check(self, answer: Answer) -> bool:
        return not self._faults(answer)

    def found(self, answer: Answer) -> str:
        return ", ".join(self._faults(answer)) or "every word, rightly accented"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        # Without a final accent a word is often another word (fermé, ferme), which can't be marked wrong.
        free = [word for word in draw.task_words if word.lower() not in draw.taken]
        accented = [word for word in free if _is_accented(word.removesuffix("s")[:-1])]
        if not accented:
            raise Unsuited
        words = draw.rng.sample(accented, min(len(accented), draw.number(2, 3, words_each=15)))
        return {"spellings": {_unaccented(word): word for word in words}}

    def shape(self, plan: Plan) -> None:
        plan.mentions += self.keywords


def _is_accented(word: str) -> bool:
    return _unaccented(word) != word


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))
