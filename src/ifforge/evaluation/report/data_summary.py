"""What the report says about the data, from a build's tables. Counts always cover every row."""

import base64
import gzip
import json

from duckdb import DuckDBPyConnection

from ifforge.constraints.catalog import rule_name
from ifforge.evaluation.names import MODELS
from ifforge.rewards.scorers import USEFUL
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch
from ifforge.store.records import Record

MAX_ROWS = 60_000
"""The explorer lists this many: the evaluation splits, then rows that were trained on, then by id."""
MAX_CHARACTERS = 4_000
"""Of one prompt in the explorer."""

_CONSTRAINTS = """
CREATE TEMP TABLE row_constraints AS
SELECT row_id, any_value(split) AS split, any_value(split) IN $training AS trains,
       from_json(arg_max(instruction_id_list, turn), '["VARCHAR"]') AS ids
FROM rows GROUP BY row_id
"""
_SUMMARIES = {
    "drops": "SELECT stage, reason, count(*) AS records FROM drops GROUP BY ALL ORDER BY 3 DESC, 2, 1",
    "splits": "SELECT split AS name, count(*) AS count FROM row_constraints GROUP BY ALL ORDER BY 2 DESC, 1",
    "sources": """
        SELECT source, count(*) AS records, count(*) FILTER (kept) AS kept
        FROM (SELECT source, true AS kept FROM rows WHERE turn = 1 UNION ALL SELECT source, false FROM drops)
        GROUP BY ALL ORDER BY records DESC, source""",
    "mix": """
        SELECT id, count(*) FILTER (trains) AS training, count(*) - training AS evaluation
        FROM (SELECT trains, unnest(list_distinct(ids)) AS id FROM row_constraints)
        GROUP BY id ORDER BY training DESC, evaluation DESC, id""",
    "per_prompt": "SELECT len(ids) AS name, count(*) AS count FROM row_constraints GROUP BY ALL ORDER BY 1",
    "wording": "SELECT wording AS name, count(*) AS count FROM rows GROUP BY ALL ORDER BY name",
    "calls": """
        SELECT purpose, model, count(*) AS calls, avg(accepted::INT) AS accepted,
               coalesce(sum(prompt_tokens), 0) + coalesce(sum(completion_tokens), 0) AS tokens,
               coalesce(sum(cost), 0) AS cost
        FROM llm_calls GROUP BY ALL ORDER BY purpose, model""",
    "rejections": """
        SELECT split_part(reason, ':', 1) AS name, count(*) AS count FROM llm_calls
        WHERE NOT accepted AND reason IS NOT NULL GROUP BY ALL ORDER BY count DESC, name LIMIT 12""",
    "leaks": """
        SELECT benchmark AS name, count(DISTINCT task_id) AS count FROM contamination
        GROUP BY ALL ORDER BY name""",
    "matches": "FROM contamination ORDER BY score DESC, task_id, benchmark, benchmark_key LIMIT 100",
}
_EXPLORED_ROWS = """
WITH training AS (
    SELECT row_id, count(*) AS rollouts, round(avg(reward), 2) AS reward FROM rollouts GROUP BY row_id
), listed AS (
    SELECT row_id, rollouts, reward FROM row_constraints LEFT JOIN training USING (row_id)
    ORDER BY trains, rollouts IS NULL, row_id LIMIT $limit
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
                     words: words, cut: truncated, quality: quality, verdicts: coalesce(verdicts, [])}
                    ORDER BY list_position($models, model))
) AS json
FROM answers LEFT JOIN marks USING (answer_id)
GROUP BY benchmark, row_id, run, turn ORDER BY benchmark, row_id, run, turn
"""


def summarise(tables: DuckDBPyConnection, stages: list[str]) -> Record:
    """Each of the summaries by name, and the funnel from source `records` to `rows`."""
    tables.execute(_CONSTRAINTS, {"training": list(TRAINING_SPLITS)})
    data = {name: fetch(tables, query) for name, query in _SUMMARIES.items()}
    rows = sum(split["count"] for split in data["splits"])
    records = remaining = rows + sum(drop["records"] for drop in data["drops"])
    funnel = []
    for stage in stages:
        if reasons := [drop for drop in data["drops"] if drop["stage"] == stage]:
            remaining -= sum(drop["records"] for drop in reasons)
            funnel.append({"stage": stage, "remaining": remaining, "reasons": reasons})
    return data | {"rows": rows, "records": records, "funnel": funnel}


def explorer_payload(tables: DuckDBPyConnection, data: Record) -> str:
    """The rows and answers as gzipped JSON in base64: a fraction of the size, and inert inside a page."""
    rows = fetch(tables, _EXPLORED_ROWS, limit=MAX_ROWS, characters=MAX_CHARACTERS)
    prompts = fetch(tables, _EXPLORED_ANSWERS, models=list(MODELS))
    rules = {record["id"]: rule_name(record["id"]) for record in data["mix"]}
    rules |= {
        record["instruction_id"]: record["rule"]
        for record in fetch(tables, "SELECT DISTINCT instruction_id, rule FROM verdicts")
    }
    head = json.dumps(
        {"rules": rules, "training": TRAINING_SPLITS, "rows": len(rows), "useful": USEFUL}, sort_keys=True
    )
    lines = "\n".join([head, *(record["json"] for record in (*rows, *prompts))])
    return base64.b64encode(gzip.compress(lines.encode(), compresslevel=3, mtime=0)).decode()
