"""`catalog.duckdb`: views over file patterns, so that a build never has to write to it."""

import glob
from collections.abc import Iterator
from pathlib import Path

import duckdb

from ifforge.hashing import digest
from ifforge.store.artifacts import artifact_path
from ifforge.store.builds import Build, latest_builds
from ifforge.store.home import lock, partial_path, read_json, write_json
from ifforge.store.queries import DEFERRED, files_literal, schema_option, table_files
from ifforge.store.records import write_records
from ifforge.store.tables import TABLES

_BUILDS = """
CREATE VIEW {schema}.builds {options} AS
SELECT recipe_name AS recipe, build_id, finished_at, keys, recipe_text, settings
FROM read_json({files}, hive_partitioning = false, columns = {{
    recipe_name: 'VARCHAR', build_id: 'VARCHAR', finished_at: 'TIMESTAMP',
    keys: 'MAP(VARCHAR, VARCHAR)', recipe_text: 'VARCHAR', settings: 'JSON'}})
{kept};
"""
_LATEST = "QUALIFY row_number() OVER (PARTITION BY recipe ORDER BY finished_at DESC) = 1"
_STAGE_RUNS = """
CREATE VIEW {schema}.stage_runs {options} AS
SELECT * FROM read_json({files}, hive_partitioning = false, columns = {{
    recipe: 'VARCHAR', build_id: 'VARCHAR', run_id: 'VARCHAR', stage: 'VARCHAR', key: 'VARCHAR',
    reused: 'BOOLEAN', seconds: 'DOUBLE', started_at: 'TIMESTAMP'}})
WHERE seconds IS NOT NULL;
"""
# Without a size, DuckDB would take that of the first, empty file, and read every build's files to join them.
_TABLE = """
CREATE VIEW {schema}.{table} {options} AS
SELECT part.recipe, part.build_id, stored.* EXCLUDE (artifact), part.asset
FROM read_parquet(
    {files}, {columns}, hive_types = {{artifact: 'VARCHAR'}}, explicit_cardinality = 1000000
) AS stored
JOIN (
    SELECT recipe, build_id, unnest(map_keys(keys)) AS asset, unnest(map_values(keys)) AS artifact
    FROM {schema}.builds
) AS part USING (artifact);
"""


def connect(home: Path) -> duckdb.DuckDBPyConnection:
    """The catalog's views in memory, which no open `duckdb` shell can lock. `main` is as of this call."""
    write_catalog(home)
    connection = duckdb.connect(config={"temp_directory": str(home / "work" / "queries")})
    connection.execute("".join(_views(home, [*latest_builds(home).values()])))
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
            connection.execute(f"BEGIN; {views} COMMIT;")
        partial.replace(catalog)
        write_json(stamp, {"views": digest(views)})


def _write_empty_tables(home: Path) -> None:
    """Every pattern must match a file."""
    for path in (_empty_table(home, table) for table in TABLES):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_records(path, [])
    write_json(home / "builds" / "_empty.json", [])
    write_json(home / "runs" / "_empty" / "_empty.json", [])


def _empty_table(home: Path, table: str) -> Path:
    return artifact_path(home, "_empty", "none") / f"{table}.parquet"


def _views(home: Path, latest: list[Build] | None = None) -> Iterator[str]:
    """Given the latest builds, `main` names just their files, and so never lists those of the others."""

    def pattern(files: str) -> str:
        return str(duckdb.ConstantExpression(f"{glob.escape(str(home))}/{files}"))

    options = "" if latest is None else DEFERRED
    named = table_files({folder for build in latest or () for folder in build.artifacts.values()})
    yield "CREATE SCHEMA history;"
    for schema in ("history", "main"):
        builds = pattern("builds/*.json")
        tables = {name: pattern(f"artifacts/*/*/{name}.parquet") for name in TABLES}
        if schema == "main" and latest:
            builds = files_literal(build.path for build in latest)
            tables = {name: named[name] or files_literal([_empty_table(home, name)]) for name in TABLES}
        about = {"schema": schema, "options": options}
        yield _BUILDS.format(**about, files=builds, kept=_LATEST if schema == "main" else "")
        yield _STAGE_RUNS.format(**about, files=pattern("runs/*/*.json"))
        for table, files in tables.items():
            yield _TABLE.format(**about, files=files, table=f'"{table}"', columns=schema_option(table))
