"""A stand-in for the Hugging Face hub on loopback: it serves models' small files, and takes pushes."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

TOKEN, COMMIT = "hf_standInToken0123456789", "a" * 40


@dataclass
class Repository:
    private: bool = False
    files: dict = field(default_factory=dict)
    parameters: int = 0


@contextmanager
def mock_hub(cache, **environment):
    """Gives its repositories by `(kind, name)`. Meanwhile this process reaches no other hub."""
    from huggingface_hub import constants, hf_api

    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.repositories, server.url = {}, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        settings = {
            "ENDPOINT": server.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": server.url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(cache),
            "HF_TOKEN_PATH": str(cache / "no token"),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_XET": True,
        }
        with (
            patch.multiple(constants, **settings),
            patch.object(hf_api.api, "endpoint", server.url),
            patch.dict("os.environ", {"HF_TOKEN": TOKEN} | environment),
        ):
            try:
                yield server.repositories
            finally:
                server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, repositories = self.path.partition("?")[0], self.server.repositories
        if found := re.fullmatch(r"/api/(model|dataset)s/([^/]+/[^/]+)(/tree/.*|/revision/.*)?", path):
            if not (repository := repositories.get(found.group(1, 2))):
                return self._send(404, {}, {"X-Error-Code": "RepoNotFound"})
            if (found[3] or "").startswith("/tree"):
                files = [{"type": "file", "path": one, "size": 1, "oid": COMMIT} for one in repository.files]
                return self._send(200, files)
            counts = {"parameters": {"BF16": repository.parameters}, "total": repository.parameters}
            about = {"id": found[2], "sha": COMMIT, "private": repository.private, "safetensors": counts}
            return self._send(200, about)
        name, _, file = path[1:].partition("/resolve/")
        if not (repository := repositories.get(("model", name))):
            return self._send(404, {}, {"X-Error-Code": "RepoNotFound"})
        if (content := repository.files.get(file.partition("/")[2])) is None:
            return self._send(404, {}, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": COMMIT})
        return self._send(200, content, {"X-Repo-Commit": COMMIT, "ETag": hashlib.sha1(content).hexdigest()})

    do_HEAD = do_GET

    def do_POST(self):
        body, path = self.rfile.read(int(self.headers["Content-Length"])), self.path.partition("?")[0]
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self._send(401, {"error": "Invalid username or password."})
        if path == "/api/validate-yaml":
            return self._send(200, {})
        if path == "/api/repos/create":
            return self._create(json.loads(body))
        kind, name, action = re.match(r"/api/(\w+)s/([^/]+/[^/]+)/(\w+)", path).groups()
        if action == "preupload":
            modes = {"uploadMode": "regular", "shouldIgnore": False}
            return self._send(200, {"files": [one | modes for one in json.loads(body)["files"]]})
        files = self.server.repositories[kind, name].files
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
            elif line["key"] == "deletedFile":
                del files[line["value"]["path"]]
        return self._send(200, {"commitUrl": f"{self._url(kind, name)}/commit/{COMMIT}", "commitOid": COMMIT})

    def _create(self, asked):
        key = asked.get("type") or "model", f"{asked['organization'] or 'me'}/{asked['name']}"
        status = 409 if key in self.server.repositories else 200
        is_private = bool(asked.get("private")) or asked.get("visibility") == "private"
        self.server.repositories.setdefault(key, Repository(is_private))
        return self._send(status, {"url": self._url(*key)})

    def _url(self, kind, name):
        return f"{self.server.url}/{'datasets/' * (kind == 'dataset')}{name}"

    def _send(self, status, body, headers=None):
        payload = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(payload), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload * (self.command != "HEAD"))

    def log_message(self, *_):
        pass
