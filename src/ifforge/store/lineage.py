"""The history of a row, a task or an evaluation answer, read from the catalog's `history` views."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from ifforge.constraints.catalog import rule_name
from ifforge.errors import UserError
from ifforge.rows import TRAINING_SPLITS
from ifforge.store import lineage_queries as sql
from ifforge.store.queries import fetch
from ifforge.store.records import Record

TEACHING_ROWS_SHOWN = 5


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


@dataclass(frozen=True)
class _BuildView:
    catalog: DuckDBPyConnection
    build_id: str

    def __call__(self, query: str, **parameters: object) -> list[Record]:
        return fetch(self.catalog, query, build=self.build_id, **parameters)


def trace(catalog: DuckDBPyConnection, wanted: str, build_id: str | None = None) -> Trace:
    """Follows an id through one build: the given one, or else the newest that holds it."""
    wanted = wanted.strip().lower()
    holders = fetch(catalog, sql.HOLDERS, id=wanted)
    chosen = next((holder for holder in holders if build_id in (None, holder["build_id"])), None)
    if chosen is None:
        where = f"Build {build_id} has no" if build_id else "No build has a"
        raise UserError(
            f"{where} row, task or answer with the id {wanted!r}. The report shows ids, and so does "
            '`ifforge sql "SELECT row_id, task_id, task FROM rows LIMIT 5"`.'
        )
    build = _BuildView(catalog, chosen["build_id"])
    sections = _of_answer(build, wanted) if chosen["kind"] == "answer" else _of_task(build, chosen["task_id"])
    others = [
        {name: holder[name] for name in ("recipe", "build_id")} for holder in holders if holder is not chosen
    ]
    told = [section for section in sections if section.records or section.note]
    return Trace(wanted, chosen["kind"], chosen["recipe"], chosen["build_id"], others, told)


def _of_task(build: _BuildView, task_id: str) -> Iterator[Section]:
    source, drops = build(sql.SOURCE, task=task_id), build(sql.DROPS, task=task_id)
    yield Section("Source", source)
    yield Section("Copies left out" if source else "Left out", drops)
    if matches := build(sql.MATCHES, task=task_id):
        yield Section("Contamination", matches)
    elif source:
        checked = ", ".join(record["benchmark"] for record in build(sql.BENCHMARKS))
        yield Section("Contamination", [], f"No match in {checked}." if checked else "No benchmark to check.")

    turns = build(sql.TURNS, task=task_id)
    constraints = _constraints(turns)
    yield Section("Prompt", turns)
    yield Section("Constraints", constraints)
    yield Section("LLM attempts", build(sql.LLM_CALLS, task=task_id))
    yield Section("Ballots", build(sql.BALLOTS, task=task_id))
    if source:
        yield from _of_row(build, source[0], {rule_name(one["instruction_id"]) for one in constraints})


def _of_row(build: _BuildView, row: Record, rules: set[str]) -> Iterator[Section]:
    if row["split"] in TRAINING_SPLITS:
        steps = build(sql.STEPS, row=row["row_id"])
        yield Section("Training steps", steps, "" if steps else "No GRPO step drew this row.")
        yield Section("Checkpoints", build(sql.CHECKPOINTS, row=row["row_id"]))
    yield Section("Evaluation answers", build(sql.ANSWERS_TO_ROW, row=row["row_id"]))
    yield Section("Scores of its constraint types", build(sql.TYPE_GAINS, rules=sorted(rules)))


def _constraints(turns: list[Record]) -> list[Record]:
    """Takes the cumulative lists out of the turns, and says which turn added each constraint."""
    found: list[Record] = []
    for turn in turns:
        asked = zip(json.loads(turn.pop("instruction_id_list")), json.loads(turn.pop("kwargs")), strict=True)
        found += [
            {"turn": turn["turn"], "instruction_id": one, "kwargs": json.dumps(kwargs, ensure_ascii=False)}
            for one, kwargs in list(asked)[len(found) :]
        ]
    return found


def _of_answer(build: _BuildView, answer_id: str) -> Iterator[Section]:
    (answer,) = build(sql.ANSWER, answer=answer_id)
    verdicts = build(sql.VERDICTS, answer=answer_id)
    yield Section("Answer", [answer])
    yield Section("Model", build(sql.MODEL, model=answer["model"]))
    yield Section("Verdicts", verdicts)
    yield Section("Other answers to this prompt", build(sql.SIBLINGS, answer=answer_id))

    failed = [verdict for verdict in verdicts if verdict["strict"] is False]
    rules = sorted({rule_name(verdict["instruction_id"]) for verdict in failed or verdicts})
    yield Section("Scores of these constraint types", build(sql.TYPE_GAINS, rules=rules))
    trained_ids = [record["id"] for record in build(sql.TRAINED_IDS, splits=list(TRAINING_SPLITS))]
    for rule in rules:
        yield _teaching_rows(build, rule, [one for one in trained_ids if rule_name(one) == rule])


def _teaching_rows(build: _BuildView, rule: str, ids: list[str]) -> Section:
    title = f"Training rows that teach {rule}"
    if not ids:
        return Section(title, [], "None: this rule was never trained on.")
    rows = build(sql.TEACHING_ROWS, ids=ids, splits=list(TRAINING_SPLITS), limit=TEACHING_ROWS_SHOWN)
    shown = [{name: value for name, value in row.items() if name != "total"} for row in rows]
    return Section(title, shown, f"{len(rows)} of {rows[0]['total']:,}, the most rolled out first.")
