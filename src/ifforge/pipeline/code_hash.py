"""A hash of the library code that a stage can reach."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ifforge.hashing import digest, file_digest

LIBRARY = Path(__file__).parents[1]
# The package imports everything lazily, and the schema every section, whose values the key has anyway.
_NOT_FOLLOWED = ("ifforge", "ifforge.recipes.schema")


@dataclass(frozen=True)
class _Module:
    hash: str
    imports: frozenset[str]


def reachable_modules(name: str) -> set[str]:
    reached: set[str] = set()
    pending = [name]
    while pending:
        module = pending.pop()
        if module not in reached and module not in _NOT_FOLLOWED and _source_file(module):
            reached.add(module)
            pending += [module.rpartition(".")[0], *_read_module(module).imports]
    return reached


@cache
def code_hash(name: str) -> str:
    return digest({module: _read_module(module).hash for module in reachable_modules(name)})


@cache
def _source_file(name: str) -> Path | None:
    package, *parts = name.split(".")
    if package != "ifforge" or not all(part.isidentifier() for part in parts):
        return None
    base = LIBRARY.joinpath(*parts)
    # Listed, not probed: on a case-blind disk the class `Recipe` would pass for the module `recipe`.
    candidates = (*base.parent.glob(f"{base.name}.py"), base / "__init__.py")
    return next((path for path in candidates if path.is_file()), None)


@cache
def _read_module(name: str) -> _Module:
    path = _source_file(name)
    assert path is not None
    tree = ast.parse(path.read_bytes())
    imports, strings = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imports |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.add(node.value)
    data = {file.relative_to(LIBRARY).as_posix(): file_digest(file) for file in _data_files(path, strings)}
    # The syntax tree leaves out comments and layout. A module named in a string is run as a subprocess.
    return _Module(digest(ast.dump(tree), data), frozenset(imports | strings))


def _data_files(module: Path, strings: set[str]) -> Iterator[Path]:
    """The files and folders beside a module that it names."""
    named = {part for string in strings for part in string.split("/")}
    for entry in module.parent.iterdir():
        if entry.name in named:
            files = entry.rglob("*") if entry.is_dir() else [entry]
            yield from (file for file in files if file.is_file() and file.suffix not in (".py", ".pyc"))
