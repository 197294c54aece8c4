import pytest
from support.tiny_model import save_tiny_model

from ifforge.errors import UserError
from ifforge.llm.local import models
from ifforge.llm.local.identity import model_identity
from ifforge.llm.local.models import end_tokens, load_model
from ifforge.llm.local.templates import chat_tokens


@pytest.fixture
def tiny(tmp_path):
    return load_model(str(save_tiny_model(tmp_path)))


def test_end_tokens_come_from_the_tokenizer_the_model_and_the_template(tiny):
    model, tokenizer = tiny
    tokenizer.eos_token = "<|pad|>"
    model.generation_config.eos_token_id = [7, 9]
    assert end_tokens(model, tokenizer) == [*tokenizer.convert_tokens_to_ids(["<|pad|>", "<|end|>"]), 7, 9]


def test_a_model_without_a_chat_template_is_named(tiny):
    _, tokenizer = tiny
    tokenizer.chat_template = None
    with pytest.raises(UserError, match="no chat template"):
        chat_tokens(tokenizer, [{"role": "user", "content": "Hello"}])


def test_a_folder_without_a_model_is_a_user_error(tmp_path):
    with pytest.raises(UserError, match="Can't load the model"):
        load_model(str(tmp_path))


def test_missing_torch_gives_the_install_command(monkeypatch):
    monkeypatch.setattr(models, "find_spec", lambda name: None)
    with pytest.raises(UserError, match=r"pip install .*\[train\]"):
        load_model("any")


def test_a_hub_model_is_loaded_at_the_revision_in_its_key(tmp_path, monkeypatch):
    repository = tmp_path / "models--someone--tiny"
    old, new = "a" * 40, "b" * 40
    for commit in (old, new):
        save_tiny_model(repository / "snapshots" / commit)
    (repository / "snapshots" / new / "chat_template.jinja").write_text("newer")
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(old)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    assert model_identity("someone/tiny") == f"someone/tiny@{old}"
    (repository / "refs/main").write_text(new)
    (repository / "snapshots" / new / "model.safetensors").unlink()
    assert load_model("someone/tiny")[1].chat_template != "newer"


def test_no_kernel_is_fetched_from_the_hub(tmp_path):
    assert not load_model(str(save_tiny_model(tmp_path)))[0].use_kernels
