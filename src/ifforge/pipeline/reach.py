"""The code that a function can reach, found by reading the source and following each name.

It errs toward reaching too much. Comments, layout, docstrings and functions' annotations don't count.
"""

import ast
import copy
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ifforge.hashing import digest, file_digest

LIBRARY = Path(__file__).parents[1]
_BY_METHOD = ("constraints", "languages", "recipes")
"""Here a method counts once its name is used. Elsewhere a library may call it, so a class counts whole."""
_PLAIN = re.compile(r"(\w+\.)?((lru_)?cache|dataclass|(async)?contextmanager)")
_REGISTERING = re.compile(r"(\w+\.)*register_(rule|language)\(")
"""A plugin's rules and languages count where they are used."""
_EVERYTHING = "*"

Import = tuple[int, str, str]
"""The leading dots, the module, and the name taken from it."""


@dataclass
class _Statement:
    hash: str = ""
    names: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    """Its attributes and strings, either of which may name a method or a file."""
    imports: list[Import] = field(default_factory=list)


@dataclass
class _Module:
    definitions: dict[str, list[ast.stmt]] = field(default_factory=lambda: defaultdict(list))
    methods: dict[str, list[ast.FunctionDef]] = field(default_factory=lambda: defaultdict(list))
    imports: dict[str, list[Import]] = field(default_factory=lambda: defaultdict(list))
    effects: list[ast.stmt] = field(default_factory=list)
    """What importing it does, besides defining names."""


class Reach:
    def __init__(self, skipped: Collection[str | Path] = ()) -> None:
        """`skipped` holds the names and folders that aren't followed."""
        self._skipped = skipped
        self._waiting: dict[str, list[tuple[Path, str, ast.stmt]]] = defaultdict(list)
        self._pending: list[tuple[Path, str, ast.stmt]] = []
        self._followed: set[tuple[Path, str]] = set()
        self.words: set[str] = set()
        self.statements: dict[tuple[Path, str, ast.stmt], str] = {}

    @property
    def hash(self) -> str:
        return digest(sorted(self.statements.values()))

    def copy(self) -> "Reach":
        """One that can go further and leave this as it is."""
        other = Reach(self._skipped)
        other._waiting.update((word, waiting.copy()) for word, waiting in self._waiting.items())
        other._followed, other.words = self._followed.copy(), self.words.copy()
        other.statements = self.statements.copy()
        return other

    def add(self, path: Path, name: str = "") -> None:
        """A definition, or the whole module if it has none of that name. Without a name, only its effects."""
        self._follow(path, name)
        self._settle()

    def add_methods(self, path: Path) -> None:
        """For objects that the function is given: their methods count, once their names are used."""
        for owner in _module(path).methods:
            self._offer(path, owner)
        self._settle()

    def mention(self, words: Iterable[str]) -> None:
        self._mention(words)
        self._settle()

    def _follow(self, path: Path, name: str) -> None:
        if (path, name) in self._followed or name in self._skipped or path.parent in self._skipped:
            return
        self._followed.add((path, name))
        module = _module(path)
        if not name:
            self._pending += [(path, str(place), one) for place, one in enumerate(module.effects)]
            return
        self._follow(path, "")
        if name not in module.definitions and name not in module.imports:
            for other in [*module.definitions]:
                self._follow(path, other)
        self._pending += [(path, name, statement) for statement in module.definitions.get(name, ())]
        self._offer(path, name)
        for imported in module.imports.get(name, ()):
            self._import(path, imported)

    def _import(self, importer: Path, imported: Import) -> None:
        level, module, name = imported
        if submodule := source_file(f"{module}.{name}".strip("."), importer, level):
            self._follow(submodule, _EVERYTHING)
        elif path := source_file(module, importer, level):
            self._follow(path, name)

    def _offer(self, path: Path, owner: str) -> None:
        for method in _module(path).methods.get(owner, ()):
            (self._pending if method.name in self.words else self._waiting[method.name]).append(
                (path, owner, method)
            )

    def _mention(self, words: Iterable[str]) -> None:
        for word in set(words) - self.words:
            self.words.add(word)
            self._pending += self._waiting.pop(word, ())

    def _settle(self) -> None:
        while self._pending:
            path, owner, node = self._pending.pop()
            if (path, owner, node) in self.statements:
                continue
            module, statement = _module(path), _statement(node)
            self.statements[path, owner, node] = _hash(path, owner, node)
            self._mention(statement.words | statement.names)
            for name in statement.names:
                if name in module.definitions or name in module.imports:
                    self._follow(path, name)
            for imported in statement.imports:
                self._import(path, imported)
            for word in statement.words:
                # A module named in a string is run as a subprocess.
                if word.startswith("ifforge.") and (script := source_file(word)):
                    self._follow(script, "")


@cache
def source_file(module: str, importer: Path | None = None, level: int = 0) -> Path | None:
    """The file of a module of ifforge, or of the importer's own code. Other libraries aren't followed."""
    parts = module.split(".") if module else []
    if not all(map(str.isidentifier, parts)):
        return None
    if importer and level:
        root = importer.parents[level - 1]
    elif parts[0] == "ifforge":
        root, parts = LIBRARY, parts[1:]
    elif importer and not importer.is_relative_to(LIBRARY):
        root = next(folder for folder in importer.parents if not (folder / "__init__.py").exists())
        if root.name.endswith("-packages") and not importer.is_relative_to(root / parts[0]):
            return None
    else:
        return None
    return _file_at(root.joinpath(*parts))


@cache
def _file_at(base: Path) -> Path | None:
    """Also gives one object for each file, which sets then find without comparing paths."""
    # Listed, not probed: on a case-blind disk the class `Recipe` would pass for the module `recipe`.
    candidates = (base / "__init__.py", *base.parent.glob(f"{base.name}.py"))
    return next((path for path in candidates if path.is_file()), None)


@cache
def _module(path: Path) -> _Module:
    module = _Module()
    by_method = any(path.is_relative_to(LIBRARY / package) for package in _BY_METHOD)
    for node in _top_level(_parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom) and node.names[0].name != _EVERYTHING:
            for alias, imported in zip(node.names, _imports(node), strict=True):
                module.imports[alias.asname or alias.name.partition(".")[0]].append(imported)
        elif isinstance(node, ast.ClassDef) and by_method and _defined(node):
            module.methods[node.name] += [one for one in node.body if _is_called_by_name(one)]  # type: ignore[misc]
            rest = copy.copy(node)
            rest.body = [one for one in node.body if not _is_called_by_name(one)]
            module.definitions[node.name].append(rest)
        elif names := _defined(node):
            for name in names:
                module.definitions[name].append(node)
        elif not _REGISTERING.match(ast.unparse(node)):
            module.effects.append(node)
    return module


@cache
def _parse(source: bytes) -> list[ast.stmt]:
    return ast.parse(source).body


def _top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            yield from node.body + node.orelse
        elif not _is_docstring(node):
            yield node


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        # Any other decorator may enter it in a table, through which it runs without being named.
        return [node.name] if all(_PLAIN.match(ast.unparse(one)) for one in node.decorator_list) else []
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return []
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    parts = [part for target in targets for part in getattr(target, "elts", [target])]
    return list(map(ast.unparse, parts)) if all(isinstance(part, ast.Name) for part in parts) else []


def _is_called_by_name(node: ast.stmt) -> bool:
    """Unlike a dunder method or a validator."""
    plain = isinstance(node, ast.FunctionDef) and not node.name.startswith(("__", "model_"))
    return plain and all(isinstance(one, ast.Name) for one in node.decorator_list)  # type: ignore[attr-defined]


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _imports(node: ast.Import | ast.ImportFrom) -> list[Import]:
    if isinstance(node, ast.Import):
        return [(0, alias.name, _EVERYTHING) for alias in node.names]
    return [(node.level, node.module or "", alias.name) for alias in node.names]


@cache
def _statement(root: ast.stmt) -> _Statement:
    found = _Statement()

    def tree(node: object) -> object:
        if isinstance(node, list):
            return [tree(item) for item in node if not _is_docstring(item)]
        if not isinstance(node, ast.AST):
            return repr(node)
        if isinstance(node, ast.Name):
            found.names.add(node.id)
        elif isinstance(node, ast.Attribute):
            found.words.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.words.update(node.value.split("/"))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            found.imports += _imports(node)
        hint = "annotation" if isinstance(node, ast.arg) else "returns"
        # Without its empty fields, the tree is the same in every version of Python.
        branches: list[object] = [type(node).__name__]
        for name in node._fields:
            if (value := getattr(node, name, None)) is not None and value != [] and name != hint:
                branches.append((name, tree(value)))
        return branches

    found.hash = digest(tree(root))
    return found


@cache
def _hash(path: Path, owner: str, node: ast.stmt) -> str:
    """With where its names come from, and the files beside its module that it names."""
    statement, imports = _statement(node), _module(path).imports
    origins = {name: imports[name] for name in statement.names if name in imports}
    files = {
        file.relative_to(path.parent).as_posix(): file_digest(file)
        for word in statement.words & _neighbours(path)
        for file in (path.parent / word, *(path.parent / word).rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc")
    }
    return digest(path.stem, owner, statement.hash, origins, files)


@cache
def _neighbours(path: Path) -> set[str]:
    """A folder counts only for a module that looks beside itself, since any word may be a folder's name."""
    looks = b"__file__" in path.read_bytes()
    return {entry.name for entry in path.parent.iterdir() if looks or entry.is_file()}
