import contextlib
import gc
import os
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings

import ifforge
from ifforge.recipes.schema import Recipe
from ifforge.store.home import open_home

# Set before any Hugging Face library is imported: tests download nothing.
os.environ["HF_HUB_OFFLINE"] = "1"
# Nor do they use what this machine has downloaded, such as the encoder that a benchmark calls for.
os.environ["HF_HUB_CACHE"] = str(Path(tempfile.gettempdir()) / "ifforge-tests-empty-hub")
# Beside another test worker, torch's threads spin while they wait for each other.
os.environ["OMP_NUM_THREADS"] = "1"
# Tests start ifforge a hundred times, and each would compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(50_000)  # As the command does.
os.fsync = lambda descriptor: None  # No test cuts the power, and each build would wait for the disk 90 times.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

STARTER = Path(ifforge.__file__).parent / "languages"


def pytest_collection_modifyitems(items):
    """xdist's own order, the files with most tests first, but led by the slowest, which has few."""
    sizes = Counter(item.path for item in items)
    items.sort(key=lambda item: (item.path.name != "test_ui.py", -sizes[item.path]))


def pytest_collection_finish():
    """A collection that walks all of torch and Dagster takes half a second, longer than tests wait."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def empty_working_directory(tmp_path_factory):
    """ifforge reads `recipes/` there, and a checkout may hold its owner's."""
    with contextlib.chdir(tmp_path_factory.mktemp("working")):
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("IFFORGE_HOME", str(tmp_path / "home"))
    return open_home()


@pytest.fixture(scope="session")
def reference_data(pytestconfig):
    folder = os.environ.get("IFFORGE_REFERENCE_DATA")
    if not folder:
        pytest.skip("IFFORGE_REFERENCE_DATA is not set")
    return (pytestconfig.invocation_params.dir / folder).resolve()


@pytest.fixture(scope="session")
def make_recipe():
    """A small recipe over the starter tasks of its language; any key can be replaced."""

    def make(**settings):
        tasks = STARTER / settings.get("language", "en") / "tasks.jsonl"
        defaults = {"name": "small", "sources": [{"path": tasks}], "sizes": {"single_turn": 20}}
        return Recipe.model_validate(defaults | settings)

    return make
