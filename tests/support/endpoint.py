"""A scripted OpenAI-compatible server on loopback, with latency and faults.

    with ScriptedEndpoint(lambda call: call.text.upper(), faults=faulty(0.3)) as endpoint:
        settings = endpoint.settings(concurrency=8)  # the `llm:` mapping of a recipe

A script returns the reply's text, or a `Fault`.
"""

import json
import random
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Call:
    number: int
    """From 1, in order of arrival."""
    body: dict
    headers: dict

    @property
    def text(self):
        """The last message."""
        return self.body["messages"][-1]["content"]

    @property
    def conversation(self):
        return "\n".join(message["content"] for message in self.body["messages"])


@dataclass(frozen=True)
class Fault:
    """A reply given as it is. Status 0 drops the connection."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)
    delay: float = 0.0


def completion(text, finish_reason="stop", usage=None):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return {"id": "scripted", "object": "chat.completion", "choices": [choice], "usage": usage}


def error(status, message="scripted failure", **headers):
    return Fault(status, {"error": {"message": message}}, headers)


def cut_off(text):
    return Fault(200, completion(text, "length"))


FAULTS = {
    "server error": error(500),
    "bad gateway": Fault(502, "<html>Bad gateway</html>"),
    "throttled": Fault(429, {"error": {"message": "slow down"}}, {"Retry-After": "0"}),
    "error in a 200": Fault(200, {"error": {"message": "provider failed", "code": 502}}),
    "null content": Fault(200, completion(None)),
    "no choices": Fault(200, {"choices": []}),
    "broken JSON": Fault(200, '{"choices": [{"mess'),
    "dropped": Fault(0),
}
HANG = Fault(0, delay=3600)
_FLAGGED = {"reasons": ["violence"], "flagged_input": "That temperature is not supported"}
MODERATIONS = {
    "OpenRouter": Fault(403, {"error": {"code": 403, "message": "Input was flagged", "metadata": _FLAGGED}}),
    "Azure": Fault(400, {"error": {"message": "Filtered", "param": "prompt", "code": "content_filter"}}),
    "in a 200": Fault(200, {"error": {"code": 403, "message": "The model requires moderation"}}),
    "on the way out": Fault(200, completion(None, "content_filter")),
    "by the model": Fault(200, {"choices": [{"message": {"content": None, "refusal": "I can't."}}]}),
}


def faulty(share, kinds=None, seed=0):
    """For `faults`: spoils this share of the calls, each in one of the ways of `FAULTS`."""
    rng, kinds = random.Random(seed), kinds or list(FAULTS.values())
    return lambda call: rng.choice(kinds) if rng.random() < share else None


def in_groups_of(count, script):
    """A script that answers only once so many calls are waiting, which proves that they overlap."""
    barrier = threading.Barrier(count)

    def together(call):
        barrier.wait(timeout=60)
        return script(call)

    return together


class ScriptedEndpoint:
    def __init__(
        self, script=lambda call: "OK", *, latency=0.0, faults=None, key=None, models=None, usage=True
    ):
        self.script, self.latency, self.faults = script, latency, faults
        self.key, self.models, self.usage = key, models, usage
        self.calls = []
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.base_url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def settings(self, model="scripted", **more):
        """Retries wait in proportion to `patience`, so a short one keeps tests quick."""
        return {"model": model, "base_url": self.base_url, "patience": 10, **more}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, body, headers):
        with self._lock:
            call = Call(len(self.calls) + 1, body, headers)
            self.calls.append(call)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            time.sleep(self.latency)
            reply = self._reply(call)
            self._closing.wait(reply.delay)
            return reply
        finally:
            with self._lock:
                self._at_once -= 1

    def _reply(self, call):
        sent = call.headers.get("authorization")
        if self.key and sent != f"Bearer {self.key}":
            return error(401, f"Incorrect API key: {sent}")
        if self.models and call.body["model"] not in self.models:
            return error(404, f"The model {call.body['model']} does not exist")
        reply = (self.faults and self.faults(call)) or self.script(call)
        if isinstance(reply, Fault):
            return reply
        usage = {"prompt_tokens": len(call.conversation.split()), "completion_tokens": len(reply.split())}
        return Fault(200, completion(reply, usage=usage if self.usage else None))


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        """Only a server with `models` lists them. Like OpenRouter, it asks for no key."""
        models = self.server.endpoint.models
        self._send(Fault(200, {"data": [{"id": name} for name in models]}) if models else error(501))

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        sent = self.rfile.read(length)
        if len(sent) < length:
            raise ConnectionAbortedError
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.endpoint.answer(json.loads(sent), headers)
        if reply.status == 0:
            self.close_connection = True
            with suppress(OSError):
                self.connection.shutdown(socket.SHUT_RDWR)
            return
        self._send(reply)

    def _send(self, reply):
        payload = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", **reply.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass
