"""Marks around every word or between all sentences."""

import re

import regex

from ifforge.constraints.bounds import Bounds
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import words_of
from ifforge.constraints.rule import Flawless
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import NOT_PROSE, STRUCTURE, Described, OverProse, Playful
from ifforge.constraints.text import Answer, count_words, excerpt
from ifforge.languages.sentences import split_sentences

_BRACKETED = re.compile(r"\[[^\[\]\s]++\]")
_PAIR = re.compile(r"<<([^<>]*+)>>")
_WORD_AND_MARKS = re.compile(r"\S++(?: [?!:;»](?!\S))*+")
"""French sets some marks off with a space."""
_JOINT = re.compile(r"(?<=[.!?…\"”»)])-(?=\S)")
_UNPUNCTUATED_JOINT = regex.compile(r"(?<=\w)-(?=\p{Lu})")


class _Wrapping(Described, Playful, Flawless, OverProse):
    tags = {"reshaping"}
    excludes = STRUCTURE | {"start", "end", "sentences", "detail", "quotation"}
    unsuited = NOT_PROSE | {"enumerated"}


class BracketedWords(_Wrapping):
    """Each word in square brackets of its own. Punctuation may stand inside or outside them."""

    name = "bracketed_words"
    ids = [Id("iftrain", "detectable_format:square_brackets")]

    def fault(self, answer: Answer) -> str | None:
        outside = words_of(_BRACKETED.sub(" ", answer.text))
        return f"{excerpt(outside[0])} is outside" if outside else None if answer.words else "no words"

    def finish(self, text: str) -> str:
        return re.sub(r"\S++", lambda run: f"[{run[0]}]" if count_words(run[0]) else run[0], text)

    def plain(self, text: str) -> str:
        return _BRACKETED.sub(lambda word: word[0][1:-1], text)


class BracketedPairs(_Wrapping):
    """The words two by two, as `<<one two>>`. An odd last word may stand alone, in brackets or not."""

    name = "bracketed_pairs"
    ids = [Id("iftrain", "detectable_format:bigram_wrapping")]

    def fault(self, answer: Answer) -> str | None:
        *pieces, rest = _PAIR.split(answer.text)
        groups = [*pieces[1::2], *filter(count_words, [rest])]
        outside = [word for piece in pieces[::2] for word in words_of(piece)] + words_of(rest)[1:]
        if outside:
            return f"{excerpt(outside[0])} is outside"
        paired = groups[:-1] if len(groups) > 1 and count_words(groups[-1]) == 1 else groups
        wrong = (f"{excerpt(group)} is no pair" for group in paired if count_words(group) != 2)
        return next(wrong, None) if groups else "no words"

    def finish(self, text: str) -> str:
        words = _WORD_AND_MARKS.findall(text)
        return " ".join(f"<<{' '.join(words[at : at + 2])}>>" for at in range(0, len(words), 2))

    def plain(self, text: str) -> str:
        return _PAIR.sub(r"\1", text)


class HyphenatedSentences(_Wrapping):
    """Two sentences or more, with a hyphen and no space between each and the next."""

    name = "hyphenated_sentences"
    ids = [Id("iftrain", "detectable_format:sentence_hyphens")]

    def fault(self, answer: Answer) -> str | None:
        pieces = _JOINT.split(answer.text)
        if len(pieces) == 1:
            # Without final marks, only their length tells sentences from the halves of a name.
            pieces = _UNPUNCTUATED_JOINT.split(answer.text)
            if len(pieces) == 1 or min(map(count_words, pieces)) < 3:
                return "no sentences are joined"
        unjoined = (piece for piece in pieces if len(split_sentences(piece, self.language.grammar)) != 1)
        return next((f"{excerpt(piece)} is not one sentence" for piece in unjoined), None)

    def shape(self, plan: Plan) -> None:
        plan.sentences &= Bounds(low=2)

    def finish(self, text: str) -> str:
        return "-".join(split_sentences(text, self.language.grammar))

    def plain(self, text: str) -> str:
        return _JOINT.sub(" ", text)
