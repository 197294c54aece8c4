from dataclasses import replace

import pytest
from support.command import write_tasks
from support.endpoint import ScriptedEndpoint

from ifforge.pipeline.regression import accept_scores
from ifforge.pipeline.runner import Runner
from ifforge.pipeline.stages import NO_DROP, stages_until
from ifforge.store.builds import list_builds, write_build
from ifforge.store.garbage import find_garbage, remove_garbage

ANSWERS = {
    "good": "The old ferry crosses the harbour twice a day.",
    "bad": "The old ferry crosses the harbour twice a day, weather permitting.",
}


@pytest.fixture
def passes(home, make_recipe, tmp_path):
    def run(model, **settings):
        llm = {"model": model, "base_url": endpoint.base_url, "revision": settings.pop("revision", "1")}
        defaults = {
            "sources": [{"path": write_tasks(tmp_path / "tasks.jsonl", 30)}],
            "sizes": {"test": 20},
            "constraints": {"train": ["punctuation:no_comma"], "per_prompt": [1, 1]},
            "evaluate": {"llm": llm, "plain_tasks": 0},
        }
        runner = Runner(make_recipe(**defaults | settings), home)
        *_, scored = map(runner.run, stages_until("benchmark_scores"))
        runner.finish(["benchmark_scores"])
        check = scored.outcome.checks.get(NO_DROP)
        return check and check.passed

    with ScriptedEndpoint(lambda call: ANSWERS.get(call.body["model"])) as endpoint:
        yield run


def test_a_drop_fails_the_check_until_the_scores_recover(passes):
    assert [passes(model) for model in ("good", "bad", "bad", "good")] == [True, False, False, True]


def test_only_accepting_clears_a_drop(home, passes):
    assert passes("good")
    assert [passes("bad", revision=label) for label in ("1", "2")] == [False, False]
    remove_garbage(home, 1, find_garbage(home, 1))
    assert passes("bad", evaluate={}) is None
    assert passes("bad", constraints={"train": ["change_case:english_capital"], "per_prompt": [1, 1]})
    assert passes("bad") is False
    accept_scores(home, "small")
    assert passes("bad", revision="3")


def test_builds_without_a_stored_verdict_are_judged_in_order(home, passes):
    assert [passes("good"), passes("bad")] == [True, False]
    for build in list_builds(home):
        write_build(replace(build, passed=None))
    assert passes("bad", revision="2") is False
