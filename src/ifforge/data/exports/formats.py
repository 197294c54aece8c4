"""The export formats: their files, and the splits that each can hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import pyarrow as pa

from ifforge.data.exports import shapes
from ifforge.rows import MULTI_TURN_SPLITS, Row
from ifforge.store.records import Record

_SINGLE_TURN = ("single_turn", "dev", "test", "held_out")
_ALL = (*_SINGLE_TURN, *MULTI_TURN_SPLITS)
_RECAST_OBJECTS = ("added_constraint_from_rule", "added_constraint_from_LLM", "rule_evaluate_dict")


@dataclass(frozen=True)
class Format:
    record: Callable[[Row, shapes.Place], Record]
    splits: tuple[str, ...] = _SINGLE_TURN
    suffix: str = ".jsonl"
    types: Mapping[str, pa.DataType] = field(default_factory=dict)
    """Of the columns whose type one row doesn't show."""
    config: Callable[[str], str] = lambda split: "default"
    """Rows of another shape go into another config, as `datasets` calls it."""
    has_reward: bool = False


def _luth_config(split: str) -> str:
    return "multi_turn" if split in MULTI_TURN_SPLITS else "single_turn"


FORMATS = {
    "ifeval": Format(shapes.ifeval, types={"kwargs": pa.list_(pa.json_())}),
    "luth": Format(shapes.luth, _ALL, config=_luth_config),
    "danish": Format(shapes.danish),
    "multi-if": Format(shapes.multi_if, _ALL, ".csv"),
    "trl": Format(shapes.trl, has_reward=True),
    "verl": Format(shapes.verl, suffix=".parquet", has_reward=True),
    # Held-out rows are made of rules beyond IFEval's, which is all that open-instruct checks.
    "open-instruct": Format(shapes.open_instruct, ("single_turn", "dev", "test")),
    "recast": Format(shapes.recast, suffix=".json", types=dict.fromkeys(_RECAST_OBJECTS, pa.json_())),
}
