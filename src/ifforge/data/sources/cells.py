"""Lists and objects that were saved as text: as JSON, or as pandas writes them into a CSV cell."""

import ast
import json
import re
import warnings
from typing import Any

# NumPy prints an array's items without commas. Strings are matched whole, so that none is edited inside.
_VALUE_END = re.compile(r"""('(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|[])}])(\s+(?=['"[{]|array\(|list\())?""")


def unpacked(value: Any) -> Any:
    """The list or object that a text spells out. Anything else comes back as it is. Nothing is run."""
    if not isinstance(value, str) or not value.lstrip().startswith(("[", "{", "array(")):
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        source = _VALUE_END.sub(lambda end: f"{end[1]}," if end[2] else end[1], value.strip())
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd escapes
            return _literal(ast.parse(source, mode="eval").body) or value
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        return value


def _literal(node: ast.expr | None) -> Any:
    """Unlike `ast.literal_eval` it opens arrays, and gives None for a `nan` or a `Timestamp(...)`."""
    match node:
        case ast.Constant(value):
            return value
        case ast.List(items) | ast.Tuple(items):
            return [_literal(item) for item in items]
        case ast.Dict(keys, values):
            return {str(_literal(key)): _literal(value) for key, value in zip(keys, values, strict=True)}
        case ast.Call(ast.Name("array" | "list"), [items, *_]):
            return _literal(items)
    return None
