from dataclasses import replace

import pytest
import torch
from support.tiny_model import tiny_tokenizer
from support.training import RESPONSE, RIVER, job_for, make_row, mixed_rows, stage_run, train_settings

from ifforge.errors import UserError
from ifforge.llm.local.decoding import generate
from ifforge.llm.local.models import load_model
from ifforge.llm.local.templates import chat_tokens
from ifforge.rows import Turn
from ifforge.store.records import read_records, write_records
from ifforge.training import stages
from ifforge.training.examples import EDIT_WEIGHT, FLOORED_END_WEIGHT, IGNORED, plain_example, row_example
from ifforge.training.job import PlainAnswer
from ifforge.training.margins import Margins
from ifforge.training.muon import MOMENTUM, Muon
from ifforge.training.sft import train_sft


def test_only_answers_and_their_end_tokens_are_learnt():
    tokenizer, row = tiny_tokenizer(), make_row(1, "multi_turn", RIVER, RIVER, response="A river.")
    example = row_example(row, tokenizer, [tokenizer.eos_token_id])
    assert (
        tokenizer.decode([label for label in example["labels"] if label != IGNORED]) == "A river.<|end|>" * 2
    )
    messages = [
        {"role": role, "content": text}
        for turn in row.turns
        for role, text in (("user", turn.prompt), ("assistant", turn.response))
    ]
    assert tokenizer.decode(example["input_ids"]) + "\n" == tokenizer.apply_chat_template(
        messages, tokenize=False
    )


def test_the_tokens_where_a_fitted_answer_leaves_the_natural_one_weigh_more():
    tokenizer, text = tiny_tokenizer(), " the old, quiet river carries music"
    turn = Turn("Write.", ["punctuation:no_comma"], [{}], response=text.replace(",", ""), unfitted=text)
    row = replace(make_row(1), turns=(turn,))
    example = row_example(row, tokenizer, [tokenizer.eos_token_id])
    pairs = zip(example["input_ids"], example["weights"], strict=True)
    assert tokenizer.decode([token for token, weight in pairs if weight == EDIT_WEIGHT]) == " quiet"


def test_a_keyword_weighs_more_where_it_first_stands():
    tokenizer, text = tiny_tokenizer(), " the old river carries river music"
    turn = Turn("Write.", ["keywords:existence"], [{"keywords": ["river"]}], response=text, unfitted=text)
    example = row_example(replace(make_row(1), turns=(turn,)), tokenizer, [tokenizer.eos_token_id])
    weights = [weight for weight in example["weights"] if weight]
    assert weights == [1, 1, EDIT_WEIGHT, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("rule", "weight"), [("at_least_n_words", FLOORED_END_WEIGHT), ("at_most_n_words", 1)]
)
def test_an_answer_that_must_be_long_teaches_less_of_stopping(rule, weight):
    tokenizer = tiny_tokenizer()
    turn = Turn("Write.", [rule], [{"n": 2}], response="A river.", unfitted="A river.")
    example = row_example(replace(make_row(1), turns=(turn,)), tokenizer, [tokenizer.eos_token_id])
    assert example["weights"][-1] == weight


def test_a_rule_margin_handicaps_a_keyword_until_it_is_said_and_favours_what_is_forbidden():
    tokenizer, text = tiny_tokenizer(), " the old river carries river"
    ids = ["keywords:existence", "keywords:forbidden_words", "punctuation:no_comma"]
    kwargs = [{"keywords": ["river"]}, {"forbidden_words": ["music"]}, {}]
    turns = Turn("Write.", [], [], response=" old"), Turn("Again.", ids, kwargs, response=text, unfitted=text)
    example = row_example(replace(make_row(1), turns=turns), tokenizer, [tokenizer.eos_token_id])
    targets, learnt = torch.tensor(example["input_ids"]), torch.tensor(example["labels"]) != IGNORED
    logits = torch.zeros(len(targets), len(tokenizer))
    Margins(tokenizer, rule=3.0).add(logits, targets, learnt, example["urges"])

    def margins(text):
        return logits[learnt, tokenizer.encode(text, add_special_tokens=False)[0]].tolist()

    assert margins(" river") == [0, 0, -3, -3, -3, 0, 0, 0]
    assert margins(",") == margins(" music") == [0, 0, *[3] * 6]
    assert not logits[~learnt].any() and not any(margins(" old"))


def test_only_the_last_layers_change_if_so_asked(make_recipe, tiny, tmp_path):
    recipe = make_recipe(**train_settings(tiny, sft={"learning_rate": 0.01, "rule_margin": 2}, lora_layers=1))
    job = job_for(recipe, tmp_path, mixed_rows(RESPONSE), "sft")
    train_sft(job)
    before, after = (load_model(str(folder))[0].state_dict() for folder in (tiny, job.out / "model"))
    assert {name.split(".")[2] for name in before if not before[name].equal(after[name])} == {"1"}


def test_a_plain_answer_that_was_cut_off_does_not_teach_the_model_to_stop():
    tokenizer = tiny_tokenizer()
    whole, cut = (
        plain_example(PlainAnswer("Write.", RESPONSE, truncated), tokenizer, [tokenizer.eos_token_id])
        for truncated in (False, True)
    )
    assert whole["labels"] == [*cut["labels"], tokenizer.eos_token_id]


def test_sft_teaches_the_answers_of_the_training_splits(make_recipe, tiny, tmp_path):
    sft = {"epochs": 40, "rows_per_step": 10, "learning_rate": 0.02}
    recipe = make_recipe(**train_settings(tiny, sft=sft, lora_rank=8, save_every=100))
    job = job_for(recipe, tmp_path, mixed_rows(RESPONSE), "sft")
    assert train_sft(job).figures["training_rows"] == 10
    model, tokenizer = load_model(str(job.out / "model"))
    prompt = chat_tokens(tokenizer, [{"role": "user", "content": "Describe place 99."}])
    (answer,) = generate(model, [prompt], max_new_tokens=30, end_tokens=[tokenizer.eos_token_id])
    assert tokenizer.decode(answer) == RESPONSE + "<|end|>"
    assert [point["step"] for point in read_records(job.out / "curves.parquet")] == list(range(1, 41))


def test_muon_steps_as_torchs_own_does():
    torch.manual_seed(0)
    ours, theirs = (torch.zeros(40, 4, requires_grad=True) for _ in range(2))
    settings = {"weight_decay": 0, "momentum": MOMENTUM, "adjust_lr_fn": "match_rms_adamw"}
    optimizers = Muon([ours], 1.0), torch.optim.Muon([theirs], 1.0, **settings)
    for gradient in torch.randn(3, 40, 4):
        ours.grad, theirs.grad = gradient.clone(), gradient.clone()
        for optimizer in optimizers:
            optimizer.step()
    assert (ours - theirs).norm() < 0.05 * theirs.norm()


@pytest.mark.parametrize("optimizer", ["adamw", "muon"])
def test_a_run_resumed_in_its_second_epoch_ends_with_the_same_bytes(make_recipe, tiny, tmp_path, optimizer):
    sft = {"epochs": 2, "rows_per_step": 2, "optimizer": optimizer}
    recipe = make_recipe(**train_settings(tiny, sft=sft, save_every=6))
    job = job_for(recipe, tmp_path, mixed_rows(RESPONSE), "sft")
    weights = job.out / "model/model.safetensors"
    train_sft(job)
    unbroken = weights.read_bytes()
    assert [folder.name for folder in job.work.glob("trainer/checkpoint-*")] == ["checkpoint-6"]
    train_sft(job)
    assert weights.read_bytes() == unbroken


def test_rows_are_never_cut_to_fit(make_recipe, tiny, tmp_path):
    recipe = make_recipe(**train_settings(tiny, sft={"max_tokens": 5}))
    with pytest.raises(UserError, match="longer than train.sft.max_tokens"):
        train_sft(job_for(recipe, tmp_path, mixed_rows(RESPONSE), "sft"))


def test_grpo_starts_from_the_sft_model(make_recipe, tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "run_job", lambda job, progress: job.model)
    run = stage_run(make_recipe(**train_settings("base", sft={})), tmp_path, [], sft_model=tmp_path / "sft")
    run.inputs["fitted_answers"] = tmp_path
    write_records(tmp_path / "fitted.parquet", [])
    assert (stages.build_sft_model(run), stages.build_grpo_model(run)) == (
        "base",
        str(tmp_path / "sft/model"),
    )


def test_the_margin_goes_to_a_word_that_would_repeat_a_pair_and_doubles_for_a_triple():
    tokenizer = tiny_tokenizer()
    targets = torch.tensor(tokenizer.encode(" music the old river, the old river", add_special_tokens=False))
    logits = torch.zeros(len(targets), len(tokenizer))
    Margins(tokenizer, 2.0).add(logits, targets, torch.arange(len(targets)) > 0, [])
    margins = [
        {tokenizer.decode([token]): float(row[token]) for token in row.nonzero()[:, 0]} for row in logits
    ]
    said = [{word: 4} for word in (" the", " old", " river")]
    assert margins == [{}, {}, *said, {}, said[0] | {" old": 2}, said[1] | {" river": 4}]
