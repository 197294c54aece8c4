"""The trained model's export, licences on cards, and pushes to a stand-in for the hub."""

from pathlib import Path

import pytest
from huggingface_hub import ModelCard, metadata_load
from markdown_it import MarkdownIt
from support.hub import TOKEN, Repository, mock_hub
from support.scripted_training import scripted_training, write_model

from ifforge.data.exports.licences import sources_licence
from ifforge.errors import UserError
from ifforge.orchestration.commands.export import export
from ifforge.pipeline.runner import build

ODD_NAME = "<b>[x](y)|*odd*"


@pytest.fixture(scope="module")
def trained(tmp_path_factory, make_recipe):
    folder = tmp_path_factory.mktemp("publishing")
    base = write_model(folder / "base", {})
    Path(base, "README.md").write_text(
        "---\nlicense: other\nlicense_name: acme\nlicense_link: LICENSE\n---\n"
    )
    (folder / "bench.jsonl").write_text(
        '{"prompt": "Name a quiet harbour.", "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}'
    )
    source = {"path": make_recipe().sources[0].path, "licence": "CC BY 4.0"}
    train = {"model": base, "grpo": {"steps": 90}}
    benchmarks = [{"name": ODD_NAME, "path": folder / "bench.jsonl"}]
    sizes = {"single_turn": 4, "test": 12}
    recipe = make_recipe(
        sources=[source], sizes=sizes, train=train, benchmarks=benchmarks, system="/no_think"
    )
    with scripted_training():
        made = build(recipe, folder / "home", "benchmark_scores")
        build(recipe.model_copy(update={"name": "unscored"}), folder / "home", "grpo_model")
        build(recipe.model_copy(update={"name": "untrained"}), folder / "home", "dataset")
        build(recipe.model_copy(update={"name": "rows", "train": None}), folder / "home", "dataset")
    return made


@pytest.fixture(autouse=True)
def hub(trained, tmp_path_factory):
    with mock_hub(tmp_path_factory.mktemp("cache"), IFFORGE_HOME=str(trained.home)) as repositories:
        yield repositories


def test_the_model_comes_with_its_recipe_data_scores_and_quality(trained, tmp_path):
    export("small", "model", tmp_path)
    weights = trained.artifacts["grpo_model"] / "model/answers.json"
    assert (tmp_path / "answers.json").read_bytes() == weights.read_bytes()
    card = ModelCard.load(tmp_path / "README.md")
    assert (card.data.license, card.data.license_name, card.data.license_link) == ("other", "acme", None)
    outcome = trained.outcomes["benchmark_scores"]
    before, after = outcome.figures["test instruction_strict"].split(" (")[0].split(" → ")
    page = MarkdownIt("js-default", {"html": True}).render(card.text)
    for part in (outcome.headline, "Does the task", "CC BY 4.0", "steps: 90", "&lt;b&gt;[x](y)|*odd*"):
        assert part in page
    assert "prompt: /no_think" in card.text
    assert f"| `test` | rules met | {before} | {after} |" in card.text
    assert [text for text in ("<b>", "<a ", "<em>", str(trained.home.parent)) if text in page] == []


def test_a_model_without_scores_says_so_and_a_build_without_a_model_is_refused(tmp_path):
    export("unscored", "model", tmp_path, license="Apache 2.0")
    assert metadata_load(tmp_path / "README.md")["license"] == "apache-2.0"
    assert "This build has no scores." in (tmp_path / "README.md").read_text()
    for name, cause in (("untrained", "`ifforge run untrained` makes it"), ("rows", "trains no model")):
        with pytest.raises(UserError, match=cause):
            export(name, "model", tmp_path)


@pytest.mark.parametrize(
    ("stated", "licence"),
    [
        (["Apache License 2.0", "apache-2.0"], "apache-2.0"),
        (["MIT", "ODC-BY-1.0"], ["mit", "odc-by"]),
        (["CC BY-NC-SA 4.0", None], ["cc-by-nc-sa-4.0", "unknown"]),
        (["ours: don't share"], "other"),
    ],
)
def test_a_dataset_has_all_of_its_sources_licences(stated, licence):
    assert sources_licence(stated) == {"license": licence}


def test_a_push_is_private_and_holds_only_the_export(hub, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    export("small", "ifeval", tmp_path, push="acme/rows")
    pushed = hub["dataset", "acme/rows"]
    assert pushed.private and "acme/rows (private)" in capsys.readouterr().out
    assert pushed.files == {
        name: (tmp_path / name).read_bytes() for name in ("README.md", "train.jsonl", "test.jsonl")
    }
    assert metadata_load(tmp_path / "README.md")["license"] == "cc-by-4.0"
    export("small", "ifeval", tmp_path, push="open", public=True)
    assert not hub["dataset", "me/open"].private


def test_a_public_repository_is_only_written_when_asked_and_loses_its_old_weights(hub, tmp_path):
    old = {"model-00001-of-00002.safetensors": b"old", "LICENSE": b"theirs"}
    pushed = hub["model", "acme/chat"] = Repository(private=False, files=dict(old))
    with pytest.raises(UserError, match="exists and is public, so nothing was pushed"):
        export("small", "model", tmp_path, push="acme/chat")
    assert pushed.files == old
    export("small", "model", tmp_path, push="acme/chat", public=True)
    assert pushed.files.keys() == {"LICENSE", "README.md", "answers.json"}


@pytest.mark.parametrize(
    ("token", "options", "cause"),
    [
        ("", {"push": "acme/rows"}, "hf auth login"),
        ("hf_aRevokedToken", {"push": "acme/rows"}, "push to acme/rows failed: .*401"),
        (TOKEN, {"push": "a/b/c"}, "OWNER/NAME"),
        (TOKEN, {"public": True}, "goes with `--push"),
        (TOKEN, {"license": "ours: don't"}, "one of the hub's ids"),
    ],
)
def test_a_push_that_cannot_work_names_its_cause(hub, tmp_path, monkeypatch, token, options, cause):
    monkeypatch.setenv("HF_TOKEN", token)
    with pytest.raises(UserError, match=cause) as refusal:
        export("small", "ifeval", tmp_path, **options)
    assert hub == {} and "hf_a" not in str(refusal.value)
