"""Figures, previews and plots as Dagster metadata. Users' text goes in tables, never in Markdown."""

import base64
from pathlib import Path
from typing import Any

import dagster as dg
import pyarrow.parquet as pq

from ifforge.pipeline.runner import StageResult

PREVIEW_RECORDS = 10
PREVIEW_CHARACTERS = 600


def outcome_metadata(result: StageResult) -> dict[str, Any]:
    outcome = result.outcome
    figures = {
        name: dg.MetadataValue.json(value) if isinstance(value, dict | list) else value
        for name, value in outcome.figures.items()
    }
    warnings = {"warnings": " ".join(outcome.warnings)} if outcome.warnings else {}
    path = dg.MetadataValue.path(result.artifact.path)
    return {**warnings, **figures, "reused": result.reused, "artifact": path}


def table_metadata(artifact: Path, table: str) -> dict[str, Any]:
    path = artifact / f"{table}.parquet"
    if not path.exists():
        return {}
    with pq.ParquetFile(path) as file:
        schema = dg.TableSchema([dg.TableColumn(field.name, str(field.type)) for field in file.schema_arrow])
        first = next(file.iter_batches(PREVIEW_RECORDS), None)
        return {
            "dagster/row_count": file.metadata.num_rows,
            "dagster/column_schema": schema,
            "preview": records_table(first.to_pylist() if first else []),
        }


def records_table(records: list[dict[str, Any]]) -> dg.MetadataValue:
    if not records:
        return dg.MetadataValue.text("no records")
    filled = [name for name in records[0] if any(record[name] not in (None, "", "{}") for record in records)]
    return dg.MetadataValue.table(
        [dg.TableRecord({name: _cell(record[name]) for name in filled}) for record in records],
        schema=dg.TableSchema([dg.TableColumn(name) for name in filled]),
    )


def plot(name: str, svg: str) -> dict[str, dg.MetadataValue]:
    """Nothing, where there was nothing to draw."""
    image = f"![{name}](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"
    return {name: dg.MetadataValue.md(image)} if svg else {}


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value[:PREVIEW_CHARACTERS]
    return round(value, 4) if isinstance(value, float) else value
