"""Filling the templates in `page/`."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ifforge.evaluation.report import formatting

_PAGE = Path(__file__).parent / "page"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["text"] = formatting
    environment.filters.update(where=formatting.where, number="{:,}".format)
    return environment


def render(template: str, **values: object) -> str:
    script = (_PAGE / "explorer.js").read_text(encoding="utf-8")
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return _environment().get_template(template).render(values, script=script, script_hash=script_hash)
