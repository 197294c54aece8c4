import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LIBRARY = ROOT / "src" / "ifforge"
DAGSTER_LAYERS = ["assets", "jobs", "orchestration"]
LAYERS = [
    *[
        "errors",
        "hashing",
        "parallel",
        "rows",
        "plugins",
        "languages",
        "constraints",
        "recipes",
        "store",
        "llm",
        "rewards",
        "data",
        "synthesis",
    ],
    *["training", "stacks", "evaluation", "pipeline", *DAGSTER_LAYERS],
]


def imports_of(layer):
    base = (ROOT if layer in DAGSTER_LAYERS else LIBRARY) / layer
    for path in base.rglob("*.py") if base.is_dir() else [base.with_suffix(".py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path}: stage keys follow absolute imports only"
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    imports = list(imports_of(layer))
    above = LAYERS[LAYERS.index(layer) + 1 :]
    assert [name for name in imports if name[0] == "ifforge" and name[1] in above] == []
    if layer not in DAGSTER_LAYERS:
        assert "dagster" not in {name[0] for name in imports}


def test_every_package_is_in_the_wheel():
    listed = (ROOT / "pyproject.toml").read_text()
    packages = {".".join(path.parent.relative_to(ROOT / "src").parts) for path in LIBRARY.rglob("*.py")}
    assert [package for package in packages if f'"{package}"' not in listed] == []
