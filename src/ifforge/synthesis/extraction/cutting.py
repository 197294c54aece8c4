"""Finding the sentences of a prompt that state rules, without knowing which rules it carries."""

from collections.abc import Set
from dataclasses import dataclass, field
from itertools import pairwise

from ifforge.constraints.catalog import all_rules
from ifforge.constraints.rule import Rule, Telltales
from ifforge.constraints.text import normalise
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.marked_text import Sentence
from ifforge.constraints.wording.prompt_reading import PromptReading

_MERE_THINGS = frozenset({"response", "question", "manner", "year", "date", "number", "times", "item"})
_OWN_WORDS = 2
"""Content words that a sentence may have beside its rules. More, and part of the task is in it."""
_LATER_OWN_WORDS = 4
"""The same once the task has been set, as rules then name its parts: "the blog post must have..."."""


@dataclass
class Parts:
    task: str = ""
    rules: list[str] = field(default_factory=list)
    woven: list[str] = field(default_factory=list)
    """Sentences that hold both a rule and part of the task. They stay in `task`."""


def cut_rules(prompt: str, language: str) -> Parts:
    prompt = normalise(prompt)
    rules = all_rules()
    asked, parts = PromptReading(prompt, (), cues_for(language, *rules)), Parts()
    after_rule, telltales = False, _telltales(rules)
    for sentence, text in zip(asked.sentences, _originals(prompt, asked), strict=True):
        own_words = len(set(asked.unread(sentence)))
        telling = _states_rule(asked, sentence, telltales)
        # "Add a title." after the task, or "Nothing may follow it." after a rule.
        hinted = parts.task and (sentence.things - _MERE_THINGS or (after_rule and not _quotes(sentence)))
        room = _LATER_OWN_WORDS if parts.task else _OWN_WORDS
        after_rule = own_words <= room if telling else bool(hinted) and own_words == 0
        if after_rule:
            parts.rules.append(text.strip())
        else:
            parts.task += text
            parts.woven += [text.strip()] if telling else []
    parts.task = parts.task.strip()
    return parts


def _telltales(rules: tuple[type[Rule], ...]) -> dict[str, set[str]]:
    """Those of all rules, by kind. A rule's own cue words tell unless they merely stand there."""
    own = " ".join(rule.name for rule in rules if rule.cue_words)
    each = [Telltales(forbidden=own, counted=own, of_answer=own), *(rule.telltales for rule in rules)]
    return {kind: {name for one in each for name in getattr(one, kind).split()} for kind in Telltales._fields}


def _originals(prompt: str, asked: PromptReading) -> list[str]:
    """Each sentence as the prompt has it. Folding changes a text's spaces, but no other character's place."""
    visible = [index for index, character in enumerate(prompt) if not character.isspace()]
    starts, seen, done = [], 0, 0
    for sentence in asked.sentences:
        seen += len("".join(asked.text[done : sentence.start].split()))
        starts.append(visible[min(seen, len(visible) - 1)])
        done = sentence.start
    return [prompt[start:end] for start, end in zip(starts, [*starts[1:], len(prompt)], strict=False)]


def _quotes(sentence: Sentence) -> bool:
    return any(mark.kind == "quote" for mark in sentence.marks)


def _states_rule(asked: PromptReading, sentence: Sentence, telltales: dict[str, set[str]]) -> bool:
    things = {mark.name: mark for mark in sentence.marks if mark.kind == "thing"}
    counts = [one for one in asked.quantities_in(sentence) if not one.article]
    about_answer = "response" in things
    in_language = any(name.startswith("language") for name in things)
    return bool(
        things.keys() & telltales["named"]
        or (about_answer and things.keys() & telltales["of_answer"])
        or (in_language and (about_answer or asked.hints_at("only", sentence)) and not _quotes(sentence))
        or any(asked.denied(things[name]) for name in things.keys() & telltales["forbidden"])
        or any(count.units & telltales["counted"] or count.subjects for count in counts)
        or ("repeat" in things and (about_answer or asked.hints_at("request", sentence)))
        or (
            "word" in things
            and (any("times" in count.units for count in counts) or _forbids(asked, sentence))
        )
        or asked.text.find("***", sentence.start, sentence.end) >= 0
        or (_quotes(sentence) and _directs_quote(asked, sentence, things.keys()))
    )


def _forbids(asked: PromptReading, sentence: Sentence) -> bool:
    """Words, even unquoted: "do not use the word cat", "the word cat must not appear"."""
    return any(
        (left.name == "word" and right.kind == "ban")
        or (left.kind == "negation" and right.name == "word" and asked.adjacent(left, right, 2))
        for left, right in pairwise(sentence.marks)
    )


def _directs_quote(asked: PromptReading, sentence: Sentence, things: Set[str]) -> bool:
    """'End with "..."' and 'avoid the word "..."', but not 'what does the word "..." mean?'."""
    if asked.hints_at("end", sentence) or asked.hints_at("start", sentence):
        return "response" in things or len(asked.unread(sentence)) <= _LATER_OWN_WORDS
    denied = any(asked.denied(mark) for mark in sentence.marks if mark.kind == "quote")
    return denied or bool(things & {"word", "letter", "response"} and asked.hints_at("using", sentence))
