"""Finding the builds that hold an id, newest first, without reading those that aren't needed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import duckdb

from ifforge.store.builds import Build
from ifforge.store.queries import cursor, files_literal

_PLACES = {
    "row": (("rows", "row_id"),),
    "fitted row": (("fitted", "row_id"),),
    "answer": (("answers", "answer_id"),),
    "task": (("rows", "task_id"), ("drops", "task_id")),
}


def holders(builds: Iterable[Build], wanted: str) -> Iterator[tuple[Build, str]]:
    """Each with the kind of thing that the id names."""
    holds, kinds = cache(partial(_holds, cursor(), wanted)), list(_PLACES)
    for build in builds:
        for kind in kinds:
            if any(holds(folder, *place) for place in _PLACES[kind] for folder in build.artifacts.values()):
                yield build, kind
                kinds = [kind]
                break


def _holds(
    connection: duckdb.DuckDBPyConnection, wanted: str, artifact: Path, table: str, column: str
) -> bool:
    path = artifact / f"{table}.parquet"
    # A damaged file of one build must not hide the others.
    with suppress(duckdb.Error):
        if path.exists():
            query = f"SELECT 1 FROM read_parquet({files_literal([path])}) WHERE {column} = ? LIMIT 1"
            return connection.execute(query, [wanted]).fetchone() is not None
    return False
