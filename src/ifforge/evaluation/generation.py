"""Getting a model's answers to prompts and conversations."""

import asyncio
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from ifforge.errors import UserError
from ifforge.hashing import digest, seeded
from ifforge.llm.client import MANY_FAILURES, open_llm
from ifforge.llm.gathering import Unanswered, gather
from ifforge.llm.request import Message, Reply, Request
from ifforge.recipes.evaluation import Protocol
from ifforge.recipes.llm import Budget, LlmSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt

Progress = Callable[[str, int, int], None]

PROTOCOLS: dict[Protocol, tuple[Request, int]] = {
    "greedy": (Request(temperature=0.0), 1),
    "sampled": (Request(temperature=0.6, top_p=0.95, top_k=20), 3),
}
"""How to decode, and how many runs to make."""


@dataclass(frozen=True)
class Conditions:
    """The conditions that every model of one evaluation answers under."""

    home: Path
    run_id: str
    protocol: Protocol
    max_new_tokens: int
    seed: int = 0
    budget: Budget | None = None
    progress: Progress = lambda note, done, total: None
    work: Path | None = None
    """Holds the answers that must not be served again, until the evaluation has ended well."""
    afresh: bool = False
    """Ask even a local or pinned model again. An unpinned endpoint always is."""


def recipe_conditions(recipe: Recipe, home: Path, run_id: str) -> Conditions:
    cap = recipe.evaluate.token_cap(recipe.constraints.max_answer_words)
    return Conditions(home, run_id, recipe.evaluate.protocol, cap, recipe.seed, recipe.budget)


@contextmanager
def resumable(
    conditions: Conditions, model: LlmSettings, prompts: Sequence[EvalPrompt]
) -> Iterator[Conditions]:
    """Gives an evaluation outside any stage a work folder, which only its success removes."""
    if conditions.work:
        yield conditions
        return
    asked = [[turn.prompt for turn in prompt.turns] for prompt in prompts]
    work = conditions.home / "evaluating" / digest(model.base_url, model.model, asked)
    yield replace(conditions, work=work)
    shutil.rmtree(work, ignore_errors=True)


@dataclass
class Conversation:
    prompt: EvalPrompt
    run: int
    replies: list[Reply] = field(default_factory=list)

    def messages(self) -> list[Message]:
        """The history with the model's own answers, up to the next unanswered turn."""
        messages = []
        for turn, reply in zip(self.prompt.turns, self.replies, strict=False):
            messages += [
                {"role": "user", "content": turn.prompt},
                {"role": "assistant", "content": reply.text},
            ]
        return [*messages, {"role": "user", "content": self.prompt.turns[len(self.replies)].prompt}]


def answer(
    name: str, model: LlmSettings, prompts: Sequence[EvalPrompt], conditions: Conditions
) -> list[Conversation]:
    """A finished conversation for each prompt and run."""
    _, runs = PROTOCOLS[conditions.protocol]
    conversations = [Conversation(prompt, run) for prompt in prompts for run in range(1, runs + 1)]
    with resumable(conditions, model, prompts) as conditions:
        asyncio.run(_converse(name, model, conversations, conditions))
    replies = [reply for conversation in conversations for reply in conversation.replies]
    refusals = [reply.refusal for reply in replies if reply.refusal]
    if len(refusals) >= MANY_FAILURES and 2 * len(refusals) > len(replies):
        raise UserError(
            f"{name} refused {len(refusals)} of {len(replies)} requests. The first: {refusals[0]}"
        )
    return conversations


async def _converse(
    name: str, model: LlmSettings, conversations: list[Conversation], conditions: Conditions
) -> None:
    done, total = 0, sum(len(one.prompt.turns) for one in conversations)
    conditions.progress(f"{name} model answers", done, total)
    afresh_in = conditions.work if conditions.afresh or model.unpinned else None
    async with open_llm(model, conditions.home, conditions.budget, conditions.run_id, afresh_in) as llm:

        async def take_turn(conversation: Conversation) -> None:
            nonlocal done
            conversation.replies.append(await llm.complete(_request(conversation, conditions)))
            done += 1
            conditions.progress(f"{name} model answers", done, total)

        # Turn by turn, so that a local model always has a whole wave to sort into batches.
        failure = None
        for turn in range(max((len(one.prompt.turns) for one in conversations), default=0)):
            waiting = [one for one in conversations if len(one.replies) == turn < len(one.prompt.turns)]
            try:
                await gather(map(take_turn, waiting))
            except Unanswered as unanswered:
                failure = unanswered
        if failure:
            raise failure


def _request(conversation: Conversation, conditions: Conditions) -> Request:
    decoding, _ = PROTOCOLS[conditions.protocol]
    messages = conversation.messages()
    seed = None
    if decoding.temperature:
        seed = seeded(conditions.seed, conversation.run, messages[-1]).getrandbits(31)
    return replace(decoding, messages=messages, max_tokens=conditions.max_new_tokens, seed=seed)
