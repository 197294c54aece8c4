import os
from contextlib import ExitStack

import pytest

from ifforge.pipeline import gpus
from ifforge.pipeline.stages import STAGES


class Waiting(Exception):
    pass


@pytest.fixture
def take(home, make_recipe, monkeypatch):
    """Enters a stage on a machine with these GPUs, and gives those that its processes would see."""

    def wait(*_):
        raise Waiting

    def take(stack, visible, stage="grpo_model", benchmarks=(), **train):
        found = [gpus.Gpu(f"uuid-{one}", "GPU", 1, 1) for one in visible.split(",") if one]
        monkeypatch.setattr(gpus, "visible_gpus", lambda: found)
        monkeypatch.setenv(gpus.VISIBLE, visible)
        recipe = make_recipe(train={"model": "m", **train}, benchmarks=benchmarks)
        stack.enter_context(gpus.devices_for(STAGES[stage], recipe, home, wait))
        return os.environ[gpus.VISIBLE]

    monkeypatch.setattr("torch.cuda.set_device", lambda number: take.devices.append(number))
    take.devices = []
    return take


def test_each_gpu_takes_one_stage_at_a_time(take):
    with ExitStack() as others:
        with ExitStack() as first:
            assert [take(first, "3,5,7"), take(others, "3,5,7", "baseline_scores")] == ["3", "5"]
            assert take.devices == [0, 1]
            for visible, train in (("5", {}), ("3,5,7", {"launch": {"processes": 2}})):
                with pytest.raises(Waiting):
                    take(others, visible, **train)
            assert take(others, "3,5,7", "dataset") == "3,5,7"
        assert take(others, "3,5,7", launch={"processes": 2}) == "3,7"


def test_the_sentence_encoder_takes_a_gpu_only_if_it_will_run(take, monkeypatch, tmp_path):
    benchmarks = [{"name": "bench", "path": tmp_path}]
    with ExitStack() as stack:
        monkeypatch.setattr(gpus, "why_unchecked", lambda recipe: "no model")
        assert take(stack, "3,5", "contamination_report", benchmarks) == "3,5"
        monkeypatch.setattr(gpus, "why_unchecked", lambda recipe: None)
        assert take(stack, "3,5", "contamination_report") == "3,5"
        assert [take(stack, "3,5"), take(stack, "3,5", "contamination_report", benchmarks)] == ["3", "5"]


def test_the_variable_is_put_back(take):
    with ExitStack() as stack:
        take(stack, "3,5")
    assert os.environ[gpus.VISIBLE] == "3,5"


def test_without_gpus_only_trainings_take_turns(take):
    with ExitStack() as stack:
        take(stack, "")
        take(stack, "", "baseline_scores")
        with pytest.raises(Waiting):
            take(stack, "")
