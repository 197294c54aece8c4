"""What the report says about the data, from a build's tables. Counts always cover every row."""

from duckdb import DuckDBPyConnection

from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch
from ifforge.store.records import Record

_CONSTRAINTS = """
CREATE TEMP TABLE row_constraints AS
SELECT row_id, any_value(split) AS split, any_value(split) IN $training AS trains,
       from_json(arg_max(instruction_id_list, turn), '["VARCHAR"]') AS ids
FROM rows GROUP BY row_id
"""
_SUMMARIES = {
    "drops": """
        SELECT stage, reason, count(*) AS records,
               if(min(detail) = max(detail) AND contains(min(detail), ' '), min(detail), NULL) AS meaning
        FROM drops GROUP BY ALL ORDER BY 3 DESC, 2, 1""",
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
