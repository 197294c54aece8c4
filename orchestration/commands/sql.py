"""`ifforge sql`."""

import json
from typing import Annotated

import typer

from ifforge.errors import UserError

SHOWN_RECORDS = 100


def sql(
    query: Annotated[str, typer.Argument(help='DuckDB SQL, such as "SELECT * FROM scores".')],
    as_json: Annotated[bool, typer.Option("--json", help="Print every record, as a JSON line.")] = False,
) -> None:
    """Query the catalog: each recipe's latest build, and all builds in the schema `history`."""
    import duckdb

    from ifforge.store.builds import latest_builds
    from ifforge.store.catalog import connect
    from ifforge.store.home import open_home

    home = open_home()
    try:
        result = connect(home).sql(query)
        if result is None:
            return
        if not as_json:
            result.show(max_rows=SHOWN_RECORDS)
            partial = [name for name, build in latest_builds(home).items() if "report" not in build.keys]
            whole = latest_builds(home, needs="report") if partial else {}
            for name in filter(whole.__contains__, partial):
                typer.echo(f"The latest build of {name} is partial. `history` has its whole ones.", err=True)
            return
        for values in result.iter_rows():
            record = dict(zip(result.columns, values, strict=True))
            typer.echo(json.dumps(record, ensure_ascii=False, default=str))
    except (duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException) as error:
        raise UserError(f'{error}\n`ifforge sql "SHOW TABLES"` lists the views.') from None
    except duckdb.Error as error:
        raise UserError(f"{error}\nIf a file is damaged, running its recipe again rebuilds it.") from None
