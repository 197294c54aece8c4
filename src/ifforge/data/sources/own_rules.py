"""Records that carry rules of their own, in any form that a benchmark or an export has."""

import json

from ifforge.data.benchmarks.forms import flattened, is_danish, is_multi_if, opening_prompt, turns_of
from ifforge.data.benchmarks.messages import at
from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.conversations import text_of
from ifforge.data.sources.records import Record
from ifforge.data.sources.task_forms import Found
from ifforge.data.text import storable
from ifforge.errors import UserError

_FROM_VERL = ("instruction_id_list", "kwargs", "task", "later_turns")


def with_own_rules(record: Record, found: Found, column: str | None) -> Found:
    """Such a record's prompts stay as they are. `column` is the source's, and names the first."""
    record = flattened(record)
    if isinstance(truth := unpacked(at(record, "reward_model", "ground_truth")), dict):
        record |= {name: truth[name] for name in _FROM_VERL if name in truth}
    if not _has_rules(record):
        return found
    record |= {"prompt": found.request} if column else {}
    try:
        later = unpacked(record.get("later_turns"))
        others = (one for one in later if isinstance(one, dict)) if isinstance(later, list) else ()
        turns = [turn for one in (record, *others) for turn in turns_of(one)]
        if not all(turn.instruction_id_list for turn in turns):
            raise UserError("One of its turns has no rules.")
    except UserError as error:
        return Found(opening_prompt(record) or found.task, reason="unreadable_rules", detail=str(error))
    prompts = [storable(turn.prompt) for turn in turns]
    request, system = prompts[0], storable(found.system)
    prompts[0] = f"{system}\n\n{request}" if system else request
    # Elsewhere `task` names a kind of task.
    bare = storable(text_of(record.get("task")))
    task = bare if " " in bare and (bare in prompts[0] or is_danish(record)) else prompts[0]
    own = [(text, one.instruction_id_list, one.kwargs) for text, one in zip(prompts, turns, strict=True)]
    as_text = json.dumps(own, ensure_ascii=False).encode(errors="ignore").decode()
    return Found(task, found.answer, request, system=system, own_turns=as_text)


def _has_rules(record: Record) -> bool:
    ids = unpacked(record.get("instruction_id_list"))
    return (
        bool(ids and str(ids).strip().lower() not in ("", "[]", "nan", "none", "null"))
        or is_multi_if(record)
        or is_danish(record)
        or "rule_evaluate_dict" in record
        or "instruction_id" in str(record.get("ground_truth"))
        or "instruction_id_list" in str(record.get("info"))
    )
