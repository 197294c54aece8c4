"""The report stage: one HTML page that needs no network."""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ifforge.evaluation.names import CORRECTED, MODELS
from ifforge.evaluation.report import data_summary as report_data
from ifforge.evaluation.report import formatting
from ifforge.evaluation.report.formatting import final_gains, key_figures, where
from ifforge.evaluation.report.plots import curves_svg, gains_svg
from ifforge.store.artifacts import read_outcome
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record
from ifforge.store.stage_run import Outcome, StageRun

REPORT_FILE = "report.html"
_PAGE = Path(__file__).parent / "page"
_CAPTIONS = {
    "instruction_strict": "constraints met",
    "prompt_strict": "answers that meet them all",
    "reward": "reward, 0 for junk",
    "junk_share": "junk answers",
    "median_words": "median words",
    "composite_turn_3": "composite at turn 3",
}
"""The metrics that get a tile at the top of the page."""


def build_report(run: StageRun) -> Outcome:
    outcomes = {stage: read_outcome(artifact) for stage, artifact in run.inputs.items()}
    with open_tables(run.inputs.values()) as tables:
        data = report_data.summarise(tables, list(run.inputs))
        payload = report_data.explorer_payload(tables, data)
        scores, gains, curves, checkpoints = (
            fetch(tables, f"FROM {table}") for table in ("scores", "gains", "curves", "checkpoints")
        )
    script = (_PAGE / "explorer.js").read_text(encoding="utf-8")
    page = _environment().get_template("report.html.jinja")
    page.stream(
        name=run.recipe.name,
        outcomes=outcomes,
        data=data,
        max_rows=report_data.MAX_ROWS,
        curves=curves_svg(curves),
        checkpoints=checkpoints,
        payload=payload,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **_results(scores, gains),
    ).dump(str(run.out / REPORT_FILE), encoding="utf-8")

    megabytes = (run.out / REPORT_FILE).stat().st_size / 1e6
    figures = {"rows listed": min(data["rows"], report_data.MAX_ROWS), "megabytes": round(megabytes, 1)}
    return Outcome(f"Open it with `ifforge report {run.recipe.name}`", figures)


def _results(scores: list[Record], gains: list[Record]) -> dict[str, object]:
    models = [model for model in MODELS if any(score["model"] == model for score in scores)]
    final = final_gains(gains)
    return {
        "models": models,
        "pairs": list(dict.fromkeys((gain["against"], gain["model"]) for gain in gains)),
        "key_gains": _tiles(final),
        "captions": _CAPTIONS,
        "key_scores": _tiles([score for score in scores if score["model"] == models[-1]]),
        "gain_plot": gains_svg(key_figures(final)),
        "scores": scores,
        "gains": gains,
        "benchmarks": list(dict.fromkeys(score["benchmark"] for score in scores)),
    }


def _tiles(records: list[Record]) -> list[Record]:
    return [one for one in key_figures(records) if one["metric"] in _CAPTIONS and one["rules"] == CORRECTED]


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
