"""One model on a set of prompts: answers, marks and scores."""

from dataclasses import dataclass

from ifforge.evaluation.generation import Conditions, answer
from ifforge.evaluation.scoring.marking import mark
from ifforge.evaluation.scoring.results import Results, score_records
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.recast import JudgeSettings
from ifforge.rows import EvalPrompt
from ifforge.store.records import Record

CUT_OFF_WARNING = 0.5


@dataclass(frozen=True)
class Examined:
    results: Results
    scores: list[Record]
    warnings: list[str]


def examine(
    name: str,
    model: LlmSettings,
    prompts: list[EvalPrompt],
    judge: JudgeSettings | None,
    conditions: Conditions,
) -> Examined:
    conversations = answer(name, model, prompts, conditions)
    results = mark(name, conversations, judge, conditions)
    replies = [reply for conversation in conversations for reply in conversation.replies]

    warnings = []
    if refusals := [reply.refusal for reply in replies if reply.refusal]:
        warnings.append(f"{name}: {len(refusals)} requests got no answer and count as failed ({refusals[0]})")
    if (cut_off := sum(reply.truncated for reply in replies)) > CUT_OFF_WARNING * len(replies):
        warnings.append(
            f"{name}: {cut_off} of {len(replies)} answers were cut off at {conditions.max_new_tokens} "
            "tokens, which lowers its scores. Raise `max_new_tokens` to give it room."
        )
    return Examined(results, list(score_records(name, results.sheets())), warnings)
