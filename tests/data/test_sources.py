import json
import shutil
from types import SimpleNamespace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ifforge.data.sources.locations import fingerprint, read_location
from ifforge.errors import UserError
from ifforge.recipes.data import Location, Source, source_labels

RECORDS = [{"Prompt": f"Task {n}", "kind": kind, "level": n} for n, kind in enumerate(["a", "b", "c", "a"])]


@pytest.fixture
def dataset(tmp_path):
    folder = tmp_path / "mixture"
    folder.mkdir()
    (folder / "train.jsonl").write_text("".join(json.dumps(record) + "\n" for record in RECORDS))
    (folder / "test.jsonl").write_text(json.dumps(RECORDS[2]) + "\n")
    return folder


def prompts(**location):
    return [record["prompt"] for record in read_location(Location(**location))]


def test_a_dataset_folder_is_read_by_split_and_filter(dataset):
    assert prompts(hub=str(dataset), split="test") == ["Task 2"]
    assert prompts(hub=str(dataset), filter={"kind": ["a", "b"], "level": [1, 2, 3]}) == ["Task 1", "Task 3"]


def test_a_card_chooses_the_files_and_nothing_is_reported_to_the_hub(dataset):
    import datasets
    from huggingface_hub import constants

    card = "---\nconfigs:\n- config_name: default\n  data_files: test.jsonl\n---\n"
    (dataset / "README.md").write_text(card)
    assert prompts(hub=str(dataset)) == ["Task 2"]
    assert not datasets.config.HF_UPDATE_DOWNLOAD_COUNTS
    assert constants.HF_HUB_DISABLE_TELEMETRY


def write_files(folder, *names):
    """Each file holds one task: its own name."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".parquet"):
            pq.write_table(pa.table({"prompt": [name]}), folder / name)
        else:
            (folder / name).write_text(json.dumps({"prompt": name}))
    return folder


def test_a_folder_or_glob_gives_all_its_data_and_nothing_else(tmp_path):
    data = ["a.jsonl", "deep/b.parquet", "deep/test.jsonl", "train.json"]
    rest = ["README.md", "README.txt", ".ifforge-export.json", ".cache/c.jsonl", "~$a.xlsx", "reward.py"]
    folder = write_files(tmp_path / "tasks [2]", *data, *rest)
    assert prompts(path=folder) == prompts(path=folder / "*") == prompts(path=folder / "**") == data
    assert prompts(path=folder / "**/*.jsonl") == ["a.jsonl", "deep/test.jsonl"]
    with pytest.raises(UserError, match="no file"):
        prompts(path=folder / "*.csv")

    before = fingerprint(Location(path=folder))
    (folder / "README.txt").write_text("Edited")
    assert fingerprint(Location(path=folder)) == before
    assert fingerprint(Location(path=write_files(folder, "new.jsonl"))) != before
    with pytest.raises(UserError, match="old.xls isn't a kind"):
        prompts(path=write_files(folder, "old.xls"))


def test_a_folder_or_glob_is_labelled_without_its_place():
    sources = [Source(path=path) for path in ("/p/tasks", "/p/a/**/*.csv", "/p/b/**/*.csv", "/p/*.json")]
    assert source_labels(sources) == ["tasks", "a/**/*.csv", "b/**/*.csv", "*.json"]


@pytest.mark.parametrize(
    ("train", "others"),
    [
        (["extra.parquet", "train.parquet"], ["my_test.parquet", "validation/0.parquet"]),
        (["data/poems.parquet", "data/train-00000-of-00001.parquet", "more.jsonl"], []),
        (["dev-tools.parquet", "poems.parquet"], ["test-00000-of-00001.parquet"]),
    ],
)
def test_a_dataset_folder_loses_no_file_to_its_name(tmp_path, train, others):
    assert prompts(hub=str(write_files(tmp_path, *train, *others))) == train


def test_a_missing_split_is_named(dataset):
    with pytest.raises(UserError, match="validation"):
        prompts(hub=str(dataset), split="validation")


def test_a_filter_matches_numbers_in_a_csv_file_and_refuses_an_unknown_column(tmp_path):
    path = tmp_path / "tasks.csv"
    path.write_text("prompt,Level\nOne,1\nTwo,2\n")
    assert prompts(path=path, filter={"level": 2}) == ["Two"]
    with pytest.raises(UserError, match="no column 'levle'"):
        prompts(path=path, filter={"levle": 2})


def test_a_fingerprint_follows_content_and_not_place(dataset, tmp_path):
    def fingerprints(folder):
        return fingerprint(Location(hub=str(folder))), fingerprint(Location(path=folder / "test.jsonl"))

    copy = shutil.copytree(dataset, tmp_path / "elsewhere")
    assert fingerprints(copy) == fingerprints(dataset)
    (copy / "test.jsonl").write_text('{"prompt": "Edited"}\n')
    assert not set(fingerprints(copy)) & set(fingerprints(dataset))


def test_a_hub_dataset_is_identified_by_its_resolved_commit(monkeypatch):
    def dataset_info(self, name, revision, timeout):
        return SimpleNamespace(sha=f"commit of {name} at {revision}")

    monkeypatch.setattr("huggingface_hub.HfApi.dataset_info", dataset_info)
    assert fingerprint(Location(hub="owner/name", revision="v2")) == "commit of owner/name at v2"
