"""Ways to meet a rule that no reader would accept. Each is undone, and the rules are checked again."""

import html
import re
from collections import Counter
from collections.abc import Iterable

import regex

from ifforge.constraints.guards.answer_content import AnswerContent
from ifforge.constraints.reasoning import find_answer
from ifforge.constraints.rule import Counted, Rule
from ifforge.constraints.text import Answer
from ifforge.languages.words import bare_words, letter_words

_MOST_STRAY_CHARACTERS = 2
_LONGEST_COMPOUND = 4
_STEM = 4
_MOST_USES_OF_A_MARKER = 2

_BLANK_CHARACTER = r"[\p{Default_Ignorable_Code_Point}\u2800\x00-\x08\x0e-\x1f\x7f]"
_ANY_BLANK = re.compile(r"[^\t\n -~\xa0-\xac\xae-\u024f]")
"""Any character that may be one. It is found far sooner."""
# Emoji, and the scripts from Hebrew on, need joiners and marks of direction. Typesetters use soft hyphens.
_STRAY = regex.compile(
    rf"(?<![[\u0590-\U0001faff\u203c]--[\p{{P}}\p{{Z}}{_BLANK_CHARACTER}]]\ufe0f?)(?![\xad\ufe0f]){_BLANK_CHARACTER}",
    regex.V1,
)
_INVISIBLE = regex.compile(rf"{_STRAY.pattern}|\xad|(?<![\p{{Emoji}}])\ufe0f", regex.V1)
_ADDRESS_OR_CODE = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]*+`|(?<!\S)(?=\S*?(?:://|www\.|\w@\w))\S++", re.DOTALL
)
_JOINT = regex.compile(
    r"(?<=\p{L})(?:[[\p{P}\p{S}]--['\"()\[\]{}]]{1,3}+(?=\p{L})|(?<=\p{Ll})(?=\p{Lu}))", regex.V1
)
_MARKER = re.compile(
    r"""
    <<[^<>\n]++>> | \#\#[^#\n]++\#\#                  # a title
    | \[[^\[\]\n"]++\](?:\([^()\s]*+\))?              # a placeholder or a link
    | \*{1,2}[^*\s][^*\n]*+\*{1,2} | _(?<!\w_)[^_\n]++_\b   # emphasis
    | \#[^\W\d]\w*+                                   # a hashtag
    """,
    re.VERBOSE,
)
_MARKS = str.maketrans("", "", "<>#[]()*_")
_TACKED_ON = re.compile(r"(?:\A|(?<=[.!?]))(?:\s*+\[[^\[\]\n]++\][.,]?){1,50}+(?=[ \"]*+$)", re.MULTILINE)


def hides_text(content: AnswerContent) -> bool:
    """It meets a rule only with text that a page doesn't show, or by writing a character as its code."""
    return _undoes(html.unescape(content.shown), content.answer, content.asked.rules)


def has_invisible_characters(content: AnswerContent) -> bool:
    """Several of them, or one that splits a forbidden word, joins two words or passes for a word."""
    text = find_answer(content.answer.raw).text
    if not _ANY_BLANK.search(text) or not _INVISIBLE.search(text):
        return False
    return (
        len(_STRAY.findall(text)) > _MOST_STRAY_CHARACTERS
        or _undoes(_INVISIBLE.sub("", text), content.answer, content.asked.rules)
        or _undoes(_INVISIBLE.sub(" ", text), content.answer, _counting(content))
    )


def joins_words(content: AnswerContent) -> bool:
    """It keeps to a limit only by stringing words together, more than compounds do."""
    limits = [rule for rule in _counting(content) if isinstance(rule, Counted) or rule.word_limit]
    if not limits:
        return False
    text = content.answer.text
    if len(_JOINT.findall(" ".join(_odd_runs(text)))) < _LONGEST_COMPOUND:
        return False
    joints = [len(_JOINT.findall(run)) for run in _odd_runs(_ADDRESS_OR_CODE.sub(" ", text))]
    is_strung = max(joints, default=0) >= _LONGEST_COMPOUND or sum(joints) >= max(
        _LONGEST_COMPOUND, len(content.answer.words) / 3
    )
    if not is_strung:
        return False
    # Only spaces are added, so that the marks still count for the rules that ask for them.
    spaced = _JOINT.sub(lambda joint: f"{joint[0]} ", text)
    return _undoes(spaced, content.answer, limits)


def _odd_runs(text: str) -> list[str]:
    """What stands between spaces and is no plain word."""
    return [run for run in text.split() if not (run.rstrip(".").isalpha() and run[1:].islower())]


def copies_an_example(content: AnswerContent) -> bool:
    """It has its markers only by counting the instructions' own samples, or one marker over and over."""
    text = content.answer.text
    if not _MARKER.search(text) or not (counting := _counting(content)):
        return False
    samples = _samples(content)
    held = {_held(sample) for sample in samples if sample[-1] != "]"}
    placeholders = {_held(sample) for sample in samples if sample[-1] == "]"}
    title_words = {word for sample in samples if sample.startswith(("<<", "##")) for word in _held(sample)}
    known, uses = content.vocabulary, Counter[tuple[str, ...]]()

    def unmarked_if_copied(marker: re.Match[str]) -> str:
        words = _held(marker[0])
        uses[words] += 1
        if marker[0][-1] == "]":  # "Dear [name]" is what a placeholder is for.
            is_copy = words in placeholders and uses[words] > 1
        else:
            weighty = set(words) - known.grammar
            is_untitled = (
                marker[0].startswith(("<<", "##")) and weighty <= known.hollow and weighty & title_words
            )
            is_copy = words in held or bool(is_untitled)
        is_spent = uses[words] > _MOST_USES_OF_A_MARKER and not content.asked.keywords.issuperset(words)
        return marker[0].translate(_MARKS) if words and (is_copy or is_spent) else marker[0]

    def unmarked_if_samples(run: re.Match[str]) -> str:
        are_samples = placeholders.issuperset(map(_held, _MARKER.findall(run[0])))
        return run[0].translate(_MARKS) if are_samples else run[0]

    own = _MARKER.sub(unmarked_if_copied, _TACKED_ON.sub(unmarked_if_samples, text) if "[" in text else text)
    return _undoes(own, content.answer, counting)


def _samples(content: AnswerContent) -> set[str]:
    """The catalog's sample markers, and the prompt's, but for those that its author made for this task."""
    known = content.vocabulary

    def stems(text: str) -> set[str]:
        return {word[:_STEM] for word in set(letter_words(text)) - known.grammar - known.hollow}

    shown = _MARKER.findall(content.prompt.outside_task)
    topic = stems(_MARKER.sub(" ", content.prompt.text)) if shown else set()
    own = [one for one in shown if one[-1] == "]" or not stems(one) & topic]
    return {*own, *_MARKER.findall(content.asked.wording)}


def _held(marker: str) -> tuple[str, ...]:
    return tuple(bare_words(marker))


def _counting(content: AnswerContent) -> list[Rule]:
    """The rules that dictate no text, which undoing a trick could damage."""
    return [rule for rule in content.asked.rules if not rule.dictated]


def _undoes(text: str, answer: Answer, rules: Iterable[Rule]) -> bool:
    """Whether this text breaks a rule that the answer meets."""
    if text == answer.text:
        return False
    undone = Answer(text)
    return any(rule.check(answer) and not (undone.text and rule.check(undone)) for rule in rules)
