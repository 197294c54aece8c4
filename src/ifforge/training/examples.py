"""Answers to learn, as tokens with the weight of each in the loss."""

import re
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any, NamedTuple

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.rule import Rule
from ifforge.constraints.text import Answer
from ifforge.llm.local.templates import text_after_answer
from ifforge.rows import Row
from ifforge.training.job import PlainAnswer
from ifforge.training.transcript import Transcript

IGNORED = -100
EDIT_WEIGHT, REPEATED_EDIT_WEIGHT, EDIT_TOKENS = 8.0, 3.0, 2
"""A fitted answer may obey in a single token, such as the one after a dropped comma, so those weigh more.

The first of a kind weighs most: only the prompt tells of it, where later ones can be copied from it.
"""
FLOORED_END_WEIGHT = 0.15
"""Of the end of an answer that must have a least length. Nothing else tells it from one that needn't."""

Example = dict[str, list[Any]]
"""For each token its `input_ids`, `labels` and `weights`; and its `urges`."""


class Urge(NamedTuple):
    """A token that a rule wants (1) or forbids (-1), at so many of the first places of a turn's answer."""

    turn: int
    token: int
    places: int
    sign: int


def row_example(row: Row, tokenizer: Any, ends: list[int]) -> Example:
    """The turns that have an answer. Each answer is followed by its end token, which is learnt too."""
    end, weights, urges = _end_token(tokenizer, ends), list[float](), list[Urge]()
    transcript = Transcript(tokenizer, row.turns[0].request, row.turns[0].system)
    for number, turn in enumerate(takewhile(lambda turn: turn.response, row.turns)):
        if number:
            transcript.ask(turn.prompt)
        fitted, natural = (
            [*tokenizer.encode(text, add_special_tokens=False), end]
            for text in (turn.response, turn.unfitted or turn.response)
        )
        own = _weights(natural, fitted)
        rules = [one.rule for one in parse_constraints(turn.instruction_id_list, turn.kwargs)]
        obeying = _obeying_places(turn.response or "", rules, tokenizer)
        if turn.unfitted:
            _weigh_unedited_rules(own, obeying, rules)
        urges += [Urge(number, fitted[place], place + 1, 1) for place in obeying]
        urges += [Urge(number, token, len(fitted), -1) for token in _shunned(rules, tokenizer) - set(fitted)]
        weights += [0.0] * (len(transcript.tokens) - len(weights)) + own
        transcript.answer(fitted)
    return _example(transcript.tokens, weights, urges)


def plain_example(plain: PlainAnswer, tokenizer: Any, ends: list[int]) -> Example:
    """An answer that was cut off gets no end token, which would teach the model to stop there."""
    prompt = Transcript(tokenizer, plain.task, plain.system).prompt
    answer = tokenizer.encode(plain.answer, add_special_tokens=False)
    answer += [] if plain.truncated else [_end_token(tokenizer, ends)]
    return _example(prompt + answer, [0.0] * len(prompt) + [1.0] * len(answer), [])


def _example(tokens: list[int], weights: list[float], urges: list[Urge]) -> Example:
    labels = [token if weight else IGNORED for token, weight in zip(tokens, weights, strict=True)]
    return {"input_ids": tokens, "labels": labels, "weights": weights, "urges": sorted(map(list, urges))}


def _end_token(tokenizer: Any, ends: list[int]) -> int:
    closing = tokenizer.encode(text_after_answer(tokenizer), add_special_tokens=False)
    return next((token for token in closing if token in ends), tokenizer.eos_token_id)


def _weights(natural: list[int], fitted: list[int]) -> list[float]:
    weights, seen = [1.0] * len(fitted), set[tuple[int, ...]]()
    for change, first, last, start, end in SequenceMatcher(None, natural, fitted).get_opcodes():
        if change != "equal":
            kind = tuple(natural[first:last] or fitted[start:end])
            for position in range(start, min(max(end, start + 1), start + EDIT_TOKENS, len(fitted))):
                weights[position] = REPEATED_EDIT_WEIGHT if kind in seen else EDIT_WEIGHT
            seen.add(kind)
    return weights


def _obeying_places(response: str, rules: list[Rule], tokenizer: Any) -> set[int]:
    """Of the words that a rule was read off. They are no edit, but obey all the same."""
    answer, encoded = Answer(response), tokenizer(response, add_special_tokens=False)
    texts = (text for rule in rules if not rule.is_edit() for text in rule.evidence(answer))
    matches = (re.search(rf"(?i)(?<!\w){re.escape(text)}(?!\w)", response) for text in texts)
    return {encoded.char_to_token(match.start()) for match in matches if match} - {None}


def _weigh_unedited_rules(weights: list[float], obeying: set[int], rules: list[Rule]) -> None:
    for place in obeying:
        weights[place] = EDIT_WEIGHT
    if any(rule.sets_least_length for rule in rules):
        weights[-1] = FLOORED_END_WEIGHT


def _shunned(rules: list[Rule], tokenizer: Any) -> set[int]:
    """The first token of a longer word may begin others too, and so isn't."""
    texts = (form for rule in rules for text in rule.shunned for form in (text, text.capitalize()))
    encoded = (tokenizer.encode(gap + text, add_special_tokens=False) for text in texts for gap in ("", " "))
    return {tokens[0] for tokens in encoded if len(tokens) == 1}
