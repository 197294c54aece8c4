"""The report stage: one HTML page that needs no network."""

from collections.abc import Mapping
from pathlib import Path

from ifforge.evaluation.names import CORRECTED, LM_EVAL, PUBLISHED, REPORT_FILE, SCORING_STAGES
from ifforge.evaluation.report import explorer_data
from ifforge.evaluation.report.advice import advise
from ifforge.evaluation.report.data_summary import summarise
from ifforge.evaluation.report.formatting import final_gains, key_figures
from ifforge.evaluation.report.plots import curve_svgs
from ifforge.evaluation.report.rendering import render
from ifforge.evaluation.report.verdict import NOT_MEASURED, stored_scorer, training_verdict
from ifforge.evaluation.scoring.metrics import BINDING, BOTH, MEDIAN_WORDS, USEFUL_SHARE
from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.trained_types import trained_ids
from ifforge.hashing import digest
from ifforge.store.artifacts import read_outcome
from ifforge.store.builds import now
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record
from ifforge.store.runs import stage_records
from ifforge.store.stage_run import Outcome, StageRun
from ifforge.store.tables import TABLES

_TILES = (BOTH, USEFUL_SHARE, "instruction_strict", BINDING, MEDIAN_WORDS, "composite_turn_3")


def build_report(run: StageRun) -> Outcome:
    # A build is recorded after its last stage, but its id follows from the keys that the run has claimed.
    keys = {one.stage: one.key for one in stage_records(run.home, run.run_id)}
    page, name = run.out / REPORT_FILE, run.recipe.name
    figures = write_page(page, name, digest(name, keys), now(), run.inputs, run.recipe.constraints.steer)
    figures["megabytes"] = round(page.stat().st_size / 1e6, 1)
    return Outcome(f"Open it with `ifforge report {name}`", figures)


def write_page(
    path: Path, name: str, build_id: str, date: str, artifacts: Mapping[str, Path], steer: object = None
) -> Record:
    """Gives the figures for its stage."""
    outcomes = {stage: read_outcome(artifact) for stage, artifact in artifacts.items()}
    with open_tables(artifacts.values()) as tables:
        data, advice = summarise(tables, list(artifacts)), advise(tables)
        payload = explorer_data.explorer_payload(tables)
        curves, checkpoints = (fetch(tables, f"FROM {table}") for table in ("curves", "checkpoints"))
    scores, gains = stored_figures(artifacts)
    scorer = stored_scorer(outcomes) or NOT_MEASURED
    verdict = training_verdict(gains, scorer) if gains else None
    path.parent.mkdir(exist_ok=True)
    page = render(
        "report.html.jinja",
        name=name,
        build_id=build_id,
        date=date,
        outcomes=outcomes,
        verdict=verdict,
        scorer=scorer,
        data=data,
        advice=advice,
        steer=steer,
        max_rows=explorer_data.MAX_ROWS,
        curves=curve_svgs(curves),
        checkpoints=checkpoints,
        payload=payload,
        **_results(scores, gains),
    )
    path.write_text(page, encoding="utf-8")
    urgent = " ".join(f"{one.counts['id']}: {one.finding} {one.remedy}" for one in advice if one.urgent)
    said = {"verdict": verdict and verdict.sentence, "what to change next": urgent}
    return {name: text for name, text in said.items() if text} | {
        "rows listed": min(data["rows"], explorer_data.MAX_ROWS)
    }


def stored_figures(artifacts: Mapping[str, Path]) -> tuple[list[Record], list[Record]]:
    """A build's scores and gains. Where it names no scorer, they weren't checked for the token cap either."""
    scored = {stage: artifacts[stage] for stage in SCORING_STAGES}
    if stored_scorer({stage: read_outcome(path) for stage, path in scored.items()}):
        with open_tables(scored.values()) as tables:
            return fetch(tables, "FROM scores"), fetch(tables, "FROM gains")
    results = Results.read(*scored.values())
    gains = results.gains(trained_ids(artifacts["dataset"], results)) if results.answers else []
    return results.scores(), [dict.fromkeys(TABLES["gains"].names) | gain for gain in gains]


def _results(scores: list[Record], gains: list[Record]) -> dict[str, object]:
    models = list(dict.fromkeys(score["model"] for score in scores))
    shown = key_figures(final_gains(gains) or scores)
    return {
        "models": models,
        "pairs": list(dict.fromkeys((gain["against"], gain["model"]) for gain in gains)),
        "tiles": [one for one in shown if one["metric"] in _TILES and one["rules"] == CORRECTED],
        "key_figures": shown,
        "scores": scores,
        "gains": gains,
        "benchmarks": list(dict.fromkeys(score["benchmark"] for score in scores)),
        "has_published": any(score["rules"] == PUBLISHED for score in scores),
        "answered": list(dict.fromkeys(one["benchmark"] for one in scores if one["rules"] != LM_EVAL)),
    }
