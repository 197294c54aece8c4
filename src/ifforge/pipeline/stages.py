"""The graph. A new stage is one entry here and its function; its asset and its checks follow from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ifforge.errors import UserError
from ifforge.recipes.training import TrainSettings


@dataclass(frozen=True)
class Stage:
    name: str
    description: str
    module: str
    """Holds `build_<name>`. Imported only if the stage has to run."""
    reads: tuple[str, ...]
    settings: tuple[str, ...]
    """The recipe keys that can change its result."""
    table: str | None = None
    """The table that its asset shows."""
    checks: Mapping[str, str] = field(default_factory=dict)
    """Names and descriptions."""
    trains: bool = False
    never_calls: tuple[str, ...] = ()
    """Functions that its code names only for another stage's sake, and that its key leaves out."""


NO_DROP, UP_TO_DATE = "no_significant_drop", "up_to_date"
_DRAWING = (
    "language",
    "seed",
    "sizes",
    "constraints",
    "extract",
    "pool.min_words",
    "vet",
    "judge",
    "instructions",
)
_WORDING = (
    "language",
    "seed",
    "sizes",
    "constraints",
    "rewrite",
    "instructions",
    "responses",
    "judge",
    "system",
)
_SCORING = (
    "language",
    "seed",
    "evaluate",
    "train.model",
    "train.local",
    "judge",
    "benchmarks",
    "system.prompt",
    "constraints.max_answer_words",
)
_SFT = tuple(f"train.{key}" for key in TrainSettings.model_fields if key != "grpo")
_BEFORE_REPORT = (
    Stage(
        "base_prompts",
        "The sources' tasks: normalised, without duplicates, and filtered for length and language.",
        "ifforge.data.pool",
        reads=(),
        settings=("language", "sources", "pool", "extracts"),
        table="tasks",
    ),
    Stage(
        "benchmarks",
        "The prompts of the recipe's benchmarks, for decontamination and scoring.",
        "ifforge.data.benchmarks.prompts",
        reads=(),
        settings=("language", "benchmarks"),
        table="eval_prompts",
    ),
    Stage(
        "contamination_report",
        "Tasks that leak a benchmark prompt, each with its match. They go no further.",
        "ifforge.data.contamination.stage",
        reads=("base_prompts", "benchmarks"),
        settings=("language", "contamination"),
        table="contamination",
    ),
    Stage(
        "splits",
        "Disjoint splits in exactly the recipe's sizes. The rest is the reserve.",
        "ifforge.data.splits",
        reads=("contamination_report", "base_prompts"),
        settings=("language", "seed", "sizes", "pool.similarity", "constraints.held_out"),
        table="split_tasks",
    ),
    Stage(
        "constraint_sets",
        "Each task's constraints, drawn or mined, with a witness that they can all be met.",
        "ifforge.synthesis.assembly",
        reads=("splits",),
        settings=_DRAWING,
        table="drafts",
    ),
    Stage(
        "single_turn",
        "Single-turn prompts, worded from templates or by an LLM whose rewrite is verified.",
        "ifforge.synthesis.assembly",
        reads=("constraint_sets",),
        settings=_WORDING,
        table="drafts",
    ),
    Stage(
        "multi_turn",
        "Conversations in which each turn adds a constraint to those before it.",
        "ifforge.synthesis.assembly",
        reads=("constraint_sets",),
        settings=_WORDING,
        table="drafts",
    ),
    Stage(
        "dataset",
        "The gate: the finished rows, with every invariant enforced. Training reads nothing else.",
        "ifforge.synthesis.gate",
        reads=("single_turn", "multi_turn", "constraint_sets", "splits", "benchmarks"),
        settings=(*_DRAWING, *_WORDING, "pool.similarity", "contamination"),
        table="rows",
        checks={
            "held_out_absent": "No training row has a held-out rule, under any of its ids.",
            "splits_disjoint": "No task stands in two rows.",
            "no_near_twins": "No evaluation task has a near twin among the training tasks.",
            "witnesses_pass": "Every turn's witness earns the full reward.",
            "prompts_uncontaminated": "No final prompt leaks a benchmark prompt.",
            "rows_round_trip": "Every row, as stored, is read back by the verifier.",
            "sizes_exact": "Each split has the size that the recipe asks for.",
        },
    ),
    Stage(
        "fitted_answers",
        "SFT rows: real answers to the training tasks, each fitted to several sets of constraints.",
        "ifforge.synthesis.fitting.stage",
        reads=("dataset", "benchmarks"),
        settings=("language", "seed", "constraints", "fit_settings", "fit_author", "fit_scorer", "system"),
        table="fitted",
        checks={
            "held_out_absent": "No fitted row has a held-out rule, under any of its ids.",
            "witnesses_pass": "Every fitted answer earns the full reward.",
            "rows_round_trip": "Every fitted row, as stored, is read back by the verifier.",
        },
    ),
    Stage(
        "sft_model",
        "The base model, fine-tuned on the rows' real answers.",
        "ifforge.training.stages",
        reads=("dataset", "fitted_answers"),
        settings=("language", "seed", "constraints.max_answer_words", "fit_settings", "system.prompt", *_SFT),
        table="checkpoints",
        trains=True,
        never_calls=("train_grpo",),
    ),
    Stage(
        "grpo_model",
        "The policy after GRPO on the anchored reward: the best checkpoint on `dev` that keeps its quality.",
        "ifforge.training.stages",
        reads=("dataset", "fitted_answers", "sft_model"),
        settings=(
            "language",
            "seed",
            "train",
            "judge",
            "fit_settings",
            "reward_settings",
            "constraints.max_answer_words",
            "system.prompt",
        ),
        table="rollouts",
        trains=True,
    ),
    Stage(
        "baseline_scores",
        "The base model on the test split, the held-out types and the benchmarks, with 95% intervals.",
        "ifforge.evaluation.stages",
        reads=("dataset", "benchmarks"),
        settings=(*_SCORING, "quality_settings"),
        table="scores",
    ),
    Stage(
        "benchmark_scores",
        "The trained models on the same prompts, and their paired gains over the base model.",
        "ifforge.evaluation.stages",
        reads=("dataset", "benchmarks", "baseline_scores", "sft_model", "grpo_model"),
        settings=(*_SCORING, "quality_settings", "reward_settings", "fit_scorer", "train.grpo"),
        table="scores",
        checks={
            "quality_kept": "The trained model doesn't do its tasks significantly worse than the base model.",
            "ability_kept": "The trained model isn't significantly worse on the recipe's lm-eval tasks.",
            NO_DROP: "No score is significantly below the last build that passed, on shared prompts.",
        },
    ),
)
_REPORT = Stage(
    "report",
    "One self-contained page on the whole build. `ifforge report RECIPE` opens it.",
    "ifforge.evaluation.report.stage",
    reads=tuple(stage.name for stage in _BEFORE_REPORT),
    settings=("name", "constraints.steer"),
    checks={UP_TO_DATE: "No asset before the report has changed since it was written."},
)
STAGES = {stage.name: stage for stage in (*_BEFORE_REPORT, _REPORT)}


def stages_until(name: str) -> list[str]:
    """The stage and all that it needs, in an order that can run."""
    if name not in STAGES:
        raise UserError(f"There is no asset {name!r}. The assets are: {', '.join(STAGES)}.")
    needed = {name}
    for stage in reversed(STAGES.values()):
        if stage.name in needed:
            needed.update(stage.reads)
    return [stage for stage in STAGES if stage in needed]
