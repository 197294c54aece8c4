"""A folder that a plugin registers gets all that a shipped one does."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.endpoint import ScriptedEndpoint

import ifforge
from ifforge.constraints.catalog import expand
from ifforge.data.exports.export import export_build
from ifforge.languages import get_language, languages
from ifforge.llm.judge import ask_judge
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
from ifforge.recipes.scaffold import write_recipe

PAGE = (Path(__file__).parents[2] / "docs" / "languages.md").read_text("utf-8")
TASK = "Explique pourquoi la mer est salée."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """French under the code `xx`, for one test."""
    monkeypatch.setattr("ifforge.languages._languages", dict(languages()))
    monkeypatch.setattr("ifforge.plugins._files", set())
    monkeypatch.chdir(tmp_path)
    copy = shutil.copytree(get_language("fr").folder, tmp_path / "xx")
    ifforge.register_language(copy)
    return copy


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_it_has_the_ids_that_its_folder_names(folder):
    assert expand(["all"], "xx") == [id.replace("fr:", "xx:", 1) for id in expand(["all"], "fr")]


def test_its_guard_words_are_used(folder):
    def earned(language):
        return ifforge.reward(TASK, "Les rivières y portent du sel.", [f"{language}:no_commas"], [{}])

    edit(folder / "guard_words.yaml", "hollow: >\n", "hollow: >\n  rivières portent\n")
    assert (earned("fr"), earned("xx")) == (1, 0)


def test_a_new_recipe_is_built_exported_and_rebuilt_when_the_folder_changes(folder, home, tmp_path):
    def dataset():
        recipe = load_recipe(path)
        return build(
            recipe.model_copy(update={"sizes": type(recipe.sizes)(single_turn=8, test=3)}), home, "dataset"
        )

    path, _ = write_recipe("first", "xx")
    first = dataset()
    export_build(first, "multi-if", tmp_path / "out")
    rows = [row for file in (tmp_path / "out").glob("*.csv") for row in csv.DictReader(file.open())]
    assert [row["language"] for row in rows] == ["xx"] * 11
    assert dataset().artifacts["single_turn"] == first.artifacts["single_turn"]
    edit(folder / "phrasings.yaml", "or: ou", "or: ou bien")
    assert dataset().artifacts["single_turn"] != first.artifacts["single_turn"]


def test_its_rewriter_and_judge_get_its_words(folder, home, make_recipe):
    edit(folder / "rewrite_examples.yaml", "task: ", "task: Exemple propre. ")
    (folder / "prompts.yaml").write_text("judge: {system: Consigne propre.}")
    with ScriptedEndpoint(lambda call: "Oui") as endpoint:
        recipe = make_recipe(
            language="xx",
            sources=[{"path": folder / "tasks.jsonl"}],
            sizes={"single_turn": 1},
            rewrite={"llm": endpoint.settings(), "few_shot": True},
            judge={"llm": endpoint.settings()},
        )
        assert ask_judge(recipe.judge, home, None, "run", [(TASK, "Sois bref.", "Le sel.")], "xx")[0].value
        assert "Consigne propre." in endpoint.calls[0].conversation
        build(recipe, home, "single_turn")
        assert "Exemple propre." in endpoint.calls[1].conversation


def test_the_manuals_plugin_needs_only_a_grammar_to_check_answers(tmp_path):
    (tmp_path / "dutch.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], "utf-8")
    (tmp_path / "nl").mkdir()
    grammar = shutil.copy(get_language("en").folder / "grammar.yaml", tmp_path / "nl")
    edit(Path(grammar), "abbreviations: ", "abbreviations: bijv ")
    ids = ["nl:at_most_n_sentences", "en:at_most_n_sentences"]
    script = f"import ifforge; print(ifforge.verify('Neem bijv. Gouda.', {ids}, [dict(n=1)] * 2))"
    variables = os.environ | {"IFFORGE_PLUGINS": str(tmp_path / "dutch.py")}
    done = subprocess.run([sys.executable, "-c", script], env=variables, capture_output=True, text=True)
    assert done.stdout == "[True, False]\n", done.stderr
