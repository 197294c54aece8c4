"""Figures, previews and plots as Dagster metadata. Users' text goes in tables, never in Markdown."""

import base64
import math
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

import dagster as dg

from ifforge.assets.partitions import study_of
from ifforge.evaluation.names import REPORT_URL, STUDY_URL
from ifforge.evaluation.report.formatting import final_gains, key_figures
from ifforge.evaluation.report.plots import curves_svg, gains_svg
from ifforge.pipeline.runner import StageResult
from ifforge.pipeline.stages import Stage
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record, read_records
from ifforge.store.tables import TABLES

_PROMPT_COLUMNS = (
    "coalesce(nullif(prompt, ''), task) AS prompt, response, COLUMNS('^(split|benchmark|row_id|key)$')"
)
_LEADING = ("prompt", "task", "answer")
_UNSHOWN = ("instruction_id_list", "verdicts")
"""Dagster can't wrap ids, and would leave the text beside them one word a line."""
PREVIEW_RECORDS = 10
PREVIEW_CHARACTERS = 600
_PLOTS: dict[str, Callable[[list[Record]], str]] = {
    "curves": curves_svg,
    "gains": lambda gains: gains_svg(key_figures(final_gains(gains))),
}


def stage_metadata(stage: Stage, result: StageResult, context: dg.AssetExecutionContext) -> dict[str, Any]:
    artifact, recipe = result.artifact.path, context.partition_key
    page = next(artifact.glob("*.html"), None)
    return {
        "summary": result.outcome.headline,
        **(_page_metadata(page, result, study_of(recipe)) if page else {}),
        **dict(_plots(artifact, context)),
        **(_table_metadata(artifact, stage.table) if stage.table else {}),
        **_outcome_metadata(result),
    }


def _page_metadata(page: Path, result: StageResult, study: str | None) -> dict[str, Any]:
    """The links have no host or port, so they hold wherever `ifforge ui` serves."""
    return {
        "open": dg.MetadataValue.url(REPORT_URL.format(key=result.artifact.key)),
        **({"study": dg.MetadataValue.url(STUDY_URL.format(name=quote(study)))} if study else {}),
        "page": dg.MetadataValue.path(page),
    }


def _outcome_metadata(result: StageResult) -> dict[str, Any]:
    outcome = result.outcome
    figures = {
        name: dg.MetadataValue.json(value) if isinstance(value, dict | list) else value
        for name, value in outcome.figures.items()
    }
    warnings = {"warnings": " ".join(outcome.warnings)} if outcome.warnings else {}
    path = dg.MetadataValue.path(result.artifact.path)
    return {**warnings, **figures, "reused": result.reused, "artifact": path}


def _table_metadata(artifact: Path, table: str) -> dict[str, Any]:
    if not (artifact / f"{table}.parquet").exists():
        return {}
    columns = TABLES[table]
    # Of a row or a benchmark's prompt, the first turn stands for all.
    shown, kept = (_PROMPT_COLUMNS, "turn = 1") if "witness" in columns.names else ("*", "true")
    group = next((name for name in ("split", "benchmark", "model") if name in columns.names), "''")
    with open_tables([artifact], [table]) as tables:
        counts = fetch(tables, f"SELECT {group} AS name, count(*) AS n FROM {table} WHERE {kept} GROUP BY 1")
        each = math.ceil(PREVIEW_RECORDS / max(len(counts), 1))
        sample = f"SELECT {shown} FROM {table} WHERE {kept} AND {group} = $name LIMIT {each}"
        records = [
            one
            for name in sorted(count["name"] for count in counts)
            for one in fetch(tables, sample, name=name)
        ]
    return {
        "dagster/row_count": sum(count["n"] for count in counts),
        "dagster/column_schema": dg.TableSchema([dg.TableColumn(one.name, str(one.type)) for one in columns]),
        "preview": _records_table(records),
    }


def _records_table(records: list[dict[str, Any]]) -> dg.MetadataValue:
    if not records:
        return dg.MetadataValue.text("no records")
    filled = [name for name in records[0] if any(record[name] not in (None, "", "{}") for record in records)]
    filled = sorted((name for name in filled if name not in _UNSHOWN), key=lambda name: name not in _LEADING)
    return dg.MetadataValue.table(
        [dg.TableRecord({name: _cell(record[name]) for name in filled}) for record in records],
        schema=dg.TableSchema([dg.TableColumn(name) for name in filled]),
    )


def _plots(artifact: Path, context: dg.AssetExecutionContext) -> Iterator[tuple[str, dg.MetadataValue]]:
    for name, draw in _PLOTS.items():
        table = artifact / f"{name}.parquet"
        if not table.exists():
            continue
        # To draw takes longer than all else in a reused stage.
        if drawn := _last_metadata(artifact, context).get(name):
            yield name, drawn
        elif svg := draw(list(read_records(table))):
            image = f"![{name}](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"
            yield name, dg.MetadataValue.md(image)


def _last_metadata(artifact: Path, context: dg.AssetExecutionContext) -> Mapping[str, dg.MetadataValue]:
    """Of the partition's latest materialization, if that was of this artifact."""
    wanted = dg.AssetRecordsFilter(context.asset_key, asset_partitions=[context.partition_key])
    for record in context.instance.fetch_materializations(wanted, limit=1).records:
        shown = record.asset_materialization.metadata if record.asset_materialization else {}
        if shown.get("artifact") == dg.MetadataValue.path(artifact):
            return shown
    return {}


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value[:PREVIEW_CHARACTERS]
    return round(value, 4) if isinstance(value, float) else value
