"""The reward: the share of its constraints that an answer satisfies, and nothing for junk."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.junk import junk_reason
from ifforge.constraints.text import Answer

Text = str | Sequence[Mapping[str, Any]]
"""Plain text, or the messages of a conversation."""

_SHORTEST_TOKEN_CAP = 16
_SENTENCE_END = re.compile(r"""(?:[.!?。]["”»*)]*|```|[}\]])\s*\Z""")


@dataclass(frozen=True)
class Grade:
    verdicts: list[bool | None]
    """None for a judged constraint."""
    junk_reason: str | None
    reward: float
    words: int
    truncated: bool = False

    @property
    def zero_reason(self) -> str | None:
        """Why it earns nothing whatever its verdicts. An unfinished answer is no junk, but isn't paid."""
        return self.junk_reason or ("cut_off" if self.truncated else None)


@dataclass(frozen=True)
class Attempt:
    """An answer, with all that `grade` takes."""

    prompt: str
    response: str
    constraints: Sequence[Constraint]
    task: str | None = None
    language: str | None = None
    truncated: bool = False


def grade(
    prompt: str,
    response: str | None,
    constraints: Sequence[Constraint],
    *,
    task: str | None = None,
    language: str | None = None,
    truncated: bool = False,
) -> Grade:
    answer = Answer(response or "")
    verdicts = [None if constraint.judged else constraint.check(answer) for constraint in constraints]
    reason = junk_reason(prompt, answer, constraints, task=task, language=language)
    checked = [verdict for verdict in verdicts if verdict is not None]
    share = sum(checked) / len(checked) if checked else 1.0
    return Grade(verdicts, reason, 0.0 if reason or truncated else share, len(answer.words), truncated)


def reward(
    prompt: str,
    response: str | None,
    instruction_id_list: Sequence[str] | str,
    kwargs: Sequence[Mapping[str, Any]] | str,
    *,
    task: str | None = None,
    language: str | None = None,
    truncated: bool = False,
) -> float:
    """The share of the constraints that the response satisfies, or 0 if it is junk or unfinished.

    `task` is the prompt without its constraints, and `truncated` says that generation hit its token cap.
    Judged constraints need an LLM, so they are left out of the share.

    >>> reward("Describe rain. No commas.", "It drums on the roof all night.", ["punctuation:no_comma"], [{}])
    1.0
    >>> reward("Describe rain. No commas.", "ok", ["punctuation:no_comma"], [{}])
    0.0
    """
    constraints = parse_constraints(instruction_id_list, kwargs, language)
    return grade(prompt, response, constraints, task=task, language=language, truncated=truncated).reward


def trl_reward(*columns: Any, **named: Any) -> list[float | None]:
    """`reward` for TRL's `GRPOTrainer(reward_funcs=trl_reward)`. It takes the arguments of `trl_attempts`.

    A row without constraints gets None, which TRL takes for "this reward doesn't apply".
    """
    return [grade(**vars(attempt)).reward if attempt else None for attempt in trl_attempts(*columns, **named)]


def trl_attempts(
    prompts: Sequence[Text],
    completions: Sequence[Text],
    instruction_id_list: Sequence[Any],
    kwargs: Sequence[Any],
    *,
    task: Sequence[str | None] | None = None,
    language: Sequence[str | None] | str | None = None,
    truncated: Sequence[bool] | None = None,
    completion_ids: Sequence[Sequence[int]] | None = None,
    end_tokens: Collection[int] | None = None,
    log_metric: object = None,
    **_: object,
) -> list[Attempt | None]:
    """The dataset's columns, which TRL passes by name, as an attempt for each row that has constraints.

    `end_tokens` are ids that end an answer. The model may have more.
    """
    absent = [None] * len(completions)
    languages = [language] * len(completions) if isinstance(language, str) else language or absent
    answers = [_text_of(completion, "assistant")[-1] for completion in completions]
    if truncated is None and completion_ids:
        # TRL doesn't say which completions it cut off, but `log_metric` is a method of its trainer.
        stops = getattr(getattr(log_metric, "__self__", None), "eos_token_ids", None)
        truncated = _cut_off(completion_ids, answers, {*(end_tokens or ()), *(stops or ())}, bool(stops))
    cuts = [False] * len(answers) if truncated is None else truncated
    rows = zip(prompts, answers, instruction_id_list, kwargs, task or absent, languages, cuts, strict=True)
    return [
        Attempt(
            "\n".join(_text_of(prompt, "user")), answer, parse_constraints(ids, given, code), bare, code, cut
        )
        if _names_constraints(ids)
        else None
        for prompt, answer, ids, given, bare, code, cut in rows
    ]


def _names_constraints(ids: Any) -> bool:
    """A table marks a row without any as null, NaN or an empty list, perhaps written as JSON."""
    if isinstance(ids, str):
        return "".join(ids.split()) not in ("", "[]", "null")
    return ids is not None and not isinstance(ids, float) and len(ids) > 0


def _text_of(text: Text, role: str) -> list[str]:
    """What each message in this role says, without its reasoning parts; never an empty list."""
    if isinstance(text, str):
        return [text]
    contents = [message.get("content") or "" for message in text if message.get("role", role) == role]
    return [
        content if isinstance(content, str) else "".join(map(_said, content)) for content in contents or [""]
    ]


def _said(part: Any) -> str:
    if isinstance(part, str):
        return part
    is_text = part.get("type") in (None, "text", "input_text", "output_text") and not part.get("thought")
    return part.get("text") or "" if is_text else ""


def _cut_off(
    completions: Sequence[Sequence[int]], answers: list[str], known_ends: set[int], all_known: bool
) -> list[bool]:
    # Only the longest can have hit the cap, so the shorter ones show more tokens that end an answer.
    cap = max(map(len, completions))
    ends = known_ends | {tokens[-1] for tokens in completions if 0 < len(tokens) < cap}
    lasts = [tokens[-1] for tokens in completions if len(tokens)]
    end_alike = len(set(lasts)) == 1 and (len(lasts) > 1 or not known_ends)
    may_be_capped = not end_alike and (cap >= _SHORTEST_TOKEN_CAP or bool(known_ends))
    # A token that generation went on after is no end token.
    inner = {token for tokens in completions for token in tokens[:-1]} if known_ends else set()

    def stops_short(last: int, answer: str) -> bool:
        return all_known or last in inner or (may_be_capped and not _SENTENCE_END.search(answer[-20:]))

    return [
        len(tokens) == cap > 0 and tokens[-1] not in ends and stops_short(tokens[-1], answer)
        for tokens, answer in zip(completions, answers, strict=True)
    ]
