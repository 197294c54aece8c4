from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from support.browser import browser, page  # noqa: F401
from support.endpoint import ScriptedEndpoint

from ifforge.constraints.catalog import rule_name
from ifforge.evaluation.report import data_summary as report_data
from ifforge.evaluation.report.plots import curves_svg, gains_svg
from ifforge.pipeline.runner import build
from ifforge.store.queries import open_tables


@pytest.fixture
def base_only(make_recipe, home):
    with (
        ScriptedEndpoint(lambda call: "<b>Café</b> 🙂 \x00 \u2028 \ud83d") as endpoint,
        ThreadPoolExecutor() as pool,
    ):
        recipe = make_recipe(sizes={"test": 3}, evaluate={"llm": endpoint.settings()})
        # On a thread, as Playwright holds this one's event loop.
        return pool.submit(build, recipe, home).result()


@pytest.fixture
def open_report(page):  # noqa: F811
    def load(built):
        page.goto((built.artifacts["report"] / "report.html").as_uri())
        page.wait_for_selector("#rows article")
        return page

    yield load
    assert (page.errors, page.blocked) == ([], [])


def test_a_score_leads_to_its_answers_and_on_to_the_training_rows(world, open_report):
    report = open_report(world.strong)
    report.click("td a[data-benchmark=test][data-model=base][data-metric=instruction_strict]")
    assert report.inner_text("#answers output") == "30 answers"
    first = report.locator("#answers article").first
    assert first.locator(".answer b").all_inner_texts() == ["base", "sft", "grpo"]

    trained = {gain["instruction_id"] for gain in world.sql("FROM gains WHERE trained")}
    failures = report.locator("#answers a.chip.worse").all()
    failure = next(chip for chip in failures if chip.get_attribute("data-type") in trained)
    assert "Found: " in failure.inner_text()
    rule = rule_name(failure.get_attribute("data-type"))
    failure.click()
    asked = world.sql(
        """SELECT row_id, unnest(instruction_id_list::JSON::VARCHAR[]) AS id
           FROM rows WHERE split IN ('single_turn', 'multi_turn')"""
    )
    shown = {text.split()[0] for text in report.locator("#rows article > small").all_inner_texts()}
    teaching = {one["row_id"] for one in asked if rule_name(one["id"]) == rule}
    assert shown <= teaching
    assert report.inner_text("#rows output") == f"{len(teaching)} rows"


def test_markup_in_a_task_or_prompt_stays_text(world, open_report):
    report = open_report(world.strong)
    report.fill("#rows input", "ALERT(1) <img")
    assert report.inner_text("#rows output") == "1 row"
    assert world.markup in report.inner_text("#rows article")
    report.select_option("#answers [name=benchmark]", "public")
    assert "</script><script>alert(3)</script>" in report.inner_text("#answers .list")
    assert (report.locator("script").count(), report.locator("img").count()) == (2, 0)


def test_the_page_tells_the_whole_story(world, open_report):
    report = open_report(world.strong)
    assert report.inner_text("#verdict").startswith("Better: the grpo model")
    assert "From SFT to GRPO, useful and obedient" in report.inner_text("#verdict")
    assert "Training optimised this scorer" in report.inner_text("#verdict")
    assert "lighthouse keeper" in report.inner_text("#contamination")
    assert "0.0%" in report.inner_text("#rewriting")
    assert "grpo reward" in report.text_content("#training svg")
    assert "held_out binding_strict" in report.text_content("#results svg")
    assert "prompt 3 is not scored" in report.inner_text("#stages")
    report.click("#rows .more")
    assert report.locator("#rows article").count() == 20


def test_the_funnel_accounts_for_every_source_record(world):
    with open_tables(world.strong.artifacts.values()) as tables:
        data = report_data.summarise(tables, list(world.strong.artifacts))
    assert data["records"] == len(world.benchmark.with_name("tasks.jsonl").read_text().splitlines())
    assert data["funnel"][-1]["remaining"] == data["rows"] == 68


def test_past_the_cap_the_page_says_so_and_keeps_the_evaluation_rows(
    make_recipe, home, open_report, monkeypatch
):
    monkeypatch.setattr(report_data, "MAX_ROWS", 5)
    report = open_report(build(make_recipe(sizes={"single_turn": 9, "test": 3}), home))
    assert "lists 5 of 12 rows" in report.inner_text("#rows")
    report.select_option("#rows [name=split]", "test")
    assert report.inner_text("#rows output") == "3 rows"


def test_a_model_that_was_only_scored_shows_its_answers_as_they_came(base_only, open_report):
    report = open_report(base_only)
    report.locator(".tiles a").first.click()
    assert report.inner_text("#answers output") == "3 answers"
    assert report.locator(".answer .text").first.inner_text().startswith("<b>Café</b> 🙂")


def test_plots_are_well_formed_whatever_the_names_and_values():
    curve = [
        {"model": "<a>", "metric": "& $x^$ 雨", "step": 1, "value": value} for value in (0.0, float("nan"))
    ]
    gain = {
        "benchmark": "<b>",
        "rules": "corrected",
        "metric": "reward",
        "value": 0,
        "low": -0.1,
        "high": 0.1,
    }
    assert "<a> & $x^$ 雨" in ElementTree.fromstring(curves_svg(curve)).itertext()
    assert "<b> reward" in ElementTree.fromstring(gains_svg([gain])).itertext()
    assert (curves_svg(curve), gains_svg([gain])) == (curves_svg(curve), gains_svg([gain]))
    assert curves_svg([]) == gains_svg([]) == ""
