"""The history of a row, a task or an evaluation answer, read from the tables of one build."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import duckdb

from ifforge.constraints.catalog import rule_name
from ifforge.errors import UserError
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.builds import Build, list_builds
from ifforge.store.holders import holders
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record

TEACHING_ROWS_SHOWN = OTHER_BUILDS_SHOWN = 5
OTHER_BUILDS_SEARCHED = 10
"""The newest. Searching all would read a file of every build for an id that only one holds."""
_BARE = "bare_answer"
Ask = Callable[..., list[Record]]

_SOURCE = "source, record, task_id, task, old_constraints, row_id, split"
_STEPS = """
SELECT step, turn, count(*) AS answers, avg(reward) AS mean_reward, min(reward) AS worst, max(reward) AS best,
       avg(quality) AS mean_quality, count(junk_reason) AS junk
FROM rollouts WHERE row_id = $row GROUP BY ALL ORDER BY step, turn"""
_CHECKPOINTS = """
SELECT model, step, dev_reward, dev_quality, chosen,
       if(model = 'grpo', step >= first_step, NULL) AS after_this_row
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
SELECT kind, row_id, task, unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id
FROM (SELECT 'Training' AS kind, * FROM rows UNION ALL BY NAME SELECT 'Fitted' AS kind, * FROM fitted)
WHERE split IN $splits"""
_MOST_ROLLED_OUT = f"""
SELECT row_id, count(step) AS rollouts, avg(reward) AS mean_reward, task, count(*) OVER () AS total
FROM (SELECT DISTINCT row_id, task FROM ({_TEACHING}) WHERE id IN $ids AND kind = $kind)
LEFT JOIN rollouts USING (row_id)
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
    """`row`, `fitted row`, `task` or `answer`."""
    recipe: str
    build_id: str
    other_builds: list[Record]
    """A few other recent builds that hold this id."""
    sections: list[Section]


def trace(home: Path, wanted: str, build_id: str | None = None) -> Trace:
    """Follows an id through one build: the given one, or else the newest that holds it."""
    wanted, builds = wanted.strip().lower(), list_builds(home)
    # The given build goes first.
    chosen = next(holders(sorted(builds, key=lambda build: build.build_id != build_id), wanted), None)
    if chosen is None or build_id not in (None, chosen[0].build_id):
        where = f"Build {build_id} has no" if build_id else "No build has a"
        raise UserError(
            f"{where} row, task or answer with the id {wanted!r}. The report shows ids, and so does "
            '`ifforge sql "SELECT row_id, task_id, task FROM rows LIMIT 5"`.'
        )
    build, kind = chosen
    tell = {"answer": _of_answer, "fitted row": _of_fitted_row}.get(kind, _of_task)
    try:
        with open_tables(build.artifacts.values()) as tables:
            told = [one for one in tell(partial(fetch, tables), build, wanted) if one.records or one.note]
    except duckdb.InvalidInputException as error:
        raise UserError(f"{error}\n`ifforge run {build.recipe_name}` builds a damaged file again.") from None
    found = holders([one for one in builds if one is not build][:OTHER_BUILDS_SEARCHED], wanted)
    others = [
        {"recipe": one.recipe_name, "build_id": one.build_id} for one, _ in islice(found, OTHER_BUILDS_SHOWN)
    ]
    return Trace(wanted, kind, build.recipe_name, build.build_id, others, told)


def _select(ask: Ask, column: str, value: str, table: str, shown: str, order: str = "ALL") -> list[Record]:
    return ask(f"SELECT {shown} FROM {table} WHERE {column} = $value ORDER BY {order}", value=value)


def _of_task(ask: Ask, build: Build, wanted: str) -> Iterator[Section]:
    """By its own id, or by that of its row."""
    source = ask(f"SELECT {_SOURCE} FROM rows WHERE $id IN (row_id, task_id) AND turn = 1", id=wanted)
    select = partial(_select, ask, "task_id", source[0]["task_id"] if source else wanted)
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
    attempts = select("llm_calls", calls, "purpose, turn, model, attempt")
    yield Section("LLM attempts", [call for call in attempts if call["purpose"] != _BARE])
    yield Section("Ballots", select("ballots", "subject, turn, voter, shown, ranking, winner"))
    yield from _fitting(select)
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


def _of_fitted_row(ask: Ask, build: Build, row_id: str) -> Iterator[Section]:
    turns = partial(_select, ask, "row_id", row_id, "fitted")
    of_task = partial(_select, ask, "task_id", turns("task_id")[0]["task_id"])
    yield Section("Source", of_task("rows", _SOURCE)[:1])
    yield Section("Fitted answer", turns("turn, prompt, unfitted, response"))
    constraints = _constraints(turns("turn, instruction_id_list, kwargs"))
    yield Section("Constraints", constraints)
    yield from _fitting(of_task)
    trained = _select(ask, "model", "sft", "checkpoints", "model, step, dev_reward, dev_quality, chosen")
    yield Section("Checkpoints", trained)
    rules = sorted({rule_name(one["instruction_id"]) for one in constraints})
    yield Section("Scores of its constraint types", ask(_TYPE_GAINS, rules=rules))


def _fitting(of_task: Ask) -> Iterator[Section]:
    """A task's answer without rules, by a model or else by its source, and the rows made of it."""
    turns = of_task("fitted", "row_id, turn, instruction_id_list, answer, source")
    calls = of_task("llm_calls", "purpose, attempt, model AS author, reply AS answer, accepted, reason")
    written = [call for call in calls if call.pop("purpose") == _BARE]
    given = [{"author": f"the source, {turn['source']}", "answer": turn["answer"]} for turn in turns[:1]]
    yield Section("Bare answer", written or given)
    asked = {turn["row_id"]: ", ".join(json.loads(turn["instruction_id_list"])) for turn in turns}
    yield Section("Rows fitted to it", [{"row_id": id, "constraints": ids} for id, ids in asked.items()])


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
    yield from _teaching_rows(partial(ask, splits=list(TRAINING_SPLITS)), rules)


def _teaching_rows(ask: Ask, rules: list[str]) -> Iterator[Section]:
    trained = [record["id"] for record in ask(f"SELECT DISTINCT id FROM ({_TEACHING})")]
    for rule in rules:
        ids = [one for one in trained if rule_name(one) == rule]
        if not ids:
            yield Section(f"Training rows that teach {rule}", [], "None: this rule was never trained on.")
        for kind, order in (("Training", ", the most rolled out first"), ("Fitted", "")):
            if rows := ask(_MOST_ROLLED_OUT, ids=ids, kind=kind):
                total = max(row.pop("total") for row in rows)
                yield Section(f"{kind} rows that teach {rule}", rows, f"{len(rows)} of {total:,}{order}.")


def _model(ask: Ask, build: Build, model: str) -> Record:
    scored, start = (
        (one or {}).get("model") for one in (build.settings["evaluate"]["llm"], build.settings["train"])
    )
    (chosen,) = _select(ask, "model", model, "checkpoints", "max(step) FILTER (chosen) AS checkpoint_step")
    name, trained_from = (scored or start, None) if model == "base" else (None, start)
    return {"model": model, "name": name, "trained_from": trained_from} | chosen
