"""`catalog.duckdb`: views over file patterns, so that a build never has to write to it."""

import glob
from collections.abc import Iterator
from pathlib import Path

import duckdb
import pyarrow as pa

from ifforge.hashing import digest
from ifforge.store.artifacts import artifact_path
from ifforge.store.home import lock, partial_path, read_json, write_json
from ifforge.store.records import write_records
from ifforge.store.tables import TABLES

_BUILDS = """
CREATE VIEW history.builds {options} AS
SELECT recipe_name AS recipe, build_id, finished_at, keys, recipe_text, settings
FROM read_json({files}, hive_partitioning = false, columns = {{
    recipe_name: 'VARCHAR', build_id: 'VARCHAR', finished_at: 'TIMESTAMP',
    keys: 'MAP(VARCHAR, VARCHAR)', recipe_text: 'VARCHAR', settings: 'JSON'}});
CREATE VIEW main.builds {options} AS
SELECT * FROM history.builds QUALIFY row_number() OVER (PARTITION BY recipe ORDER BY finished_at DESC) = 1;
"""
_STAGE_RUNS = """
CREATE VIEW {schema}.stage_runs {options} AS
SELECT * FROM read_json({files}, hive_partitioning = false, columns = {{
    recipe: 'VARCHAR', build_id: 'VARCHAR', run_id: 'VARCHAR', stage: 'VARCHAR', key: 'VARCHAR',
    reused: 'BOOLEAN', seconds: 'DOUBLE', started_at: 'TIMESTAMP'}})
WHERE seconds IS NOT NULL;
"""
# Without a size, DuckDB would take that of the first, empty file, and read every build's files to join them.
# With the schema, it opens no file to find the columns, and gives null for those that an older one lacks.
_TABLE = """
CREATE VIEW {schema}.{table} {options} AS
SELECT part.recipe, part.build_id, stored.* EXCLUDE (artifact), part.asset
FROM read_parquet(
    {files}, schema = MAP {{{columns}}}, hive_types = {{artifact: 'VARCHAR'}}, explicit_cardinality = 1000000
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
    # Binding a view lists every artifact, so it waits until a query names the view.
    connection.execute("".join(_views(home, "WITH (DEFER_BINDING)")))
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
    """Every pattern must match a file."""
    empty = artifact_path(home, "_empty", "none")
    empty.mkdir(parents=True, exist_ok=True)
    for table in TABLES:
        write_records(empty / f"{table}.parquet", [])
    write_json(home / "builds" / "_empty.json", [])
    write_json(home / "runs" / "_empty" / "_empty.json", [])


def _views(home: Path, options: str = "") -> Iterator[str]:
    def view(template: str, files: str, **fields: str) -> str:
        # As an SQL literal, since a view can't take parameters.
        pattern = duckdb.ConstantExpression(f"{glob.escape(str(home))}/{files}")
        return template.format(files=pattern, options=options, **fields)

    yield "CREATE SCHEMA history;"
    yield view(_BUILDS, "builds/*.json")
    for schema in ("main", "history"):
        yield view(_STAGE_RUNS, "runs/*/*.json", schema=schema)
        for table, layout in TABLES.items():
            files, columns = f"artifacts/*/*/{table}.parquet", ", ".join(map(_column, layout))
            yield view(_TABLE, files, schema=schema, table=f'"{table}"', columns=columns)


def _column(column: pa.Field) -> str:
    name, kind = column.name, duckdb.sqltype(str(column.type))
    return f"'{name}': {{name: '{name}', type: '{kind}', default_value: NULL}}"
