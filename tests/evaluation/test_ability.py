import json

import pytest
from support.tiny_model import save_tiny_model

from ifforge.errors import UserError
from ifforge.evaluation.ability import measure_ability
from ifforge.evaluation.scoring.results import Results
from ifforge.recipes.evaluation import AbilityTask

TASK = """
task: rooms
dataset_path: json
dataset_kwargs: {data_files: {test: rooms.jsonl}}
test_split: test
output_type: multiple_choice
doc_to_text: query
doc_to_choice: choices
doc_to_target: gold
metric_list: [{metric: acc}]
"""


@pytest.fixture
def task(tmp_path):
    # Whichever choice a model prefers, it is right on one of each pair of questions.
    asked = [{"query": "Where?", "choices": ["garden", "kitchen"], "gold": number % 2} for number in range(6)]
    (tmp_path / "rooms.jsonl").write_text("\n".join(map(json.dumps, asked)))
    (tmp_path / "rooms.yaml").write_text(TASK)
    return AbilityTask(path=tmp_path / "rooms.yaml", limit=4)


def test_a_local_task_gives_a_verdict_for_each_question(task, tmp_path):
    pytest.importorskip("lm_eval")
    tiny_model = save_tiny_model(tmp_path / "tiny")
    records = measure_ability("base", str(tiny_model), [task])
    assert len({record["row_id"] for record in records}) == 4
    (score,) = Results(ability=records).scores()
    assert (score["benchmark"], score["rules"], score["metric"], score["value"]) == (
        "rooms",
        "lm-eval",
        "acc",
        0.5,
    )

    task.path.with_suffix(".jsonl").unlink()
    with pytest.raises(UserError, match="lm-eval can't run the task rooms"):
        measure_ability("base", str(tiny_model), [task])


def test_without_lm_eval_the_error_names_the_extra(task, monkeypatch):
    monkeypatch.setattr("ifforge.evaluation.ability.find_spec", lambda name: None)
    with pytest.raises(UserError, match=r"\.\[ability\]"):
        measure_ability("base", "model", [task])
