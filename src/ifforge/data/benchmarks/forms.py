"""The shapes that benchmark records come in, each read into the turns of a conversation."""

from itertools import count, takewhile
from typing import Any

from ifforge.data.benchmarks.messages import at, chat_in, last_text, text_of
from ifforge.data.benchmarks.recast import recast_rules
from ifforge.data.benchmarks.replies import ANSWER_COLUMNS
from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.records import Record
from ifforge.errors import UserError
from ifforge.rows import Turn


def flattened(record: Record) -> Record:
    """lm-eval keeps a row under `doc`, and NeMo Gym its constraints under `verifier_metadata`."""
    flat = {name.replace(" ", "_"): value for name, value in record.items()}
    for name in ("doc", "verifier_metadata"):
        if isinstance(inner := unpacked(flat.get(name)), dict):
            # Only the tool's own columns hold the model's answer. A row's `response` is a reference.
            flat = {key: value for key, value in inner.items() if key not in ANSWER_COLUMNS} | {
                key: value for key, value in flat.items() if value is not None or key not in inner
            }
    return flat


def key_text(value: object) -> str:
    """A key, whether the file wrote it as 7, 7.0 or "7"; "" for none."""
    return "" if value is None else str(value).strip().removesuffix(".0")


def turns_of(record: Record) -> list[Turn]:
    """Raises UserError for a record that can't be read for certain."""
    if not (prompt := opening_prompt(record)).strip():
        raise UserError("It has no prompt.")
    if is_multi_if(record):
        numbers = takewhile(lambda number: _present(record.get(f"turn_{number}_prompt")), count(1))
        return [_multi_if_turn(record, f"turn_{number}_") for number in numbers]
    if _present(record.get("info")) and "instruction_id_list" not in record:
        listed = _required(_required(record, "info", dict), "turns", list) or [{}]
        return [_columns_turn(opening_prompt(one) if isinstance(one, dict) else "", one) for one in listed]
    if is_danish(record):
        return [_columns_turn(prompt, record, "constraints", "params")]
    if "rule_evaluate_dict" in record and "instruction_id_list" not in record:
        return [_recast_turn(record)]
    if record.get("ground_truth") and "instruction_id_list" not in record:
        truth = unpacked(record["ground_truth"])  # open-instruct scores only the first item of this list.
        return [
            _columns_turn(prompt, truth[0] if isinstance(truth, list) and truth else truth, "instruction_id")
        ]
    return [_columns_turn(prompt, record)]


def is_multi_if(record: Record) -> bool:
    return "turn_1_prompt" in record


def is_danish(record: Record) -> bool:
    return "constraints" in record and "params" in record


def opening_prompt(record: Record) -> str:
    """The first turn's text, even where the rest of the record is faulty; "" if there is none."""
    if is_multi_if(record):
        return _message_text(record["turn_1_prompt"])
    cells = [*map(record.get, ("prompt", "input", "text")), chat_in(record)]
    # In the Responses API's output, `text` and `prompt` are objects that hold settings.
    prompt = next((cell for cell in cells if cell and not isinstance(cell, dict)), None)
    prompt = prompt or at(record, "responses_create_params", "input")
    return last_text(prompt, "user") if isinstance(prompt, list) else str(prompt or "")


def _present(cell: object) -> bool:
    return cell is not None and str(cell).strip() not in ("", "None")


def _required(record: Any, name: str, kind: type) -> Any:
    """Lists and objects are real in JSONL files, and text in CSV files and on the hub."""
    if (value := unpacked(at(record, name))) is None:
        raise UserError(f"It has no `{name}`.")
    if not isinstance(value, kind):
        raise UserError(f"`{name}` isn't {'a list' if kind is list else 'an object'}, or isn't valid JSON.")
    return value


def _turn(prompt: str, ids: list[Any], kwargs: list[Any]) -> Turn:
    given = [{} if one == "null" else unpacked(one) or {} for one in kwargs]
    if not prompt.strip():
        raise UserError("One of its turns has no prompt.")
    if not all(isinstance(one, str) for one in ids) or not all(isinstance(one, dict) for one in given):
        raise UserError("Its ids must be text, and its kwargs objects.")
    if len(ids) != len(given):
        raise UserError(f"It has {len(ids)} ids and {len(given)} kwargs.")
    return Turn(prompt, [one.strip() for one in ids], [_without_nulls(one) for one in given])


def _without_nulls(kwargs: Record) -> Record:
    """Arrow pads every struct with the keys of all the others."""
    return {
        name: _without_nulls(value) if isinstance(value, dict) else value
        for name, value in kwargs.items()
        if value is not None
    }


def _columns_turn(prompt: str, record: Any, ids: str = "instruction_id_list", kwargs: str = "kwargs") -> Turn:
    return _turn(prompt, _required(record, ids, list), _required(record, kwargs, list))


def _message_text(cell: Any) -> str:
    if isinstance(message := unpacked(cell), dict):
        return text_of(message)
    return str(cell) if _present(cell) else ""


def _multi_if_turn(record: Record, prefix: str) -> Turn:
    prompt = _message_text(record[f"{prefix}prompt"])
    return _columns_turn(prompt, record, f"{prefix}instruction_id_list", f"{prefix}kwargs")


def _recast_turn(record: Record) -> Turn:
    column = "added_constraint_from_llm"
    judged = _required(record, column, dict) if record.get(column) else {}
    asked = list(recast_rules(_required(record, "rule_evaluate_dict", dict), judged))
    return _turn(opening_prompt(record), [id for id, _ in asked], [kwargs for _, kwargs in asked])
