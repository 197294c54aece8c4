"""The shared plan of a witness. Each rule writes down its needs and knows of no other rule."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.text import Answer, count_whole, fold
from ifforge.languages import Language

if TYPE_CHECKING:
    from ifforge.constraints.rule import Rule

# Slots that rules put in their text. Filler replaces them once every rule has had its say.
SENTENCE = "\ue000"
"""A clause with a capital, and no final mark."""
CLAUSE = "\ue001"
NOUN = "\ue002"
CAPITALS = "\ue004"
"""A noun in capitals."""
STOP = "\ue003"
"""The mark that ends a sentence."""


class Quota(NamedTuple):
    count: Callable[[Answer], int]
    wanted: int
    add_one: Callable[[], object]


@dataclass
class Plan:
    """From top to bottom a witness is: head, body, blocks, tail, closing."""

    language: Language
    """The language of the filler."""
    rng: random.Random
    words: Bounds
    sentences: Bounds = Bounds()
    first_sentence_words: int = UNBOUNDED
    whole: str | None = None
    """All that the answer says, where a rule leaves no choice."""
    write: Callable[[], str] | None = None
    """Writes the whole text, for a rule that no filling of slots would meet."""
    head: list[str] = field(default_factory=list)
    opening: str = ""
    """The words that the body starts with."""
    paragraphs: int = 1
    paragraph_openers: dict[int, str] = field(default_factory=dict)
    divisions: list[list[str]] = field(default_factory=list)
    """Each cuts the body into parts: a line to put before every part, "" for none."""
    mentions: list[str] = field(default_factory=list)
    """Words to work into any sentence of the body."""
    placed: dict[int, str] = field(default_factory=dict)
    """Words for a given sentence, counted from 1."""
    marks: list[str] = field(default_factory=list)
    """Final marks that some sentences of the body must have."""
    blocks: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)
    closing: str = ""
    stop: str = "."
    banned: list[Callable[[str], object]] = field(default_factory=list)
    """Filler for which any of these is true stays out."""
    quotas: list[Quota] = field(default_factory=list)
    finishers: list[Callable[[str], str]] = field(default_factory=list)
    """Each edits the filled text, before the wrappers and the case apply."""
    case: Callable[[str], str] | None = None
    wrappers: list[Callable[[str], str]] = field(default_factory=list)

    def top_up(self, count: Callable[[Answer], int], wanted: int, *mentions: str) -> None:
        """Add mentions until there are enough, counting those that other rules bring along."""
        if wanted:
            self.quotas.append(Quota(count, wanted, lambda: self.mentions.append(self.rng.choice(mentions))))

    def ban_word(self, word: str) -> None:
        folded = fold(word)
        self.banned.append(lambda filler: count_whole(filler.casefold(), folded))


def plan_for(
    rules: Iterable["Rule"], language: Language, rng: random.Random, max_words: int = UNBOUNDED
) -> Plan:
    plan = Plan(language, rng, Bounds(high=max_words))
    for rule in rules:
        rule.shape(plan)
        plan.finishers.append(rule.finish)
    return plan
