"""The Parquet tables that stages write. Each is also a view of the catalog."""

import pyarrow as pa

TEXT, WHOLE, REAL, FLAG = pa.string(), pa.int64(), pa.float64(), pa.bool_()


def _columns(*groups: pa.Schema, **types: pa.DataType) -> pa.Schema:
    return pa.schema([*(column for group in groups for column in group), *types.items()])


_RECORD = _columns(task_id=TEXT, task=TEXT, source=TEXT, record=WHOLE)
_TASK = _columns(_RECORD, answer=TEXT, old_constraints=TEXT, source_system=TEXT, own_turns=TEXT)
_ASKED = _columns(turn=WHOLE, prompt=TEXT, instruction_id_list=TEXT, kwargs=TEXT)
_TURN = _columns(_ASKED, witness=TEXT, wording=TEXT, style=TEXT, response=TEXT, system=TEXT)
_ROW = _columns(_columns(row_id=TEXT, split=TEXT), _TASK, _TURN)
_PROMPT = _columns(benchmark=TEXT, key=TEXT, language=TEXT, task=TEXT, fault=TEXT)
_ANSWER = _columns(answer_id=TEXT, model=TEXT, benchmark=TEXT, row_id=TEXT, run=WHOLE, turn=WHOLE)
_GRADE = _columns(reward=REAL, junk_reason=TEXT, words=WHOLE, truncated=FLAG)
_CONSTRAINT = _columns(rules=TEXT, position=WHOLE, instruction_id=TEXT, rule=TEXT, kwargs=TEXT, judged=FLAG)
_METRIC = _columns(benchmark=TEXT, rules=TEXT, metric=TEXT)
_CHANGE = _columns(instruction_id=TEXT, trained=FLAG, before=REAL, after=REAL)
_ESTIMATE = _columns(value=REAL, low=REAL, high=REAL, n=WHOLE)
_BESIDE = _columns(quality=REAL, quality_low=REAL, quality_high=REAL, when_finished=REAL, cap_explains=FLAG)

_RESULTS = {
    "tasks": _TASK,
    "split_tasks": _columns(_columns(split=TEXT), _TASK),
    "drafts": _ROW,
    "rows": _ROW,
    "fitted": _columns(_ROW, unfitted=TEXT),
    "eval_prompts": _columns(_PROMPT, _TURN),
    "answers": _columns(_ANSWER, _columns(prompt=TEXT, answer=TEXT), _GRADE, quality=REAL, scorer=TEXT),
    "ability": _columns(model=TEXT, benchmark=TEXT, metric=TEXT, row_id=TEXT, value=REAL),
    "verdicts": _columns(
        _ANSWER, _CONSTRAINT, strict=FLAG, loose=FLAG, expected=TEXT, found=TEXT, by_length=FLAG
    ),
    "scores": _columns(_columns(model=TEXT), _METRIC, _ESTIMATE),
    "gains": _columns(_columns(model=TEXT, against=TEXT), _METRIC, _CHANGE, _ESTIMATE, _BESIDE),
}

_MATCH = _columns(benchmark=TEXT, benchmark_key=TEXT, score=REAL, matched_text=TEXT, matched_by=TEXT)
_ABOUT = _columns(row_id=TEXT, task_id=TEXT, turn=WHOLE)
_CALL = _columns(stage=TEXT, purpose=TEXT, model=TEXT, attempt=WHOLE, reply=TEXT, accepted=FLAG, reason=TEXT)
_SAMPLE = _columns(row_id=TEXT, step=WHOLE, sample=WHOLE, turn=WHOLE, answer=TEXT)
_STEP = _columns(model=TEXT, step=WHOLE)

PROVENANCE = {
    "drops": _columns(_RECORD, stage=TEXT, reason=TEXT, detail=TEXT),
    "contamination": _columns(_columns(task_id=TEXT, task=TEXT), _MATCH),
    "llm_calls": _columns(
        _ABOUT, _CALL, prompt_tokens=WHOLE, completion_tokens=WHOLE, cost=REAL, cached=FLAG
    ),
    "ballots": _columns(_ABOUT, subject=TEXT, voter=TEXT, shown=TEXT, ranking=TEXT, winner=TEXT),
    "rollouts": _columns(_SAMPLE, _columns(instruction_id_list=TEXT, verdicts=TEXT), _GRADE, quality=REAL),
    "curves": _columns(_STEP, metric=TEXT, value=REAL),
    "checkpoints": _columns(_STEP, dev_reward=REAL, chosen=FLAG, dev_quality=REAL),
    "dev_rules": _columns(_STEP, instruction_id=TEXT, rule=TEXT, asked=WHOLE, met=WHOLE),
    "pass_rates": _columns(row_id=TEXT, pass_rate=REAL, kept=FLAG),
}
"""These say how a result came about. Later stages don't compute from them, so they don't rerun for them."""

TABLES: dict[str, pa.Schema] = _RESULTS | PROVENANCE
