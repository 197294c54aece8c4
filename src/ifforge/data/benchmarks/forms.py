"""The shapes that benchmark records come in, each read into the turns of a conversation."""

import ast
import json
from itertools import count, takewhile
from typing import Any

from ifforge.data.benchmarks.messages import at, chat_in, decoded, last_text, text_of
from ifforge.data.benchmarks.replies import ANSWER_COLUMNS
from ifforge.errors import UserError
from ifforge.rows import Turn

Record = dict[str, Any]


def flattened(record: Record) -> Record:
    """lm-eval keeps a row under `doc`, and NeMo Gym its constraints under `verifier_metadata`."""
    flat = {name.replace(" ", "_"): value for name, value in record.items()}
    for name in ("doc", "verifier_metadata"):
        if isinstance(inner := decoded(flat.get(name)), dict):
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
    if not opening_prompt(record).strip():
        raise UserError("It has no prompt.")
    if is_multi_if(record):
        numbers = takewhile(lambda number: _present(record.get(f"turn_{number}_prompt")), count(1))
        return [_multi_if_turn(record, f"turn_{number}_") for number in numbers]
    if _present(record.get("info")) and "instruction_id_list" not in record:
        return [
            _ifeval_turn(turn) for turn in _required(_required(record, "info", dict), "turns", list) or [{}]
        ]
    if is_danish(record):
        return [_danish_turn(record)]
    if "rule_evaluate_dict" in record:
        return [_recast_turn(record)]
    if record.get("ground_truth") and "instruction_id_list" not in record:
        return [_open_instruct_turn(record)]
    return [_ifeval_turn(record)]


def is_multi_if(record: Record) -> bool:
    return "turn_1_prompt" in record


def is_danish(record: Record) -> bool:
    return "constraints" in record and "params" in record


def opening_prompt(record: Record) -> str:
    """The first turn's text, even where the rest of the record is faulty; "" if there is none."""
    if is_multi_if(record):
        return _message_text(record["turn_1_prompt"]) if _present(record["turn_1_prompt"]) else ""
    cells = [*map(record.get, ("prompt", "input", "text")), chat_in(record)]
    # In the Responses API's output, `text` and `prompt` are objects that hold settings.
    prompt = next((cell for cell in cells if cell and not isinstance(cell, dict)), None)
    prompt = prompt or at(record, "responses_create_params", "input")
    return last_text(prompt, "user") if isinstance(prompt, list) else str(prompt or "")


def _present(cell: object) -> bool:
    return cell is not None and str(cell).strip() not in ("", "None")


def _parsed(value: Any, name: str) -> Any:
    """Lists and objects are real in JSONL files, and JSON text in CSV files and on the hub."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        raise UserError(f"`{name}` isn't valid JSON.") from None


def _required(record: Any, name: str, kind: type) -> Any:
    if not isinstance(record, dict) or record.get(name) is None:
        raise UserError(f"It has no `{name}`.")
    value = _parsed(record[name], name)
    if not isinstance(value, kind):
        raise UserError(f"`{name}` isn't {'a list' if kind is list else 'an object'}.")
    return value


def _turn(prompt: str, ids: list[Any], kwargs: list[Any]) -> Turn:
    given = [_parsed(one, "kwargs") or {} for one in kwargs]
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


def _ifeval_turn(record: Any) -> Turn:
    ids, kwargs = _required(record, "instruction_id_list", list), _required(record, "kwargs", list)
    return _turn(opening_prompt(record), ids, kwargs)


def _open_instruct_turn(record: Record) -> Turn:
    """Its `ground_truth` is a Python literal: a list, of which only the first item counts."""
    truth = decoded(record["ground_truth"])
    try:
        truth = ast.literal_eval(truth) if isinstance(truth, str) else truth
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise UserError("`ground_truth` is neither JSON nor a Python literal.") from None
    truth = decoded(truth[0]) if isinstance(truth, list) and truth else truth
    return _turn(
        opening_prompt(record), _required(truth, "instruction_id", list), _required(truth, "kwargs", list)
    )


def _message_text(cell: Any) -> str:
    return text_of(message) if isinstance(message := decoded(cell), dict) else str(cell or "")


def _multi_if_turn(record: Record, prefix: str) -> Turn:
    ids, kwargs = (_required(record, prefix + name, list) for name in ("instruction_id_list", "kwargs"))
    return _turn(_message_text(record[f"{prefix}prompt"]), ids, kwargs)


def _danish_turn(record: Record) -> Turn:
    return _turn(
        opening_prompt(record), _required(record, "constraints", list), _required(record, "params", list)
    )


def _recast_turn(record: Record) -> Turn:
    ids, kwargs = [], []
    for rule in _required(record, "rule_evaluate_dict", dict).values():
        kwargs.append(_required(rule, "func_input", dict))
        ids.append(rule.get("func"))
    judged = (
        _required(record, "added_constraint_from_llm", dict)
        if record.get("added_constraint_from_llm")
        else {}
    )
    for category, sentences in judged.items():
        for sentence in [sentences] if isinstance(sentences, str) else sentences or []:
            ids.append(f"judged:{category.strip().lower()}")
            kwargs.append({"requirement": sentence})
    return _turn(opening_prompt(record), ids, kwargs)
