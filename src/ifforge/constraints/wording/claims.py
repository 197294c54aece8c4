"""The kinds of thing that a prompt must say to state a rule. `lack` names what it fails to say."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.wording.marked_text import Sentence
from ifforge.constraints.wording.marks import Mark, fold_prompt
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.quantities import Quantity, in_words

MARK_NAMES = {
    ".": "period",
    ",": "comma",
    ";": "semicolon",
    ":": "colon",
    "!": "exclamation_mark",
    "?": "question_mark",
}

_NEGATION_REACH = 8


class Claim:
    things: tuple[str, ...] = ()
    """What a prompt may mention in making it."""
    values: tuple[str, ...] = ()
    """The texts that a prompt must name, in which no cue is read."""

    def lack(self, asked: PromptReading) -> str | None:
        raise NotImplementedError


class Either(Claim):
    def __init__(self, *claims: Claim) -> None:
        self.claims = claims
        self.things = tuple(thing for claim in claims for thing in claim.things)
        self.values = tuple(value for claim in claims for value in claim.values)

    def lack(self, asked: PromptReading) -> str | None:
        lacks = [claim.lack(asked) for claim in self.claims]
        return lacks[0] if all(lacks) else None


class Mentions(Claim):
    """One of the things is asked for, in a sentence that has the hint."""

    def __init__(self, *things: str, hint: str | None = None) -> None:
        self.things, self.hint = things, hint

    def lack(self, asked: PromptReading) -> str | None:
        for mark, sentence in asked.find("thing", *self.things):
            if asked.asked(mark) and (not self.hint or asked.hints_at(self.hint, asked.near(mark, sentence))):
                return None
        return f"it doesn't ask for: {_spoken(self.things[0])}"


class Denies(Claim):
    def __init__(self, *things: str) -> None:
        self.things = things

    def lack(self, asked: PromptReading) -> str | None:
        denied = any(asked.denied(mark) for mark, _ in asked.find("thing", *self.things))
        return None if denied else f"it doesn't forbid: {_spoken(self.things[0])}"


class Shows(Claim):
    """The text stands somewhere in the prompt. A mark that is `alone` must be shown rather than used."""

    def __init__(self, text: str, alone: bool = False) -> None:
        self.text, self.values = text, () if alone else (text,)
        self._before = " \"'(" if alone else [""]

    def lack(self, asked: PromptReading) -> str | None:
        shown = any(left + fold_prompt(self.text) in asked.text for left in self._before)
        return None if shown else f"it lacks {self.text[:60]!r}"


@dataclass
class Hints(Claim):
    hint: str

    def lack(self, asked: PromptReading) -> str | None:
        return None if asked.cues.hint[self.hint].search(asked.text) else f"it lacks the {_spoken(self.hint)}"


@dataclass
class Quotes(Claim):
    """The prompt names a value, and says the right thing about it."""

    value: str
    forbidden: bool = False
    hint: str | None = None
    """`start` and `end` must be the nearest such word to the value; others need only share its sentence."""
    things: tuple[str, ...] = ()
    """One of which must share its sentence."""
    nth: tuple[str, int, int | None] | None = None
    """The unit that it belongs in, its number, and how many there are."""

    def lack(self, asked: PromptReading) -> str | None:
        named = list(asked.find("quote", fold_prompt(self.value)))
        if any(self._fits(asked, mark, sentence) for mark, sentence in named):
            return None
        if not named:
            return f"it doesn't name {self.value!r}"
        place = f" in {self.nth[0]} {self.nth[1]}" if self.nth else ""
        edge = f" at the {self.hint}" if self.hint in ("start", "end") else ""
        return f"it doesn't {'forbid' if self.forbidden else 'ask for'} {self.value!r}{edge}{place}"

    def __post_init__(self) -> None:
        self.values = (self.value,)

    def _fits(self, asked: PromptReading, mark: Mark, sentence: Sentence) -> bool:
        if not (asked.denied(mark) if self.forbidden else asked.asked(mark)):
            return False
        near = asked.near(mark, sentence)
        if self.things and near.things.isdisjoint(self.things):
            return False
        if self.nth and not _placed(asked, near, *self.nth):
            return False
        if self.hint in ("start", "end"):
            return self.hint in _edges(asked, mark, near)
        if self.hint == "include":
            return asked.includes(mark, near)
        return not self.hint or asked.hints_at(self.hint, near)


def _edges(asked: PromptReading, mark: Mark, sentence: Sentence) -> set[str]:
    """Whether the last word of position before the mark, and the first after it, say start or end."""
    found = sorted(
        (match.start(), edge)
        for edge in ("start", "end")
        for match in asked.cues.hint[edge].finditer(asked.unquoted, sentence.start, sentence.end)
    )
    before = [edge for at, edge in found if at < mark.start][-1:]
    after = [(at, edge) for at, edge in found if at >= mark.end][:1]
    return {
        *before,
        *(edge for at, edge in after if not asked.cues.clause_break.search(asked.text, mark.end, at)),
    }


def _placed(asked: PromptReading, sentence: Sentence, unit: str, nth: int, total: int | None) -> bool:
    """Whether it says the third paragraph, paragraph 3 or, of three, the last paragraph."""
    for left, right in pairwise(sentence.marks):
        if left.kind == "ordinal" and right.name == unit and asked.adjacent(left, right, 0):
            place = asked.number(left)
        elif left.name == unit and right.kind == "number" and asked.adjacent(left, right, 1):
            place = asked.number(right)
        else:
            continue
        if place == nth or (place == -1 and nth == total):
            return True
    return False


@dataclass
class Counts(Claim):
    """So many of a unit, or so many times a subject."""

    bounds: Bounds
    things: tuple[str, ...] = ()
    subject: str | None = None
    unless: str | None = None
    """A unit that makes it a count of something else."""
    hint: str | None = None

    def lack(self, asked: PromptReading) -> str | None:
        counts = [one for one in asked.quantities if self._is_about(asked, one)]
        counts = [one for one in counts if not asked.mused(one.mark, one.sentence)]
        outright = [one for one in counts if not one.article]
        if any(one.bounds == self.bounds and not one.approximate for one in outright or counts):
            return None
        given = [one.bounds for one in outright]
        if self._goes_without_saying(asked, given):
            return None
        what = repr(self.subject) if self.subject else _spoken(self.things[0])
        says = " and ".join(map(in_words, dict.fromkeys(given))) or "no amount"
        return f"{what}: the prompt says {says}, the parameters {in_words(self.bounds)}"

    def __post_init__(self) -> None:
        self.values = (self.subject,) if self.subject else ()

    def _is_about(self, asked: PromptReading, quantity: Quantity) -> bool:
        if self.subject:
            return fold_prompt(self.subject) in quantity.subjects
        if self.unless in quantity.units or quantity.units.isdisjoint(self.things):
            return False
        return not self.hint or asked.hints_at(self.hint, asked.near(quantity.mark, quantity.sentence))

    def _goes_without_saying(self, asked: PromptReading, given: list[Bounds]) -> bool:
        """To forbid is to ask for none, and to ask for something is to ask for at least one."""
        about = ("quote", fold_prompt(self.subject)) if self.subject else ("thing", *self.things)
        found = asked.find(*about)
        if self.bounds.high == 0:
            return not given and any(asked.denied(mark) for mark, _ in found)
        if self.bounds == Bounds(low=1) and not any(bounds.low for bounds in given):
            return any(asked.asked(mark) for mark, _ in found) and all(bounds.high > 1 for bounds in given)
        return False


@dataclass
class Roughly(Claim):
    """A number of words with its tolerance beside it."""

    n: int
    tolerance: int

    def lack(self, asked: PromptReading) -> str | None:
        for pair in pairwise(asked.quantities):
            for aim, slack in (pair, pair[::-1]):
                aimed = "word" in aim.units and aim.bounds == (self.n, self.n)
                if aimed and slack.bounds.high == self.tolerance and slack.units <= {"word"}:
                    return None
        return f"it doesn't ask for {self.n} words, give or take {self.tolerance}"


@dataclass
class InOrder(Claim):
    texts: Sequence[str]

    def lack(self, asked: PromptReading) -> str | None:
        named = (mark.name for mark in asked.marks if mark.kind == "quote")
        in_order = all(fold_prompt(text) in named for text in self.texts)
        return None if in_order else "the headings are out of order"


@dataclass
class Says(Claim):
    """One sentence has every cue of an entry under `rules` in cues.yaml, with the numbers and the amount."""

    entry: str
    numbers: Set[int] = frozenset()
    bounds: Bounds | None = None

    def lack(self, asked: PromptReading) -> str | None:
        saying = [sentence for sentence in asked.statements if self.is_said(asked, sentence)]
        for sentence in saying:
            amounts = [None, *(quantity.bounds for quantity in asked.quantities_in(sentence))]
            if any(mark.kind == "negation" for mark in sentence.marks):
                # In "don't repeat a word more than twice" the negation has gone to the verb.
                amounts += [Bounds(high=one.low - 1) for one in amounts if one and one.high == UNBOUNDED]
            if self.bounds in amounts and self.numbers <= set(map(asked.number, sentence.marks)):
                return None
        amount = in_words(self.bounds) if self.bounds else " and ".join(map(str, sorted(self.numbers)))
        return (
            f"{_spoken(self.entry)}: it doesn't say {amount}"
            if saying
            else f"it doesn't ask for: {_spoken(self.entry)}"
        )

    def is_said(self, asked: PromptReading, sentence: Sentence) -> bool:
        cues = asked.cues.rule_cues.get(self.entry, ())
        found = [match for cue in cues if (match := cue.search(asked.text, sentence.start, sentence.end))]
        if not cues or len(found) < len(cues):
            return False
        negations = [mark for mark in sentence.marks if mark.kind in ("negation", "ban")]
        if "not" in asked.cues.rules[self.entry]:
            return bool(negations)
        if self.bounds:
            return True  # An amount is read with its negation: "not more than 3".
        # A negation that is no part of a cue turns the rule round if it leads up to the first one.
        first = Mark(*found[0].span(), "thing", self.entry)
        before = [mark for mark in negations if mark.end <= first.start][-1:]
        loose = (mark for mark in before if not any(one.start() <= mark.start < one.end() for one in found))
        return not any(asked.adjacent(mark, first, _NEGATION_REACH) for mark in loose)


class SaysTwo(Claim):
    def lack(self, asked: PromptReading) -> str | None:
        responses = [one.bounds.low for one in asked.quantities if "response" in one.units]
        numbers = [one.bounds.low for one in asked.quantities]
        stated = 2 in numbers and (2 in responses or max(responses, default=0) < 2)
        return None if stated else "it doesn't ask for two responses"


def named_or_shown(thing: str, sign: str) -> Claim:
    return Either(Mentions(thing), Shows(sign, alone=True))


def _spoken(name: str) -> str:
    return name.replace("_", " ")
