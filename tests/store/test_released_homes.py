"""Each archive in `recorded/` is a project as a release left it, with what that release read in its views."""

import json
import tarfile
from pathlib import Path

import duckdb
import pytest
from support.command import call

from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import list_builds
from ifforge.store.catalog import connect
from ifforge.store.home import open_home
from ifforge.store.queries import fetch

ARCHIVES = sorted((Path(__file__).parent / "recorded").glob("*.tar.xz"))


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.name)
def views(request, tmp_path, monkeypatch):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("IFFORGE_HOME", raising=False)
    return json.loads((tmp_path / "views.json").read_text())


def comparable(records, columns):
    return sorted(json.dumps({name: record[name] for name in columns}, default=str) for record in records)


def test_every_record_reads_as_it_did(views):
    with connect(open_home()) as catalog:
        for view, recorded in views.items():
            columns = recorded[0] if recorded else ()
            found = fetch(catalog, f'FROM history."{view}"')
            assert comparable(found, columns) == comparable(recorded, columns), view


def test_later_columns_and_tables_read_as_empty(views):
    with connect(open_home()) as catalog:
        assert fetch(catalog, "SELECT count(*) > 0 AS any, count(system) AS n FROM rows") == [
            {"any": True, "n": 0}
        ]
        assert fetch(catalog, "FROM history.fitted") == fetch(catalog, "FROM dev_rules") == []
    with duckdb.connect(open_home() / "catalog.duckdb", read_only=True) as shell:
        assert shell.sql("SELECT DISTINCT system FROM history.rows").fetchall() == [(None,)]


def test_both_builds_are_intact(views):
    builds = list_builds(open_home())
    assert len(builds) == 2
    for build in builds:
        assert all(open_artifact(build.home, stage, key) for stage, key in build.keys.items())
        assert build.outcomes["dataset"].figures["rows"] == 27


def test_the_commands_open_it(views):
    first, second = (build["build_id"] for build in views["builds"])
    answer = views["answers"][0]
    assert "They share 27 rows" in call("compare", first, second)
    assert answer["answer_id"] in call("trace", answer["answer_id"])
    assert Path(call("report", "kept", "--no-browser").strip()).stat().st_size
    call("export", "kept", "--format", "trl", "--out", "exported")
    assert len(Path("exported/train.jsonl").read_text().splitlines()) == 12
    assert "nothing to remove" in call("gc")


def test_its_paid_replies_are_not_bought_again(views, monkeypatch):
    from ifforge.llm.remote.transport import Transport
    from ifforge.pipeline.runner import build
    from ifforge.recipes.loading import load_recipe

    monkeypatch.setattr(Transport, "send", lambda *_: pytest.fail("a request was sent"))
    rebuilt = build(load_recipe("recipes/kept.yaml"), open_home(), "dataset")
    with connect(rebuilt.home) as catalog:
        prompts = {record["prompt"] for record in fetch(catalog, "SELECT prompt FROM rows")}
    assert prompts == {record["prompt"] for record in views["rows"]}
