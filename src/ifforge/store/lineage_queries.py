"""The SQL behind `ifforge trace`."""

HOLDERS = """
SELECT kind, task_id, recipe, build_id
FROM (
    SELECT if(row_id = $id, 'row', 'task') AS kind, task_id, build_id
    FROM history.rows WHERE row_id = $id OR task_id = $id
    UNION SELECT 'task', task_id, build_id FROM history.drops WHERE task_id = $id
    UNION SELECT 'answer', NULL, build_id FROM history.answers WHERE answer_id = $id
) JOIN history.builds USING (build_id)
ORDER BY finished_at DESC
"""

SOURCE = """
SELECT source, record, task_id, task, old_constraints, row_id, split
FROM history.rows WHERE build_id = $build AND task_id = $task AND turn = 1
"""
DROPS = """
SELECT source, record, task, stage, reason, detail
FROM history.drops WHERE build_id = $build AND task_id = $task ORDER BY source, record
"""
MATCHES = """
SELECT benchmark, benchmark_key, score, matched_text
FROM history.contamination WHERE build_id = $build AND task_id = $task ORDER BY score DESC, benchmark_key
"""
BENCHMARKS = """
SELECT DISTINCT benchmark FROM history.eval_prompts
WHERE build_id = $build AND asset = 'benchmarks' ORDER BY ALL
"""
TURNS = """
SELECT turn, wording, nullif(style, '{}') AS style, prompt, response, instruction_id_list, kwargs
FROM history.rows WHERE build_id = $build AND task_id = $task ORDER BY turn
"""
LLM_CALLS = """
SELECT purpose, model, turn, attempt, accepted, reason, reply
FROM history.llm_calls WHERE build_id = $build AND task_id = $task ORDER BY purpose, turn, model, attempt
"""
BALLOTS = """
SELECT subject, turn, voter, shown, ranking, winner
FROM history.ballots WHERE build_id = $build AND task_id = $task ORDER BY subject, turn, voter
"""

STEPS = """
SELECT step, turn, count(*) AS answers, avg(reward) AS mean_reward, min(reward) AS worst, max(reward) AS best,
       count(junk_reason) AS junk
FROM history.rollouts WHERE build_id = $build AND row_id = $row GROUP BY ALL ORDER BY step, turn
"""
CHECKPOINTS = """
SELECT model, step, dev_reward, chosen, if(model = 'grpo', step >= first_step, NULL) AS after_this_row
FROM history.checkpoints,
     (SELECT min(step) AS first_step FROM history.rollouts WHERE build_id = $build AND row_id = $row)
WHERE build_id = $build ORDER BY model DESC, step
"""
ANSWERS_TO_ROW = """
SELECT answer_id, model, benchmark, run, turn, reward, words, junk_reason
FROM history.answers WHERE build_id = $build AND row_id = $row ORDER BY benchmark, model, run, turn
"""
TYPE_GAINS = """
SELECT instruction_id, benchmark, model, before, after, value AS gain, low, high, n
FROM history.gains
WHERE build_id = $build AND against = 'base' AND instruction_id IN (
    SELECT instruction_id FROM history.verdicts WHERE build_id = $build AND list_contains($rules, rule)
)
ORDER BY instruction_id, benchmark, model DESC
"""

ANSWER = """
SELECT model, benchmark, row_id, run, turn, prompt, answer, reward, junk_reason, words, truncated
FROM history.answers WHERE build_id = $build AND answer_id = $answer
"""
MODEL = """
SELECT $model AS model,
       if($model = 'base', coalesce(scored, start), NULL) AS name,
       if($model = 'base', NULL, start) AS trained_from,
       (
           SELECT max(step) FROM history.checkpoints WHERE build_id = $build AND model = $model AND chosen
       ) AS checkpoint_step
FROM (
    SELECT settings ->> '$.evaluate.llm.model' AS scored, settings ->> '$.train.model' AS start
    FROM history.builds WHERE build_id = $build
)
"""
VERDICTS = """
SELECT instruction_id, kwargs, rules, strict, loose, expected, found
FROM history.verdicts WHERE build_id = $build AND answer_id = $answer ORDER BY rules, position
"""
SIBLINGS = """
WITH answers AS (FROM history.answers WHERE build_id = $build)
SELECT other.answer_id, other.model, other.run, other.reward, other.words, other.junk_reason
FROM answers AS this JOIN answers AS other USING (benchmark, row_id, turn)
WHERE this.answer_id = $answer AND other.answer_id != $answer ORDER BY other.model, other.run
"""
TRAINED_IDS = """
SELECT DISTINCT unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id
FROM history.rows WHERE build_id = $build AND split IN $splits
"""
TEACHING_ROWS = """
WITH teaching AS (
    SELECT row_id, any_value(task) AS task FROM history.rows
    WHERE build_id = $build AND split IN $splits
      AND list_has_any(from_json(instruction_id_list, '["VARCHAR"]'), $ids)
    GROUP BY row_id
), training AS (
    SELECT row_id, count(*) AS rollouts, avg(reward) AS mean_reward
    FROM history.rollouts WHERE build_id = $build GROUP BY row_id
)
SELECT row_id, coalesce(rollouts, 0) AS rollouts, mean_reward, task, count(*) OVER () AS total
FROM teaching LEFT JOIN training USING (row_id) ORDER BY rollouts DESC, row_id LIMIT $limit
"""
