"""One model on a set of prompts: its answers, their verdicts, and what the user should know of them."""

from ifforge.evaluation.ability import measure_ability
from ifforge.evaluation.generation import Conditions, answer, resumable
from ifforge.evaluation.scoring.grading import grade_samples
from ifforge.evaluation.scoring.results import Results
from ifforge.llm.judge import ask_judge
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
    """The results, and warnings. Quality is left to `measure_quality`, which takes several models at once."""
    with resumable(conditions, model, prompts) as conditions:
        samples = answer(name, model, prompts, conditions)
        results = grade_samples(name, samples)
        unjudged = _judge(results, prompts, judge, conditions) if judge else []

    warnings = []
    if conditions.ability and model.base_url:
        warnings.append(f"{name}: general ability is only measured on local models")
    elif conditions.ability:
        conditions.progress(f"{name} model's general ability", 0, 0)
        results.ability = measure_ability(name, model.model, conditions.ability)
    if unjudged:
        warnings.append(
            f"{name}: {len(unjudged)} judged constraints got no verdict and are left out ({unjudged[0]})"
        )
    if refusals := [one.reply.refusal for one in samples if one.reply.refusal]:
        warnings.append(f"{name}: {len(refusals)} requests got no answer and count as failed ({refusals[0]})")
    if (cut_off := sum(one.reply.truncated for one in samples)) > CUT_OFF_WARNING * len(samples):
        warnings.append(
            f"{name}: {cut_off} of {len(samples)} answers were cut off at {conditions.max_new_tokens} "
            "tokens, which lowers its scores. Raise `max_new_tokens` to give it room."
        )
    return results, warnings


def _judge(
    results: Results, prompts: list[EvalPrompt], judge: JudgeSettings, conditions: Conditions
) -> list[str]:
    """Fills in the judged verdicts. Gives the reason for each that the judge refused, which stays null."""
    pending = [verdict for verdict in results.verdicts if verdict["judged"]]
    if not pending:
        return []
    conditions.progress("judging", 0, len(pending))
    tasks = {(one.benchmark, one.key): one.task or one.turns[0].prompt for one in prompts}
    answers = {one["answer_id"]: one["answer"] for one in results.answers}
    items = [
        (tasks[one["benchmark"], one["row_id"]], one["expected"], answers[one["answer_id"]])
        for one in pending
    ]
    asked = ask_judge(judge, conditions.home, conditions.budget, conditions.run_id, items)
    for record, one in zip(pending, asked, strict=True):
        said = (
            f"no verdict: {one.refusal}"
            if one.value is None
            else f"the judge says {'yes' if one.value else 'no'}"
        )
        record.update(strict=one.value, loose=one.value, found=said)
    return [str(one.refusal) for one in asked if one.value is None]
