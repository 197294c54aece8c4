"""Stand-ins for training and for a local model, so that what follows training is tested without torch.

A scripted model is a folder with a prompt-to-answer file. Training teaches it the witnesses of the
test prompts: `grpo.steps` percent of them, and a fifth for SFT. It never learns the held-out ones.
"""

import json
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from ifforge.hashing import seeded
from ifforge.llm.request import Reply
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.records import read_rows, write_records
from ifforge.store.stage_run import Outcome

BLAND = "Well, that is a fair question, and the answer depends on what you would like to do with it."


def write_model(folder, answers):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "answers.json").write_text(json.dumps(answers))
    return str(folder)


@contextmanager
def scripted_training():
    with (
        patch("ifforge.llm.local.backend.LocalModel.generate", _generate),
        patch("ifforge.rewards.scorers.Anchor", _Anchor),
        patch("ifforge.training.stages.build_sft_model", _sft),
        patch("ifforge.training.stages.build_grpo_model", _grpo),
    ):
        yield


class _Anchor:
    """Takes any answer for a good one, unless it speaks of shadows."""

    def __init__(self, model):
        pass

    def score(self, tasks, answers, topic=True):
        return [0.1 if not answer or "shadows" in answer.lower() else 0.8 for answer in answers]


async def _generate(self, request):
    answers = json.loads(Path(self._settings.model, "answers.json").read_text())
    return Reply(answers.get(request.messages[-1]["content"], BLAND))


def _teach(run, share):
    rows = list(read_rows(run.input_table("dataset", "rows")))
    learnt = [row for row in rows if row.split != "held_out" and seeded(row.row_id).random() < share]
    write_model(run.out / "model", {turn.prompt: turn.witness for row in learnt for turn in row.turns})
    return [row for row in rows if row.split in TRAINING_SPLITS]


def _sft(run):
    if run.recipe.train and run.recipe.train.sft:
        _teach(run, 0.2)
    return Outcome("Scripted SFT")


def _grpo(run):
    if not run.recipe.train:
        return Outcome("Not asked for")
    rows = _teach(run, run.recipe.train.grpo.steps / 100)
    rollouts = [
        {
            "row_id": row.row_id,
            "step": step,
            "sample": sample,
            "turn": 1,
            "answer": BLAND,
            "reward": sample / 2,
            "instruction_id_list": json.dumps(row.turns[0].instruction_id_list),
            "verdicts": json.dumps([sample > 0] * len(row.turns[0].instruction_id_list)),
        }
        for step, row in enumerate(rows, start=1)
        for sample in range(3)
    ]
    curve = [
        {"model": "grpo", "step": n, "metric": "reward", "value": n / 50} for n in range(1, len(rows) + 1)
    ]
    checkpoints = [
        {"model": "grpo", "step": 10, "dev_reward": 0.6, "chosen": True},
        {"model": "grpo", "step": 20, "dev_reward": 0.5, "chosen": False},
    ]
    dev = [row.turns[0] for row in read_rows(run.input_table("dataset", "rows")) if row.split == "dev"]
    dev_rules = [
        # The chosen checkpoint fails only on commas, and the other on all else.
        {"step": step, "instruction_id": id, "asked": count, "met": count * (("comma" in id) == (step == 20))}
        for id, count in Counter(id for turn in dev for id in turn.instruction_id_list).items()
        for step in (10, 20)
    ]
    tables = {"rollouts": rollouts, "curves": curve, "checkpoints": checkpoints, "dev_rules": dev_rules}
    for table, records in tables.items():
        write_records(run.output_table(table), records)
    return Outcome("Scripted GRPO")
