import sys

import pytest
import yaml
from support.command import write_tasks
from support.endpoint import ScriptedEndpoint
from support.training import mixed_rows, stage_run

from ifforge.errors import UserError
from ifforge.pipeline.runner import Runner
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.loading import load_recipe
from ifforge.recipes.schema import Recipe
from ifforge.training import launch
from ifforge.training.stages import build_grpo_model

RECIPE = """
sources: [{{path: tasks.jsonl}}]
sizes: {{test: 2}}
evaluate:
  llm: &llm
    model: served
    base_url: {url}/s3cret-path/v1
    extra_body: {{user: "s3cret\\x2dbody", api_key: s3cret, top_k: 5}}
instructions: {{llms: [*llm]}}
"""


def holders(folder):
    return [path for path in folder.rglob("*") if path.is_file() and b"s3cret" in path.read_bytes()]


def test_a_build_stores_no_secret_and_its_settings_still_load(home, tmp_path):
    write_tasks(tmp_path / "tasks.jsonl", 10)
    with ScriptedEndpoint(lambda _: "A plain answer.") as endpoint:
        text = RECIPE.format(url=endpoint.base_url.removesuffix("/v1"))
        (tmp_path / "mine.yaml").write_text(text)
        runner = Runner(load_recipe(tmp_path / "mine.yaml"), home, recipe_text=text)
        for stage in STAGES:
            runner.run(stage)
        built = runner.finish(["report"])
    assert endpoint.calls[0].body["user"] == "s3cret-body"
    assert holders(home) == []
    assert Recipe.model_validate(built.settings).evaluate.llm.extra_body["top_k"] == 5
    assert yaml.safe_load(built.recipe_text)["sizes"] == {"test": 2}


def test_a_training_that_broke_off_leaves_no_secret(make_recipe, tmp_path, monkeypatch):
    judge = {"llm": {"model": "served", "base_url": "http://127.0.0.1:1/s3cret-path/v1"}}
    recipe = make_recipe(train={"model": "m", "plain_tasks": 0}, judge=judge)
    monkeypatch.setattr(launch, "launch_command", lambda *_: [sys.executable, "-c", "exit(1)"])
    monkeypatch.setattr(launch, "check_can_train", lambda train: None)
    with pytest.raises(UserError, match="broke off"):
        build_grpo_model(stage_run(recipe, tmp_path, mixed_rows()))
    assert holders(tmp_path) == []
