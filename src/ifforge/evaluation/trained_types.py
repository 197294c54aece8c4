"""Which of a benchmark's constraint types a model was trained on."""

from pathlib import Path

from ifforge.constraints.catalog import rule_name, taught_by
from ifforge.evaluation.scoring.results import Results
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch, open_tables

_TRAINED = """
SELECT DISTINCT unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id FROM rows WHERE split IN $splits
"""


def trained_ids(dataset: Path, results: Results) -> set[str]:
    """The ids among the verdicts whose rule the training rows teach: under any name, or by implying it."""
    with open_tables([dataset]) as tables:
        rules = {rule_name(record["id"]) for record in fetch(tables, _TRAINED, splits=list(TRAINING_SPLITS))}
    taught = taught_by(rules)
    return {one["instruction_id"] for one in results.verdicts if one["rule"] in taught}
