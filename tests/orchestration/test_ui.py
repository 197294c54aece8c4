"""One real `ifforge ui`, with its daemon, shared by these tests in order.

The daemon looks for work once or twice a minute, so its tests come last, when it has had the time.
"""

import os
import subprocess

import httpx
import pytest
from support.browser import browser, page  # noqa: F401
from support.command import IFFORGE, call, free_port, wait_for, write_recipe, write_tasks

SCRIPT = "Explain to a beginner what <script>alert('run')</script> does in a page, and why it is risky."
RUNS = "{ runsOrError { ... on Runs { results { runId status tags { key value } } } } }"
BACKFILL = """mutation ($names: [String!]) { launchPartitionBackfill(backfillParams: {
    partitionNames: $names, assetSelection: [{path: ["base_prompts"]}, {path: ["benchmarks"]}]
}) { __typename } }"""
SCHEDULES = """{ repositoriesOrError { ... on RepositoryConnection {
    nodes { schedules { description scheduleState { id } } }
} } }"""
STOP = "mutation ($id: String!) { stopRunningSchedule(id: $id) { __typename } }"
PARTITIONS = '{ assetNodeOrError(assetKey: {path: ["dataset"]}) { ... on AssetNode { partitionKeys } } }'


class Ui:
    def __init__(self, folder, port):
        self.folder, self.url = folder, f"http://127.0.0.1:{port}"
        self.client = httpx.Client(base_url=self.url, timeout=60)

    def ask(self, query, **variables):
        try:
            reply = self.client.post("/graphql", json={"query": query, "variables": variables})
        except httpx.TransportError:
            return {}
        return reply.json()["data"]

    def partitions(self):
        return self.ask(PARTITIONS).get("assetNodeOrError", {}).get("partitionKeys", [])

    def schedule(self):
        (repository,) = self.ask(SCHEDULES)["repositoriesOrError"]["nodes"]
        (schedule,) = repository["schedules"]
        return schedule

    def ended_runs(self, tag):
        """The status of each recipe's latest ended run with this tag."""
        ended = {}
        for run in reversed(self.ask(RUNS)["runsOrError"]["results"]):
            tags = {one["key"]: one["value"] for one in run["tags"]}
            if tag in tags and run["status"] in ("SUCCESS", "FAILURE"):
                ended[tags["dagster/partition"]] = run["status"]
        return ended


@pytest.fixture(scope="module")
def ui(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("project"), free_port()
    tasks = write_tasks(folder / "tasks.jsonl", 5, extra=[SCRIPT])
    small = {"sources": [{"path": str(tasks)}], "sizes": {"single_turn": 6}}
    write_recipe(folder / "recipes" / "opted-in.yaml", nightly=True, **small)
    write_recipe(folder / "recipes" / "by-hand.yaml", **small)
    write_recipe(folder / "recipes" / "clicked.yaml", study={"variants": {"same": {}}}, **small)
    (folder / "recipes" / "broken.yaml").write_text("sources: [")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IFFORGE_HOME", str(folder / "home"))
        call("run", folder / "recipes" / "by-hand.yaml")
        settings = os.environ | {"IFFORGE_NIGHTLY_CRON": "* * * * *"}
        with subprocess.Popen([IFFORGE, "ui", "--port", str(port)], cwd=folder, env=settings) as server:
            try:
                served = Ui(folder, port)
                wait_for(served.partitions)
                served.ask(BACKFILL, names=["by-hand", "broken", "fr-starter"])
                yield served
            finally:
                server.terminate()
    assert served.partitions() == []


@pytest.fixture(autouse=True)
def one_night(ui):
    """A run a minute would slow the tests that follow."""
    if "dagster/schedule_name" in str(ui.ask(RUNS)):
        ui.ask(STOP, id=ui.schedule()["scheduleState"]["id"])


def test_shipped_and_own_recipes_are_partitions_even_beside_a_broken_one(ui):
    assert {"demo", "fr-starter", "opted-in", "by-hand", "broken"} <= set(ui.partitions())


def test_a_recipe_written_while_the_ui_is_up_appears(ui):
    write_recipe(ui.folder / "recipes" / "late.yaml")
    assert wait_for(lambda: "late" in ui.partitions())


def test_the_browser_shows_the_graph_and_a_materialization_started_there_succeeds(ui, page):  # noqa: F811
    page.set_default_timeout(120_000)
    # In a smaller window Dagster may zoom out too far to draw nodes, or open its menu over the title.
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.goto(f"{ui.url}/locations/ifforge.orchestration.definitions/jobs/build")
    page.get_by_text("constraint_sets").first.wait_for()
    page.get_by_role("button", name="Materialize all").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("Select a partition").click()
    page.get_by_role("menuitem", name="clicked@same").click()
    dialog.get_by_text("Launch runs to materialize").click()
    dialog.get_by_role("button", name="Launch 1 run").click()
    page.get_by_text("Launched run").wait_for()
    page.close()  # Its animations would take more CPU than the run.
    assert wait_for(lambda: ui.ended_runs("dagster/partition").get("clicked@same")) == "SUCCESS"
    assert "Fewer than two members of clicked are built" in ui.client.get("/ifforge/study/clicked").text


def test_the_browser_shows_rows_as_text_and_the_checks(ui, page):  # noqa: F811
    page.set_default_timeout(120_000)
    page.goto(f"{ui.url}/assets/dataset?view=partitions&partition=by-hand")
    page.get_by_text("6 rows passed the gate").wait_for()
    page.get_by_text("<script>alert('run')</script>").first.wait_for(state="attached")
    page.goto(f"{ui.url}/assets/dataset?view=checks")
    page.get_by_text("witnesses_pass").first.wait_for()
    assert page.errors == []


def test_the_report_opens_by_a_click(ui, page):  # noqa: F811
    page.set_default_timeout(120_000)
    page.goto(f"{ui.url}/assets/report?view=partitions&partition=by-hand")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="/ifforge/report/").first.click()
    opened.value.wait_for_load_state()
    assert "by-hand" in opened.value.title()
    assert ui.client.get("/ifforge/report/0123").status_code == 404


def test_a_run_from_the_command_line_is_under_the_job_and_can_be_run_again(ui, page):  # noqa: F811
    page.set_default_timeout(120_000)
    first = ui.ask(RUNS)["runsOrError"]["results"][-1]["runId"]
    page.goto(f"{ui.url}/locations/ifforge.orchestration.definitions/jobs/build/runs")
    page.get_by_role("link", name=first[:8]).first.click()
    page.get_by_role("button", name="Re-execute all").click()
    page.wait_for_url(lambda url: first not in url)
    again = page.url
    page.goto("about:blank")
    assert wait_for(lambda: ui.ended_runs("dagster/parent_run_id")) == {"by-hand": "SUCCESS"}
    page.goto(again)
    page.get_by_text("Reused: ").first.wait_for()


def test_the_daemon_rebuilds_only_the_recipe_that_opts_in(ui):
    assert wait_for(lambda: ui.ended_runs("dagster/schedule_name")) == {"opted-in": "SUCCESS"}
    assert ui.schedule()["description"] == "Rebuilds opted-in."


def test_a_backfill_builds_several_recipes_and_a_broken_one_fails_alone(ui):
    wait_for(lambda: len(ui.ended_runs("dagster/backfill")) == 3)
    assert ui.ended_runs("dagster/backfill") == {
        "by-hand": "SUCCESS",
        "fr-starter": "SUCCESS",
        "broken": "FAILURE",
    }
