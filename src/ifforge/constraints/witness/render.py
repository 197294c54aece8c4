"""From a plan to a text: lay out the slots, then fill them within the bounds on length."""

import re
from math import ceil

from ifforge.constraints.bounds import UNBOUNDED
from ifforge.constraints.plan import CAPITALS, CLAUSE, NOUN, SENTENCE, STOP, Plan
from ifforge.constraints.text import Answer, bare, count_words
from ifforge.constraints.witness.filler import Deck, filler_of

_LINK = "\ue005"
_CLAUSE_SLOT = re.compile(f"[{SENTENCE}{CLAUSE}]")
_WORD_SLOT = re.compile(f"[{NOUN}{CAPITALS}{_LINK}]")
_STAND_INS = {SENTENCE: "Ww ww", CLAUSE: "ww ww", NOUN: "ww", CAPITALS: "WW", _LINK: "ww"}
_USUAL_SENTENCE = 8
_FEWEST_OWN_WORDS = 10
"""Less filler than this could be taken for junk."""


def render(plan: Plan, body: str | None = None) -> str:
    """A text that probably meets the plan; the real checks decide. May raise OutOfFiller.

    A `body` stands in for the filler, whatever the plan bans or says of length.
    """
    if plan.write and body is None:
        text = plan.write()
    elif plan.whole is None:
        _meet_quotas(plan)
        skeleton = _skeleton(plan, _body_size(plan)).replace(STOP, plan.stop)
        text = _Writer(plan).fill(skeleton) if body is None else _around(body, skeleton)
    else:
        text = "\n".join([*plan.head, plan.whole])
    for edit in (*plan.finishers, *plan.wrappers):
        text = edit(text)
    return plan.case(text) if plan.case else text


def _around(body: str, skeleton: str) -> str:
    """The body in the first clause, and its first word in every other slot."""
    word = bare(next(iter(body.split()), "")) or "x"
    skeleton = skeleton.replace(f"{_LINK} ", "").replace(CAPITALS, word.upper()).replace(NOUN, word)
    first, *pieces = _CLAUSE_SLOT.split(skeleton)
    return first + body + word.join(pieces)


def _sketch(plan: Plan, size: int) -> Answer:
    """The skeleton with stand-ins for filler, so that the rules' own counters can read it."""
    text = _skeleton(plan, size).replace(STOP, plan.stop)
    for slot, stand_in in _STAND_INS.items():
        text = text.replace(slot, stand_in)
    return Answer(text)


def _meet_quotas(plan: Plan) -> None:
    for quota in plan.quotas:
        for _ in range(quota.wanted - quota.count(_sketch(plan, _fewest_sentences(plan)))):
            quota.add_one()


def _fewest_sentences(plan: Plan) -> int:
    return max(plan.paragraphs, len(plan.marks), *plan.placed, *map(len, plan.divisions), 1)


def _body_size(plan: Plan) -> int:
    """How many sentences the body gets: one for each mention and enough for the words, if there is room."""
    fewest = _fewest_sentences(plan)
    elsewhere = sum(line.count(SENTENCE) for line in (*plan.blocks, *plan.tail, plan.closing))
    wanted = max(len(plan.mentions), len(plan.marks) + 1, plan.words.low // _USUAL_SENTENCE - elsewhere)
    wanted += plan.first_sentence_words != UNBOUNDED
    taken = 2 * len(plan.mentions) + count_words(" ".join((*plan.head, plan.closing)))
    wanted = min(wanted, (plan.words.high - taken) // 5 - elsewhere)
    if plan.sentences.low or plan.sentences.high != UNBOUNDED:
        outside = len(_sketch(plan, fewest).sentences_in(plan.language)) - fewest
        wanted = min(max(wanted, plan.sentences.low - outside), plan.sentences.high - outside)
    is_needed = fewest > 1 or plan.mentions or plan.marks or plan.placed or plan.opening or plan.divisions
    return max(fewest if is_needed or plan.paragraph_openers or not elsewhere else 0, wanted)


def _skeleton(plan: Plan, size: int) -> str:
    body = _body(plan, size) if size else ""
    top = [body, *plan.head] if plan.opening or 1 in plan.paragraph_openers else [*plan.head, body]
    return "\n".join(filter(None, [*top, *plan.blocks, *plan.tail, plan.closing]))


def _body(plan: Plan, size: int) -> str:
    sentences = _sentences(plan, size)
    separators = ["", *[" "] * (size - 1)]
    if plan.opening:
        sentences[0] = _opened(sentences[0], plan.opening)
    for number in range(1, plan.paragraphs + 1):
        index = (number - 1) * size // plan.paragraphs
        if number > 1:
            separators[index] = "\n\n"
        if (opener := plan.paragraph_openers.get(number)) and sentences[index][0] == SENTENCE:
            sentences[index] = _opened(sentences[index], opener)
    for division in plan.divisions:
        for part, line in enumerate(division):
            # A line goes after an opening that must come first.
            index = part * size // len(division)
            if line and index == 0 and plan.opening:
                sentences[0] += f"\n{line}\n{SENTENCE}{STOP}"
            elif line:
                separators[index] = separators[index].replace(" ", "\n") + line + "\n"
    return "".join(separator + sentence for separator, sentence in zip(separators, sentences, strict=True))


def _sentences(plan: Plan, size: int) -> list[str]:
    sentences = [SENTENCE] * size
    free = size - 1 if size > 1 and plan.first_sentence_words != UNBOUNDED else size
    for turn, mention in enumerate(plan.mentions):
        sentences[size - 1 - turn % free] += f" {_LINK} {mention}"
    if plan.placed:
        before = len(Answer("\n".join(plan.head)).sentences_in(plan.language))
        for number, mention in plan.placed.items():
            sentences[max(0, number - 1 - before)] += f" {_LINK} {mention}"
    marks = [*[STOP] * (size - len(plan.marks)), *plan.marks]
    return [sentence + mark for sentence, mark in zip(sentences, marks, strict=True)]


def _opened(sentence: str, opening: str) -> str:
    return f"{opening} {sentence}" if opening[-1] in ".!?" else f"{opening} {CLAUSE}{sentence[1:]}"


class _Writer:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.filler = filler_of(plan.language)
        stocks = (self.filler.clauses, self.filler.nouns, self.filler.links)
        self.clauses, self.nouns, self.links = (Deck(stock, plan.banned, plan.rng) for stock in stocks)

    def fill(self, skeleton: str) -> str:
        """Share the words that are still owed, and those still allowed, among the clause slots."""
        skeleton = _WORD_SLOT.sub(self._word, skeleton)
        first, *pieces = _CLAUSE_SLOT.split(skeleton)
        fixed = count_words(skeleton)
        allowed = self.plan.words.high - fixed
        own = _FEWEST_OWN_WORDS + 3 * len(self.plan.mentions)
        owed = max(self.plan.words.low - fixed, min(own, allowed - self.filler.shortest))
        text = [first]
        for index, (slot, piece) in enumerate(zip(_CLAUSE_SLOT.findall(skeleton), pieces, strict=True)):
            left = len(pieces) - index
            least, most = ceil(owed / left), ceil(allowed / left)
            if index == 0 and self.plan.first_sentence_words != UNBOUNDED:
                least, most = 0, min(most, self.plan.first_sentence_words - count_words(first))
            clause, words = self._clauses(least, most, is_last=left == 1)
            owed, allowed = owed - words, allowed - words
            text += [clause[0].upper() + clause[1:] if slot == SENTENCE else clause, piece]
        return "".join(text)

    def _word(self, slot: re.Match[str]) -> str:
        word = (self.links if slot[0] == _LINK else self.nouns).deal().text
        return word.upper() if slot[0] == CAPITALS else word

    def _clauses(self, least: int, most: int, *, is_last: bool) -> tuple[str, int]:
        """Clauses joined into about `least` words, and no fewer in the last slot; at most `most`."""
        if most < self.filler.shortest:
            count = max(1, most)
            return " ".join(self.nouns.deal().text for _ in range(count)), count
        parts, words = [], 0
        while least - words > _USUAL_SENTENCE + 2:
            clause = self.clauses.deal(most - words - 1 - self.filler.shortest)
            parts.append(clause.text)
            words += clause.words + 1
        clause = self.clauses.deal(most - words, least - words if is_last else min(least - words, most) - 3)
        joined = f" {self.plan.language.material.conjunction} ".join([*parts, clause.text])
        return joined, words + clause.words
