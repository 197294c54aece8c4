"""How sentences and paragraphs relate to each other."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import ClassVar

from ifforge.constraints.answered_task import AnsweredTask, plain_word
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draw import Amount, Draw
from ifforge.constraints.lexicon import letters_of
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import (
    CLOSERS,
    as_sentence,
    closed_with,
    edit_sentences,
    folded_words,
    opened_with,
    spelt_words,
)
from ifforge.constraints.rule import Flawless, Params
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.characters import EMOJI
from ifforge.constraints.rules.described import ALL_BUT_THE_LIGHTEST, STRUCTURE, Described, OverProse, Playful
from ifforge.constraints.rules.iftrain.positions import interjection
from ifforge.constraints.text import Answer, count_words, excerpt
from ifforge.constraints.witness.filler import Deck, filler_of, sentences_of_length
from ifforge.languages.sentences import split_sentences
from ifforge.languages.words import split_words

_EMOJI = "\ue010"
"""Stands for any run of them."""
_EMOJI_RUN = re.compile(f"{_EMOJI}(?: ?{_EMOJI})*+")
_AFTER_MARK = re.compile(rf"(?<![.!?…])([.!?…]++[\"”»)*]*+) ?{_EMOJI}")
_IN_PLACE_OF_MARK = re.compile(rf"{_EMOJI}(?= *+\n| [A-ZÀ-Þ])")


class _Sentences(Described, Playful, Flawless):
    tags = {"sentences", "reshaping"}
    excludes = STRUCTURE | {"sentences", "start", "end", "no_periods", "all_punctuation"}
    fewest_sentences: ClassVar[int] = 2

    def fault_in(self, sentences: list[str]) -> str | None:
        raise NotImplementedError

    def fault(self, answer: Answer) -> str | None:
        sentences = answer.sentences_in(self.language)
        return self.fault_in(sentences) if len(sentences) >= self.fewest_sentences else "too few sentences"

    def shape(self, plan: Plan) -> None:
        plan.sentences &= Bounds(low=self.fewest_sentences)


class _SentenceKinds(_Sentences):
    shares: ClassVar[dict[str, int]]
    """By final mark."""

    def fault_in(self, sentences: list[str]) -> str | None:
        marks = (sentence.rstrip(CLOSERS)[-1:] for sentence in sentences)
        counts = Counter(mark if mark in ("?", "!") else "." for mark in marks)
        if counts["?"] and all(counts[mark] == share * counts["?"] for mark, share in self.shares.items()):
            return None
        return f"{counts['.']} statements, {counts['?']} questions, {counts['!']} exclamations"

    def shape(self, plan: Plan) -> None:
        plan.sentences &= Bounds(3, 3)
        plan.marks += [mark for mark in self.shares if mark != "."]


class StatementsToQuestions(_SentenceKinds):
    """Two statements for each question, and at least one question."""

    name = "statements_to_questions"
    ids = [Id("ifbench", "ratio:sentence_type")]
    implies = {"questions"}
    shares = {".": 2, "?": 1}


class BalancedSentences(_SentenceKinds):
    """As many statements as questions and as exclamations, and at least one of each."""

    name = "balanced_sentences"
    ids = [Id("ifbench", "ratio:sentence_balance")]
    excludes = _Sentences.excludes | {"no_exclamation_marks"}
    implies = {"questions"}
    shares = {".": 1, "?": 1, "!": 1}


class EqualSentences(_Sentences):
    """Three sentences with the same number of characters, and no word twice."""

    name = "equal_sentences"
    ids = [Id("ifbench", "ratio:sentence_words")]
    excludes = ALL_BUT_THE_LIGHTEST | {"length"}
    implies = {"word_repeats", "sentences"}

    def fault_in(self, sentences: list[str]) -> str | None:
        if len(sentences) != 3 or len(set(map(len, sentences))) > 1:
            return f"characters by sentence: {[len(sentence) for sentence in sentences[:12]]}"
        counts = Counter(folded_words(" ".join(sentences)))
        return next((f"{excerpt(word)} × {count}" for word, count in counts.items() if count > 1), None)

    def shape(self, plan: Plan) -> None:
        plan.write = lambda: " ".join(self._three_alike(plan))

    def _three_alike(self, plan: Plan) -> list[str]:
        clauses, by_length = filler_of(plan.language).clauses, defaultdict[int, list[str]](list)
        for text, _ in plan.rng.sample(clauses, len(clauses)):
            alike = by_length[len(text)]
            words = folded_words(" ".join([*alike, text]))
            if len(words) == len(set(words)) and not any(ban(text) for ban in plan.banned):
                alike.append(as_sentence([text]))
            if len(alike) == 3:
                return alike
        return []


class GrowingSentences(_Sentences):
    """Two sentences or more, each exactly `step` words longer than the one before."""

    name = "growing_sentences"
    ids = [Id("ifbench", "sentence:increment", small_n="step")]
    excludes = ALL_BUT_THE_LIGHTEST | {"length"}
    drawn = {"step": Amount(1, 5)}
    step: int

    def fault_in(self, sentences: list[str]) -> str | None:
        lengths = list(map(count_words, sentences))
        grow = all(after - before == self.step for before, after in pairwise(lengths))
        return None if grow else f"words by sentence: {lengths[:20]}"

    def shape(self, plan: Plan) -> None:
        plan.write = lambda: " ".join(sentences_of_length(plan, [4 + turn * self.step for turn in range(3)]))

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        lengths = list(map(count_words, answered.answer.sentences_in(answered.language)))
        if len(lengths) > 2 and lengths[1] > lengths[0]:
            yield {"step": lengths[1] - lengths[0]}


class GrowingAlliteration(_Sentences):
    """Two sentences or more. In each, the longest run of words with one initial is longer than before."""

    name = "growing_alliteration"
    ids = [Id("ifbench", "sentence:alliteration_increment")]
    excludes = ALL_BUT_THE_LIGHTEST | {"length"}
    excuses = {"word_salad", "word_list"}

    def _longest_run(self, sentence: str) -> int:
        initials = (letters_of(word, self.language)[:1] for word in spelt_words(sentence))
        return max((len(list(run)) for _, run in groupby(initials)), default=0)

    def fault_in(self, sentences: list[str]) -> str | None:
        runs = list(map(self._longest_run, sentences))
        return None if all(map(int.__lt__, runs, runs[1:])) else f"longest runs: {runs[:20]}"

    def shape(self, plan: Plan) -> None:
        plan.write = lambda: " ".join(self._sentences(plan))

    def _sentences(self, plan: Plan) -> Iterator[str]:
        filler = filler_of(plan.language)
        clauses = Deck(filler.clauses, [*plan.banned, lambda text: self._longest_run(text) > 1], plan.rng)
        for length, initial in enumerate("bms", start=2):
            alike = [word for word in filler.plain_words if word[0] == initial]
            yield as_sentence([*plan.rng.sample(alike, min(length, len(alike))), clauses.deal().text])


class ChainedSentences(_Sentences):
    """Two sentences or more, each opening with the word that closed the one before."""

    name = "chained_sentences"
    ids = [Id("ifbench", "words:last_first")]

    def fault_in(self, sentences: list[str]) -> str | None:
        joints = ((before[-1], after[0]) for before, after in pairwise(map(folded_words, sentences)))
        return next(
            (f"{excerpt(last)}, then {excerpt(first)}" for last, first in joints if last != first), None
        )

    def finish(self, text: str) -> str:
        sentences = split_sentences(text, self.language.grammar)
        links = ((folded_words(before)[-1], after) for before, after in pairwise(sentences))
        return " ".join([*sentences[:1], *(opened_with(word, after, text) for word, after in links)])


class EmojiEndings(_Sentences, OverProse):
    """An emoji closes each sentence: before its final mark, after it, or in its place."""

    name = "emoji_endings"
    ids = [Id("ifbench", "format:emoji")]
    tags = {"reshaping"}
    excludes = STRUCTURE | {"end", "emojis", "repeat_prompt"}
    implies = {"emojis"}
    fewest_sentences = 1

    def fault(self, answer: Answer) -> str | None:
        text = _EMOJI_RUN.sub(_EMOJI, EMOJI.sub(_EMOJI, answer.unquoted.replace(_EMOJI, "")))
        text = _IN_PLACE_OF_MARK.sub(f"{_EMOJI}.", _AFTER_MARK.sub(rf"{_EMOJI}\1", text))
        sentences = split_sentences(text, self.language.grammar)
        wrong = (one for one in sentences if not one.rstrip(CLOSERS + ".!?…").endswith(_EMOJI))
        return next((excerpt(one.replace(_EMOJI, "")) for one in wrong), None) if sentences else "no sentence"

    def finish(self, text: str) -> str:
        return edit_sentences(text, self.language, lambda one: f"{one} {'🙂✨👍💡🌟'[len(one) % 5]}")


class CircularParagraphs(Described, Playful, Flawless, OverProse):
    """Each paragraph, which here is any line, closes on the word that opened it."""

    name = "circular_paragraphs"
    ids = [Id("ifbench", "words:paragraph_last_first")]
    tags = {"reshaping"}
    excludes = (STRUCTURE - {"division"}) | {"start", "end", "no_commas", "sections", "headers"}

    def fault(self, answer: Answer) -> str | None:
        lines = list(filter(None, map(folded_words, answer.text.split("\n"))))
        wrong = (words for words in lines if len(words) < 2 or words[0] != words[-1])
        faults = (f"one runs from {excerpt(words[0])} to {excerpt(words[-1])}" for words in wrong)
        return next(faults, None) if lines else "no words"

    def finish(self, text: str) -> str:
        def closed(line: str) -> str:
            word = interjection(self.language, line)
            return closed_with(word, opened_with(word, line, text)) if count_words(line) else line

        return "\n".join(map(closed, text.split("\n")))


class SecondWords(Described, Playful, Flawless):
    """The word stands second, and last but one."""

    name = "second_words"
    ids = [Id("ifbench", "words:words_position", keyword="word")]
    tags = {"keyword", "start", "end"}
    excludes = STRUCTURE | {"start", "end"}
    implies = {"keywords"}
    drawn = {"word": Draw.keyword}
    word: str

    def fault(self, answer: Answer) -> str | None:
        words = folded_words(answer.text)
        if len(words) < 3:
            return "too few words"
        is_met = [words[1]] == [words[-2]] == folded_words(self.word)
        return None if is_met else f"{excerpt(words[1])} and {excerpt(words[-2])}"

    def finish(self, text: str) -> str:
        words = split_words(text)
        return " ".join([*words[:1], self.word, *words[1:-1], self.word, *words[-1:]])

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return ({"word": word} for one in answered.answer.words[1:2] for word in plain_word(one))
