"""Finding the sentences of a prompt that state rules, without knowing which rules it carries."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from itertools import pairwise

from ifforge.constraints.catalog import all_rules
from ifforge.constraints.draft import is_ended
from ifforge.constraints.rule import Rule, Telltales
from ifforge.constraints.suiting.kinds import ANY
from ifforge.constraints.suiting.task_words import task_words
from ifforge.constraints.text import normalise
from ifforge.constraints.wording.claims import Says
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.marked_text import Sentence
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.quantities import Quantity
from ifforge.languages import language_or_generic

_MERE_THINGS = frozenset({"response", "question", "manner", "year", "date", "number", "times", "item"})
_ALL_QUOTED = re.compile(r'\A\s*+["“„«]([^"“”„«»]++)["”“»]\s*+\Z')
_DATA = re.compile(r"\s*+(?:[{<]|\w++: [\d(\[])")
"""How a line of the text to work on may open: JSON, a tag, or a field with its value."""
_OWN_WORDS = 2
"""Content words that a sentence may have beside its rules. More, and part of the task is in it."""
_LATER_OWN_WORDS = 4
"""The same once the task has been set, as rules then name its parts: "the blog post must have..."."""
_LISTED_OWN_WORDS = 12
"""The same for a listed rule, whose own cues count among them."""


@dataclass
class Parts:
    task: str = ""
    rules: list[str] = field(default_factory=list)
    woven: list[str] = field(default_factory=list)
    """Sentences that hold both a rule and part of the task. They stay in `task`."""


def cut_rules(prompt: str, language: str) -> Parts:
    prompt = _ALL_QUOTED.sub(r"\1", normalise(prompt))
    rules = all_rules()
    asked, parts = PromptReading(prompt, (), cues_for(language, *rules)), Parts()
    telltales, requests, run = _telltales(rules), [], ""
    for sentence, text in zip(asked.sentences, _originals(prompt, asked), strict=True):
        own_words, has_task = len(set(asked.unread(sentence))), bool(parts.task)
        is_aside = has_task or "response" in sentence.things
        telling = True
        if _DATA.match(text) and not run:
            telling = is_rule = False
        elif _has_listed_rule(asked, sentence, is_aside):
            is_rule = own_words <= (_LISTED_OWN_WORDS if is_aside else _LATER_OWN_WORDS)
        elif _states_rule(asked, sentence, telltales, is_aside):
            is_rule = own_words <= (_LATER_OWN_WORDS if is_aside else _OWN_WORDS)
        elif run.endswith(";") or (run and _is_fragment(text, has_task)):
            # A sample such as "* Point 2" comes after a colon. Other lines may be what the rule was about.
            is_shown = run.endswith(";") or ":" in run + text or not own_words
            is_rule, telling = is_shown and own_words <= _LATER_OWN_WORDS, not is_shown
        else:
            telling, is_rule = False, has_task and _hints_at_rule(asked, sentence, own_words, bool(run))
        if is_rule:
            parts.rules.append(text.strip())
            if own_words > (_OWN_WORDS if has_task else 0) and "response" not in sentence.things:
                requests.append(text.strip())
        else:
            parts.task += text
            parts.woven += [text.strip()] if telling else []
        run = run + text.strip() if is_rule else ""
    parts.task = parts.task.strip()
    if parts.task and not _asks(parts.task, asked, language):
        parts.woven += requests  # As in "Write a 100-word poem. It should be about love."
    return parts


def _hints_at_rule(asked: PromptReading, sentence: Sentence, own_words: int, after_rule: bool) -> bool:
    """'Add a title.', 'Include a US phone number.', or 'Nothing may follow it.' after a rule."""
    named = sentence.things - _MERE_THINGS or asked.hints_at("date_format", sentence)
    if named and asked.hints_at("include", sentence):
        return own_words <= _LATER_OWN_WORDS
    return not own_words and bool(named or (after_rule and not _quotes(sentence)))


def _is_fragment(text: str, has_task: bool) -> bool:
    """No sentence. One that opens with a letter may still be the task, while there is none."""
    is_open = not is_ended(text) or text.rstrip().endswith(("...", "…"))
    return is_open and (has_task or not text.lstrip()[:1].isalpha())


def _asks(task: str, asked: PromptReading, language: str) -> bool:
    genres = task_words(language_or_generic(language)).asked.names_in(task) & ANY
    return bool(genres or "?" in task or asked.cues.hint["asking"].search(task.lower()))


def _has_listed_rule(asked: PromptReading, sentence: Sentence, is_aside: bool) -> bool:
    """One of the `rules` of cues.yaml. In a first sentence, pronouns or palindromes may be the subject."""
    said = (entry for entry in asked.cues.rules if Says(entry).is_said(asked, sentence))
    return any(is_aside or len(asked.cues.rules[one]) > 1 for one in said)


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


def _states_rule(
    asked: PromptReading, sentence: Sentence, telltales: dict[str, set[str]], is_aside: bool
) -> bool:
    """`is_aside` if it comes after the task or speaks of the answer, so that less gives a rule away."""
    things = {mark.name: mark for mark in sentence.marks if mark.kind == "thing"}
    counts = [one for one in asked.quantities_in(sentence) if not one.article]
    about_answer = "response" in things
    in_language = any(name.startswith("language") for name in things)
    return bool(
        things.keys() & telltales["named"]
        or asked.cues.giveaway.search(asked.text, sentence.start, sentence.end)
        or (about_answer and things.keys() & telltales["of_answer"])
        or (in_language and (about_answer or asked.hints_at("only", sentence)) and not _quotes(sentence))
        or any(asked.denied(things[name]) for name in things.keys() & telltales["forbidden"])
        or any(count.units & telltales["counted"] or count.subjects for count in counts)
        or ("repeat" in things and (about_answer or asked.hints_at("request", sentence)))
        or (things.keys() & {"word", "letter"} and any("times" in count.units for count in counts))
        or (
            "word" in things
            and (_forbids(asked, sentence) or (is_aside and asked.hints_at("include", sentence)))
        )
        or (is_aside and _is_about_form(asked, sentence, counts))
        or asked.text.find("***", sentence.start, sentence.end) >= 0
        or (_quotes(sentence) and _directs_quote(asked, sentence, things.keys()))
    )


def _is_about_form(asked: PromptReading, sentence: Sentence, counts: list[Quantity]) -> bool:
    """It bounds an amount of some known thing, or bans something from the answer."""
    kinds = {mark.kind for mark in sentence.marks}
    is_ban = "response" in sentence.things and kinds & {"negation", "ban"}
    if kinds & {"quote", "repetition"} and asked.hints_at("using", sentence):
        return len(asked.unread(sentence)) <= _OWN_WORDS  # 'Mention "spring".', "Name her only once."
    return bool(is_ban and asked.hints_at("include", sentence)) or (
        "relation" in kinds and any(count.units - {"year", "euro", "date"} for count in counts)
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
