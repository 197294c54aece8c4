"""Loading users' rules and languages, in every process that checks an answer."""

import importlib
import importlib.util
import os
import sys
import threading
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from ifforge.errors import UserError

VARIABLE = "IFFORGE_PLUGINS"
ENTRY_POINT_GROUP = "ifforge.plugins"

_lock = threading.RLock()
_started = _finished = False
_failure: str | None = None
_files: set[Path] = set()


def load_plugins() -> None:
    """Import, once, the installed plugins and the modules or files that IFFORGE_PLUGINS names."""
    global _started, _finished, _failure
    if _finished and not _failure:  # Every check comes this way, and needn't take the lock.
        return
    with _lock:
        if not _started:
            _started = True
            for name in _plugin_names():
                try:
                    note_module(_import(name))
                except Exception as error:
                    _failure = f"The plugin `{name}` failed to load: {error!r}. Mend it, or check {VARIABLE}."
                    break
            _finished = True
    if _failure:
        raise UserError(_failure)


def plugin_files() -> list[Path]:
    """The code and data that plugins brought, for keys that must change when these do."""
    load_plugins()
    return sorted(_files)


def note_module(module: ModuleType) -> None:
    if file := getattr(module, "__file__", None):
        path = Path(file).resolve()
        note_files(*(path.parent.rglob("*.py") if path.name == "__init__.py" else [path]))


def note_files(*paths: Path) -> None:
    _files.update(paths)


def _plugin_names() -> list[str]:
    installed = sorted(point.module for point in entry_points(group=ENTRY_POINT_GROUP))
    named = [name.strip() for name in os.environ.get(VARIABLE, "").split(",") if name.strip()]
    return list(dict.fromkeys(installed + named))


def _import(name: str) -> ModuleType:
    if not name.endswith(".py"):
        return importlib.import_module(name)
    path = Path(name).expanduser().resolve(strict=True)
    spec = importlib.util.spec_from_file_location(f"ifforge_plugin_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
