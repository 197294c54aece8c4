import errno
import os
import shutil
import signal
import sqlite3
from types import SimpleNamespace

import duckdb
import pytest
from support.command import write_tasks
from support.killed_build import exit_code, start_build

from ifforge.data import pool
from ifforge.errors import UserError
from ifforge.pipeline.runner import Runner, build
from ifforge.pipeline.stages import STAGES
from ifforge.store.builds import find_build
from ifforge.store.catalog import connect
from ifforge.store.home import naming_full_disk, open_home, write_json
from ifforge.store.records import TableWriter

SIZES = {"single_turn": 15, "multi_turn": 5, "test": 5}
ROWS = "SELECT row_id, turn, prompt, witness FROM rows ORDER BY ALL"


@pytest.fixture
def recipe(make_recipe, tmp_path):
    return make_recipe(sources=[{"path": write_tasks(tmp_path / "tasks.jsonl", 60)}], sizes=SIZES)


def rows(home):
    return connect(home).sql(ROWS).fetchall()


def test_a_kill_in_each_stage_leaves_the_last_build_and_ends_with_the_rows_of_a_clean_one(
    home, recipe, make_recipe, tmp_path
):
    build(make_recipe(language="fr"), home)
    clean = build(recipe, tmp_path / "clean")
    shutil.copytree(tmp_path / "clean" / "keys", home / "keys", dirs_exist_ok=True)  # Only to save time.
    earlier = rows(home)
    for stage in STAGES:
        assert exit_code(start_build(recipe, home, killed_in=stage)) == -signal.SIGKILL, stage
        assert rows(home) == earlier
    assert build(recipe, home).build_id == clean.build_id
    assert rows(home) == rows(tmp_path / "clean") != earlier


def test_two_runs_at_once_build_each_stage_once(home, recipe):
    processes = [start_build(recipe, home) for _ in range(2)]
    assert list(map(exit_code, processes)) == [0, 0]
    counts = "SELECT count(*), count(*) FILTER (NOT reused), count(DISTINCT build_id) FROM stage_runs"
    assert connect(home).sql(counts).fetchall() == [(2 * len(STAGES), len(STAGES), 1)]


def test_an_open_duckdb_shell_blocks_nothing_and_sees_the_new_build(home, recipe):
    connect(home)
    with duckdb.connect(home / "catalog.duckdb") as shell:
        assert shell.sql(ROWS).fetchall() == []
        assert exit_code(start_build(recipe, home)) == 0
        assert shell.sql(ROWS).fetchall() == rows(home) != []


def test_a_full_disk_is_named_and_loses_nothing(home, recipe, monkeypatch):
    def full(self):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    earlier = build(recipe, home)
    with monkeypatch.context() as patch, pytest.raises(UserError, match="is full.*ifforge gc"):
        patch.setattr(TableWriter, "_flush", full)
        build(recipe.model_copy(update={"seed": 1}), home)
    assert find_build(home, "small") == earlier
    assert not list(home.glob("work/*/out"))
    assert build(recipe.model_copy(update={"seed": 1}), home) != earlier


@pytest.mark.parametrize("damage", [lambda path: os.truncate(path, 100), os.unlink], ids=["cut", "gone"])
def test_a_damaged_artifact_is_built_again(home, recipe, damage):
    first = build(recipe, home)
    clean = rows(home)
    damage(first.artifacts["dataset"] / "rows.parquet")
    assert build(recipe, home).build_id == first.build_id
    assert rows(home) == clean


def test_a_damaged_old_build_leaves_the_latest_readable(home, recipe):
    old = build(recipe, home)
    build(recipe.model_copy(update={"seed": 1}), home)
    latest = rows(home)
    os.truncate(old.artifacts["dataset"] / "rows.parquet", 100)
    assert rows(home) == latest


def test_a_source_that_changes_while_it_is_read_is_not_stored(home, recipe, monkeypatch):
    def edit_then_read(run, read=pool.build_base_prompts):
        write_tasks(recipe.sources[0].path, 61)
        return read(run)

    monkeypatch.setattr(pool, "build_base_prompts", edit_then_read)
    with pytest.raises(UserError, match="changed while"):
        Runner(recipe, home).run("base_prompts")
    assert not list(home.glob("artifacts/base_prompts/*"))


def test_the_home_can_be_moved(home, recipe, tmp_path):
    first = build(recipe, home)
    before = rows(home)
    moved = shutil.move(home, tmp_path / "it's [moved]")
    assert build(recipe, moved).build_id == first.build_id
    assert connect(moved).sql("SELECT count(*) FROM stage_runs WHERE reused").fetchall() == [(len(STAGES),)]
    with duckdb.connect(moved / "catalog.duckdb", read_only=True) as shell:
        assert shell.sql(ROWS).fetchall() == before


@pytest.mark.parametrize(
    "error",
    [
        KeyError("n"),
        FileNotFoundError(errno.ENOENT, "No such file", "tasks.csv"),
        UserError("The endpoint said: No space left on device"),
        sqlite3.OperationalError("database is locked"),
    ],
)
def test_another_error_keeps_its_cause_when_space_is_low(home, monkeypatch, error):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(type(error)) as raised, naming_full_disk(home):
        raise error
    assert raised.value is error


def test_an_error_that_is_its_own_cause_comes_through(home):
    error = ImportError("missing")
    with pytest.raises(ImportError), naming_full_disk(home):
        raise error from error


def test_a_full_disk_is_named_in_each_library_s_words(home):
    with pytest.raises(UserError, match="disk is full"), naming_full_disk(home):
        sqlite3.connect(":memory:").executescript("PRAGMA max_page_count = 1; CREATE TABLE cache (key)")
    with pytest.raises(UserError, match="disk is full"), naming_full_disk(home):
        raise duckdb.IOException('IO Error: Could not write file "spill": No space left on device')


def test_a_store_of_a_later_release_is_refused(home):
    write_json(home / "store.json", {"format": 99})
    with pytest.raises(UserError, match="format 99"):
        open_home()
