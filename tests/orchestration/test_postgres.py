import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support.command import call, free_port, write_recipe

from ifforge.orchestration.instance import open_instance

SERVERS = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
MANUAL = Path(__file__).parents[2] / "docs" / "operations.md"
# PostgreSQL refuses to run as root.
OWNER = "postgres" if os.geteuid() == 0 else None


@pytest.fixture
def database_url():
    if not SERVERS:
        pytest.skip("PostgreSQL is not installed")
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:

        def control(*arguments):
            command = [SERVERS[-1], "--silent", "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=OWNER, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if OWNER:
            shutil.chown(folder, OWNER)
        control("initdb", "-o", "--username dagster --auth trust --no-sync")
        control("start", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        yield f"postgresql://dagster@127.0.0.1:{port}/postgres"
        control("stop", "--mode", "immediate")


def test_the_documented_settings_put_runs_in_postgresql(home, tmp_path, database_url, monkeypatch):
    (storage,) = re.findall(r"```yaml\n(storage:.*?)```", MANUAL.read_text(), re.DOTALL)
    monkeypatch.setenv("IFFORGE_POSTGRES_URL", database_url.replace("://", "+psycopg2://"))
    monkeypatch.setenv("DAGSTER_HOME", "")
    open_instance(home).dispose()
    with (home / "dagster" / "dagster.yaml").open("a") as settings:
        settings.write(storage)

    call("run", write_recipe(tmp_path / "mine.yaml", sizes={"single_turn": 2}))

    query = [SERVERS[-1].with_name("psql"), database_url, "-Atc", "SELECT partition, status FROM runs"]
    assert subprocess.check_output(query, text=True) == "mine|SUCCESS\n"
