"""Which word stands where, and how many words a sentence has."""

import re
from collections.abc import Iterator

from ifforge.constraints.answered_task import AnsweredTask, plain_word
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw, Unsuited
from ifforge.constraints.lexicon import listed_words
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import as_sentence, closed_with, edit_sentences, folded_words, opened_with
from ifforge.constraints.rule import Flawless, Params
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import (
    ALL_BUT_THE_LIGHTEST,
    NOT_PROSE,
    STRUCTURE,
    Described,
    OverProse,
    Playful,
)
from ifforge.constraints.text import Answer, count_words, excerpt, has_content
from ifforge.constraints.witness.filler import sentences_of_length
from ifforge.constraints.wording.claims import Claim, Counts, Quotes, Says
from ifforge.languages import Language

_STARS = re.compile(r"\*\*\*|\* \* \*")
_PARAGRAPHS = 3


def interjection(language: Language, text: str) -> str:
    """A word that can open or close any sentence: for one text, always the same."""
    words = listed_words(language, "interjections")
    return words[len(text) % len(words)]


class _InEverySentence(Described, Playful, Flawless, OverProse):
    tags = {"reshaping"}
    excludes = STRUCTURE | {"start", "end", "no_commas"}
    drawn = {"word": lambda draw: draw.rng.choice(listed_words(draw.language, "interjections"))}
    awkward = Playful.awkward | {"advice"}
    at_end = False
    word: str

    def fault(self, answer: Answer) -> str | None:
        wanted, sentences = folded_words(self.word), answer.sentences_in(self.language)
        edge = slice(-len(wanted), None) if self.at_end else slice(len(wanted))
        wrong = (one for one in sentences if folded_words(one)[edge] != wanted)
        return next(map(excerpt, wrong), None) if sentences else "no sentence"

    def plain(self, text: str) -> str:
        return re.sub(rf"(?i)(?:, )?\b{re.escape(self.word)}\b,?", "", text)

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        if len(answered.answer.sentences_in(answered.language)) > 1:
            words = folded_words(answered.answer.text)
            yield from ({"word": word} for edge in words[:1] + words[-1:] for word in plain_word(edge))


class SentenceFirstWord(_InEverySentence):
    """Every sentence opens with the word."""

    name = "sentence_first_word"
    ids = [Id("iftrain", "first_word:first_word_sent", first_word="word")]
    implies = {"first_word"}

    def finish(self, text: str) -> str:
        return edit_sentences(text, self.language, lambda sentence: opened_with(self.word, sentence, text))


class SentenceLastWord(_InEverySentence):
    """Every sentence closes with the word."""

    name = "sentence_last_word"
    ids = [Id("iftrain", "last_word:last_word_sent", last_word="word")]
    implies = {"last_word"}
    at_end = True

    def finish(self, text: str) -> str:
        return edit_sentences(text, self.language, lambda sentence: closed_with(self.word, sentence))


class SameFirstAndLastWord(Described, Playful, Flawless, OverProse):
    """Ends with the word that it starts with, and has nothing after it, not even a full stop."""

    name = "same_first_and_last_word"
    ids = [Id("iftrain", "keywords:start_end")]
    tags = {"start", "end"}
    excludes = STRUCTURE | {"start", "end", "quotation", "no_commas"}

    def fault(self, answer: Answer) -> str | None:
        words = folded_words(answer.text)
        if len(words) < 2:
            return "too few words"
        if words[0] != words[-1]:
            return f"it runs from {excerpt(words[0])} to {excerpt(words[-1])}"
        return None if answer.text.casefold().endswith(words[-1]) else "a mark follows the last word"

    def finish(self, text: str) -> str:
        word = interjection(self.language, text)
        return closed_with(word, opened_with(word, text, text).rstrip(".!?… "))


class WordAtPlace(Described, Playful, Flawless):
    """The word is word number `place` of sentence number `nth`."""

    name = "word_at_place"
    ids = [
        Id("iftrain", "keywords:keyword_specific_position", keyword="word", n="nth", m="place"),
        Id("ifbench", "words:keywords_specific_position", keyword="word", n="nth", m="place"),
    ]
    tags = {"keyword", "sentences"}
    excludes = {"reshaping", "keyword_in_sentence", "repeat_prompt"}
    implies = {"keyword_in_sentence"}
    drawn = {"word": Draw.keyword, "nth": Amount(2, 4, words_each=20), "place": Amount(2, 7)}
    asked_later = False
    word: str
    nth: int
    place: int

    def __post_init__(self) -> None:
        if not (self.nth and self.place):
            raise ValueError("sentences and words are counted from 1")

    def fault(self, answer: Answer) -> str | None:
        sentence, wanted = "".join(answer.sentences_in(self.language)[self.nth - 1 : self.nth]), self.word
        there = folded_words(sentence)[self.place - 1 :][: count_words(wanted)]
        return (
            None if there == folded_words(wanted) else excerpt(" ".join(there)) if there else "no such word"
        )

    def shape(self, plan: Plan) -> None:
        plan.sentences &= Bounds(low=self.nth)

    def finish(self, text: str) -> str:
        for sentence in Answer(text).sentences_in(self.language)[self.nth - 1 : self.nth]:
            *words, last = sentence.split()
            words += self.language.material.nouns[: max(0, self.place - 1 - len(words))]
            words.insert(self.place - 1, self.word)
            text = text.replace(sentence, " ".join([*words, last]), 1)
        return text

    def claims(self) -> list[Claim]:
        places = (("sentence", self.nth, None), ("word", self.place, None))
        return [Quotes(self.word, nth=place) for place in places]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        openings = [folded_words(one)[:8] for one in answered.answer.sentences_in(answered.language)[:4]]
        for word in answered.keywords():
            for nth, words in enumerate(openings[1:], start=2):
                if word.casefold() in words:
                    yield {"word": word, "nth": nth, "place": words.index(word.casefold()) + 1}


class Composition(Described, Playful, Flawless):
    """Three parts between `***`, each of so many `sentences`, and each sentence of `length` words."""

    name = "composition"
    ids = [Id("iftrain", "count:counting_composition", n_sent="sentences", n_words="length")]
    tags = {"division", "sentences", "length"}
    excludes = ALL_BUT_THE_LIGHTEST | {"length"}
    unsuited = NOT_PROSE | {"enumerated"}
    implies = {"starred_paragraphs"}
    sentences: int
    length: int

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        shapes = [
            {"sentences": sentences, "length": length}
            for sentences in (1, 2, 3)
            for length in range(7, 13)
            if draw.least_words <= _PARAGRAPHS * sentences * length <= draw.max_words
        ]
        if not shapes:
            raise Unsuited
        return draw.rng.choice(shapes)

    def _lengths(self, answer: Answer) -> list[list[int]]:
        parts = filter(has_content, _STARS.split(answer.text))
        return [list(map(count_words, Answer(part).sentences_in(self.language))) for part in parts]

    def fault(self, answer: Answer) -> str | None:
        parts = self._lengths(answer)
        are_right = (len(part) == self.sentences and set(part) == {self.length} for part in parts)
        return None if len(parts) == _PARAGRAPHS and all(are_right) else f"words by sentence: {parts}"[:120]

    def _laid_out(self, sentences: list[str]) -> str:
        starts = range(0, _PARAGRAPHS * self.sentences, self.sentences or 1)
        return "\n***\n".join(" ".join(sentences[start : start + self.sentences]) for start in starts)

    def shape(self, plan: Plan) -> None:
        lengths = [self.length] * _PARAGRAPHS * self.sentences
        plan.write = lambda: self._laid_out(sentences_of_length(plan, lengths))

    def fit(self, draft: Draft) -> None:
        """Keeps the sentences of that length, and those in which a clause ends there."""
        draft.flatten()
        cuts = ((words[: self.length], words[self.length :]) for words in map(str.split, draft.sentences))
        links = {self.language.material.conjunction, *self.language.material.links}
        kept = [
            as_sentence([*words[:-1], words[-1].rstrip(",;.")]) if rest else " ".join(words)
            for words, rest in cuts
            if len(words) == self.length and (not rest or rest[0] in links)
        ]
        if len(kept) < _PARAGRAPHS * self.sentences:
            raise Unsuited
        draft.sentences = [self._laid_out(kept)]

    def claims(self) -> list[Claim]:
        counts = {"paragraph": _PARAGRAPHS, "sentence": self.sentences, "word": self.length}
        return [Says(self.name), *(Counts(Bounds(n, n), (unit,)) for unit, n in counts.items())]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        for part in cls(language=answered.language, sentences=1, length=1)._lengths(answered.answer)[:1]:
            yield from ({"sentences": len(part), "length": length} for length in part[:1])
