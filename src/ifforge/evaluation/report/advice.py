"""What to change next, for each constraint type. It reads rollouts and `dev` alone, never a test."""

from dataclasses import dataclass
from math import sqrt

from duckdb import DuckDBPyConnection

from ifforge.evaluation.scoring.statistics import Z
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch
from ifforge.store.records import Record

_FEWEST_DRAWS = 8
_RARELY_MET, _NEARLY_ALWAYS_MET = 0.05, 0.9

_TYPES = """
WITH asked AS (
    SELECT DISTINCT unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id
    FROM rows WHERE split IN $splits
), verdict AS (
    SELECT row_id, step, unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id,
           unnest(from_json(verdicts, '["BOOLEAN"]')) AS held
    FROM rollouts
), draw AS (
    SELECT id, count(*) AS rollouts, count(*) FILTER (held) AS met FROM verdict
    WHERE held IS NOT NULL GROUP BY id, row_id, step
), dev AS (
    SELECT instruction_id AS id, list({step: step, asked: asked, met: met} ORDER BY step) AS dev
    FROM dev_rules GROUP BY id
)
SELECT id, count(met) AS draws, count(*) FILTER (met > 0) AS draws_met,
       coalesce(sum(rollouts), 0) AS rollouts, coalesce(sum(met), 0) AS met,
       coalesce(any_value(dev), []) AS dev
FROM asked LEFT JOIN draw USING (id) LEFT JOIN dev USING (id)
WHERE EXISTS (FROM draw) GROUP BY id ORDER BY id
"""


@dataclass(frozen=True)
class Advice:
    counts: Record
    """A type's `draws`, the `draws_met` by any rollout, `rollouts`, those that `met` it, and `dev`."""
    finding: str
    remedy: str = ""
    urgent: bool = False


def advise(tables: DuckDBPyConnection) -> list[Advice]:
    """The urgent first. Empty where GRPO didn't run."""
    has_fitted = bool(fetch(tables, "SELECT 1 FROM fitted LIMIT 1"))
    found = (_advice(counts, has_fitted) for counts in fetch(tables, _TYPES, splits=list(TRAINING_SPLITS)))
    return sorted(found, key=lambda one: not one.urgent)


def _advice(counts: Record, has_fitted: bool) -> Advice:
    met, trend = f"{counts['met']:,} of {counts['rollouts']:,} rollouts met it", _trend(counts["dev"])
    if trend < 0:
        remedy = "Read its failed rollouts, and lower `train.grpo.learning_rate`."
        return Advice(counts, "It fell on dev during GRPO.", remedy, urgent=True)
    if counts["draws"] < _FEWEST_DRAWS:
        few = f"It was in only {counts['draws']} of GRPO's draws: too few to learn from."
        remedy = "Raise its `constraints.weights`, or `train.grpo.steps`."
        return Advice(counts, few if counts["draws"] else "GRPO never drew it.", remedy)
    if counts["met"] < _RARELY_MET * counts["rollouts"]:
        more = "Add fitted answers: raise its `constraints.weights`, or `fit.rows_per_answer`."
        remedy = more if has_fitted else "Add fitted answers with `train.sft`."
        return Advice(counts, f"{met}: GRPO has nothing to learn from.", remedy, urgent=True)
    if counts["met"] > _NEARLY_ALWAYS_MET * counts["rollouts"]:
        return Advice(counts, f"{met}: little is left to learn.", "Lower its `constraints.weights`.")
    if trend > 0:
        return Advice(counts, f"{met}, and it rose on dev.", "More `train.grpo.steps` may add to that.")
    if counts["dev"] and counts["dev"][-1]["met"] == counts["dev"][-1]["asked"]:
        return Advice(counts, f"{met}, and so does every dev row.", "Raise `sizes.dev` to see what is left.")
    if not counts["dev"]:
        return Advice(counts, f"{met}, and no dev row asks for it.", "Raise `sizes.dev`.")
    remedy = "Raise `train.grpo.steps`, and `sizes.dev` to see smaller changes."
    return Advice(counts, f"{met}, but dev shows no clear change.", remedy)


def _trend(dev: list[Record]) -> int:
    """The sign of the change from the first step to the last, or 0 where chance could explain it."""
    if not dev:
        return 0
    first, last = dev[0], dev[-1]
    change = last["met"] / last["asked"] - first["met"] / first["asked"]
    pooled = (first["met"] + last["met"]) / (first["asked"] + last["asked"])
    margin = Z * sqrt(pooled * (1 - pooled) * (1 / first["asked"] + 1 / last["asked"]))
    return (change > margin) - (change < -margin)
