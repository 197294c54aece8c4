"""The reward: the share of its constraints that an answer satisfies, and nothing for junk."""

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


@dataclass(frozen=True)
class Grade:
    verdicts: list[bool | None]
    """None for a judged constraint."""
    junk_reason: str | None
    reward: float
    words: int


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
    reason = junk_reason(prompt, answer, constraints, task=task, language=language, truncated=truncated)
    checked = [verdict for verdict in verdicts if verdict is not None]
    share = sum(checked) / len(checked) if checked else 1.0
    return Grade(verdicts, reason, 0.0 if reason else share, len(answer.words))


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
    """The share of the constraints that the response satisfies, or 0 if it is junk.

    `task` is the prompt without its constraints, and `truncated` says that generation hit its token cap.
    Judged constraints need an LLM, so they are left out of the share.

    >>> reward("Describe rain. No commas.", "It drums on the roof all night.", ["punctuation:no_comma"], [{}])
    1.0
    >>> reward("Describe rain. No commas.", "ok", ["punctuation:no_comma"], [{}])
    0.0
    """
    constraints = parse_constraints(instruction_id_list, kwargs, language)
    return grade(prompt, response, constraints, task=task, language=language, truncated=truncated).reward


def trl_reward(
    prompts: Sequence[Text],
    completions: Sequence[Text],
    instruction_id_list: Sequence[Sequence[str] | str],
    kwargs: Sequence[Sequence[Mapping[str, Any]] | str],
    *,
    task: Sequence[str | None] | None = None,
    language: Sequence[str | None] | str | None = None,
    truncated: Sequence[bool] | None = None,
    completion_ids: Sequence[Sequence[int]] | None = None,
    end_tokens: Collection[int] | None = None,
    **_: object,
) -> list[float]:
    """`reward` for TRL's `GRPOTrainer(reward_funcs=trl_reward)`, which passes the dataset's columns by name.

    TRL doesn't say which completions hit the token cap, so they are inferred from the batch.
    `functools.partial(trl_reward, end_tokens=[tokenizer.eos_token_id])` makes that exact.
    """
    absent = [None] * len(completions)
    languages = [language] * len(completions) if isinstance(language, str) else language or absent
    answers = [_text_of(completion, "assistant")[-1] for completion in completions]
    if truncated is None:
        truncated = (
            _cut_off(completion_ids, answers, end_tokens) if completion_ids else [False] * len(answers)
        )
    rows = zip(
        prompts,
        answers,
        instruction_id_list,
        kwargs,
        task or absent,
        languages,
        truncated,
        strict=True,
    )
    return [
        reward(
            "\n".join(_text_of(prompt, "user")), answer, ids, given, task=bare, language=code, truncated=cut
        )
        for prompt, answer, ids, given, bare, code, cut in rows
    ]


def _text_of(text: Text, role: str) -> list[str]:
    """What each message in this role says; never an empty list."""
    if isinstance(text, str):
        return [text]
    contents = [message.get("content") or "" for message in text if message.get("role", role) == role]
    return [
        content if isinstance(content, str) else "".join(part.get("text") or "" for part in content)
        for content in contents or [""]
    ]


def _cut_off(
    completions: Sequence[Sequence[int]], answers: list[str], end_tokens: Collection[int] | None
) -> list[bool]:
    if end_tokens is not None:
        return [len(tokens) > 0 and tokens[-1] not in end_tokens for tokens in completions]
    # Only the longest can have hit the cap, so the shorter ones show which tokens end an answer.
    cap = max(map(len, completions))
    ends = {tokens[-1] for tokens in completions if 0 < len(tokens) < cap}
    all_end_alike = len({tokens[-1] for tokens in completions if len(tokens)}) == 1
    if cap < _SHORTEST_TOKEN_CAP or all_end_alike:
        return [False] * len(completions)
    return [
        len(tokens) == cap and tokens[-1] not in ends and not answer.rstrip().endswith((".", "!", "?"))
        for tokens, answer in zip(completions, answers, strict=True)
    ]
