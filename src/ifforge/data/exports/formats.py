"""The export formats: their files, and the splits that each can hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import pyarrow as pa

from ifforge.data.exports import shapes
from ifforge.rows import MULTI_TURN_SPLITS, TRAINING_SPLITS, Row
from ifforge.store.records import Record

_SINGLE_TURN = ("single_turn", "dev", "test", "held_out")
_ALL = (*_SINGLE_TURN, *MULTI_TURN_SPLITS)
_RECAST_OBJECTS = ("added_constraint_from_rule", "added_constraint_from_LLM", "rule_evaluate_dict")
_REWARD = "ifforge_reward.py"


@dataclass(frozen=True)
class Format:
    records: Callable[[Row, shapes.Place], Record | list[Record]]
    splits: tuple[str, ...] = _SINGLE_TURN
    suffix: str = ".jsonl"
    types: Mapping[str, pa.DataType] = field(default_factory=dict)
    """Of the columns whose type one row doesn't show."""
    config: Callable[[str], str] = lambda split: "default"
    """Rows of another shape go into another config, as `datasets` calls it."""
    code: tuple[str, ...] = ()
    """The files that a trainer needs beside the rows. Each has a template in this folder."""
    needs: str | None = None
    """For a format of answers: what a row must have. Fitted rows are exported too."""


def _luth_config(split: str) -> str:
    return "multi_turn" if split in MULTI_TURN_SPLITS else "single_turn"


FORMATS = {
    "ifeval": Format(shapes.ifeval, types={"kwargs": pa.list_(pa.json_())}),
    "luth": Format(shapes.luth, _ALL, config=_luth_config),
    "danish": Format(shapes.danish),
    "multi-if": Format(shapes.multi_if, _ALL, ".csv"),
    "trl": Format(shapes.trl, _ALL, code=(_REWARD,)),
    "verl": Format(shapes.verl, _ALL, ".parquet", code=(_REWARD, "agent_loops.yaml")),
    "verifiers": Format(shapes.trl, _ALL, code=(_REWARD, "ifforge_taskset.py")),
    # Held-out rows are made of rules beyond those that open-instruct checks.
    "open-instruct": Format(shapes.open_instruct, ("single_turn", "dev", "test")),
    "recast": Format(shapes.recast, suffix=".json", types=dict.fromkeys(_RECAST_OBJECTS, pa.json_())),
    "sft": Format(shapes.sft, TRAINING_SPLITS, needs="a real answer"),
    "preference": Format(
        shapes.preference, TRAINING_SPLITS, needs="a fitted answer that broke a rule before it was fitted"
    ),
}
