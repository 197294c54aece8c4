"""The export formats: their columns, their files, and the splits that each can hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pyarrow as pa

from ifforge.data.exports import shapes
from ifforge.errors import UserError
from ifforge.rows import Row
from ifforge.store.records import Record
from ifforge.store.tables import TEXT, WHOLE

_JSON = pa.json_()
_MESSAGES = pa.list_(pa.struct({"role": TEXT, "content": TEXT}))

# The name that each of a recipe's splits is exported under. Only training rows ever reach `train`.
_SINGLE_TURN = {"single_turn": "train", "dev": "dev", "test": "test", "held_out": "held_out"}
_MULTI_TURN = {"multi_turn": "train", "multi_turn_test": "multi_turn_test"}


@dataclass(frozen=True)
class Config:
    """Rows of one shape: a config, as `datasets` calls it."""

    record: Callable[[Row, shapes.Place], Record]
    columns: Mapping[str, pa.DataType]
    splits: Mapping[str, str]
    name: str = "default"


@dataclass(frozen=True)
class Format:
    name: str
    suffix: str
    configs: tuple[Config, ...]
    has_reward: bool = False


def _texts(*names: str) -> dict[str, pa.DataType]:
    return dict.fromkeys(names, TEXT)


_IFEVAL = Config(
    shapes.ifeval,
    _texts("key", "prompt") | {"instruction_id_list": pa.list_(TEXT), "kwargs": pa.list_(_JSON)},
    _SINGLE_TURN,
)
_LUTH = (
    Config(
        shapes.luth_single_turn,
        _texts("prompt", "instruction_id_list", "kwargs", "source"),
        _SINGLE_TURN,
        "single_turn",
    ),
    Config(shapes.luth_multi_turn, _texts("prompt", "info", "source"), _MULTI_TURN, "multi_turn"),
)
_DANISH = Config(
    shapes.danish,
    {
        **_texts("task", "prompt"),
        "constraints": pa.list_(TEXT),
        "params": TEXT,
        "n_rules": WHOLE,
        **_texts("style_tags", "source", "old_constraints"),
        "row_idx": WHOLE,
    },
    _SINGLE_TURN,
)
_MULTI_IF_TURNS = [
    f"turn_{number}_{column}"
    for number in range(1, shapes.MULTI_IF_TURNS + 1)
    for column in shapes.MULTI_IF_TURN_COLUMNS
]
_MULTI_IF = Config(
    shapes.multi_if,
    _texts("turns", "responses", *_MULTI_IF_TURNS, "key") | {"turn_index": WHOLE, "language": TEXT},
    _SINGLE_TURN | _MULTI_TURN,
)
_TRL = Config(
    shapes.trl,
    {"prompt": _MESSAGES} | _texts("instruction_id_list", "kwargs", "task", "language", "row_id"),
    _SINGLE_TURN,
)
_VERL = Config(
    shapes.verl,
    {
        "data_source": TEXT,
        "prompt": _MESSAGES,
        "ability": TEXT,
        "reward_model": pa.struct(_texts("style", "ground_truth")),
        "extra_info": pa.struct({"split": TEXT, "index": WHOLE}),
    },
    _SINGLE_TURN,
)
_OPEN_INSTRUCT = Config(
    shapes.open_instruct,
    {"key": TEXT, "messages": _MESSAGES} | _texts("dataset", "ground_truth"),
    # Held-out rows are made of rules beyond IFEval's, which is all that open-instruct checks.
    {split: name for split, name in _SINGLE_TURN.items() if split != "held_out"},
)
_RECAST = Config(
    shapes.recast,
    _texts("id", "input", "response")
    | dict.fromkeys(("added_constraint_from_rule", "added_constraint_from_LLM", "rule_evaluate_dict"), _JSON),
    _SINGLE_TURN,
)

FORMATS = {
    one.name: one
    for one in (
        Format("ifeval", ".jsonl", (_IFEVAL,)),
        Format("luth", ".jsonl", _LUTH),
        Format("danish", ".jsonl", (_DANISH,)),
        Format("multi-if", ".csv", (_MULTI_IF,)),
        Format("trl", ".jsonl", (_TRL,), has_reward=True),
        Format("verl", ".parquet", (_VERL,), has_reward=True),
        Format("open-instruct", ".jsonl", (_OPEN_INSTRUCT,)),
        Format("recast", ".json", (_RECAST,)),
    )
}


def find_format(name: str) -> Format:
    if found := FORMATS.get(name.lower().replace("_", "-")):
        return found
    raise UserError(f"There is no format {name!r}. Choose one of: {', '.join(FORMATS)}.")
