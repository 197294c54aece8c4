from pathlib import Path

import pytest

from ifforge.errors import UserError
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.loading import SHIPPED, _section_in, load_recipe, recipe_files
from ifforge.recipes.schema import Recipe
from ifforge.store.registry import known_recipes, register_recipe
from ifforge.synthesis.sampling import training_ids

RECIPE = "language: fr\nsources:\n  - path: tâches.jsonl\nsizes: {single_turn: 5}\n"


def saved(folder, text, name="mine.yaml"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode())
    return folder / name


def test_a_recipe_is_named_after_its_file_and_its_paths_start_there(tmp_path):
    recipe = load_recipe(saved(tmp_path, RECIPE))
    assert (recipe.name, recipe.sources[0].path) == ("mine", tmp_path / "tâches.jsonl")


def test_a_bom_and_crlf_change_nothing(tmp_path):
    clean = load_recipe(saved(tmp_path, RECIPE))
    assert load_recipe(saved(tmp_path, "\ufeff" + RECIPE.replace("\n", "\r\n"))) == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RECIPE + "Seed: 1", "did you mean `seed`"),
        (RECIPE + "train: {model: m, grpo: {step: 3}}", "train.grpo.step: unknown key; did you mean `steps`"),
        (RECIPE + "language: da", "line 5.*`language` stands twice"),
        (RECIPE + "name: other", "named after its file"),
        (RECIPE + "train: {model: m, sft: {trl: {hub_token: x}}}", "Set HF_TOKEN"),
        (RECIPE + "seed: [", "not valid YAML"),
        (RECIPE + "seed: " + "[" * 5000, "nested too deeply"),
        (RECIPE + "#" * 1_000_000, "limit"),
        ("sizes: {test: 1}", "sources: this key is required"),
        ("", "holds no settings"),
    ],
    ids=range(10),
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        load_recipe(saved(tmp_path, text))


@pytest.mark.parametrize("line", ["api_key: sk-secret", "api_key_env: sk-secret", "key: sk-secret: ["])
def test_a_pasted_key_is_never_quoted(tmp_path, line):
    with pytest.raises(UserError) as refusal:
        load_recipe(saved(tmp_path, f"{RECIPE}rewrite:\n  llm:\n    model: m\n    {line}\n"))
    assert "sk-secret" not in str(refusal.value)


@pytest.mark.parametrize("path", recipe_files(SHIPPED), ids=lambda path: path.stem)
def test_shipped_recipes_are_valid(path):
    recipe = load_recipe(path.stem)
    assert training_ids(recipe)
    assert all(source.hub or source.path.is_file() for source in recipe.sources)
    assert not recipe.nightly


def test_a_recipe_that_was_run_is_found_by_name(home, tmp_path):
    path = register_recipe(home, saved(tmp_path, RECIPE))
    assert register_recipe(home, "mine") == path
    assert path in known_recipes(home)


def test_two_files_of_one_name_are_refused_until_one_is_gone(home, tmp_path):
    first, second = saved(tmp_path / "a", RECIPE), saved(tmp_path / "b", RECIPE)
    register_recipe(home, first)
    with pytest.raises(UserError, match="Two recipe files are named 'mine'"):
        register_recipe(home, second)
    first.unlink()
    assert register_recipe(home, second) == second


def keys_of(section, prefix=""):
    for name, field in section.model_fields.items():
        inner = _section_in(field.annotation)
        yield from keys_of(inner, f"{name}.") if inner and inner is not LlmSettings else [prefix + name]


def test_the_reference_names_every_key():
    reference = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text().replace("[]", "")
    keys = {key: key.rpartition(".")[2] for key in keys_of(Recipe) if key != "name"}
    missing = [
        key for key, last in keys.items() if f"{key}`" not in reference and f"`.{last}`" not in reference
    ]
    assert missing == []


@pytest.mark.parametrize("level", ["[{0}]", "{{<<: [{0}]}}"], ids=["lists", "merges"])
def test_aliases_that_expand_without_end_are_refused(tmp_path, level):
    lines = [f"k{n}: &k{n} " + level.format(", ".join([f"*k{n - 1}"] * 9)) for n in range(1, 30)]
    for text in ("\n".join(["k0: &k0 {a: b}", *lines]), "sources: &all [*all]"):
        (tmp_path / "bomb.yaml").write_text(text)
        with pytest.raises(UserError, match="alias"):
            load_recipe(tmp_path / "bomb.yaml")
