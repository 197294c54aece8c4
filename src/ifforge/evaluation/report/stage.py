"""The report stage: one HTML page that needs no network."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ifforge.evaluation.names import CORRECTED, LM_EVAL, SCORING_STAGES
from ifforge.evaluation.report import data_summary as report_data
from ifforge.evaluation.report import formatting
from ifforge.evaluation.report.formatting import final_gains, key_figures, where
from ifforge.evaluation.report.plots import curves_svg, gains_svg
from ifforge.evaluation.report.verdict import NOT_MEASURED, stored_scorer, training_verdict
from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.trained_types import trained_ids
from ifforge.rewards.scorers import USEFUL
from ifforge.store.artifacts import read_outcome
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record
from ifforge.store.stage_run import Outcome, StageRun
from ifforge.store.tables import TABLES

REPORT_FILE = "report.html"
_PAGE = Path(__file__).parent / "page"
_CAPTIONS = {
    "useful_and_obedient": "useful and obedient",
    "useful_share": "does the task",
    "instruction_strict": "rules met",
    "binding_strict": "rules met that length alone doesn't meet",
    "median_words": "median words",
    "composite_turn_3": "composite at turn 3",
}
"""The metrics that get a tile at the top of the page."""


def build_report(run: StageRun) -> Outcome:
    listed = write_page(run.out / REPORT_FILE, run.recipe.name, run.inputs)
    megabytes = (run.out / REPORT_FILE).stat().st_size / 1e6
    figures = {"rows listed": listed, "megabytes": round(megabytes, 1)}
    return Outcome(f"Open it with `ifforge report {run.recipe.name}`", figures)


def write_page(path: Path, name: str, artifacts: Mapping[str, Path]) -> int:
    """Gives the number of rows that it lists."""
    outcomes = {stage: read_outcome(artifact) for stage, artifact in artifacts.items()}
    with open_tables(artifacts.values()) as tables:
        data = report_data.summarise(tables, list(artifacts))
        payload = report_data.explorer_payload(tables, data)
        curves, checkpoints = (fetch(tables, f"FROM {table}") for table in ("curves", "checkpoints"))
    script = (_PAGE / "explorer.js").read_text(encoding="utf-8")
    path.parent.mkdir(exist_ok=True)
    page = _environment().get_template("report.html.jinja")
    page.stream(
        name=name,
        outcomes=outcomes,
        data=data,
        max_rows=report_data.MAX_ROWS,
        curves=curves_svg(curves),
        checkpoints=checkpoints,
        payload=payload,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **_results(*stored_figures(artifacts), stored_scorer(outcomes) or NOT_MEASURED),
    ).dump(str(path), encoding="utf-8")
    return int(min(data["rows"], report_data.MAX_ROWS))


def stored_figures(artifacts: Mapping[str, Path]) -> tuple[list[Record], list[Record]]:
    """A build's scores and gains. Where it names no scorer, they weren't checked for the token cap either."""
    scored = {stage: artifacts[stage] for stage in SCORING_STAGES}
    if stored_scorer({stage: read_outcome(path) for stage, path in scored.items()}):
        with open_tables(scored.values()) as tables:
            return fetch(tables, "FROM scores"), fetch(tables, "FROM gains")
    results = Results.read(*scored.values())
    gains = results.gains(trained_ids(artifacts["dataset"], results)) if results.answers else []
    return results.scores(), [dict.fromkeys(TABLES["gains"].names) | gain for gain in gains]


def _results(scores: list[Record], gains: list[Record], scorer: str) -> dict[str, object]:
    models = list(dict.fromkeys(score["model"] for score in scores))
    shown = key_figures(final_gains(gains) or scores)
    return {
        "verdict": training_verdict(gains, scorer) if gains else None,
        "scorer": scorer,
        "useful": USEFUL,
        "models": models,
        "pairs": list(dict.fromkeys((gain["against"], gain["model"]) for gain in gains)),
        "tiles": [one for one in shown if one["metric"] in _CAPTIONS and one["rules"] == CORRECTED],
        "captions": _CAPTIONS,
        "key_figures": shown,
        "gain_plot": gains_svg(shown if gains else []),
        "scores": scores,
        "gains": gains,
        "benchmarks": list(dict.fromkeys(score["benchmark"] for score in scores)),
        "answered": list(dict.fromkeys(one["benchmark"] for one in scores if one["rules"] != LM_EVAL)),
    }


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["text"] = formatting
    environment.filters["where"] = where
    environment.filters["number"] = "{:,}".format
    return environment
