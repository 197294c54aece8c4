"""`catalog.duckdb`: views over file patterns, so that a build never has to write to it."""

import glob
from collections.abc import Iterator
from pathlib import Path

import duckdb

from ifforge.hashing import digest
from ifforge.store.artifacts import artifact_path
from ifforge.store.home import lock, partial_path, read_json, write_json
from ifforge.store.records import write_records
from ifforge.store.tables import TABLES

_BUILDS = """
CREATE VIEW history.builds AS
SELECT recipe_name AS recipe, build_id, finished_at, keys, recipe_text, settings
FROM read_json({files}, hive_partitioning = false, columns = {{
    recipe_name: 'VARCHAR', build_id: 'VARCHAR', finished_at: 'TIMESTAMP',
    keys: 'MAP(VARCHAR, VARCHAR)', recipe_text: 'VARCHAR', settings: 'JSON'}});
CREATE VIEW main.builds AS
SELECT * FROM history.builds QUALIFY row_number() OVER (PARTITION BY recipe ORDER BY finished_at DESC) = 1;
"""
_STAGE_RUNS = """
CREATE VIEW {schema}.stage_runs AS
SELECT * FROM read_json({files}, hive_partitioning = false, columns = {{
    recipe: 'VARCHAR', build_id: 'VARCHAR', run_id: 'VARCHAR', stage: 'VARCHAR', key: 'VARCHAR',
    reused: 'BOOLEAN', seconds: 'DOUBLE', started_at: 'TIMESTAMP'}})
WHERE seconds IS NOT NULL;
"""
# DuckDB would take the size from the first, empty file, and read every build's files to join them.
_TABLE = """
CREATE VIEW {schema}.{table} AS
SELECT part.recipe, part.build_id, {columns}, part.asset
FROM read_parquet(
    {files}, hive_types = {{artifact: 'VARCHAR'}}, union_by_name = true, explicit_cardinality = 1000000
) AS stored
JOIN (
    SELECT recipe, build_id, unnest(map_keys(keys)) AS asset, unnest(map_values(keys)) AS artifact
    FROM {schema}.builds
) AS part USING (artifact);
"""


def connect(home: Path) -> duckdb.DuckDBPyConnection:
    """The catalog's views in memory, which no open `duckdb` shell can lock."""
    write_catalog(home)
    connection = duckdb.connect(config={"temp_directory": str(home / "work" / "queries")})
    connection.execute("".join(_views(home)))
    return connection


def write_catalog(home: Path) -> None:
    """Writes the file when it is missing, or when the home has moved or the views have changed."""
    catalog, stamp = home / "catalog.duckdb", home / "catalog.json"
    views = "".join(_views(home))
    with lock(home, "catalog"):
        if catalog.exists() and stamp.exists() and read_json(stamp) == {"views": digest(views)}:
            return
        _write_empty_tables(home)
        # Replacing the file works even while a shell holds it.
        partial = partial_path(catalog)
        with duckdb.connect(partial) as connection:
            connection.execute(views)
        partial.replace(catalog)
        write_json(stamp, {"views": digest(views)})


def _write_empty_tables(home: Path) -> None:
    """Every pattern must match a file. These sort first, so they also give the views their types."""
    empty = artifact_path(home, "_empty", "none")
    empty.mkdir(parents=True, exist_ok=True)
    for table in TABLES:
        write_records(empty / f"{table}.parquet", [])
    write_json(home / "builds" / "_empty.json", [])
    write_json(home / "runs" / "_empty" / "_empty.json", [])


def _views(home: Path) -> Iterator[str]:
    yield "CREATE SCHEMA history;"
    yield _BUILDS.format(files=_pattern(home, "builds/*.json"))
    for schema in ("main", "history"):
        yield _STAGE_RUNS.format(schema=schema, files=_pattern(home, "runs/*/*.json"))
        for table, layout in TABLES.items():
            columns = ", ".join(f'stored."{column}"' for column in layout.names)
            files = _pattern(home, f"artifacts/*/*/{table}.parquet")
            yield _TABLE.format(schema=schema, table=f'"{table}"', columns=columns, files=files)


def _pattern(home: Path, files: str) -> str:
    """As an SQL literal, since a view can't take parameters."""
    return str(duckdb.ConstantExpression(f"{glob.escape(str(home))}/{files}"))
