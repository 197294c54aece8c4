"""Which given answers a GRPO step learns again."""

from dataclasses import replace

import pytest
from pydantic import ValidationError
from support.training import RIVER, job_for, make_row, mixed_rows, stage_run, train_settings

from ifforge.llm.local.models import load_model
from ifforge.store.records import read_records
from ifforge.training.examples import IGNORED
from ifforge.training.grpo.replay import job_replay
from ifforge.training.grpo.run import train_grpo
from ifforge.training.job import PlainAnswer

FITTED, PLAIN = "the river", "the garden"


@pytest.fixture
def make_job(make_recipe, tiny, tmp_path):
    def make(**settings):
        job = job_for(make_recipe(**train_settings(tiny, **settings)), tmp_path, mixed_rows()[:10])
        fitted = stage_run(job.recipe, tmp_path / "fitted", mixed_rows(FITTED)[1:])
        tables = (*job.tables, fitted.input_table("dataset", "rows"))
        return replace(job, tables=tables, plain=(PlainAnswer("Say it.", PLAIN, truncated=False),))

    return make


@pytest.mark.parametrize(
    ("settings", "answer", "count", "weight"),
    [
        ({}, PLAIN, 1, 0.25),
        ({"sft": {}}, PLAIN, 1, 0.03),
        ({"sft": {}, "grpo": {"steps": 2, "replay_rows": 3}}, FITTED, 6, 0.5),
        ({"sft": {}, "grpo": {"steps": 9, "replay_rows": 3}}, FITTED, 9, 0.5),
        ({"sft": {"max_tokens": 5}, "grpo": {"replay_rows": 3}}, FITTED, 0, 0.5),
    ],
)
def test_it_is_plain_answers_or_the_rows_that_sft_learnt(make_job, tiny, settings, answer, count, weight):
    _, tokenizer = load_model(tiny)
    replay = job_replay(make_job(**settings), tokenizer, [tokenizer.eos_token_id])
    learnt = ([token for token in one["labels"] if token != IGNORED] for one in replay.examples)
    assert all(tokenizer.decode(one).startswith(answer) for one in learnt)
    assert (len(replay.examples), replay.weight) == (count, weight)


def test_with_a_rule_margin_the_rows_with_keywords_and_prohibitions_go_first(make_recipe, tiny, tmp_path):
    rules = [("detectable_format:title", {})] * 8 + [("punctuation:no_comma", {}), RIVER]
    rows = [make_row(number, "single_turn", rule, response=FITTED) for number, rule in enumerate(rules)]
    recipe = make_recipe(**train_settings(tiny, {"steps": 1, "replay_rows": 2}, sft={"rule_margin": 2}))
    _, tokenizer = load_model(tiny)
    replay = job_replay(job_for(recipe, tmp_path, rows), tokenizer, [tokenizer.eos_token_id])
    asked = sorted(tokenizer.decode(one["input_ids"]) for one in replay.examples)
    assert "place 8" in asked[0] and "place 9" in asked[1] and replay.margins.rule == 5


def test_replayed_rows_change_the_weights_and_are_never_prompts(make_job):
    def trained(rows):
        job = make_job(sft={"rule_margin": 2}, grpo={"steps": 2, "replay_rows": rows})
        job = replace(job, plain=())
        train_grpo(job)
        asked = [one["row_id"] for one in read_records(job.out / "rollouts.parquet")]
        return asked, (job.out / "model/model.safetensors").read_bytes()

    (asked, weights), (asked_with_replay, weights_with_replay) = trained(0), trained(2)
    assert asked == asked_with_replay and weights != weights_with_replay


def test_there_is_nothing_to_replay_without_sft(make_recipe):
    with pytest.raises(ValidationError, match="add `sft`"):
        make_recipe(**train_settings("base", grpo={"replay_rows": 1}))
