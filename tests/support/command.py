"""The installed `ifforge` command, as a user calls it."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import yaml

import ifforge

IFFORGE = str(Path(sys.executable).with_name("ifforge"))
STARTER = Path(ifforge.__file__).parent / "languages"


def call(*arguments, succeeds=True):
    result = subprocess.run([IFFORGE, *map(str, arguments)], capture_output=True, text=True, timeout=600)
    assert "Traceback" not in result.stderr, result.stderr
    assert (result.returncode == 0) == succeeds, result.stdout + result.stderr
    return result.stdout + result.stderr


def write_recipe(path, **settings):
    defaults = {
        "sources": [{"path": str(STARTER / "en/tasks.jsonl")}],
        "sizes": {"single_turn": 20, "test": 5},
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(defaults | settings))
    return path


def write_tasks(path, count, extra=()):
    lines = (STARTER / "en/tasks.jsonl").read_text().splitlines()[:count]
    path.write_text("\n".join([*lines, *(json.dumps({"prompt": task}) for task in extra)]))
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for(condition, seconds=600):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.5)
    return value
