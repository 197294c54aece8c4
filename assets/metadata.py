"""Figures, previews and plots as Dagster metadata. Users' text goes in tables, never in Markdown."""

import base64
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import dagster as dg
import pyarrow.parquet as pq

from ifforge.evaluation.report.formatting import final_gains, key_figures
from ifforge.evaluation.report.plots import curves_svg, gains_svg
from ifforge.pipeline.runner import StageResult
from ifforge.pipeline.stages import Stage
from ifforge.store.records import Record, read_records

PREVIEW_RECORDS = 10
PREVIEW_CHARACTERS = 600
_PLOTS: dict[str, Callable[[list[Record]], str]] = {
    "curves": curves_svg,
    "gains": lambda gains: gains_svg(key_figures(final_gains(gains))),
}


def stage_metadata(stage: Stage, result: StageResult) -> dict[str, Any]:
    artifact = result.artifact.path
    page = next(artifact.glob("*.html"), None)
    return {
        "summary": result.outcome.headline,
        **({"page": dg.MetadataValue.path(page)} if page else {}),
        **dict(_plots(artifact)),
        **(_table_metadata(artifact / f"{stage.table}.parquet") if stage.table else {}),
        **_outcome_metadata(result),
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


def _table_metadata(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    with pq.ParquetFile(path) as file:
        schema = dg.TableSchema([dg.TableColumn(field.name, str(field.type)) for field in file.schema_arrow])
        first = next(file.iter_batches(PREVIEW_RECORDS), None)
        return {
            "dagster/row_count": file.metadata.num_rows,
            "dagster/column_schema": schema,
            "preview": _records_table(first.to_pylist() if first else []),
        }


def _records_table(records: list[dict[str, Any]]) -> dg.MetadataValue:
    if not records:
        return dg.MetadataValue.text("no records")
    filled = [name for name in records[0] if any(record[name] not in (None, "", "{}") for record in records)]
    return dg.MetadataValue.table(
        [dg.TableRecord({name: _cell(record[name]) for name in filled}) for record in records],
        schema=dg.TableSchema([dg.TableColumn(name) for name in filled]),
    )


def _plots(artifact: Path) -> Iterator[tuple[str, dg.MetadataValue]]:
    for name, draw in _PLOTS.items():
        table = artifact / f"{name}.parquet"
        if table.exists() and (svg := draw(list(read_records(table)))):
            image = f"![{name}](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"
            yield name, dg.MetadataValue.md(image)


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value[:PREVIEW_CHARACTERS]
    return round(value, 4) if isinstance(value, float) else value
