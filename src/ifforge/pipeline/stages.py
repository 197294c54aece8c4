"""The graph: what each stage runs, reads and is set by."""

from dataclasses import dataclass

from ifforge.errors import UserError
from ifforge.recipes.training import TrainSettings


@dataclass(frozen=True)
class Stage:
    name: str
    module: str
    """Holds `build_<name>`. Imported only if the stage has to run."""
    reads: tuple[str, ...]
    settings: tuple[str, ...]
    """The recipe keys that can change its result."""


_DRAWING = ("language", "seed", "sizes", "constraints", "extract", "pool.min_words", "judge", "instructions")
_WORDING = ("language", "seed", "sizes", "constraints", "rewrite", "instructions", "responses", "judge")
_SCORING = ("language", "seed", "evaluate", "train.model", "judge", "benchmarks", "constraints")
_SFT = tuple(f"train.{key}" for key in TrainSettings.model_fields if key != "grpo")
_DATA_STAGES = (
    Stage("base_prompts", "ifforge.data.pool", (), ("language", "sources", "pool")),
    Stage("benchmarks", "ifforge.data.benchmarks.prompts", (), ("language", "benchmarks")),
    Stage(
        "contamination_report",
        "ifforge.data.contamination.stage",
        ("base_prompts", "benchmarks"),
        ("language",),
    ),
    Stage("splits", "ifforge.data.splits", ("contamination_report", "base_prompts"), ("seed", "sizes")),
    Stage("constraint_sets", "ifforge.synthesis.assembly", ("splits",), _DRAWING),
    Stage("single_turn", "ifforge.synthesis.assembly", ("constraint_sets",), _WORDING),
    Stage("multi_turn", "ifforge.synthesis.assembly", ("constraint_sets",), _WORDING),
    Stage(
        "dataset",
        "ifforge.synthesis.gate",
        ("single_turn", "multi_turn", "constraint_sets", "splits", "benchmarks"),
        (*_DRAWING, *_WORDING),
    ),
)
_MODEL_STAGES = (
    Stage("sft_model", "ifforge.training.stages", ("dataset",), ("seed", *_SFT)),
    Stage(
        "grpo_model",
        "ifforge.training.stages",
        ("dataset", "sft_model"),
        ("language", "seed", "train", "judge", "constraints.max_answer_words"),
    ),
    Stage("baseline_scores", "ifforge.evaluation.stages", ("dataset", "benchmarks"), _SCORING),
    Stage(
        "benchmark_scores",
        "ifforge.evaluation.stages",
        ("dataset", "benchmarks", "baseline_scores", "sft_model", "grpo_model"),
        _SCORING,
    ),
)
_BEFORE_REPORT = (*_DATA_STAGES, *_MODEL_STAGES)
_REPORT = Stage("report", "ifforge.evaluation.report.stage", tuple(s.name for s in _BEFORE_REPORT), ("name",))

STAGES = {stage.name: stage for stage in (*_BEFORE_REPORT, _REPORT)}
TRAINING_STAGES = ("sft_model", "grpo_model")


def stages_until(name: str) -> list[str]:
    """The stage and all that it needs, in an order that can run."""
    if name not in STAGES:
        raise UserError(f"There is no asset {name!r}. The assets are: {', '.join(STAGES)}.")
    needed = {name}
    for stage in reversed(STAGES.values()):
        if stage.name in needed:
            needed.update(stage.reads)
    return [stage for stage in STAGES if stage in needed]
