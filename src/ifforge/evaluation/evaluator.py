"""One model on a set of prompts: its answers, their verdicts, and what the user should know of them."""

from ifforge.evaluation.generation import Conditions, answer
from ifforge.evaluation.scoring.grading import Sample, grade_samples
from ifforge.evaluation.scoring.results import Results
from ifforge.llm.judge import judge_answers
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.recast import JudgeSettings
from ifforge.rows import EvalPrompt

CUT_OFF_WARNING = 0.5


def evaluate_model(
    name: str,
    model: LlmSettings,
    prompts: list[EvalPrompt],
    judge: JudgeSettings | None,
    conditions: Conditions,
) -> tuple[Results, list[str]]:
    """The results, and warnings."""
    samples = [
        Sample(conversation.prompt, reply, turn, conversation.run)
        for conversation in answer(name, model, prompts, conditions)
        for turn, reply in enumerate(conversation.replies, start=1)
    ]
    results = grade_samples(name, samples)
    if judge:
        _judge(results, prompts, judge, conditions)

    warnings = []
    if refusals := [one.reply.refusal for one in samples if one.reply.refusal]:
        warnings.append(f"{name}: {len(refusals)} requests got no answer and count as failed ({refusals[0]})")
    if (cut_off := sum(one.reply.truncated for one in samples)) > CUT_OFF_WARNING * len(samples):
        warnings.append(
            f"{name}: {cut_off} of {len(samples)} answers were cut off at {conditions.max_new_tokens} "
            "tokens, which lowers its scores. Raise `max_new_tokens` to give it room."
        )
    return results, warnings


def _judge(results: Results, prompts: list[EvalPrompt], judge: JudgeSettings, conditions: Conditions) -> None:
    pending = [verdict for verdict in results.verdicts if verdict["judged"]]
    if not pending:
        return
    conditions.progress("judging", 0, len(pending))
    tasks = {(one.benchmark, one.key): one.task or one.turns[0].prompt for one in prompts}
    answers = {one["answer_id"]: one["answer"] for one in results.answers}
    items = [
        (tasks[one["benchmark"], one["row_id"]], one["expected"], answers[one["answer_id"]])
        for one in pending
    ]
    verdicts = judge_answers(judge, conditions.home, conditions.budget, conditions.run_id, items)
    for record, held in zip(pending, verdicts, strict=True):
        record.update(strict=held, loose=held, found=f"the judge says {'yes' if held else 'no'}")
