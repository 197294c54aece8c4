import json
from itertools import groupby
from types import SimpleNamespace

import pytest
import torch
from support.endpoint import ScriptedEndpoint
from support.tiny_model import save_tiny_model
from support.training import KEYWORD, NO_COMMA, RIVER, job_for, make_row, mixed_rows, train_settings
from transformers import AutoModelForCausalLM, AutoTokenizer

import ifforge
from ifforge.errors import UserError
from ifforge.llm.local.decoding import generate
from ifforge.llm.local.templates import chat_tokens
from ifforge.store.records import read_records
from ifforge.training.grpo import steps as grpo_steps
from ifforge.training.grpo.checkpoints import DevResult
from ifforge.training.grpo.rollouts import RolloutRunner
from ifforge.training.grpo.run import grpo_config, train_grpo
from ifforge.training.policy import load_policy

IMPOSSIBLE = (KEYWORD, {"keywords": ["zeppelin"]})


def table(job, name):
    return list(read_records(job.out / f"{name}.parquet"))


def share_with_river(folder):
    model, tokenizer = AutoModelForCausalLM.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    prompt = chat_tokens(tokenizer, [{"role": "user", "content": "Describe a new place."}])
    answers = generate(
        model, [prompt] * 64, max_new_tokens=24, end_tokens=[2], temperature=1, seeds=[*range(64)]
    )
    return sum("river" in text for text in tokenizer.batch_decode(answers)) / 64


@pytest.fixture
def train(make_recipe, tiny, tmp_path):
    def run(rows, grpo=None, model=tiny, judge=None, **settings):
        job = job_for(make_recipe(**train_settings(model, grpo, **settings), judge=judge), tmp_path, rows)
        return job, train_grpo(job)

    return run


@pytest.mark.parametrize("lora_rank", [4, 0])
def test_the_model_learns_and_loads_with_plain_transformers(train, tiny, lora_rank):
    rows = [make_row(number) for number in range(8)]
    job, outcome = train(rows, {"steps": 20, "learn_from": 4}, lora_rank=lora_rank)
    assert share_with_river(job.out / "model") > share_with_river(tiny) + 0.25
    assert not list(job.out.glob("model/adapter*"))
    assert outcome.figures["chosen_step"] == 20 and "no dev split" in outcome.warnings[0]


def test_every_turn_of_every_training_answer_is_recorded(train):
    rows = {row.row_id: row for row in mixed_rows()}
    job, _ = train(list(rows.values()), {"steps": 2, "prompts_per_step": 10, "group_size": 3})
    rollouts = table(job, "rollouts")
    expected = {
        (row_id, step, sample, turn)
        for row_id, row in rows.items()
        if row.split in ("single_turn", "multi_turn")
        for step in (1, 2)
        for sample in (1, 2, 3)
        for turn in range(1, len(row.turns) + 1)
    }
    assert sorted((r["row_id"], r["step"], r["sample"], r["turn"]) for r in rollouts) == sorted(expected)
    for record in rollouts:
        words = record["answer"].split()
        assert json.loads(record["verdicts"]) == ["river" in words, "garden" in words][: record["turn"]]
        assert record["reward"] == 0 or not (record["junk_reason"] or record["truncated"])
    assert {"reward", "median_words", "dev_reward"} <= {point["metric"] for point in table(job, "curves")}


@pytest.mark.parametrize(
    ("rewards", "qualities", "best"),
    [
        ([0.1, 0.2, 0.7, 0.4], [0.5, 0.5, 0.5, 0.5], 4),
        ([0.1, 0.2, 0.7, 0.9], [0.5, 0.6, 0.5, 0.3], 4),
        ([0.8, 0.2, 0.7, 0.4], [0.5, 0.5, 0.5, 0.5], 0),
        ([0.1, 0.5, 0.7, 0.9], [0.5, 0.4, 0.3, 0.2], 0),
    ],
)
def test_the_best_checkpoint_that_keeps_its_quality_is_kept(
    train, tiny, monkeypatch, rewards, qualities, best
):
    scripted = (DevResult({"reward": r}, [q, q, q]) for r, q in zip(rewards, qualities, strict=True))
    monkeypatch.setattr(DevResult, "of", lambda rollouts: next(scripted))
    job, outcome = train(mixed_rows(), {"dev_every": 2}, lora_rank=0, save_every=4)
    chosen = [(point["step"], point["chosen"]) for point in table(job, "checkpoints")]
    assert chosen == [(step, step == best) for step in (0, 2, 4, 6)]
    source = job.work / "trainer/checkpoint-4" if best else tiny
    kept, expected = map(AutoModelForCausalLM.from_pretrained, (job.out / "model", source))
    assert torch.equal(kept.lm_head.weight, expected.lm_head.weight)
    assert any("starting weights were kept" in warning for warning in outcome.warnings) == (best == 0)


def test_by_default_the_starting_model_weighs_each_reward(make_recipe, tiny, tmp_path):
    settings = train_settings(tiny, {"steps": 2, "dev_every": 2, "min_words": 0}) | {"reward": {}}
    job = job_for(make_recipe(**settings), tmp_path, mixed_rows())
    train_grpo(job)
    paid = [record for record in table(job, "rollouts") if record["reward"] and record["turn"] == 1]
    tasks = {row.row_id: row.task.task for row in mixed_rows()}
    expected = ifforge.quality([tasks[r["row_id"]] for r in paid], [r["answer"] for r in paid], model=tiny)
    assert paid and [record["reward"] for record in paid] == pytest.approx(expected)
    by_rule = [(one["step"], one["instruction_id"], one["asked"]) for one in table(job, "dev_rules")]
    assert by_rule == [(0, KEYWORD, 3), (2, KEYWORD, 3)]


def test_probing_keeps_only_rows_with_something_to_learn(train):
    useful = [make_row(number) for number in range(12)]
    hopeless = [make_row(number, "single_turn", IMPOSSIBLE) for number in range(12, 24)]
    job, _ = train(useful + hopeless, {"probe": {"answers": 16}})
    kept = {record["row_id"] for record in table(job, "pass_rates") if record["kept"]}
    assert {record["row_id"] for record in table(job, "rollouts")} <= kept <= {row.row_id for row in useful}


def test_probing_that_keeps_nothing_says_why(train):
    with pytest.raises(UserError, match="earned nothing on 4"):
        train([make_row(number, "single_turn", IMPOSSIBLE) for number in range(4)], {"probe": {}})


def test_a_model_that_never_ends_its_answers_stops_the_run(train, tmp_path):
    endless = save_tiny_model(tmp_path / "endless", end_weight=1e-9)
    with pytest.raises(UserError, match="in 10 steps: the answers are cut off at 24 tokens"):
        train(mixed_rows(), {"steps": 500}, model=endless)


def test_equal_rewards_stop_the_run(train):
    with pytest.raises(UserError, match="nothing to learn from in 3 steps"):
        train([make_row(number, "single_turn", IMPOSSIBLE) for number in range(4)], {"steps": 3})


def test_a_run_that_runs_dry_keeps_what_it_learnt(train, monkeypatch):
    spreads = iter([1.0])
    monkeypatch.setattr(grpo_steps, "spread_share", lambda rollouts: next(spreads, 0.0))
    job, outcome = train([make_row(number) for number in range(4)], {"steps": 500, "group_size": 2})
    assert outcome.figures["steps"] == 11 and (job.out / "model").is_dir()
    assert any("Stopped early" in warning for warning in outcome.warnings)


def test_too_few_rows_is_a_user_error(train):
    with pytest.raises(UserError, match="takes 4 rows, and the dataset has 1"):
        train([make_row(1)])


def test_the_judge_rewards_judged_constraints(train):
    judged = ("en:judged:topic", {"requirement": "Be about a harbour."})
    rows = [make_row(number, "multi_turn", (NO_COMMA, {}), judged) for number in range(4)]
    with ScriptedEndpoint(lambda call: "Yes" if call.text.count("harbour") > 1 else "No") as endpoint:
        job, _ = train(rows, {"steps": 2, "min_words": 0}, judge={"llm": endpoint.settings()})
    second = [
        record for record in table(job, "rollouts") if record["turn"] == 2 and not record["junk_reason"]
    ]
    assert {record["reward"] for record in second} == {0.5, 1.0}
    assert all((record["reward"] == 1) == ("harbour" in record["answer"]) for record in second)


def test_vllm_settings_reach_trl(make_recipe, tiny, tmp_path):
    vllm = {"mode": "server", "base_url": "http://127.0.0.1:8000"}
    rows = [make_row(1), make_row(2, "multi_turn", RIVER, RIVER)]
    job = job_for(make_recipe(**train_settings(tiny, {"vllm": vllm})), tmp_path, rows)
    runner = RolloutRunner(job, job.train.grpo, *load_policy(job), rows)
    config = grpo_config(job, job.train.grpo, runner, rows)
    endless = runner.play(rows, [1, 2], lambda prompts, _: [[5] * 24 for _ in prompts])
    assert config.vllm_max_model_length == len(endless[1].transcript.tokens)
    assert (config.use_vllm, config.vllm_mode, config.vllm_server_base_url) == (True, *vllm.values())


def test_probing_rollouts_and_dev_all_go_through_trls_vllm(make_recipe, tiny, tmp_path, monkeypatch):
    calls = []

    class Engine(SimpleNamespace):
        """In the place of TRL's `VLLMGeneration`."""

        def sync_weights(self):
            calls.append("sync")

        def sleep(self):
            pass

        def generate(self, prompts, **_):
            calls.append(self.temperature)
            ends, seeds = self.generation_kwargs["stop_token_ids"], range(len(prompts))
            own = {"max_new_tokens": self.max_completion_length, "temperature": self.temperature}
            answers = generate(self.model, prompts, end_tokens=ends, seeds=seeds, **own)
            return prompts, answers, [[[0.0]] * len(answer) for answer in answers], None, None

    monkeypatch.setattr("trl.trainer.grpo_trainer.VLLMGeneration", Engine)
    grpo = {"steps": 1, "prompts_per_step": 2, "temperature": 0.9, "probe": {"answers": 16}}
    recipe = make_recipe(**train_settings(tiny, grpo, generation="vllm"))
    train_grpo(job_for(recipe, tmp_path, [row for row in mixed_rows() if len(row.turns) == 1]))
    assert [call for call, _ in groupby(calls)] == [0.9, "sync", 0.0, 0.9, "sync", 0.0]


def test_trls_own_settings_replace_ours_and_the_reference_model_stays_on_its_device(
    make_recipe, tiny, tmp_path
):
    grpo, rows = {"beta": 0.1, "trl": {"adam_beta1": 0.9, "epsilon": 0.1}}, [make_row(1)]
    job = job_for(make_recipe(**train_settings(tiny, grpo, lora_rank=0)), tmp_path, rows)
    config = grpo_config(
        job, job.train.grpo, RolloutRunner(job, job.train.grpo, *load_policy(job), rows), rows
    )
    assert (config.adam_beta1, config.epsilon, config.model_init_kwargs["device_map"]) == (0.9, 0.1, None)
