"""The Parquet tables that stages write. Each is also a view of the catalog."""

import pyarrow as pa

TEXT, WHOLE, REAL, FLAG = pa.string(), pa.int64(), pa.float64(), pa.bool_()


def _columns(**types: pa.DataType) -> pa.Schema:
    return pa.schema(list(types.items()))


_TASK = {
    "task_id": TEXT,
    "task": TEXT,
    "source": TEXT,
    "record": WHOLE,
    "answer": TEXT,
    "old_constraints": TEXT,
    "source_system": TEXT,
    "own_turns": TEXT,
}
_TURN = {
    "turn": WHOLE,
    "prompt": TEXT,
    "instruction_id_list": TEXT,
    "kwargs": TEXT,
    "witness": TEXT,
    "wording": TEXT,
    "style": TEXT,
    "response": TEXT,
    "system": TEXT,
}
_ROW = _columns(row_id=TEXT, split=TEXT, **_TASK, **_TURN)
_EVAL_PROMPT = _columns(benchmark=TEXT, key=TEXT, language=TEXT, task=TEXT, fault=TEXT, **_TURN)

TABLES: dict[str, pa.Schema] = {
    "tasks": _columns(**_TASK),
    "split_tasks": _columns(split=TEXT, **_TASK),
    "drafts": _ROW,
    "rows": _ROW,
    "fitted": _columns(row_id=TEXT, split=TEXT, **_TASK, **_TURN, unfitted=TEXT),
    "eval_prompts": _EVAL_PROMPT,
    "drops": _columns(
        task_id=TEXT, task=TEXT, source=TEXT, record=WHOLE, stage=TEXT, reason=TEXT, detail=TEXT
    ),
    "contamination": _columns(
        task_id=TEXT,
        task=TEXT,
        benchmark=TEXT,
        benchmark_key=TEXT,
        score=REAL,
        matched_text=TEXT,
    ),
    "llm_calls": _columns(
        row_id=TEXT,
        task_id=TEXT,
        turn=WHOLE,
        stage=TEXT,
        purpose=TEXT,
        model=TEXT,
        attempt=WHOLE,
        reply=TEXT,
        accepted=FLAG,
        reason=TEXT,
        prompt_tokens=WHOLE,
        completion_tokens=WHOLE,
        cost=REAL,
        cached=FLAG,
    ),
    "ballots": _columns(
        row_id=TEXT,
        task_id=TEXT,
        turn=WHOLE,
        subject=TEXT,
        voter=TEXT,
        shown=TEXT,
        ranking=TEXT,
        winner=TEXT,
    ),
    "rollouts": _columns(
        row_id=TEXT,
        step=WHOLE,
        sample=WHOLE,
        turn=WHOLE,
        answer=TEXT,
        instruction_id_list=TEXT,
        verdicts=TEXT,
        reward=REAL,
        junk_reason=TEXT,
        words=WHOLE,
        truncated=FLAG,
        quality=REAL,
    ),
    "curves": _columns(model=TEXT, step=WHOLE, metric=TEXT, value=REAL),
    "checkpoints": _columns(model=TEXT, step=WHOLE, dev_reward=REAL, chosen=FLAG, dev_quality=REAL),
    "dev_rules": _columns(model=TEXT, step=WHOLE, instruction_id=TEXT, rule=TEXT, asked=WHOLE, met=WHOLE),
    "pass_rates": _columns(row_id=TEXT, pass_rate=REAL, kept=FLAG),
    "answers": _columns(
        answer_id=TEXT,
        model=TEXT,
        benchmark=TEXT,
        row_id=TEXT,
        run=WHOLE,
        turn=WHOLE,
        prompt=TEXT,
        answer=TEXT,
        reward=REAL,
        junk_reason=TEXT,
        words=WHOLE,
        truncated=FLAG,
    ),
    "verdicts": _columns(
        answer_id=TEXT,
        model=TEXT,
        benchmark=TEXT,
        row_id=TEXT,
        run=WHOLE,
        turn=WHOLE,
        rules=TEXT,
        position=WHOLE,
        instruction_id=TEXT,
        rule=TEXT,
        kwargs=TEXT,
        judged=FLAG,
        strict=FLAG,
        loose=FLAG,
        expected=TEXT,
        found=TEXT,
    ),
    "scores": _columns(
        model=TEXT, benchmark=TEXT, rules=TEXT, metric=TEXT, value=REAL, low=REAL, high=REAL, n=WHOLE
    ),
    "gains": _columns(
        model=TEXT,
        against=TEXT,
        benchmark=TEXT,
        rules=TEXT,
        metric=TEXT,
        instruction_id=TEXT,
        trained=FLAG,
        before=REAL,
        after=REAL,
        value=REAL,
        low=REAL,
        high=REAL,
        n=WHOLE,
    ),
}
