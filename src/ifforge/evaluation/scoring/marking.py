"""Turning a model's conversations into records of the `answers` and `verdicts` tables."""

import json
from collections.abc import Iterator, Sequence

from ifforge.constraints.catalog import Constraint, parse_constraints
from ifforge.constraints.text import Answer
from ifforge.evaluation.generation import Conditions, Conversation
from ifforge.evaluation.names import CORRECTED, PUBLISHED, is_public
from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.scoring.verdicts import Scored, score_answer
from ifforge.hashing import digest
from ifforge.llm.judge import judge_answers
from ifforge.llm.request import Reply
from ifforge.recipes.recast import JudgeSettings
from ifforge.rows import Turn
from ifforge.store.records import Record


def mark(
    model: str, conversations: Sequence[Conversation], judge: JudgeSettings | None, conditions: Conditions
) -> Results:
    """Judged constraints get a verdict only when there is a judge; without one it stays null."""
    results = Results([], [])
    for conversation in conversations:
        turns = zip(conversation.prompt.turns, conversation.replies, strict=True)
        for number, (turn, reply) in enumerate(turns, start=1):
            results.extend(_mark_turn(model, conversation, number, turn, reply))
    if judge:
        prompts = (conversation.prompt for conversation in conversations)
        tasks = {(one.benchmark, one.key): one.task or one.turns[0].prompt for one in prompts}
        _judge(results, tasks, judge, conditions)
    return results


def _mark_turn(model: str, conversation: Conversation, number: int, turn: Turn, reply: Reply) -> Results:
    prompt = conversation.prompt
    scored = score_answer(
        turn.prompt,
        reply.text,
        turn.instruction_id_list,
        turn.kwargs,
        prompt.language,
        published=is_public(prompt.benchmark),
        task=prompt.task or (prompt.turns[0].prompt if number > 1 else None),
        truncated=reply.truncated,
    )
    place = {
        "model": model,
        "benchmark": prompt.benchmark,
        "row_id": prompt.key,
        "run": conversation.run,
        "turn": number,
    }
    place["answer_id"] = digest(place, turn.prompt, reply.text)
    constraints = parse_constraints(turn.instruction_id_list, turn.kwargs, prompt.language)
    answer = place | {
        "prompt": turn.prompt,
        "answer": reply.text,
        "reward": scored.grade.reward if any(not one.judged for one in constraints) else None,
        "junk_reason": scored.grade.junk_reason,
        "words": scored.grade.words,
        "truncated": reply.truncated,
    }
    return Results(
        [answer], [place | verdict for verdict in _verdicts(constraints, Answer(reply.text), scored)]
    )


def _verdicts(constraints: list[Constraint], answer: Answer, scored: Scored) -> Iterator[Record]:
    for position, constraint in enumerate(constraints):
        about = {
            "position": position + 1,
            "instruction_id": constraint.id,
            "rule": constraint.rule.name,
            "kwargs": json.dumps(constraint.kwargs, ensure_ascii=False),
            "judged": constraint.judged,
        }
        if constraint.judged:
            unjudged = {"strict": None, "loose": None, "expected": constraint.kwargs["requirement"]}
            yield about | {"rules": CORRECTED} | unjudged
            continue
        expected, found = constraint.explain(answer)
        # The explanation counts as the corrected rules do, so it would misdescribe a published verdict.
        for rules, verdicts, explanation in (
            (CORRECTED, scored.corrected, {"expected": expected, "found": found}),
            (PUBLISHED, scored.published, {}),
        ):
            if verdicts is not None:
                held = {"strict": verdicts.strict[position], "loose": verdicts.loose[position]}
                yield about | {"rules": rules} | held | explanation


def _judge(
    results: Results, tasks: dict[tuple[str, str], str], judge: JudgeSettings, conditions: Conditions
) -> None:
    answers = {answer["answer_id"]: answer["answer"] for answer in results.answers}
    pending = [verdict for verdict in results.verdicts if verdict["judged"]]
    if not pending:
        return
    conditions.progress("judging", 0, len(pending))
    items = [
        (tasks[one["benchmark"], one["row_id"]], one["expected"], answers[one["answer_id"]])
        for one in pending
    ]
    verdicts = judge_answers(judge, conditions.home, conditions.budget, conditions.run_id, items)
    for record, held in zip(pending, verdicts, strict=True):
        record.update(strict=held, loose=held, found=f"the judge says {'yes' if held else 'no'}")
