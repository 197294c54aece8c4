import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError
from support.command import wait_for
from support.endpoint import (
    FAULTS,
    HANG,
    Fault,
    ScriptedEndpoint,
    completion,
    cut_off,
    error,
    faulty,
    in_groups_of,
)

from ifforge.errors import UserError
from ifforge.llm.payloads import json_in
from ifforge.llm.remote.budget import BudgetSpent
from ifforge.recipes.llm import Budget, LlmSettings

KEY = "sk-test/0123456789abcdef"


def shout(call):
    return call.text.upper()


def numbered(count):
    return [f"say {number}" for number in range(count)]


def test_concurrency_is_bounded_and_a_rerun_makes_no_call(ask):
    with ScriptedEndpoint(in_groups_of(4, shout), latency=0.02) as endpoint:
        first = ask(endpoint, numbered(20), concurrency=4)
        second = ask(endpoint, numbered(20), concurrency=9)
    assert [reply.text for reply in first] == [text.upper() for text in numbered(20)]
    assert [reply.text for reply in second] == [reply.text for reply in first]
    assert not any(reply.cached for reply in first) and all(reply.cached for reply in second)
    assert len(endpoint.calls) == 20
    assert endpoint.most_at_once == 4


def test_identical_requests_in_flight_are_sent_and_paid_once(ask):
    with ScriptedEndpoint(shout, latency=0.05) as endpoint:
        replies = ask(endpoint, ["same"] * 5)
    assert len(endpoint.calls) == 1
    assert [reply.cached for reply in replies] == [False, True, True, True, True]


def test_another_model_has_its_own_replies(ask):
    with ScriptedEndpoint(lambda call: call.body["model"]) as endpoint:
        assert [ask(endpoint, ["who"], model=name)[0].text for name in "ab"] == ["a", "b"]


def test_the_rate_limit_spaces_requests(ask):
    with ScriptedEndpoint(shout) as endpoint:
        started = time.monotonic()
        ask(endpoint, numbered(6), requests_per_minute=600)
    assert time.monotonic() - started >= 0.45


@pytest.mark.parametrize("fault", [*FAULTS.values(), HANG, error(400)], ids=[*FAULTS, "hang", "stray 400"])
def test_a_passing_fault_is_retried(ask, fault):
    with ScriptedEndpoint(shout, faults=lambda call: fault if call.number == 1 else None) as endpoint:
        assert ask(endpoint, ["hello"], timeout=1)[0].text == "HELLO"


def test_every_reply_is_right_when_three_calls_in_ten_fail(ask):
    with ScriptedEndpoint(shout, faults=faulty(0.3)) as endpoint:
        assert [reply.text for reply in ask(endpoint, numbered(100))] == [t.upper() for t in numbered(100)]


def test_retry_after_is_honoured_beyond_the_patience(ask):
    pause = Fault(429, "wait", {"Retry-After": "2"})
    with ScriptedEndpoint(shout, faults=lambda call: pause if call.number == 1 else None) as endpoint:
        started = time.monotonic()
        assert ask(endpoint, ["hello"], patience=1.5)[0].text == "HELLO"
    assert time.monotonic() - started >= 2


def test_an_outage_shorter_than_the_patience_refuses_nothing(ask):
    with ScriptedEndpoint(shout, faults=lambda call: error(503) if call.number <= 15 else None) as endpoint:
        assert [reply.text for reply in ask(endpoint, ["a", "b"])] == ["A", "B"]


def test_a_slow_answer_is_awaited_while_short_ones_come(ask):
    slow = Fault(200, completion("at last"), delay=2.5)
    with ScriptedEndpoint(lambda call: slow if call.text == "think" else "OK") as endpoint:
        assert ask(endpoint, ["think"], patience=1.5)[0].text == "at last"


def test_a_cut_off_reply_is_marked(ask):
    with ScriptedEndpoint(lambda call: cut_off("Once upon")) as endpoint:
        assert [ask(endpoint, ["tell"])[0].truncated for _ in range(2)] == [True, True]


def test_cost_comes_from_prices_and_missing_usage_is_estimated(ask):
    prices = {"input": 1e6, "output": 2e6}
    with ScriptedEndpoint(lambda call: "one two three") as endpoint:
        assert ask(endpoint, ["a b"], prices=prices)[0].cost == 2 + 3 * 2
    with ScriptedEndpoint(lambda call: "x" * 40, usage=False) as endpoint:
        assert ask(endpoint, ["y" * 20], prices=prices)[0].cost == 5 + 10 * 2


@pytest.mark.parametrize("fault", [error(400, "too long"), error(403, "flagged"), FAULTS["null content"]])
def test_one_refused_request_is_told_apart_and_not_cached(ask, fault):
    with ScriptedEndpoint(lambda call: fault if call.text == "bad" else "fine") as endpoint:
        good, bad = ask(endpoint, ["good", "bad"], patience=5)
        assert (good.refusal, bad.text) == (None, "") and bad.refusal
        endpoint.script = shout
        assert ask(endpoint, ["bad"])[0].text == "BAD"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (error(404, "no such model"), "no such model"),
        (error(400, "not a valid model ID"), "not a valid model ID"),
        (error(403, "forbidden"), "forbidden"),
        (Fault(200, {"error": {"code": 401, "message": "bad key"}}), "bad key"),
        (error(429, "insufficient_quota"), "no credit"),
        (Fault(429, "tomorrow", {"Retry-After": "86400"}), "pause of 86,400 s"),
        (FAULTS["throttled"], "slow down"),
        (error(503, "overloaded"), "overloaded"),
        (FAULTS["null content"], "without usable content"),
        (FAULTS["dropped"], "connection failed"),
        (HANG, "no reply"),
    ],
)
def test_an_endpoint_that_answers_nothing_stops_the_run(ask, fault, cause):
    with ScriptedEndpoint(lambda call: fault) as endpoint, pytest.raises(UserError, match=cause):
        ask(endpoint, numbered(3), patience=1.5, concurrency=2)


def test_an_endpoint_that_has_shut_down_is_named(ask):
    with ScriptedEndpoint() as endpoint:
        pass
    with pytest.raises(UserError, match=f"{endpoint.base_url} .*connection failed"):
        ask(endpoint, numbered(1), patience=1.5)


def test_an_endpoint_that_refuses_every_real_request_stops_the_run(ask):
    def script(call):
        return error(400, "context too small") if call.text.startswith("say") else "OK"

    with ScriptedEndpoint(script) as endpoint, pytest.raises(UserError, match="context too small"):
        ask(endpoint, numbered(30))


def test_a_budget_spans_the_run_and_a_rerun_goes_on(ask):
    budget = Budget(calls=10)
    with ScriptedEndpoint(shout, latency=0.05) as endpoint:
        ask(endpoint, numbered(4), budget)
        with pytest.raises(BudgetSpent, match="calls: 10"):
            ask(endpoint, numbered(18), budget, concurrency=4)
        assert len(endpoint.calls) == 10
        assert sum(reply.cached for reply in ask(endpoint, numbered(18), budget, run_id="next")) == 10
    assert len(endpoint.calls) == 18


@pytest.mark.parametrize("budget", [Budget(tokens=12), Budget(cost=12)])
def test_tokens_and_money_stop_a_run_too(ask, budget):
    with ScriptedEndpoint(shout) as endpoint, pytest.raises(BudgetSpent):
        ask(endpoint, numbered(9), budget, concurrency=1, prices={"input": 1e6, "output": 1e6})
    assert len(endpoint.calls) == 3


def test_a_spent_budget_does_not_hide_a_bad_key(ask):
    with ScriptedEndpoint(key=KEY) as endpoint, pytest.raises(UserError, match="401"):
        ask(endpoint, numbered(9), Budget(calls=2))


def test_a_money_budget_without_prices_is_refused_before_any_call(ask):
    with ScriptedEndpoint() as endpoint, pytest.raises(UserError, match="prices"):
        ask(endpoint, ["hello"], Budget(cost=1))
    assert not endpoint.calls


def test_nothing_of_the_environment_is_sent_unless_named(ask, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Secret: ambient\nAuthorization: Bearer ambient")
    monkeypatch.setenv("MY_KEY", KEY)
    with ScriptedEndpoint() as endpoint:
        ask(endpoint, ["without"])
        ask(endpoint, ["with"], api_key_env="MY_KEY")
    assert [call.headers.get("authorization") for call in endpoint.calls] == [None, f"Bearer {KEY}"]
    assert "ambient" not in repr(endpoint.calls)


def test_a_redirect_is_not_followed(ask, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    with ScriptedEndpoint() as elsewhere:
        moved = error(307, Location=f"{elsewhere.base_url}/chat/completions")
        with ScriptedEndpoint(lambda call: moved) as endpoint, pytest.raises(UserError, match="redirect"):
            ask(endpoint, ["hello"], api_key_env="MY_KEY")
    assert not elsewhere.calls


def test_an_echoed_key_reaches_no_error_reply_or_file(ask, monkeypatch, tmp_path):
    monkeypatch.setenv("MY_KEY", KEY)
    with ScriptedEndpoint(key="another") as endpoint, pytest.raises(UserError, match="401") as stopped:
        ask(endpoint, ["hello"], api_key_env="MY_KEY")
    with ScriptedEndpoint(lambda call: call.headers["authorization"]) as endpoint:
        assert ask(endpoint, ["hello"], api_key_env="MY_KEY")[0].text == "Bearer [key]"
    raised = stopped.value
    while raised:
        assert KEY not in str(raised)
        raised = raised.__context__
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.iterdir())


def test_an_unset_key_variable_is_named(ask):
    with ScriptedEndpoint() as endpoint, pytest.raises(UserError, match="NO_SUCH_KEY isn't set"):
        ask(endpoint, ["hello"], api_key_env="NO_SUCH_KEY")


@pytest.mark.parametrize(
    "settings",
    [{"base_url": "http://127.0.0.1/v1", "api_key_env": KEY}, {"base_url": f"http://me:{KEY[8:]}@x/v1"}],
)
def test_a_key_pasted_into_the_recipe_is_refused_unquoted(settings):
    with pytest.raises(ValidationError) as refused:
        LlmSettings(model="any", **settings)
    assert KEY[8:] not in str(refused.value)


def test_extra_body_adds_and_removes_fields(ask):
    with ScriptedEndpoint() as endpoint:
        ask(endpoint, ["hello"], extra_body={"max_tokens": None, "max_completion_tokens": 9})
    assert endpoint.calls[0].body.keys() == {"model", "messages", "temperature", "max_completion_tokens"}


WORKER = """
import asyncio, pathlib, sys
from ifforge.llm.client import open_llm
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings

async def main():
    settings = LlmSettings(model="scripted", base_url=sys.argv[1], concurrency=4)
    async with open_llm(settings, pathlib.Path(sys.argv[2]), None, "killed") as llm:
        await asyncio.gather(*(llm.complete(Request(chat(f"say {number}"))) for number in range(40)))
asyncio.run(main())
"""


def test_the_requests_of_another_process_are_awaited_until_it_is_killed(ask, tmp_path):
    with ScriptedEndpoint(shout, faults=lambda call: HANG if 20 < call.number <= 24 else None) as endpoint:
        worker = subprocess.Popen([sys.executable, "-c", WORKER, endpoint.base_url, tmp_path])
        while len(endpoint.calls) < 24 and worker.poll() is None:
            time.sleep(0.02)
        assert ask(endpoint, ["beside the other process"])[0].text == "BESIDE THE OTHER PROCESS"
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(ask, endpoint, numbered(40))
            try:
                wait_for(lambda: len(endpoint.calls) >= 25 + 16)
                time.sleep(0.2)
                assert len(endpoint.calls) == 25 + 16
            finally:
                worker.kill()
                worker.wait()
        assert sum(reply.cached for reply in waiting.result()) == 20
    assert len(endpoint.calls) == 25 + 16 + 4


@pytest.mark.parametrize(
    ("text", "payload"),
    [
        ('```json\n{"a": 1}\n```', {"a": 1}),
        ('<think>Perhaps {"a": 0}?</think>\nHere [it] is: {"a": 1}.', {"a": 1}),
        ('<think>Perhaps {"a": 0}', None),
        ("[" * 5000, None),
    ],
    ids=["fence", "reasoning", "unclosed reasoning", "brackets"],
)
def test_json_is_found_in_fences_and_after_reasoning(text, payload):
    assert json_in(text) == payload


ONLY_REASONING = Fault(200, completion(None, "length", {"prompt_tokens": 5, "completion_tokens": 512}))


def test_a_reply_whose_reasoning_took_every_token_is_cut_off_and_paid_once(ask):
    with ScriptedEndpoint(lambda call: ONLY_REASONING if call.text == "think" else "OK") as endpoint:
        replies = [ask(endpoint, ["think"])[0] for _ in range(2)]
    assert {(reply.text, reply.truncated, reply.completion_tokens) for reply in replies} == {("", True, 512)}
    assert len(endpoint.calls) == 1


def test_a_model_that_never_gets_past_its_reasoning_stops_every_run(ask):
    with ScriptedEndpoint(lambda call: ONLY_REASONING) as endpoint:
        for _ in range(2):
            with pytest.raises(UserError, match="max_tokens"):
                ask(endpoint, numbered(100), concurrency=2)
        assert len(endpoint.calls) < 30
        endpoint.script = shout
        assert [reply.text for reply in ask(endpoint, numbered(20))] == [t.upper() for t in numbered(20)]


def test_an_itemised_cost_does_not_spoil_a_paid_reply(ask):
    usage = {"prompt_tokens": 5, "completion_tokens": 2, "cost": {"total_cost": 0.1}}
    with ScriptedEndpoint(lambda call: Fault(200, completion("hi", usage=usage))) as endpoint:
        (reply,) = ask(endpoint, ["hello"], prices={"input": 1e6, "output": 1e6}, patience=1.5)
    assert (reply.text, reply.cost, len(endpoint.calls)) == ("hi", 7, 1)


@pytest.mark.parametrize("status", [400, 503])
def test_a_budget_spent_on_failures_names_the_failure(ask, status):
    failing = ScriptedEndpoint(lambda call: error(status, "no such model"))
    with failing as endpoint, pytest.raises(BudgetSpent, match="no such model"):
        ask(endpoint, numbered(9), Budget(calls=2))


def test_slow_calls_that_took_the_last_of_the_budget_still_end(ask):
    with ScriptedEndpoint(lambda call: Fault(200, completion("at last"), delay=1.5)) as endpoint:
        assert ask(endpoint, ["think"], Budget(calls=1), patience=0.6)[0].text == "at last"


def test_a_spent_budget_does_not_wait_for_the_rate_limit(ask):
    started = time.monotonic()
    with ScriptedEndpoint() as endpoint, pytest.raises(BudgetSpent):
        ask(endpoint, numbered(100), Budget(calls=1), concurrency=100, requests_per_minute=60)
    assert time.monotonic() - started < 50


def test_the_key_of_a_server_on_this_machine_goes_through_no_proxy(ask, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with ScriptedEndpoint() as endpoint, ScriptedEndpoint() as proxy:
        monkeypatch.setenv("http_proxy", proxy.base_url.removesuffix("/v1"))
        ask(endpoint, ["hello"], api_key_env="MY_KEY")
    assert (len(endpoint.calls), len(proxy.calls)) == (1, 0)
