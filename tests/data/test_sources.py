import json
import shutil
from types import SimpleNamespace

import pytest

from ifforge.data.sources.locations import fingerprint, read_location
from ifforge.data.sources.task_forms import task_and_answer
from ifforge.errors import UserError
from ifforge.recipes.data import Location, Source

RECORDS = [{"Prompt": f"Task {n}", "kind": kind, "level": n} for n, kind in enumerate(["a", "b", "c", "a"])]
CHAT = [
    {"role": "system", "content": "Be kind."},
    {"role": "user", "content": "Ask"},
    {"role": "assistant", "content": "Reply"},
    {"role": "user", "content": "More"},
]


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


def test_reading_a_dataset_reports_nothing_to_the_hub(dataset):
    import datasets
    from huggingface_hub import constants

    prompts(hub=str(dataset))
    assert not datasets.config.HF_UPDATE_DOWNLOAD_COUNTS
    assert constants.HF_HUB_DISABLE_TELEMETRY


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


@pytest.mark.parametrize(
    ("record", "settings", "expected"),
    [
        ({"prompt": "Ask"}, {}, ("Ask", "")),
        ({"instruction": "Ask", "input": "", "response": "Reply"}, {}, ("Ask", "Reply")),
        ({"instruction": "Ask", "input": "This", "output": "Reply"}, {}, ("Ask\n\nThis", "Reply")),
        (
            {"instruction": "Ask", "instances": [{"input": "This", "output": "Reply"}]},
            {},
            ("Ask\n\nThis", "Reply"),
        ),
        ({"messages": CHAT}, {}, ("Ask", "Reply")),
        ({"messages": json.dumps(CHAT)}, {}, ("Ask", "Reply")),
        ({"prompt": "Ask", "messages": CHAT}, {}, ("Ask", "Reply")),
        (
            {"conversations": [{"from": "human", "value": "Ask"}, {"from": "gpt", "value": "R"}]},
            {},
            ("Ask", "R"),
        ),
        ({"prompt": [{"role": "user", "content": [{"type": "text", "text": "Ask"}]}]}, {}, ("Ask", "")),
        ({"prompt": "[Draft] Ask"}, {}, ("[Draft] Ask", "")),
        ({"prompt": "No", "q": "Ask", "a": "Reply"}, {"column": "Q", "answer_column": "a"}, ("Ask", "Reply")),
        ({"prompt": 7}, {}, ("", "")),
        ({"messages": CHAT[:1]}, {}, ("", "")),
    ],
)
def test_the_task_and_answer_are_found(record, settings, expected):
    assert task_and_answer(record, Source(path="tasks.jsonl", **settings)) == expected
