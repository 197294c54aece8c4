"""Stable hashes, and the random draws that follow from them."""

import hashlib
import json
import random
from pathlib import Path

_as_json = json.JSONEncoder(sort_keys=True).encode


def digest(*parts: object) -> str:
    """Sixteen hex digits that depend only on the JSON value of the parts."""
    return hashlib.blake2b(_as_json(parts).encode(), digest_size=8).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def seeded(*parts: object) -> random.Random:
    """A generator of its own for each purpose, so that one row's draws never shift another's."""
    return random.Random(int(digest(*parts), 16))
