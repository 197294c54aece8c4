"""What the page's explorers list: the rows with their histories, and the answers with their verdicts."""

import base64
import gzip
import json

from duckdb import DuckDBPyConnection

from ifforge.constraints.bounds import UNBOUNDED
from ifforge.constraints.catalog import parse_constraint
from ifforge.constraints.rule import Counted
from ifforge.evaluation.names import MODELS
from ifforge.rewards.scorers import USEFUL
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.queries import fetch

MAX_ROWS = 60_000
"""The explorer lists this many: the evaluation splits, then rows that were trained on, then by id."""
MAX_CHARACTERS = 4_000
"""Of one text in the explorer."""
FITTED = "fitted"
"""Stands for the split of a fitted row."""

# A wording is a constraint's id with its relation, which is all that its lesson depends on.
_MACROS = f"""
CREATE TEMP MACRO cut(text) AS
    if(length(text) > {MAX_CHARACTERS}, left(text, {MAX_CHARACTERS}) || '…', text);
CREATE TEMP MACRO wording_of(id, kwargs) AS id || '|' || regexp_extract(kwargs, 'relation": ?"([^"]*)"', 1);
CREATE TEMP VIEW every_row AS FROM rows UNION ALL BY NAME SELECT * REPLACE ('{FITTED}' AS split) FROM fitted;
"""
_WORDINGS = """
SELECT wording_of(id, kwargs) AS wording, min(id) AS id, min(kwargs) AS kwargs FROM (
    SELECT unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id,
           unnest(from_json(kwargs, '["JSON"]'))::VARCHAR AS kwargs FROM every_row
    UNION ALL SELECT instruction_id, kwargs FROM verdicts
) GROUP BY 1
"""
_ROWS = """
WITH steps AS (
    SELECT row_id, list(drawn ORDER BY drawn.step, drawn.turn) AS steps FROM (
        SELECT row_id, {step: step, turn: turn, answers: count(*), 'mean reward': avg(reward),
                        worst: min(reward), best: max(reward), 'mean quality': avg(quality),
                        junk: count(junk_reason)} AS drawn
        FROM rollouts GROUP BY row_id, step, turn
    ) GROUP BY row_id
), calls AS (
    SELECT task_id, list({purpose: purpose, model: model, turn: turn, attempt: attempt, accepted: accepted,
                          reason: reason, reply: if(accepted, NULL, cut(reply))}
                         ORDER BY purpose, turn, model, attempt) AS calls,
           arg_max(cut(reply), attempt) FILTER (accepted AND purpose = 'bare_answer') AS bare
    FROM llm_calls GROUP BY task_id
), votes AS (
    SELECT task_id, list({subject: subject, turn: turn, voter: voter, ranking: ranking, winner: winner}
                         ORDER BY subject, turn, voter) AS ballots
    FROM ballots GROUP BY task_id
), copies AS (
    SELECT task_id,
           list({source: source, record: record, reason: reason} ORDER BY source, record)[:10] AS copies
    FROM drops SEMI JOIN rows USING (task_id) GROUP BY task_id
), listed AS (
    SELECT row_id, split, steps FROM every_row LEFT JOIN steps USING (row_id) WHERE turn = 1
    ORDER BY split IN $training, steps IS NULL, row_id LIMIT $limit
)
SELECT json_object(
    'id', row_id, 'split', split, 'source', any_value(source), 'record', any_value(record),
    'taskId', any_value(task_id),
    'task', any_value(cut(task)) FILTER (turn = 1 AND NOT contains(prompt, task)),
    'oldRules', any_value(old_constraints), 'prompts', list(cut(prompt) ORDER BY turn),
    'response', arg_max(cut(response), turn), 'unfitted', arg_max(cut(unfitted), turn),
    'ids', arg_max(instruction_id_list, turn)::JSON, 'kwargs', arg_max(kwargs, turn)::JSON,
    'wording', min(wording), 'style', nullif(arg_min(style, turn), '{}'), 'steps', any_value(steps),
    'calls', any_value(calls), 'ballots', any_value(ballots), 'copies', any_value(copies),
    'bare', any_value(bare) FILTER (unfitted IS NULL)
) AS json
FROM every_row JOIN listed USING (row_id, split)
LEFT JOIN calls USING (task_id) LEFT JOIN votes USING (task_id) LEFT JOIN copies USING (task_id)
GROUP BY row_id, split ORDER BY any_value(steps) IS NULL, row_id, split
"""
_ANSWERS = """
WITH marks AS (
    SELECT answer_id, list(
        {'id': instruction_id, wording: wording_of(instruction_id, kwargs), rules: rules, held: strict,
         expected: expected, found: found}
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
_CHOSEN = "SELECT max(step) AS step FROM checkpoints WHERE chosen AND model = 'grpo'"


def explorer_payload(tables: DuckDBPyConnection) -> str:
    """The rows and answers as gzipped JSON in base64: a fraction of the size, and inert inside a page."""
    tables.execute(_MACROS)
    training = [*TRAINING_SPLITS, FITTED]
    rows = fetch(tables, _ROWS, training=training, limit=MAX_ROWS)
    prompts = fetch(tables, _ANSWERS, models=list(MODELS))
    head = {
        "lessons": {one["wording"]: _lesson(one["id"], one["kwargs"]) for one in fetch(tables, _WORDINGS)},
        "training": training,
        "rows": len(rows),
        "useful": USEFUL,
        "decontaminated": bool(fetch(tables, "SELECT 1 FROM eval_prompts WHERE task IS NULL LIMIT 1")),
        "chosenStep": fetch(tables, _CHOSEN)[0]["step"],
    }
    lines = "\n".join([json.dumps(head, sort_keys=True), *(record["json"] for record in (*rows, *prompts))])
    return base64.b64encode(gzip.compress(lines.encode(), compresslevel=3, mtime=0)).decode()


def _lesson(id: str, kwargs: str) -> str:
    """The rule's name, with the side that it bounds: rows that ask for few words don't teach many."""
    rule = parse_constraint(id, json.loads(kwargs)).rule
    if isinstance(rule, Counted) and rule.bounds.high == UNBOUNDED:
        return f"{rule.name}, at least"
    return f"{rule.name}, at most" if isinstance(rule, Counted) and rule.bounds.low <= 0 else rule.name
