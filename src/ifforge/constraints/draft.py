"""A real answer that is being edited to meet rules: a witness's plan, filled with its own sentences."""

import re
from collections.abc import Callable
from itertools import pairwise
from random import Random

from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draw import Unsuited
from ifforge.constraints.plan import Plan
from ifforge.constraints.suiting.task_words import task_words
from ifforge.constraints.text import count_words
from ifforge.languages import Language
from ifforge.languages.sentences import LIST_MARKER, sentence_pieces
from ifforge.languages.words import LETTER, PLAIN_WORD, inner_words

_ENDED = re.compile(r"""[.!?。…](?:["”“«*)]| ?»)*\s*\Z""")
_CLAUSE = re.compile(r"""[.!;\n]|(?<=\?)|(?<=:)""")
_ITEM_LABEL = re.compile(r"[^:.!?]{1,60}:\s++(?=\w)")
_TITLE_WORDS = 12


def sentences_of(text: str, language: Language) -> list[str]:
    """Sentences and lines that join up to the text. Each starts with the space and list marker before it."""
    sentences, waiting = [], ""
    for piece in sentence_pieces(text, language.grammar):
        waiting += piece
        if LETTER.search(piece):
            said = waiting.rstrip()
            sentences.append(said)
            waiting = waiting[len(said) :]
    return [*sentences[:-1], "".join(sentences[-1:]) + waiting.rstrip()]


def is_ended(sentence: str) -> bool:
    return _ENDED.search(sentence[-8:]) is not None


class Draft:
    def __init__(self, task: str, sentences: list[str], language: Language, rng: Random) -> None:
        self.task, self.sentences, self.language, self.rng = task, list(sentences), language, rng
        self.plan = Plan(language, rng, Bounds())
        self.item_markers: list[str] = []
        """Makes the body a list, with one of these before each item."""

    def flatten(self) -> None:
        """Makes it running prose: without list markers, headings or a line that announces a list."""
        if any("```" in sentence for sentence in self.sentences):
            raise Unsuited
        self.sentences = [f" {plain}" for plain in map(_plain, self.sentences) if is_ended(plain)]
        if not self.sentences:
            raise Unsuited

    def take_last(self) -> str:
        """Removes its last sentence, for a rule that wants one elsewhere."""
        if len(self.sentences) < 2 or not is_ended(self.sentences[-2]):
            self.flatten()
        if len(self.sentences) < 2:
            raise Unsuited
        return _plain(self.sentences.pop())

    def mark_words(self, count: int, mark: Callable[[str], str]) -> None:
        """Changes so many content words, each where it first stands, in turn through the sentences."""
        stopwords, marked = self.language.grammar.stopwords, set[str]()
        for turn in range(count * len(self.sentences)):
            index = turn % len(self.sentences)
            sentence = self.sentences[index]
            free = [word for word in inner_words(sentence) if word.lower() not in stopwords | marked]
            if free and len(marked) < count:
                word = max(self.rng.sample(free, min(3, len(free))), key=len)
                marked.add(word.lower())
                self.sentences[index] = re.sub(rf"(?<=[ ']){word}\b", mark(word), sentence, count=1)

    def title(self) -> str:
        """The task's first question, or the thing that it orders. No other clause reads as a title."""
        order = task_words(self.language).before_title
        for clause in map(str.strip, _CLAUSE.split(self.task)):
            opening = order and order.match(clause)
            title = clause[opening.end() :] if opening else clause
            is_whole = clause.endswith("?") or (opening and not clause.endswith(":"))
            if is_whole and 1 < len(title.split()) <= _TITLE_WORDS:
                return title[0].upper() + title[1:]
        raise Unsuited

    def render(self) -> str:
        plan = self.plan
        body = self._body()
        top = [body, *plan.head] if plan.opening or 1 in plan.paragraph_openers else [*plan.head, body]
        ending = [*plan.blocks, *plan.tail]
        if plan.closing and not ending and "\n" not in body and top[-1] is body:
            top[-1] += f" {plan.closing}"
        else:
            ending.append(plan.closing)
        # Without a blank line, a title or a postscript adds no paragraph.
        text = "\n".join(filter(None, [*top, *ending]))
        for wrap in plan.wrappers:
            text = wrap(text)
        return plan.case(text) if plan.case else text

    def _body(self) -> str:
        plan = self.plan
        lines = plan.divisions[0] if plan.divisions else []
        count = len(self.item_markers) or len(lines) or plan.paragraphs
        if count > 1 or plan.divisions or plan.paragraph_openers:
            self.flatten()
        if len(self.sentences) < count or (self.item_markers and (lines or plan.paragraphs > 1)):
            raise Unsuited
        cuts = [len(self.sentences) * part // count for part in range(count + 1)]
        parts = ["".join(self.sentences[start:end]).strip() for start, end in pairwise(cuts)]
        for number, opener in plan.paragraph_openers.items():
            parts[number - 1] = self._opened(opener, parts[number - 1])
        if self.item_markers:
            items = map("".join, zip(self.item_markers, parts, strict=True))
            return "\n".join([f"{plan.opening}:", *items] if plan.opening else items)
        if plan.opening:
            if lines and lines[0]:
                raise Unsuited
            parts[0] = self._opened(plan.opening, parts[0])
        if lines:
            return "\n".join(text for pair in zip(lines, parts, strict=True) for text in pair if text)
        return "\n\n".join(parts)

    def _opened(self, opening: str, text: str) -> str:
        first = PLAIN_WORD.match(text)
        if not first:
            raise Unsuited
        is_name = count_words(text) > 1 and (first[0] == "I" or f" {first[0]}" in self.task + text)
        is_name = is_name and first[0].lower() not in self.language.grammar.stopwords - {"i"}
        return f"{opening}, {text if is_name or first[0][1:].isupper() else text[0].lower() + text[1:]}"


def _plain(sentence: str) -> str:
    sentence = sentence.strip()
    marker = LIST_MARKER.match(sentence)
    text = " ".join(sentence[marker.end() if marker else 0 :].replace("**", "").split())
    label = marker and _ITEM_LABEL.match(text)
    # The label of a list item goes, where a sentence of its own follows it.
    return text[label.end() :] if label and text[label.end()].isupper() else text
