"""Response synthesis: several LLMs answer, and vote among the answers that meet every constraint."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import grade
from ifforge.hashing import seeded
from ifforge.llm.asking import CallLog, Rejected, ask
from ifforge.llm.judge import judge_one
from ifforge.llm.payloads import quoted, without_reasoning
from ifforge.llm.request import MODERATED, Message, Reply, Request, chat
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.panel import Clients, RowRefused, consult, log_of
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.voting.election import Election, elect

SOURCE = "source answer"
CRITERIA = "adherence to the request, accuracy and concision"
TOKENS_PER_WORD = 3


def vote_responses(rows: list[Row], run: StageRun) -> RowBatch:
    """The rows with an SFT target at every turn. The source answer competes wherever it holds."""
    return consult(rows, partial(_answer, run.recipe), run, "voting on answers")


async def _answer(recipe: Recipe, clients: Clients, row: Row) -> RowBatch:
    settings, batch, turns = recipe.responses, RowBatch(), list(row.turns)
    assert settings
    panel, history = await clients.panel(settings.llms), list[Message]()

    async def write(index: int, author: str, log: CallLog) -> str | None:
        room = TOKENS_PER_WORD * recipe.constraints.max_answer_words
        seed = seeded(recipe.seed, row.task.task_id, "response", author).getrandbits(31)
        request = Request(list(history), temperature=settings.temperature, max_tokens=room, seed=seed)
        read: Callable[[Reply], Awaitable[str]] = partial(_checked, recipe, clients, row, index, log)
        return (await ask(panel[author], request, read, log.about(purpose="response", model=author))).value

    for index, turn in enumerate(row.turns):
        history += chat(turn.prompt)
        log, texts = log_of(batch, row.task, turn=index + 1), dict[str, str | None]()
        if row.task.answer:
            with suppress(Rejected):
                texts[SOURCE] = await _checked(recipe, clients, row, index, log, Reply(row.task.answer))
        texts |= zip(panel, await log.each(partial(write, index), panel), strict=True)
        asked = quoted("\n\n".join(earlier.prompt for earlier in row.turns[: index + 1]))
        context = f"Each candidate answers this request: {asked}"
        election = Election(row.task, index + 1, "response", context, CRITERIA)
        if not (response := await elect(election, texts, panel, recipe.seed, batch)):
            return replace(batch, rows=[row]) if settings.keep_unanswered else _dropped(row, index + 1, batch)
        turns[index] = replace(turn, response=response)
        history.append({"role": "assistant", "content": response})
    return replace(batch, rows=[replace(row, turns=tuple(turns))])


def _dropped(row: Row, turn: int, batch: RowBatch) -> RowBatch:
    for call in batch.llm_calls:
        if call["turn"] == turn and MODERATED in (call["reason"] or ""):
            raise RowRefused(row.task, call["reason"].removeprefix("refused: "), batch)
    detail = f"no answer met every constraint of turn {turn}"
    return replace(batch, drops=[drop_record(row.task, "no_response", detail)])


async def _checked(recipe: Recipe, clients: Clients, row: Row, index: int, log: CallLog, reply: Reply) -> str:
    """The rules come first, since they cost nothing."""
    turn, task, language = row.turns[index], row.task.task, recipe.language
    constraints = parse_constraints(turn.instruction_id_list, turn.kwargs, language)
    graded = grade(
        turn.prompt, reply.text, constraints, task=task, language=language, truncated=reply.truncated
    )
    if graded.junk_reason:
        raise Rejected(f"junk: {graded.junk_reason}")
    if failed := [c.id for c, held in zip(constraints, graded.verdicts, strict=True) if held is False]:
        raise Rejected(f"fails_rule: {', '.join(failed)}")
    if graded.words > recipe.constraints.max_answer_words:
        raise Rejected(f"too_long: {graded.words} words")
    for constraint in constraints:
        if constraint.judged and recipe.judge:
            judge, item = (
                await clients.of(recipe.judge.llm),
                (task, constraint.kwargs["requirement"], reply.text),
            )
            verdict = await judge_one(judge, item, language, log.about(purpose="judge"))
            if not verdict.value:
                raise Rejected(
                    f"refused: {verdict.refusal}" if verdict.refusal else f"fails_judge: {constraint.id}"
                )
    return without_reasoning(reply.text)
