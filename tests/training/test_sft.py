import pytest
from support.tiny_model import tiny_tokenizer
from support.training import RESPONSE, RIVER, job_for, make_row, mixed_rows, stage_run, train_settings

from ifforge.errors import UserError
from ifforge.llm.local.decoding import generate
from ifforge.llm.local.models import chat_tokens, load_model
from ifforge.store.records import read_records
from ifforge.training import stages
from ifforge.training.sft import IGNORED, sft_example, train_sft


def test_only_answers_and_their_end_tokens_are_learnt():
    tokenizer, row = tiny_tokenizer(), make_row(1, "multi_turn", RIVER, RIVER, response="A river.")
    example = sft_example(row, tokenizer, [tokenizer.eos_token_id])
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


def test_a_run_resumed_in_its_second_epoch_ends_with_the_same_bytes(make_recipe, tiny, tmp_path):
    recipe = make_recipe(**train_settings(tiny, sft={"epochs": 2, "rows_per_step": 2}, save_every=6))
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
    assert (stages.build_sft_model(run), stages.build_grpo_model(run)) == (
        "base",
        str(tmp_path / "sft/model"),
    )
