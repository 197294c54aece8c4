import json
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from support.browser import browser, page  # noqa: F401
from support.endpoint import ScriptedEndpoint

from ifforge.evaluation.report import data_summary, explorer_data
from ifforge.evaluation.report.advice import advise
from ifforge.evaluation.report.formatting import change_text, value_text
from ifforge.evaluation.report.plots import curves_svg, gains_svg
from ifforge.pipeline.runner import build
from ifforge.store.queries import open_tables
from ifforge.store.records import write_records

WORDS = "en:length_constraints:number_words"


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


def test_a_score_leads_to_its_answers_on_to_the_rows_that_teach_a_failure_and_back(world, open_report):
    report = open_report(world.strong)
    report.click(
        "details td a[href*='benchmark=test&model=base&rules=corrected&type=&show=failuresFirst'] >> nth=0"
    )
    report.wait_for_url("**/*failuresFirst")
    assert (report.inner_text("#answers output"), report.input_value("#answers [name=model]")) == (
        "30 answers",
        "base",
    )
    assert report.locator("#answers article").first.locator(".answer b").all_inner_texts() == [
        "base",
        "sft",
        "grpo",
    ]

    report.select_option("#answers [name=type]", WORDS)
    failure = report.locator("#answers a.chip.worse[href*='words%2C+at+least']").first
    assert "Found: " in failure.inner_text()
    failure.scroll_into_view_if_needed()
    place, answers = report.evaluate("scrollY"), report.inner_text("#answers output")
    rows = report.inner_text("#rows output")
    failure.click()
    (teaching,) = world.sql(
        """SELECT count(DISTINCT row_id) AS n FROM (FROM rows UNION ALL BY NAME FROM fitted)
           WHERE split IN ('single_turn', 'multi_turn')
           AND regexp_matches(kwargs, '"at least", "num_words"|"num_words": \\d+, "relation": "at least"')"""
    )
    report.wait_for_selector(f"#rows output:text-is('{teaching['n']} rows')")
    report.go_back()
    report.wait_for_selector(f"#rows output:text-is('{rows}')")
    assert report.evaluate("scrollY") == place
    assert (report.inner_text("#answers output"), report.input_value("#rows [name=rule]")) == (answers, "")


def test_a_rows_address_opens_its_history_and_a_held_out_rule_says_so(world, open_report):
    report = open_report(world.strong)
    report.select_option("#answers [name=benchmark]", "held_out")
    report.locator("#answers a.chip").first.click()
    assert "was held out of training" in report.locator("#rows .why:visible").inner_text()

    row = world.sql("FROM rows WHERE split = 'single_turn' AND task_id IN (SELECT task_id FROM fitted)")[0]
    report.goto(f"{report.url.partition('#')[0]}#rows?search={row['row_id']}")
    report.reload()
    report.wait_for_selector(".history h4")
    history = report.inner_text(".history")
    assert f"record {row['record']}; task {row['task_id']}" in history
    assert "GRPO steps" in history
    report.locator(".history a", has_text="fitted").first.click()
    report.wait_for_selector(".history h4:text('Answer for SFT')")


def test_the_page_fits_a_phone(world, open_report):
    report = open_report(world.strong)
    report.set_viewport_size({"width": 390, "height": 800})
    assert report.evaluate("document.documentElement.scrollWidth") == 390
    report.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    report.wait_for_selector(".history h4")
    cut_off = (
        "(cards) => cards.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.innerText)"
    )
    assert report.locator(".card").evaluate_all(cut_off) == []


def test_each_type_gets_a_finding_from_its_rollouts_and_dev(tmp_path):
    met = {"rare": 1, "easy": 39, "rising": 20, "falling": 20, "flat": 20, "full": 20}
    ids = json.dumps(list(met))
    rollouts = [
        {
            "row_id": "a",
            "step": n // 4,
            "instruction_id_list": ids,
            "verdicts": json.dumps([n < k for k in met.values()]),
        }
        for n in range(40)
    ]
    curves = {"rising": (5, 25), "falling": (25, 5), "flat": (14, 16), "full": (30, 30)}
    dev = [
        {"instruction_id": id, "step": step, "asked": 30, "met": k}
        for id, curve in curves.items()
        for step, k in enumerate(curve)
    ]
    rows = [{"split": "single_turn", "instruction_id_list": one} for one in (ids, '["undrawn"]')]
    for name, records in {"rollouts": rollouts, "dev_rules": dev, "rows": rows}.items():
        write_records(tmp_path / f"{name}.parquet", records)
    with open_tables([tmp_path]) as tables:
        advice = {one.counts["id"]: one for one in advise(tables)}
    assert [id for id, one in advice.items() if one.urgent] == list(advice)[:2] == ["falling", "rare"]
    assert advice["rare"].finding == "1 of 40 rollouts met it: GRPO has nothing to learn from."
    assert (advice["rare"].counts["draws"], advice["rare"].counts["draws_met"]) == (10, 1)
    assert "fitted answers" in advice["rare"].remedy
    said = {"easy": "little is left", "rising": "rose on dev", "flat": "no clear change", "undrawn": "never"}
    assert all(words in advice[id].finding for id, words in said.items())
    assert "so does every dev row" in advice["full"].finding


def test_a_share_is_rounded_one_way_in_whatever_order_it_was_summed():
    sums = [0.8225 + error for error in (-2e-16, 0, 2e-16)]
    assert len({(value_text("reward", one), change_text("reward", one)) for one in sums}) == 1
    assert change_text("reward", -1e-17) == "+0.0"


def test_markup_in_a_task_or_prompt_stays_text(world, open_report):
    report = open_report(world.strong)
    report.fill("#rows input", "ALERT(1) <img")
    (asking,) = world.sql(
        """SELECT count(*) AS n FROM (FROM rows UNION ALL BY NAME FROM fitted)
           WHERE turn = 1 AND task = $t""",
        t=world.markup,
    )
    assert report.locator("#rows article").count() == asking["n"] > 0
    assert all(world.markup in text for text in report.locator("#rows article").all_inner_texts())
    report.select_option("#answers [name=benchmark]", "public")
    assert "</script><script>alert(3)</script>" in report.inner_text("#answers .list")
    assert (report.locator("script").count(), report.locator("img").count()) == (2, 0)


def test_the_page_tells_the_whole_story(world, open_report):
    report = open_report(world.strong)
    assert report.inner_text("#verdict").startswith("Unconfirmed: the grpo model")
    assert "From SFT to GRPO, useful and obedient" in report.inner_text("#verdict")
    assert "Training optimised this scorer" in report.inner_text("#verdict")
    assert "lighthouse keeper" in report.inner_text("#contamination")
    assert "0.0%" in report.inner_text("#rewriting")
    assert "grpo reward" in report.text_content("#training svg")
    assert "What GRPO added to SFT" in report.inner_text("#results")
    assert "rollouts met it" in report.inner_text("#next")
    assert f"base · build {world.strong.build_id} · " in report.inner_text("header")
    assert "prompt 3 is not scored" in report.inner_text("#stages")
    report.click("#rows .more")
    assert report.locator("#rows article").count() == 20


def test_the_funnel_accounts_for_every_source_record(world):
    with open_tables(world.strong.artifacts.values()) as tables:
        data = data_summary.summarise(tables, list(world.strong.artifacts))
    assert data["records"] == len(world.benchmark.with_name("tasks.jsonl").read_text().splitlines())
    assert data["funnel"][-1]["remaining"] == data["rows"] == 68


def test_past_the_cap_the_page_says_so_and_keeps_the_evaluation_rows(
    make_recipe, home, open_report, monkeypatch
):
    monkeypatch.setattr(explorer_data, "MAX_ROWS", 5)
    report = open_report(build(make_recipe(sizes={"single_turn": 9, "test": 3}), home))
    assert "lists 5 of 12 rows" in report.inner_text("#rows")
    report.select_option("#rows [name=split]", "test")
    assert report.inner_text("#rows output") == "3 rows"


def test_a_model_that_was_only_scored_shows_its_answers_as_they_came(base_only, open_report):
    report = open_report(base_only)
    report.locator(".tiles a").first.click()
    assert report.inner_text("#answers output") == "3 answers"
    assert report.locator(".answer .text").first.inner_text().startswith("<b>Café</b> 🙂")
    report.fill("#answers input", "CAF’E")
    assert report.inner_text("#answers output") == "3 answers"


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
