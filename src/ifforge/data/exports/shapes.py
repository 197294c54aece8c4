"""One row as a record of each outside format."""

import json
from collections.abc import Iterable
from itertools import takewhile, zip_longest
from typing import NamedTuple

from ifforge.constraints.catalog import expand, parse_constraints, resolve
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.text import Answer
from ifforge.data.benchmarks.recast import recast_columns
from ifforge.errors import UserError
from ifforge.languages.codes import language_name
from ifforge.llm.request import chat
from ifforge.rows import Row, Turn
from ifforge.store.records import Record

_MULTI_IF_TURNS = [
    f"turn_{n}_{name}" for n in (1, 2, 3) for name in ("prompt", "instruction_id_list", "kwargs")
]
_BY_LANGUAGE = ("detectable_format:title", "detectable_format:constrained_response")
_IFEVAL_RELATIONS = ("less than", "at least")


class Place(NamedTuple):
    """Where a row stands in an export."""

    recipe: str
    language: str
    split: str
    position: int


def ifeval(row: Row, place: Place) -> Record:
    return {"key": row.row_id, **_asked(row.turns[0])}


def luth(row: Row, place: Place) -> Record:
    turns = [_asked(turn) for turn in row.turns]
    asked = {"info": as_json({"turns": turns})} if len(turns) > 1 else _constraints_as_text(row.turns[0])
    return {"prompt": row.turns[0].prompt, **asked, "source": row.task.source}


def danish(row: Row, place: Place) -> Record:
    turn = row.turns[0]
    return {
        "task": row.task.task,
        "prompt": turn.prompt,
        "constraints": [_danish_name(one) for one in turn.instruction_id_list],
        "params": as_json(turn.kwargs),
        "n_rules": len(turn.kwargs),
        "style_tags": as_json(turn.style),
        "source": row.task.source,
        "old_constraints": row.task.old_constraints,
        "row_idx": place.position,
    }


def multi_if(row: Row, place: Place) -> Record:
    """Each cell is JSON or a name of ours, so a spreadsheet never takes a prompt for a formula."""
    if 3 * len(row.turns) > len(_MULTI_IF_TURNS):
        raise UserError(f"Multi-IF holds three turns, and row {row.row_id} has more. Export as `luth`.")
    cells: list[object] = []
    for turn in row.turns:
        ids, kwargs = zip(*map(_as_multi_if, _constraints(turn)), strict=True)
        cells += [*chat(turn.prompt), ids, kwargs]
    record = {"turns": None, "responses": None, **dict(zip_longest(_MULTI_IF_TURNS, map(as_json, cells)))}
    return record | {"key": row.row_id, "turn_index": 0, "language": language_name(place.language)}


def trl(row: Row, place: Place) -> Record:
    turn = row.turns[0]
    return {
        "prompt": _messages(turn),
        **_constraints_as_text(turn),
        "task": row.task.task,
        "language": place.language,
        "row_id": row.row_id,
        "later_turns": as_json(list(map(_asked, row.turns[1:]))),
    }


def verl(row: Row, place: Place) -> Record:
    """verl shows a reward function no prompt, so the ground truth holds all of `reward`'s arguments."""
    first, *later = map(_asked, row.turns)
    truth = first | {"task": row.task.task, "language": place.language}
    return {
        "data_source": f"ifforge/{place.recipe}",
        "prompt": _messages(row.turns[0]),
        "ability": "instruction_following",
        "reward_model": {
            "style": "rule",
            "ground_truth": as_json(truth | ({"later_turns": later} if later else {})),
        },
        "extra_info": {"split": place.split, "index": place.position, "row_id": row.row_id},
        "row_id": row.row_id,
    }


def sft(row: Row, place: Place) -> list[Record]:
    """A conversation ends with its last real answer."""
    messages = _exchanges(takewhile(lambda turn: turn.response, row.turns))
    return [{"messages": messages, "row_id": row.row_id}] if messages else []


def preference(row: Row, place: Place) -> list[Record]:
    """A pair for each turn whose answer broke one of its rules until it was fitted."""
    return [
        {
            "prompt": _exchanges(row.turns[:at]) + _messages(turn),
            "chosen": _reply(turn.response),
            "rejected": _reply(turn.unfitted),
            "row_id": row.row_id,
            "turn": at + 1,
        }
        for at, turn in enumerate(row.turns)
        if turn.unfitted and not all(one.check(Answer(turn.unfitted)) for one in _constraints(turn))
    ]


def open_instruct(row: Row, place: Place) -> Record:
    turn = row.turns[0]
    truth = {"instruction_id": [_google_id(one) for one in _constraints(turn)], "kwargs": turn.kwargs}
    return {
        "key": row.row_id,
        "messages": _messages(turn),
        "dataset": "ifeval",
        "ground_truth": repr([truth]),
    }


def recast(row: Row, place: Place) -> Record:
    """Our own ids stand beside RECAST's checks, which can't express every rule."""
    turn = row.turns[0]
    checks = recast_columns(_constraints(turn), turn.prompt, turn.witness)
    return {
        "id": row.row_id,
        "input": turn.prompt,
        "response": turn.response,
        **checks,
        **_constraints_as_text(turn),
    }


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _asked(turn: Turn) -> Record:
    return {"prompt": turn.prompt, "instruction_id_list": turn.instruction_id_list, "kwargs": turn.kwargs}


def _constraints_as_text(turn: Turn) -> Record:
    """As objects, Arrow would pad each constraint's parameters with those of all the others."""
    return {"instruction_id_list": as_json(turn.instruction_id_list), "kwargs": as_json(turn.kwargs)}


def _messages(turn: Turn) -> list[Record]:
    return list(chat(turn.request, turn.system))


def _reply(text: str | None) -> list[Record]:
    return [{"role": "assistant", "content": text}]


def _exchanges(turns: Iterable[Turn]) -> list[Record]:
    return [message for turn in turns for message in _messages(turn) + _reply(turn.response)]


def _constraints(turn: Turn) -> list[Constraint]:
    return parse_constraints(turn.instruction_id_list, turn.kwargs)


def _danish_name(id: str) -> str:
    """A name without a prefix means Danish in this format, so other languages keep theirs."""
    language, alias = resolve(id)
    if language.code != "da":
        return id
    return f"google:{alias.name}" if id in expand(["ifeval"], language) else alias.name


def _as_multi_if(constraint: Constraint) -> tuple[str, str]:
    """Multi-IF checks a bare id in English: its title, its fixed answers, and text in that language."""
    alias = resolve(constraint.id)[1]
    differs = alias.name in _BY_LANGUAGE or constraint.params.get("in_language")
    english = {
        name: constraint.params["relation"] for name in constraint.kwargs if alias.shown[name] == "relation"
    }
    id = constraint.id if differs and constraint.language != "en" else alias.name
    return id, as_json(constraint.kwargs | english)


def _google_id(constraint: Constraint) -> str:
    relation = constraint.params.get("relation", _IFEVAL_RELATIONS[0])
    if constraint.id not in expand(["ifeval", "iftrain"], "en"):
        unknown = f"`{constraint.id}`"
    elif relation not in _IFEVAL_RELATIONS:
        unknown = f"the relation `{relation}`"
    else:
        return constraint.id.removeprefix("en:")
    raise UserError(
        f"open-instruct checks only the English IFEval and IFTrain rules, and this dataset has {unknown}. "
        "Export as `trl` or `verl`, or build a sampled recipe with `language: en` and "
        "`constraints: {train: [ifeval, iftrain]}`."
    )
