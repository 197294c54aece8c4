"""What the report says about the data, from a build's tables. Counts always cover every row."""

import base64
import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from ifforge.constraints.catalog import rule_name
from ifforge.evaluation.names import MODELS
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch
from ifforge.store.records import Record

MAX_ROWS = 60_000
"""The explorer lists this many: the evaluation splits, then rows that were trained on, then by id."""
MAX_CHARACTERS = 4_000
"""Of one prompt in the explorer."""
MAX_MATCHES = 100
MAX_REASONS = 12

_CONSTRAINTS = """
CREATE TEMP TABLE row_constraints AS
SELECT row_id, any_value(split) AS split,
       from_json(arg_max(instruction_id_list, turn), '["VARCHAR"]') AS ids
FROM rows GROUP BY row_id
"""
_DROPS = (
    "SELECT stage, reason, count(*) AS records FROM drops GROUP BY ALL ORDER BY records DESC, reason, stage"
)
_SPLITS = (
    "SELECT split AS name, count(*) AS count FROM row_constraints GROUP BY ALL ORDER BY count DESC, name"
)
_SOURCES = """
SELECT source, count(*) AS records, count(*) FILTER (kept) AS kept
FROM (SELECT source, true AS kept FROM rows WHERE turn = 1 UNION ALL SELECT source, false FROM drops)
GROUP BY ALL ORDER BY records DESC, source
"""
_MIX = """
SELECT id, count(*) FILTER (split IN $training) AS training, count(*) - training AS evaluation
FROM (SELECT split, unnest(list_distinct(ids)) AS id FROM row_constraints)
GROUP BY id ORDER BY training DESC, evaluation DESC, id
"""
_PER_PROMPT = "SELECT len(ids) AS name, count(*) AS count FROM row_constraints GROUP BY ALL ORDER BY name"
_WORDING = "SELECT wording AS name, count(*) AS count FROM rows GROUP BY ALL ORDER BY name"
_CALLS = """
SELECT purpose, model, count(*) AS calls, avg(accepted::INT) AS accepted,
       coalesce(sum(prompt_tokens), 0) + coalesce(sum(completion_tokens), 0) AS tokens,
       coalesce(sum(cost), 0) AS cost
FROM llm_calls GROUP BY ALL ORDER BY purpose, model
"""
_REJECTIONS = """
SELECT split_part(reason, ':', 1) AS name, count(*) AS count FROM llm_calls
WHERE NOT accepted AND reason IS NOT NULL GROUP BY ALL ORDER BY count DESC, name LIMIT $limit
"""
_LEAKS = (
    "SELECT benchmark AS name, count(DISTINCT task_id) AS count FROM contamination GROUP BY ALL ORDER BY name"
)
_MATCHES = "SELECT * FROM contamination ORDER BY score DESC, task_id, benchmark, benchmark_key LIMIT $limit"

_EXPLORED_ROWS = """
WITH training AS (
    SELECT row_id, count(*) AS rollouts, round(avg(reward), 2) AS reward FROM rollouts GROUP BY row_id
), listed AS (
    SELECT row_id, rollouts, reward FROM row_constraints LEFT JOIN training USING (row_id)
    ORDER BY split IN $training, rollouts IS NULL, row_id LIMIT $limit
)
SELECT json_object(
    'id', row_id, 'split', any_value(split), 'source', any_value(source),
    'task', any_value(left(task, $characters)) FILTER (turn = 1 AND NOT contains(prompt, task)),
    'prompts', list(if(length(prompt) > $characters, left(prompt, $characters) || '…', prompt) ORDER BY turn),
    'ids', arg_max(instruction_id_list, turn)::JSON, 'kwargs', arg_max(kwargs, turn)::JSON,
    'wording', min(wording), 'rollouts', any_value(rollouts), 'reward', any_value(reward)
) AS json
FROM rows JOIN listed USING (row_id) GROUP BY row_id ORDER BY any_value(rollouts) IS NULL, row_id
"""
_EXPLORED_ANSWERS = """
WITH marks AS (
    SELECT answer_id, list(
        {'id': instruction_id, rules: rules, held: strict, expected: expected, found: found}
        ORDER BY rules, position
    ) AS verdicts
    FROM verdicts GROUP BY answer_id
)
SELECT json_object(
    'benchmark', benchmark, 'key', row_id, 'run', run, 'turn', turn, 'prompt', any_value(prompt),
    'answers', list({'id': answer_id, model: model, 'text': answer, reward: reward, junk: junk_reason,
                     words: words, cut: truncated, verdicts: coalesce(verdicts, [])}
                    ORDER BY list_position($models, model))
) AS json
FROM answers LEFT JOIN marks USING (answer_id)
GROUP BY benchmark, row_id, run, turn ORDER BY benchmark, row_id, run, turn
"""


@dataclass(frozen=True)
class FunnelStep:
    stage: str
    remaining: int
    reasons: list[Record]


@dataclass(frozen=True)
class DataSummary:
    rows: int
    records: int
    funnel: list[FunnelStep]
    splits: list[Record]
    sources: list[Record]
    mix: list[Record]
    per_prompt: list[Record]
    wording: list[Record]
    calls: list[Record]
    rejections: list[Record]
    leaks: list[Record]
    matches: list[Record]


def summarise(tables: DuckDBPyConnection, stages: Sequence[str]) -> DataSummary:
    tables.execute(_CONSTRAINTS)
    splits, drops = fetch(tables, _SPLITS), fetch(tables, _DROPS)
    rows = sum(split["count"] for split in splits)
    records = remaining = rows + sum(drop["records"] for drop in drops)
    funnel = []
    for stage in stages:
        if reasons := [drop for drop in drops if drop["stage"] == stage]:
            remaining -= sum(drop["records"] for drop in reasons)
            funnel.append(FunnelStep(stage, remaining, reasons))
    return DataSummary(
        rows,
        records,
        funnel,
        splits,
        sources=fetch(tables, _SOURCES),
        mix=fetch(tables, _MIX, training=list(TRAINING_SPLITS)),
        per_prompt=fetch(tables, _PER_PROMPT),
        wording=fetch(tables, _WORDING),
        calls=fetch(tables, _CALLS),
        rejections=fetch(tables, _REJECTIONS, limit=MAX_REASONS),
        leaks=fetch(tables, _LEAKS),
        matches=fetch(tables, _MATCHES, limit=MAX_MATCHES),
    )


def explorer_payload(tables: DuckDBPyConnection, data: DataSummary) -> str:
    """The rows and answers as gzipped JSON in base64: a fraction of the size, and inert inside a page."""
    training = list(TRAINING_SPLITS)
    rows = fetch(tables, _EXPLORED_ROWS, training=training, limit=MAX_ROWS, characters=MAX_CHARACTERS)
    prompts = fetch(tables, _EXPLORED_ANSWERS, models=list(MODELS))
    rules = {record["id"]: rule_name(record["id"]) for record in data.mix}
    rules |= {
        record["instruction_id"]: record["rule"]
        for record in fetch(tables, "SELECT DISTINCT instruction_id, rule FROM verdicts")
    }
    head = json.dumps({"rules": rules, "training": training, "rows": len(rows)}, sort_keys=True)
    lines = "\n".join([head, *(record["json"] for record in (*rows, *prompts))])
    return base64.b64encode(gzip.compress(lines.encode(), compresslevel=3, mtime=0)).decode()
