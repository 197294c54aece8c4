"""Whether a rewrite asks for exactly what its template did: the same task and rules, and nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.marked_text import PLAIN_THINGS, Sentence
from ifforge.constraints.wording.marks import Mark, fold_prompt
from ifforge.constraints.wording.omissions import allowed_things, omissions, quoted_values, read_phrasing
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.quantities import Quantity, in_words
from ifforge.languages import get_language
from ifforge.languages.identification import plausibly_in
from ifforge.languages.words import stem
from ifforge.synthesis.rewriting.task_check import task_losses

# These set no rule unless they are counted: "answer this question", "here is a list of rules".
_HARMLESS_THINGS = PLAIN_THINGS | {"question", "list", "number", "punctuation", "row"}
_LENGTH_UNITS = frozenset({"word", "sentence", "character", "paragraph"})
_DESCRIBING_UNITS = frozenset({"asterisk", "blank_line", "angle_brackets", "quotation", "underscore"})
_LABEL = re.compile(r"^[*# ]*((?:original|reworded|rewritten)(?: \w+)?)\**:", re.MULTILINE)
_NEW_WORDS = 2
"""Allowed in any sentence. One more comes with each rule that it states, and some with a reason."""
_REASON_WORDS = 5


@dataclass(frozen=True)
class RewriteFault:
    kind: str
    detail: str
    wording: str | None = None
    """A lost rule, as a template words it."""

    def __str__(self) -> str:
        return f"{self.kind}: {' '.join(self.detail.split())}"


def rewrite_faults(
    candidate: str, task: str | None, constraints: Sequence[Constraint], language: str
) -> list[RewriteFault]:
    """Empty if it may replace its template. A later turn has no task, and only its new constraints."""
    if not candidate.strip():
        return [RewriteFault("empty", "the reply holds no text")]
    rewrite = Rewrite(candidate, task, constraints, language)
    if len(candidate) > 2 * rewrite.template_length + 300:
        return [RewriteFault("extra_text", "it is far longer than the task and rules")]
    faults = rewrite.rule_faults()
    faults += [
        RewriteFault("lost_task", loss) for loss in task_losses(candidate, task, rewrite.asked, rewrite.task)
    ]
    faults += [RewriteFault("extra_text", extra) for extra in rewrite.extra_text()][:1]
    # A task may quote another language at length, and then can't be held against its rewrite.
    if not _reads_as(candidate, language) and (task is None or _reads_as(task, language)):
        faults.append(RewriteFault("wrong_language", f"it isn't in the language {language}"))
    return faults


def _reads_as(text: str, language: str) -> bool:
    return plausibly_in(" ".join(text.split()), language)


@cache
def _template_frames(language: str, later_turn: bool) -> PromptReading:
    """What the templates themselves say around their rules."""
    frames = get_language(language).wording["follow_ups" if later_turn else "lead_ins"]
    return PromptReading(" ".join(frames), (), cues_for(language))


class Rewrite:
    """A candidate beside everything that it may draw on: the task, and each phrasing of its rules."""

    def __init__(self, text: str, task: str | None, constraints: Sequence[Constraint], language: str) -> None:
        self._text, self._constraints, self._cues = text, constraints, cues_for(language)
        self._frames = _template_frames(language, later_turn=task is None)
        self._values = tuple(value for constraint in constraints for value in quoted_values(constraint))
        phrasings = [constraint.phrasings() for constraint in constraints]
        self.template_length = len(task or "") + sum(max(map(len, each)) for each in phrasings)
        self.task = PromptReading(task or "", self._values, self._cues)
        self._phrasings = [
            read_phrasing(phrasing, constraint)
            for constraint, each in zip(constraints, phrasings, strict=True)
            for phrasing in each
        ]
        self._rule_things = {name for constraint in constraints for name in allowed_things(constraint)}
        self._rule_things.update(*(phrasing.things for phrasing in self._phrasings))

    @cached_property
    def asked(self) -> PromptReading:
        return PromptReading(self._text, self._values, self._cues)

    def rule_faults(self) -> list[RewriteFault]:
        lost = [
            RewriteFault("lost_rule", f"{one.constraint.id}: {one.detail}", one.constraint.phrasings()[0])
            for one in omissions(self._text, self._constraints, self.asked)
        ]
        # "Repeat the above" would leave it open whether the rules belong to what must be repeated.
        quoted = {mark.name for mark in self.asked.marks if mark.kind == "quote"}
        lost += [
            RewriteFault("lost_rule", f"{one.id}: the request to repeat isn't quoted", one.phrasings()[0])
            for one in self._constraints
            if one.rule.task_copy and fold_prompt(one.params[one.rule.task_copy]) not in quoted
        ]
        added = dict.fromkeys(self._additions())
        return lost + [RewriteFault("added_rule", f"it brings in {addition}") for addition in added]

    def _additions(self) -> Iterator[str]:
        sources = [self.task, *self._phrasings]
        known = self._rule_things | self.task.things | self._frames.things | _HARMLESS_THINGS
        for mark in self.asked.marks:
            new_thing = mark.kind == "thing" and mark.name not in known
            if new_thing or (mark.kind == "quote" and not self._is_given(mark.name)):
                yield self.asked.text[mark.start : mark.end]
        given = [quantity for source in sources for quantity in source.quantities]
        for quantity in self.asked.quantities:
            counts = quantity.units and not quantity.article and not quantity.units & _DESCRIBING_UNITS
            if counts and not _among(quantity, given):
                yield f"{in_words(quantity.bounds)} ({', '.join(sorted(quantity.units))})"

    def _is_given(self, quote: str) -> bool:
        """A value, in the task, or as whole words in a phrasing."""
        if quote in map(fold_prompt, self._values) or quote in self.task.text:
            return True
        whole = re.compile(rf"(?<![\w<#*]){re.escape(quote.rstrip('.,') or quote)}(?![\w>#*])")
        return any(whole.search(phrasing.text) for phrasing in self._phrasings)

    def extra_text(self) -> Iterator[str]:
        for hint, meaning in (("answering", "speaks as the assistant"), ("cancel", "sets rules aside")):
            cue = self._cues.hint[hint]
            given = {found[0] for one in (self.task, *self._phrasings) for found in cue.finditer(one.text)}
            for found in cue.finditer(self.asked.unquoted):
                if found[0] not in given:
                    yield f"it {meaning} ({found[0]})"
        for label in _LABEL.findall(self.asked.text):
            if label not in self.task.text:
                yield f'it has the label "{label}"'
        task_stems = self.task.all_stems
        rule_stems = set[str]().union(*(phrasing.all_stems for phrasing in self._phrasings))
        known, unsaid = task_stems | rule_stems | self._frames.all_stems, set(task_stems)
        for sentence in self.asked.sentences:
            text = self.asked.text[sentence.start : sentence.end].strip()
            stems = self.asked.stems(text)
            new = [word for word in self.asked.unread(sentence) if stem(word) not in known]
            room = self._room(sentence, stems & unsaid, stems & rule_stems)
            if text not in self.task.text and (len(new) > room or self._is_bare_answer(text)):
                yield f'"{text[:80]}" is neither the task nor a rule'
            unsaid -= stems

    def _is_bare_answer(self, sentence: str) -> bool:
        """A heading or title that obeys a rule, a lone "no", or a number that isn't numbering the rules."""
        word = sentence.rstrip(".! ")
        heading = re.fullmatch(r"\W*(\w+) \d+\W*", word)
        if (heading and heading[1] in map(fold_prompt, self._values)) or re.fullmatch(
            r"(<<|##).*(>>|##)", word
        ):
            return True
        if word.isdecimal():
            return len(word) > 2 or int(word) > len(self._constraints)
        return bool(re.fullmatch(self._cues.negations, word))

    def _room(self, sentence: Sentence, task_stems: set[str], rule_stems: set[str]) -> int:
        """How many words of its own a sentence may have."""
        rule_marks = sum(map(self._states_rule, sentence.marks))
        if task_stems or rule_marks or len(rule_stems) > 1:
            reason = _REASON_WORDS if rule_marks and self.asked.hints_at("reason", sentence) else 0
            return _NEW_WORDS + min(rule_marks, len(self._constraints)) + reason
        follows_up = not self.task.text and self.asked.hints_at("again", sentence)
        return _NEW_WORDS + 1 if follows_up or self.asked.hints_at("frame", sentence) else 0

    def _states_rule(self, mark: Mark) -> bool:
        if mark.kind == "quote":
            return any(mark.name in phrasing.text for phrasing in self._phrasings)
        return mark.kind == "thing" and mark.name != "response" and mark.name in self._rule_things


def _among(quantity: Quantity, given: list[Quantity]) -> bool:
    return any(
        quantity.bounds == other.bounds
        and (quantity.units & other.units or not quantity.units <= _LENGTH_UNITS)
        for other in given
    )
