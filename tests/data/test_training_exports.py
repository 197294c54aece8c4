"""The exports that other trainers read: their answers, and their reward."""

import json
import runpy
from dataclasses import replace
from types import SimpleNamespace

import datasets
import pytest
from support.endpoint import ScriptedEndpoint
from support.mined import ANSWERED

from ifforge import Reward, verify
from ifforge.data.exports.export import export_build
from ifforge.data.sources.files import read_file
from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.schema import Recipe
from ifforge.rewards.training import reward_arguments
from ifforge.store.records import read_rows
from ifforge.training.grpo.rewards import score_episodes

KEY, TOKEN = "sk-in-the-environment", "tenant-token-in-the-body"


@pytest.fixture(scope="module")
def judge():
    with ScriptedEndpoint(lambda call: str(1 + len(call.text) % 3), key=KEY) as endpoint:
        yield endpoint


@pytest.fixture(scope="module")
def recipe(make_recipe, judge):
    return make_recipe(
        sources=[{"path": ANSWERED}],
        sizes={"single_turn": 6, "multi_turn": 4, "test": 1},
        constraints={"train": ["ifeval"], "per_prompt": [1, 3]},
        fit={"rows_per_answer": 2},
        reward={"judge": judge.settings(api_key_env="JUDGE_KEY", extra_body={"token": TOKEN})},
    )


@pytest.fixture(scope="module")
def made(recipe, tmp_path_factory):
    return build(recipe, tmp_path_factory.mktemp("fitted") / "home", until="fitted_answers")


@pytest.fixture
def exported(made, tmp_path, home, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", KEY)
    monkeypatch.setenv("IFFORGE_JUDGE_EXTRA_BODY", json.dumps({"token": TOKEN}))

    def export(name, source=made):
        export_build(source, name, tmp_path / name)
        return tmp_path / name

    return export


def fitted_rows(made):
    return list(read_rows(made.artifacts["fitted_answers"] / "fitted.parquet"))


def load(folder):
    return datasets.load_dataset(str(folder), split="train", cache_dir=str(folder.parent / "cache"))


def test_sft_rows_are_the_fitted_conversations(made, exported):
    folder = exported("sft")
    for record, row in zip(load(folder), fitted_rows(made), strict=True):
        said = [text for turn in row.turns for text in (turn.prompt, turn.response)]
        assert [message["content"] for message in record["messages"]] == said
        assert [message["role"] for message in record["messages"]] == ["user", "assistant"] * len(row.turns)
    assert max(len(row.turns) for row in fitted_rows(made)) > 1
    assert "Those answers are the sources' own." in (folder / "README.md").read_text()


def test_a_pair_is_made_just_where_the_natural_answer_breaks_a_rule(made, exported):
    pairs = {(pair["row_id"], pair["turn"]): pair for pair in load(exported("preference"))}
    turns = [(row, at, turn) for row in fitted_rows(made) for at, turn in enumerate(row.turns, start=1)]
    for row, number, turn in turns:
        pair = pairs.get((row.row_id, number))
        assert (pair is None) == all(verify(turn.unfitted, turn.instruction_id_list, turn.kwargs))
        if pair:
            assert [pair[side][0]["content"] for side in ("chosen", "rejected")] == [
                turn.response,
                turn.unfitted,
            ]
            assert (len(pair["prompt"]), pair["prompt"][-1]["content"]) == (2 * number - 1, turn.prompt)
    assert max(number for _, number in pairs) > 1


def test_the_card_names_the_model_that_wrote_the_answers(made, exported):
    taught = replace(made, settings=made.settings | {"fit": {"llm": {"model": "/models/teacher"}}})
    assert "The model `teacher` wrote those" in (exported("sft", taught) / "README.md").read_text()


def test_answers_that_were_not_yet_fitted_are_asked_for(made, tmp_path):
    keys = {stage: key for stage, key in made.keys.items() if stage != "fitted_answers"}
    with pytest.raises(UserError, match="--until fitted_answers"):
        export_build(replace(made, keys=keys), "sft", tmp_path)


def test_an_exports_reward_is_trainings(made, recipe, exported, judge):
    """For each row: its witnesses, its natural answer, that answer cut off, and junk."""
    rows = {row.row_id: row for row in read_rows(made.artifacts["dataset"] / "rows.parquet")}
    records = {name: list(load(exported(name))) for name in ("trl", "verl")}
    code = runpy.run_path(str(exported("verl") / "ifforge_reward.py"))
    trained_on = [rows[record["row_id"]] for record in records["trl"]]
    columns = {name: [one[name] for one in records["trl"]] for name in records["trl"][0]}
    prompts, seen = columns.pop("prompt"), set()

    def in_training(rows, played):
        episodes = [
            SimpleNamespace(
                row=row, replies=[SimpleNamespace(text=text, truncated=cut) for text, cut in turns]
            )
            for row, turns in zip(rows, played, strict=True)
        ]
        return [one.reward for one in score_episodes(episodes, Reward(**reward_arguments(recipe)), "en")]

    def in_verl(played, with_loop):
        return [
            code["compute_score"](
                data_source=record["data_source"],
                solution_str=turns[0][0],
                ground_truth=record["reward_model"]["ground_truth"],
                extra_info=record["extra_info"] | ({"played": json.dumps(turns)} if with_loop else {}),
            )
            for record, turns in zip(records["verl"], played, strict=True)
        ]

    for answer, cut in [("witness", False), ("natural", False), ("natural", True), ("junk", False)]:
        played = [
            [
                ({"witness": turn.witness, "natural": row.task.answer}.get(answer, "."), cut)
                for turn in row.turns
            ]
            for row in trained_on
        ]
        expected = in_training(trained_on, played)
        assert code["trl_reward"](prompts, [""] * len(prompts), played=played, **columns) == expected
        assert in_verl(played, with_loop=True) == expected
        seen.update(expected)
        if answer == "natural" and not cut:
            firsts = [turns[:1] for turns in played]
            expected = in_training([replace(row, turns=row.turns[:1]) for row in trained_on], firsts)
            assert code["trl_reward"](prompts, [turns[0][0] for turns in played], **columns) == expected
            assert in_verl(played, with_loop=False) == expected
    assert len(seen) > 3
    assert {call.body["token"] for call in judge.calls} == {TOKEN}


def test_no_secret_is_written_and_a_missing_one_is_named(exported, monkeypatch):
    folder = exported("verifiers")
    assert [p.name for p in folder.iterdir() if KEY in p.read_text() or TOKEN in p.read_text()] == []
    card = (folder / "README.md").read_text()
    assert "`IFFORGE_JUDGE_EXTRA_BODY`" in card and "`JUDGE_KEY`" in card and "127.0.0.1" not in card
    monkeypatch.delenv("IFFORGE_JUDGE_EXTRA_BODY")
    with pytest.raises(UserError, match="Set IFFORGE_JUDGE_EXTRA_BODY"):
        runpy.run_path(str(folder / "ifforge_reward.py"))


def test_the_reward_file_passes_on_every_setting_of_trainings(made, exported, monkeypatch):
    address = "http://127.0.0.1:9/tenant-key-in-the-path/v1"
    changes = {
        "train": {"model": "owner/model", "grpo": {"min_words": 7, "topic_guard": False}},
        "reward": {"quality_weight": 0.5},
        "judge": {"llm": {"model": "judge", "base_url": address, "concurrency": 3}},
    }
    path = exported("trl", replace(made, settings=made.settings | changes)) / "ifforge_reward.py"
    assert "tenant" not in path.read_text()
    monkeypatch.setenv("IFFORGE_RULE_JUDGE_BASE_URL", address)
    monkeypatch.setattr("ifforge.Reward", dict)
    given, expected = runpy.run_path(str(path))["reward"], reward_arguments(Recipe(**made.settings | changes))
    assert LlmSettings(**given.pop("rule_judge")) == LlmSettings(**expected.pop("rule_judge"))
    assert given == expected == expected | {"model": "owner/model", "min_words": 7, "quality_weight": 0.5}


def test_a_turn_that_was_not_reached_earns_nothing(made, exported):
    folder = exported("trl", replace(made, settings=made.settings | {"reward": {}}))
    scorer = runpy.run_path(str(folder / "ifforge_reward.py"))["scorer"]
    record = list(read_file(folder / "train.jsonl"))[-1]
    row = next(
        r for r in read_rows(made.artifacts["dataset"] / "rows.parquet") if r.row_id == record["row_id"]
    )
    first = [[(row.turns[0].witness, False)]]
    [alone] = scorer.conversations([record | {"later_turns": "[]"}], first)
    assert scorer.conversations([record], first) == [pytest.approx(alone / len(row.turns))] != [0]


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    pytest.importorskip("trl")
    from support.tiny_model import save_tiny_model

    return str(save_tiny_model(tmp_path_factory.mktemp("model")))


def one_step(tmp_path):
    settings = {"max_steps": 1, "logging_steps": 1, "use_cpu": True, "bf16": False, "report_to": []}
    return settings | {"output_dir": str(tmp_path / "trained"), "save_strategy": "no"}


@pytest.mark.parametrize(("name", "method"), [("sft", "SFT"), ("preference", "DPO")])
def test_trl_learns_from_the_answers(exported, tiny_model, tmp_path, name, method):
    import trl

    settings = getattr(trl, f"{method}Config")(**one_step(tmp_path), per_device_train_batch_size=1)
    trainer = getattr(trl, f"{method}Trainer")(tiny_model, args=settings, train_dataset=load(exported(name)))
    trainer.train()
    assert trainer.state.log_history[0]["grad_norm"] > 0


@pytest.mark.filterwarnings("ignore:You are using `rollout_func`")
@pytest.mark.parametrize("plays_turns", [False, True])
def test_a_plain_trl_script_trains_on_the_rows(made, exported, tiny_model, tmp_path, plays_turns):
    import trl

    import ifforge

    folder = exported("trl", replace(made, settings=made.settings | {"reward": {}}))
    code, calls = runpy.run_path(str(folder / "ifforge_reward.py")), []

    def reward(**columns):
        calls.append(columns)
        return (code["trl_reward"] if plays_turns else ifforge.trl_reward)(**columns)

    sizes = {"per_device_train_batch_size": 20, "num_generations": 2, "max_completion_length": 24}
    trainer = trl.GRPOTrainer(
        model=tiny_model,
        reward_funcs=reward,
        rollout_func=code["trl_rollout"] if plays_turns else None,
        args=trl.GRPOConfig(**one_step(tmp_path), **sizes),
        train_dataset=load(folder),
    )
    trainer.train()
    assert trainer.state.log_history[0]["grad_norm"] > 0
    if plays_turns:
        later = [json.loads(turns) for turns in calls[0]["later_turns"]]
        assert [len(turns) - 1 for turns in calls[0]["played"]] == list(map(len, later))
        written = trainer.processing_class.batch_decode(calls[0]["completion_ids"])
        assert all(
            turn["prompt"] in text for turns, text in zip(later, written, strict=True) for turn in turns
        )
        assert any(later)
