"""What is served again, what is asked afresh, and a cache that is shared or damaged."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from support.endpoint import FAULTS, HANG, ScriptedEndpoint, error

from ifforge.errors import UserError
from ifforge.evaluation.generation import Conditions, answer
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import EvalPrompt, Turn

TEXTS = [f"say {number}" for number in range(12)]


@pytest.fixture
def evaluate(tmp_path):
    def evaluate(endpoint, afresh=False, **settings):
        prompts = [
            EvalPrompt("test", text, "en", (Turn(text, [], []), Turn(f"again {text}", [], [])))
            for text in "abc"
        ]
        conditions = Conditions(tmp_path, "run", "greedy", 10, afresh=afresh)
        done = answer("base", LlmSettings(**endpoint.settings(**settings)), prompts, conditions)
        return {sample.reply.text for sample in done}

    return evaluate


def test_an_evaluated_endpoint_is_asked_afresh_unless_it_is_pinned(evaluate):
    with ScriptedEndpoint(lambda call: "old") as endpoint:
        assert evaluate(endpoint) == evaluate(endpoint, revision=1) == {"old"}
        endpoint.script = lambda call: "new"
        assert evaluate(endpoint, revision="1") == {"old"}
        assert evaluate(endpoint) == evaluate(endpoint, revision=2) == {"new"}
        assert evaluate(endpoint, afresh=True, revision=1) == evaluate(endpoint, revision=1) == {"new"}
    assert len(endpoint.calls) == 5 * 6


@pytest.mark.parametrize("fault", [error(500), FAULTS["dropped"], HANG], ids=["500", "dropped", "timeout"])
def test_a_passing_failure_is_no_result_and_the_rerun_asks_only_for_it(evaluate, fault):
    with ScriptedEndpoint(lambda call: fault if call.text == "b" else "fine") as endpoint:
        with pytest.raises(UserError, match="kept failing on 1 of its requests"):
            evaluate(endpoint, patience=4, timeout=0.2 if fault is HANG else 60)
        endpoint.script, endpoint.calls = lambda call: "fine", []
        assert evaluate(endpoint) == {"fine"}
    assert [call.text for call in endpoint.calls] == ["b", "again b"]


def test_an_empty_reply_among_server_errors_is_no_refusal(ask):
    def script(call):
        return "OK" if call.text != "a" else error(500) if call.number < 3 else FAULTS["null content"]

    with ScriptedEndpoint(script) as endpoint, pytest.raises(UserError, match="HTTP 500"):
        ask(endpoint, ["a"], patience=4)


def test_a_500_that_always_names_the_context_is_a_refusal(ask):
    too_long = error(500, "the request exceeds the available context size")
    with ScriptedEndpoint(lambda call: too_long if call.text == "a" else "OK") as endpoint:
        assert "context size" in ask(endpoint, ["a"], patience=4)[0].refusal


def test_two_clients_at_once_pay_once(ask, tmp_path):
    with ScriptedEndpoint(lambda call: call.text, latency=0.2) as endpoint, ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda run: ask(endpoint, TEXTS, run_id=run, concurrency=6), "ab")
    assert [reply.text for reply in one] == [reply.text for reply in other] == TEXTS
    assert len(endpoint.calls) == sum(not reply.cached for reply in one + other) == len(TEXTS)
    assert not list(tmp_path.glob("llm_cache.*.lock"))


def overwrite(start, length):
    def damage(path):
        with path.open("r+b") as file:
            file.seek(start)
            file.write(b"\xff" * length)

    return damage


def execute(statement):
    def damage(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(statement)

    return damage


DAMAGE = {
    "header": overwrite(0, 100),
    "schema": overwrite(3900, 30),
    **{f"page {page}": overwrite(4096 * page, 4096) for page in (1, 2, 4, 6, 7)},
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "no text": execute("UPDATE replies SET text = NULL"),
    "no UTF-8": execute("UPDATE replies SET text = CAST(x'ff' AS TEXT)"),
    "lost column": execute("ALTER TABLE replies DROP COLUMN cost"),
    "a folder": lambda path: path.unlink() or path.mkdir(),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damage_anywhere_names_the_file(ask, tmp_path, damage):
    with ScriptedEndpoint() as endpoint:
        ask(endpoint, ["a"])
        damage(tmp_path / "llm_cache.sqlite")
        with pytest.raises(UserError, match=r"llm_cache\.sqlite can't be used"):
            ask(endpoint, ["new", "a"])
