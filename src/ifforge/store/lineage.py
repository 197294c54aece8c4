"""The history of a row, a task or an evaluation answer, read from the tables of one build."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ifforge.constraints.catalog import rule_name
from ifforge.errors import UserError
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.builds import Build, find_build
from ifforge.store.catalog import connect
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record

TEACHING_ROWS_SHOWN = 5
Ask = Callable[..., list[Record]]

_HOLDERS = """
SELECT kind, task_id, recipe, build_id FROM (
    SELECT if(row_id = $id, 'row', 'task') AS kind, task_id, build_id
    FROM history.rows WHERE row_id = $id OR task_id = $id
    UNION SELECT 'task', task_id, build_id FROM history.drops WHERE task_id = $id
    UNION SELECT 'answer', NULL, build_id FROM history.answers WHERE answer_id = $id
) JOIN history.builds USING (build_id) ORDER BY finished_at DESC"""
_STEPS = """
SELECT step, turn, count(*) AS answers, avg(reward) AS mean_reward, min(reward) AS worst, max(reward) AS best,
       count(junk_reason) AS junk
FROM rollouts WHERE row_id = $row GROUP BY ALL ORDER BY step, turn"""
_CHECKPOINTS = """
SELECT model, step, dev_reward, chosen, if(model = 'grpo', step >= first_step, NULL) AS after_this_row
FROM checkpoints, (SELECT min(step) AS first_step FROM rollouts WHERE row_id = $row)
ORDER BY model DESC, step"""
_TYPE_GAINS = """
SELECT instruction_id, benchmark, model, before, after, value AS gain, low, high, n FROM gains
WHERE against = 'base' AND instruction_id IN (SELECT instruction_id FROM verdicts WHERE rule IN $rules)
ORDER BY instruction_id, benchmark, model DESC"""
_SIBLINGS = """
SELECT other.answer_id, other.model, other.run, other.reward, other.words, other.junk_reason
FROM answers AS this JOIN answers AS other USING (benchmark, row_id, turn)
WHERE this.answer_id = $answer AND other.answer_id != $answer ORDER BY other.model, other.run"""
_TEACHING = """
SELECT row_id, task, unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id
FROM rows WHERE split IN $splits"""
_MOST_ROLLED_OUT = f"""
SELECT row_id, count(step) AS rollouts, avg(reward) AS mean_reward, task, count(*) OVER () AS total
FROM (SELECT DISTINCT row_id, task FROM ({_TEACHING}) WHERE id IN $ids) LEFT JOIN rollouts USING (row_id)
GROUP BY row_id, task ORDER BY rollouts DESC, row_id LIMIT {TEACHING_ROWS_SHOWN}"""


@dataclass(frozen=True)
class Section:
    title: str
    records: list[Record]
    note: str = ""


@dataclass(frozen=True)
class Trace:
    id: str
    kind: str
    """`row`, `task` or `answer`."""
    recipe: str
    build_id: str
    other_builds: list[Record]
    """The other builds that hold this id, newest first."""
    sections: list[Section]


def trace(home: Path, wanted: str, build_id: str | None = None) -> Trace:
    """Follows an id through one build: the given one, or else the newest that holds it."""
    wanted = wanted.strip().lower()
    holders = fetch(connect(home), _HOLDERS, id=wanted)
    chosen = next((holder for holder in holders if build_id in (None, holder["build_id"])), None)
    if chosen is None:
        where = f"Build {build_id} has no" if build_id else "No build has a"
        raise UserError(
            f"{where} row, task or answer with the id {wanted!r}. The report shows ids, and so does "
            '`ifforge sql "SELECT row_id, task_id, task FROM rows LIMIT 5"`.'
        )
    build, task = find_build(home, chosen["build_id"]), chosen["task_id"]
    with open_tables(build.artifacts.values()) as tables:
        sections = (_of_task if task else _of_answer)(partial(fetch, tables), build, task or wanted)
        told = [section for section in sections if section.records or section.note]
    others = [{name: one[name] for name in ("recipe", "build_id")} for one in holders if one is not chosen]
    return Trace(wanted, chosen["kind"], build.recipe_name, build.build_id, others, told)


def _select(ask: Ask, column: str, value: str, table: str, shown: str, order: str = "ALL") -> list[Record]:
    return ask(f"SELECT {shown} FROM {table} WHERE {column} = $value ORDER BY {order}", value=value)


def _of_task(ask: Ask, build: Build, task_id: str) -> Iterator[Section]:
    select = partial(_select, ask, "task_id", task_id)
    source = select("rows", "source, record, task_id, task, old_constraints, row_id, split")[:1]
    yield Section("Source", source)
    drops = select("drops", "source, record, task, stage, reason, detail")
    yield Section("Copies left out" if source else "Left out", drops)
    matches = select("contamination", "benchmark, benchmark_key, score, matched_text", "score DESC, 2")
    checked = ", ".join(sorted(benchmark["name"] for benchmark in build.settings["benchmarks"]))
    clean = f"No match in {checked}." if checked else "No benchmark to check."
    yield Section("Contamination", matches, clean if source and not matches else "")

    worded = "turn, wording, nullif(style, '{}') AS style, prompt, response"
    yield Section("Prompt", select("rows", worded))
    constraints = _constraints(select("rows", "turn, instruction_id_list, kwargs"))
    yield Section("Constraints", constraints)
    calls = "purpose, model, turn, attempt, accepted, reason, reply"
    yield Section("LLM attempts", select("llm_calls", calls, "purpose, turn, model, attempt"))
    yield Section("Ballots", select("ballots", "subject, turn, voter, shown, ranking, winner"))
    for row in source:
        if row["split"] in TRAINING_SPLITS:
            steps = ask(_STEPS, row=row["row_id"])
            yield Section("Training steps", steps, "" if steps else "No GRPO step drew this row.")
            yield Section("Checkpoints", ask(_CHECKPOINTS, row=row["row_id"]))
        graded = "answer_id, model, benchmark, run, turn, reward, words, junk_reason"
        answers = _select(ask, "row_id", row["row_id"], "answers", graded, "benchmark, model, run, turn")
        yield Section("Evaluation answers", answers)
        rules = sorted({rule_name(one["instruction_id"]) for one in constraints})
        yield Section("Scores of its constraint types", ask(_TYPE_GAINS, rules=rules))


def _constraints(turns: list[Record]) -> list[Record]:
    """Says which turn added each constraint, from the turns' cumulative lists."""
    found: list[Record] = []
    for turn in turns:
        asked = zip(json.loads(turn["instruction_id_list"]), json.loads(turn["kwargs"]), strict=True)
        found += [
            {"turn": turn["turn"], "instruction_id": one, "kwargs": json.dumps(kwargs, ensure_ascii=False)}
            for one, kwargs in list(asked)[len(found) :]
        ]
    return found


def _of_answer(ask: Ask, build: Build, answer_id: str) -> Iterator[Section]:
    select = partial(_select, ask, "answer_id", answer_id)
    (answer,) = select("answers", "* EXCLUDE (answer_id)")
    yield Section("Answer", [answer])
    yield Section("Model", [_model(ask, build, answer["model"])])
    judged = "instruction_id, kwargs, rules, strict, loose, expected, found"
    verdicts = select("verdicts", judged, "rules, position")
    yield Section("Verdicts", verdicts)
    yield Section("Other answers to this prompt", ask(_SIBLINGS, answer=answer_id))

    failed = [verdict for verdict in verdicts if verdict["strict"] is False]
    rules = sorted({rule_name(verdict["instruction_id"]) for verdict in failed or verdicts})
    yield Section("Scores of these constraint types", ask(_TYPE_GAINS, rules=rules))
    ask = partial(ask, splits=list(TRAINING_SPLITS))
    trained = [record["id"] for record in ask(f"SELECT DISTINCT id FROM ({_TEACHING})")]
    for rule in rules:
        rows = ask(_MOST_ROLLED_OUT, ids=[one for one in trained if rule_name(one) == rule])
        total = max((row.pop("total") for row in rows), default=0)
        note = f"{len(rows)} of {total:,}, the most rolled out first."
        yield Section(
            f"Training rows that teach {rule}",
            rows,
            note if rows else "None: this rule was never trained on.",
        )


def _model(ask: Ask, build: Build, model: str) -> Record:
    scored, start = (
        (one or {}).get("model") for one in (build.settings["evaluate"]["llm"], build.settings["train"])
    )
    (chosen,) = _select(ask, "model", model, "checkpoints", "max(step) FILTER (chosen) AS checkpoint_step")
    name, trained_from = (scored or start, None) if model == "base" else (None, start)
    return {"model": model, "name": name, "trained_from": trained_from} | chosen
