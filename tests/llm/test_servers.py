"""The replies and errors of real services, served on loopback."""

import logging
import time
from email.utils import formatdate

import pytest
from support.endpoint import MODERATIONS, Fault, ScriptedEndpoint, completion, error

from ifforge.errors import UserError
from ifforge.llm.notices import collected_notices
from ifforge.llm.secrets import storable_settings
from ifforge.recipes.llm import LlmSettings

SAMPLED = {"temperature": 0.6, "top_p": 0.95, "top_k": 20, "seed": 1}
FIELDS = {"model", "messages", "max_tokens", *SAMPLED}
GEMINI = [{"error": {"code": 400, "message": 'Invalid JSON payload received. Unknown name "seed"'}}]
STRICT = {"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"], "input": "top_p temperature"}]}


def message(**fields):
    return Fault(200, {"choices": [{"message": fields, "finish_reason": "stop"}]})


@pytest.mark.parametrize(
    ("field", "fault"),
    [
        ("top_k", error(400, "Unrecognized request argument supplied: top_k")),
        ("top_k", error(400, "Unknown parameter: 'top_k'.")),
        ("temperature", error(400, "Unsupported value: 'temperature' does not support 0.6 with this model.")),
        ("temperature", error(400, "`temperature` is deprecated for this model.")),
        ("temperature", error(400, "`temperature` may only be set to 1 when thinking is enabled.")),
        ("top_p", error(400, "`temperature` and `top_p` cannot both be specified for this model.")),
        ("seed", Fault(400, GEMINI)),
        ("seed", Fault(422, STRICT)),
    ],
)
def test_only_the_field_that_is_named_is_dropped_once_and_that_is_said(ask, field, fault):
    settings = {"decoding": SAMPLED, "concurrency": 1, "extra_body": {"thinking": {"type": "enabled"}}}
    with ScriptedEndpoint(lambda call: fault if field in call.body else "fine") as endpoint:
        for texts in (["a", "b"], ["c"], ["a"]):
            with collected_notices() as notices:
                assert {reply.text for reply in ask(endpoint, texts, **settings)} == {"fine"}
            assert len(notices) == 1 and f"`{field}` as unsupported, so it was dropped" in notices[0]
    assert [set(call.body) - {"thinking"} for call in endpoint.calls] == [FIELDS] + 3 * [FIELDS - {field}]
    assert "thinking" in endpoint.calls[-1].body


@pytest.mark.parametrize(("extra_body", "limit"), [({}, 512), ({"max_tokens": 4000}, 4000)])
def test_a_reasoning_model_gets_its_limit_under_the_name_it_wants(ask, caplog, extra_body, limit):
    def script(call):
        if "max_tokens" in call.body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return error(400, "'temperature' does not support 0") if "temperature" in call.body else "fine"

    with ScriptedEndpoint(script) as endpoint:
        replies = ask(endpoint, list("abcde"), run_id=endpoint.base_url, extra_body=extra_body)
    assert {reply.text for reply in replies} == {"fine"}
    assert endpoint.calls[-1].body["max_completion_tokens"] == limit
    assert caplog.text.count("renamed to `max_completion_tokens`") == caplog.text.count("`temperature`") == 1


def test_the_token_limit_is_never_dropped(ask):
    fault = error(400, "max_tokens and max_completion_tokens are not supported")
    with ScriptedEndpoint(lambda call: fault) as endpoint, pytest.raises(UserError, match="not supported"):
        ask(endpoint, ["a"], patience=2)
    assert all(call.body.keys() & {"max_tokens", "max_completion_tokens"} for call in endpoint.calls)


def test_a_prompt_that_is_too_long_costs_no_field(ask):
    fault = error(400, "'max_tokens' is too large: this model supports a context length of 512")
    with ScriptedEndpoint(lambda call: fault if call.text == "long" else "fine") as endpoint:
        assert "too large" in ask(endpoint, ["long"])[0].refusal
    assert all("max_tokens" in call.body for call in endpoint.calls)


@pytest.mark.parametrize(
    ("served", "text"),
    [
        (message(content=[{"type": "text", "text": "One "}, {"type": "text", "text": "two"}]), "One two"),
        (message(content=[{"type": "thinking", "thinking": [{"text": "Hm"}]}, {"text": "One"}]), "One"),
        (message(content=[{"type": "reasoning", "text": "Hm"}, {"type": "text", "text": "One"}]), "One"),
        (message(content=[{"text": "Hm", "thought": True}, "One"]), "One"),
        (message(content="One", reasoning_content="Hm", refusal=None), "One"),
        (message(content=None, reasoning="Hm"), ""),
    ],
)
def test_the_text_is_the_answer_without_reasoning_and_is_paid_once(ask, served, text):
    with ScriptedEndpoint(lambda call: served) as endpoint:
        assert [(r.text, r.refusal) for _ in range(2) for r in ask(endpoint, ["a"])] == [(text, None)] * 2
    assert len(endpoint.calls) == 1


@pytest.mark.parametrize("fault", MODERATIONS.values(), ids=MODERATIONS)
def test_moderation_refuses_its_request_however_many_there_are(ask, fault):
    with ScriptedEndpoint(lambda call: fault if "bad" in call.text else "fine") as endpoint:
        good, *bad = ask(endpoint, ["good", *(f"bad {number}" for number in range(12))])
    assert good.text == "fine" and all(reply.refusal.startswith("moderated: ") for reply in bad)
    assert len(endpoint.calls) == 13 and all("temperature" in call.body for call in endpoint.calls)


@pytest.mark.parametrize("as_date", [False, True])
def test_a_402_with_retry_after_passes(ask, as_date):
    wait = formatdate(time.time() + 1, usegmt=True) if as_date else "0.1"
    busy = error(402, "The budget for requests in flight is full", **{"Retry-After": wait})
    with ScriptedEndpoint(lambda call: busy if call.number == 1 else "fine") as endpoint:
        assert ask(endpoint, ["a"])[0].text == "fine"


def test_a_402_without_it_stops_the_run(ask):
    with ScriptedEndpoint(lambda call: error(402)) as endpoint, pytest.raises(UserError, match="no credit"):
        ask(endpoint, ["a"])


def test_a_served_name_stays_a_name_beside_a_folder_of_that_name(tmp_path):
    (tmp_path / "llama").mkdir()
    served, local = (
        LlmSettings.model_validate({"model": "llama", "base_url": url}, context={"folder": tmp_path})
        for url in ("http://127.0.0.1/v1", None)
    )
    assert (served.model, local.model) == ("llama", str(tmp_path / "llama"))


def test_secrets_in_the_path_and_body_reach_no_error_reply_log_or_file(ask, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    secrets = ["path-token-77", 'body/"token"-88', "nested-canary"]
    extra_body = {"user": secrets[1], "provider": {"api_key": secrets[2]}, "style": "Japanese"}
    with ScriptedEndpoint() as endpoint:
        settings = {
            "base_url": endpoint.base_url.replace("/v1", f"/{secrets[0]}/v1"),
            "extra_body": extra_body,
        }
        endpoint.script = lambda call: Fault(200, completion(" ".join([*secrets, "Japanese"])))
        (reply,) = ask(endpoint, ["a"], **settings)
        endpoint.script = lambda call: error(404, " ".join(secrets))
        with pytest.raises(UserError, match=r"/\[hidden\]/v1") as stopped:
            ask(endpoint, ["b"], **settings)
        stored, found = storable_settings(LlmSettings(**endpoint.settings(**settings)))
        with pytest.raises(UserError, match="doesn't store the secrets"):
            ask(endpoint, ["a"], **stored)
    assert reply.text == "[hidden] [hidden] [hidden] Japanese" and set(secrets) <= set(found)
    files = [path.read_bytes().decode(errors="ignore") for path in tmp_path.iterdir()]
    seen = "".join([str(stopped.value), caplog.text, str(stored), *files])
    assert "HTTP Request" in seen and not any(part in seen for part in ("-77", "-88", "canary"))


def test_ordinary_settings_are_stored_whole():
    body = {"max_tokens": 9, "stop": ["Question:"], "chat_template_kwargs": {"enable_thinking": False}}
    settings = LlmSettings(model="m", base_url="http://127.0.0.1/api/v1beta/openai", extra_body=body)
    assert storable_settings(settings) == (settings.model_dump(mode="json"), [])
