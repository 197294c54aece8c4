"""Response synthesis: several LLMs answer, and vote among the answers that meet every constraint."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import grade
from ifforge.hashing import seeded
from ifforge.llm.asking import Asker, Call, Rejected
from ifforge.llm.judge import judge_one
from ifforge.llm.payloads import without_reasoning
from ifforge.llm.request import MODERATED, Message, Reply, Request, chat
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS, Row, Turn
from ifforge.synthesis.consulting import Dropped
from ifforge.synthesis.voting.election import elect, panel_of

SOURCE = "source answer"
TOKENS_PER_WORD = 3


async def vote_on_answers(recipe: Recipe, row: Row, asker: Asker) -> Row:
    """With an SFT target at every turn of a training row. The source answer competes wherever it holds."""
    settings, turns, history = recipe.responses, list(row.turns), list[Message]()
    assert settings
    if row.split not in TRAINING_SPLITS:
        return row
    panel = panel_of(settings.llms)

    async def write(turn: Turn, author: str, asker: Asker) -> str | None:
        room = TOKENS_PER_WORD * recipe.constraints.max_answer_words
        seed = seeded(recipe.seed, row.task.task_id, "response", author).getrandbits(31)
        request = Request(list(history), temperature=settings.temperature, max_tokens=room, seed=seed)
        read = partial(_checked, recipe, row.task.task, turn, asker)
        writer = asker.about(purpose="response", model=author)
        attempt: Call[str] = await writer.ask(panel[author], request, read)
        return attempt.value

    for number, turn in enumerate(row.turns, start=1):
        history += chat(turn.request, turn.system)
        asker, texts = asker.about(turn=number), dict[str, str | None]()
        if row.task.answer:
            with suppress(Rejected):
                texts[SOURCE] = await _checked(recipe, row.task.task, turn, asker, Reply(row.task.answer))
        texts |= zip(panel, await asker.each(partial(write, turn), panel), strict=True)
        asked = "\n\n".join(earlier.prompt for earlier in row.turns[:number])
        if not (response := await elect("response", asked, texts, panel, recipe, asker)):
            if settings.keep_unanswered:
                return row
            for call in asker.calls:
                if call["turn"] == number and MODERATED in (call["reason"] or ""):
                    raise Dropped("refused", call["reason"].removeprefix("refused: "))
            raise Dropped("no_response", f"no answer met every constraint of turn {number}")
        turns[number - 1] = replace(turn, response=response)
        history.append({"role": "assistant", "content": response})
    return replace(row, turns=tuple(turns))


async def _checked(recipe: Recipe, task: str, turn: Turn, asker: Asker, reply: Reply) -> str:
    """The rules come first, since they cost nothing."""
    language = recipe.language
    constraints = parse_constraints(turn.instruction_id_list, turn.kwargs, language)
    graded = grade(
        turn.prompt, reply.text, constraints, task=task, language=language, truncated=reply.truncated
    )
    if graded.zero_reason:
        raise Rejected(f"junk: {graded.zero_reason}")
    if failed := [c.id for c, held in zip(constraints, graded.verdicts, strict=True) if held is False]:
        raise Rejected(f"fails_rule: {', '.join(failed)}")
    if graded.words > recipe.constraints.max_answer_words:
        raise Rejected(f"too_long: {graded.words} words")
    for constraint in constraints:
        if constraint.judged and recipe.judge:
            item = (task, constraint.kwargs["requirement"], reply.text)
            verdict = await judge_one(recipe.judge.llm, item, language, asker.about(purpose="judge"))
            if verdict.refusal:
                raise Rejected(f"refused: {verdict.refusal}")
            if not verdict.value:
                raise Rejected(f"fails_judge: {constraint.id}")
    return without_reasoning(reply.text)
