"""Each archive in `recorded/` is a project as a release left it, with what that release read in its views."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import duckdb
import pytest
from support.command import call

from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import list_builds
from ifforge.store.catalog import connect
from ifforge.store.home import open_home
from ifforge.store.queries import fetch
from ifforge.store.records import read_rows
from ifforge.store.stage_run import StageRun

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
    assert len(Path("exported/train.jsonl").read_text().splitlines()) == 15
    assert "nothing to remove" in call("gc")


def test_its_paid_replies_are_not_bought_again(views, monkeypatch, tmp_path):
    """Its own drafts are worded anew, since a later release may draw other constraints for its tasks."""
    from ifforge.llm.cache import ReplyCache
    from ifforge.llm.database import Database
    from ifforge.llm.remote.transport import Transport
    from ifforge.recipes.loading import load_recipe
    from ifforge.synthesis.assembly import word_rows

    home, served, get = open_home(), set(), ReplyCache.get
    with closing(sqlite3.connect(home / "llm_cache.sqlite")) as file:
        recorded = dict(file.execute("SELECT key, text FROM replies"))
    cache = ReplyCache(Database(home))
    assert {key: cache.get(key).text for key in recorded} == recorded
    monkeypatch.setattr(Transport, "send", lambda *_: pytest.fail("a request was sent"))
    monkeypatch.setattr(ReplyCache, "get", lambda cache, key: served.add(key) or get(cache, key))
    drafts = list(read_rows(list_builds(home)[0].artifacts["constraint_sets"] / "drafts.parquet"))
    run = StageRun("single_turn", load_recipe("recipes/kept.yaml"), home, "run", tmp_path, tmp_path, {})
    prompts = {turn.prompt for row in word_rows(drafts, run).rows for turn in row.turns}
    assert prompts == {record["prompt"] for record in views["rows"]}
    paid = {call["reply"] for call in views["llm_calls"]}
    assert served == {key for key, text in recorded.items() if text in paid} != set()
