"""From a model's replies to records of the `answers` and `verdicts` tables. Every score starts here."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ifforge.constraints.catalog import Constraint, parse_constraints
from ifforge.constraints.reasoning import FoundAnswer, find_answer
from ifforge.constraints.reward import grade
from ifforge.constraints.text import Answer
from ifforge.data.benchmarks.prompts import constraints_of
from ifforge.evaluation.names import CORRECTED, PUBLISHED, is_public
from ifforge.evaluation.scoring.published import has_published_checker, published_check
from ifforge.evaluation.scoring.results import Results
from ifforge.hashing import digest
from ifforge.llm.request import Reply
from ifforge.rows import EvalPrompt
from ifforge.store.records import Record


class Sample(NamedTuple):
    """One reply to one turn of a prompt."""

    prompt: EvalPrompt
    reply: Reply
    turn: int = 1
    run: int = 1


def grade_samples(model: str, samples: Sequence[Sample]) -> Results:
    """A judged constraint's verdict is left null, for a judge to fill in."""
    found = _find_answers([sample.reply for sample in samples])
    graded = [_grade_sample(model, *pair) for pair in zip(samples, found, strict=True)]
    return Results([answer for answer, _ in graded], [one for _, verdicts in graded for one in verdicts])


def loose_variants(text: str) -> list[str]:
    """The text whole, less its first line, its last, or both; each also without asterisks. None is blank."""
    lines = text.split("\n")
    cuts = [text, *("\n".join(kept).strip() for kept in (lines[1:], lines[:-1], lines[1:-1]))]
    variants = dict.fromkeys([*cuts, *(cut.replace("*", "") for cut in cuts)])
    return [variant for variant in variants if variant.strip()]


def _find_answers(replies: list[Reply]) -> list[FoundAnswer]:
    """Where the template opens a model's reasoning, a reply cut off before the closing tag is all trace."""
    found = [find_answer(reply.text) for reply in replies]
    finished = [one for one, reply in zip(found, replies, strict=True) if reply.text and not reply.truncated]
    if 2 * sum(one.opened_by_template for one in finished) <= len(finished):
        return found
    return [
        FoundAnswer("", had_reasoning=True, unclosed=True)
        if reply.truncated and not one.had_reasoning
        else one
        for one, reply in zip(found, replies, strict=True)
    ]


def _grade_sample(model: str, sample: Sample, found: FoundAnswer) -> tuple[Record, list[Record]]:
    prompt, reply, number, run = sample
    turn = prompt.turns[number - 1]
    constraints = constraints_of(prompt, number)
    task = prompt.task or (prompt.turns[0].prompt if number > 1 else None)
    text = "" if found.unclosed and reply.truncated else reply.text
    graded = grade(
        turn.prompt, text, constraints, task=task, language=prompt.language, truncated=reply.truncated
    )
    place = {"model": model, "benchmark": prompt.benchmark, "row_id": prompt.key, "run": run, "turn": number}
    place["answer_id"] = digest(place, turn.prompt, reply.text)
    answer = {
        "prompt": turn.prompt,
        "answer": reply.text,
        "reward": graded.reward if any(not one.judged for one in constraints) else None,
        # A reply that was cut off before its answer began is unfinished, not empty.
        "junk_reason": graded.junk_reason if graded.words or not reply.truncated else None,
        "words": graded.words,
        "truncated": reply.truncated,
        "had_reasoning": found.had_reasoning,
        "quality": None,
        "scorer": None,
    }
    verdicts = _verdicts(sample, found.text, constraints, graded.verdicts)
    return place | answer, [place | verdict for verdict in verdicts]


def _verdicts(
    sample: Sample, text: str, constraints: list[Constraint], held: list[bool | None]
) -> Iterator[Record]:
    """`text` is without its reasoning: a variant without the line that opens it would pass for the answer."""
    turn, answer = sample.prompt.turns[sample.turn - 1], Answer(text)
    variants = list(map(Answer, loose_variants(answer.text))) if False in held else []
    as_stated = parse_constraints(turn.instruction_id_list, turn.kwargs, sample.prompt.language)
    for position, (constraint, strict) in enumerate(zip(constraints, held, strict=True)):
        verdict = {
            "position": position + 1,
            "instruction_id": constraint.id,
            "rule": constraint.rule.name,
            "kwargs": json.dumps(constraint.kwargs, ensure_ascii=False),
            "judged": constraint.judged,
            "by_length": constraint.rule.met_by_length,
            "rules": CORRECTED,
            "strict": strict,
            "loose": any(map(constraint.check, variants)) if strict is False else strict,
        }
        if constraint.judged:
            yield verdict | {"expected": constraint.kwargs["requirement"]}
            continue
        expected, found = constraint.explain(answer)
        yield verdict | {"expected": expected, "found": found}
        if is_public(sample.prompt.benchmark) and has_published_checker(
            turn.instruction_id_list, sample.prompt.language
        ):
            # Without a published checker, the corrected verdict stands under both rule sets.
            if check := published_check(turn.instruction_id_list[position], as_stated[position]):
                verdict["strict"] = check(text)
                verdict["loose"] = verdict["strict"] or any(map(check, loose_variants(text)))
            yield verdict | {"rules": PUBLISHED}
