"""Getting a model's answers to prompts and conversations."""

import asyncio
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count, starmap
from pathlib import Path

from ifforge.errors import UserError
from ifforge.evaluation.scoring.grading import Sample
from ifforge.hashing import digest, seeded
from ifforge.llm.client import MANY_FAILURES, open_llm
from ifforge.llm.gathering import Unanswered, gather
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.evaluation import AbilityTask, EvaluateSettings, Protocol
from ifforge.recipes.llm import Budget, LlmSettings
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt
from ifforge.store.stage_run import Progress, silent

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
    progress: Progress = silent
    work: Path | None = None
    """Holds the answers that must not be served again, until the evaluation has ended well."""
    afresh: bool = False
    """Ask even a local or pinned model again. An unpinned endpoint always is."""
    quality: QualitySettings | None = None
    quality_prompts: int = EvaluateSettings().quality_prompts
    ability: Sequence[AbilityTask] = ()


def recipe_conditions(recipe: Recipe, home: Path, run_id: str) -> Conditions:
    settings = recipe.evaluate
    return Conditions(
        home,
        run_id,
        settings.protocol,
        settings.token_cap(recipe.constraints.max_answer_words),
        recipe.seed,
        recipe.budget,
        quality=recipe.quality_settings,
        quality_prompts=settings.quality_prompts,
        ability=settings.ability,
    )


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


def answer(
    name: str, model: LlmSettings, prompts: Sequence[EvalPrompt], conditions: Conditions
) -> list[Sample]:
    """A reply for each prompt, run and turn."""
    with resumable(conditions, model, prompts) as conditions:
        samples = asyncio.run(_converse(name, model, prompts, conditions))
    refusals = [one.reply.refusal for one in samples if one.reply.refusal]
    if len(refusals) >= MANY_FAILURES and 2 * len(refusals) > len(samples):
        raise UserError(
            f"{name} refused {len(refusals)} of {len(samples)} requests. The first: {refusals[0]}"
        )
    return samples


async def _converse(
    name: str, model: LlmSettings, prompts: Sequence[EvalPrompt], conditions: Conditions
) -> list[Sample]:
    _, runs = PROTOCOLS[conditions.protocol]
    talks: list[tuple[EvalPrompt, int, list[Reply]]] = [
        (prompt, run, []) for prompt in prompts for run in range(1, runs + 1)
    ]
    done, total = count(1), runs * sum(len(prompt.turns) for prompt in prompts)
    conditions.progress(f"{name} model answers", 0, total)
    afresh_in = conditions.work if conditions.afresh or model.unpinned else None
    async with open_llm(model, conditions.home, conditions.budget, conditions.run_id, afresh_in) as llm:

        async def take_turn(prompt: EvalPrompt, run: int, replies: list[Reply]) -> None:
            replies.append(await llm.complete(_request(prompt, run, replies, conditions)))
            conditions.progress(f"{name} model answers", next(done), total)

        # Turn by turn, so that a local model always has a whole wave to sort into batches.
        failure = None
        for turn in range(max((len(prompt.turns) for prompt in prompts), default=0)):
            waiting = ((one, run, said) for one, run, said in talks if len(said) == turn < len(one.turns))
            try:
                await gather(starmap(take_turn, waiting))
            except Unanswered as unanswered:
                failure = unanswered
        if failure:
            raise failure
    return [Sample(one, reply, turn, run) for one, run, said in talks for turn, reply in enumerate(said, 1)]


def _request(prompt: EvalPrompt, run: int, replies: list[Reply], conditions: Conditions) -> Request:
    """For the next unanswered turn, with the model's own answers as its history."""
    messages = chat(prompt.turns[0].request, prompt.turns[0].system)
    for reply, turn in zip(replies, prompt.turns[1:], strict=False):
        messages += [{"role": "assistant", "content": reply.text}, {"role": "user", "content": turn.prompt}]
    decoding, _ = PROTOCOLS[conditions.protocol]
    seed = seeded(conditions.seed, run, messages[-1]).getrandbits(31) if decoding.temperature else None
    return replace(decoding, messages=messages, max_tokens=conditions.max_new_tokens, seed=seed)
