import pytest
import torch
from support.tiny_model import save_tiny_model

from ifforge.rewards import likelihood


def test_a_batch_is_read_as_its_answers_are_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("ifforge.llm.local.models.best_dtype", lambda: torch.float32)
    reader = likelihood.Likelihood(str(save_tiny_model(tmp_path)))
    tasks = ["Describe the river.", "Write.", "Describe the river.", "Go on."]
    answers = ["the old river carries music", "", "a quiet harbour " * 9, "winter"]
    monkeypatch.setattr(likelihood, "GPU_TOKENS", 120)
    reader._batches = False
    alone = reader.read(tasks, answers, limit=20)
    reader._batches = True
    for found, expected in zip(reader.read(tasks, answers, limit=20), alone, strict=True):
        assert [end for end, _ in found] == [end for end, _ in expected]
        assert [value for _, value in found] == pytest.approx([value for _, value in expected], abs=1e-3)
    assert list(map(bool, alone)) == [True, False, True, True] and len(alone[2]) == 20
