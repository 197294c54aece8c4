"""The exports inside verl and verifiers. Each needs an environment of its own, and skips in any other."""

import asyncio
import json
import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from statistics import fmean

import pytest

from ifforge import Reward
from ifforge.data.exports.export import export_build
from ifforge.pipeline.runner import build
from ifforge.rewards.training import reward_arguments
from ifforge.store.records import read_rows

CUT_TURN = 1
"""Each turn is answered with its witness, and this one is cut off."""


@pytest.fixture
def export(make_recipe, home, tmp_path):
    """Gives the rows, and what training pays each."""

    def run(name):
        recipe = make_recipe(sizes={"single_turn": 1, "multi_turn": 2}, system="You are Acme's help desk.")
        made, reward = build(recipe, home, until="dataset"), Reward(**reward_arguments(recipe))
        export_build(made, name, tmp_path)
        rows = {row.row_id: row for row in read_rows(made.artifacts["dataset"] / "rows.parquet")}

        def earned(row, at, turn):
            asked = (turn.prompt, turn.witness, turn.instruction_id_list, turn.kwargs)
            return reward.score(*asked, task=row.task.task, language="en", truncated=at == CUT_TURN)

        return rows, {key: fmean(earned(row, *t) for t in enumerate(row.turns)) for key, row in rows.items()}

    return run


@pytest.mark.skipif(not find_spec("verl"), reason="verl is not installed")
def test_verl_plays_every_turn_and_pays_what_training_does(export, tmp_path):
    import hydra
    import numpy as np
    import torch
    from omegaconf import OmegaConf
    from support.tiny_model import tiny_tokenizer
    from verl import DataProto
    from verl.experimental.agent_loop.agent_loop import DictConfigWrap
    from verl.experimental.reward_loop.reward_manager.naive import NaiveRewardManager
    from verl.trainer.ppo.reward import get_custom_reward_fn
    from verl.utils.dataset.rl_dataset import RLHFDataset
    from verl.workers.rollout.replica import TokenOutput

    (rows, expected), tokenizer = export("verl"), tiny_tokenizer()
    reward = {"path": str(tmp_path / "ifforge_reward.py"), "name": "compute_score"}
    config = OmegaConf.create(
        {
            "data": {"cache_dir": str(tmp_path / "cache"), "filter_overlong_prompts": False},
            "actor_rollout_ref": {"rollout": {"prompt_length": 4000, "response_length": 12000}},
            "reward": {"custom_reward_function": reward},
        }
    )

    class Server:
        def __init__(self, row):
            self.system, self.turns = row.turns[0].system, enumerate(row.turns)

        async def generate(self, request_id, prompt_ids, sampling_params):
            (at, turn), said = next(self.turns), tokenizer.decode(prompt_ids)
            assert self.system in said and turn.request in said
            tokens, cap = tokenizer.encode(turn.witness), sampling_params["max_tokens"]
            tokens = (tokens * cap)[:cap] if at == CUT_TURN else [*tokens, tokenizer.eos_token_id]
            return TokenOutput(token_ids=tokens, log_probs=[-1.0] * len(tokens))

    async def score(item):
        loop = hydra.utils.instantiate(
            OmegaConf.load(tmp_path / "agent_loops.yaml")[0],
            trainer_config=DictConfigWrap(config),
            server_manager=Server(rows[item["row_id"]]),
            tokenizer=tokenizer,
            processor=None,
            dataset_cls=RLHFDataset,
            data_config=DictConfigWrap(config.data),
        )
        played = await loop.run({"logprobs": True}, **item)
        assert len(played.response_ids) == len(played.response_mask) == len(played.response_logprobs)
        columns = {name: item[name] for name in ("data_source", "reward_model", "extra_info")}
        columns["tool_extra_fields"], tokens = played.extra_fields, torch.tensor([played.response_ids])
        batch = DataProto.from_dict(
            {"responses": tokens, "attention_mask": torch.ones_like(tokens)},
            {name: np.array([value], dtype=object) for name, value in columns.items()},
        )
        manager = NaiveRewardManager(config, tokenizer, get_custom_reward_fn(config))
        return (await manager.run_single(batch))["reward_score"]

    data = RLHFDataset([str(tmp_path / "train.parquet")], tokenizer, config.data)
    assert {data[at]["row_id"]: asyncio.run(score(data[at])) for at in range(len(data))} == expected


@pytest.mark.skipif(not (find_spec("verifiers") and shutil.which("uv")), reason="needs verifiers and uv")
def test_verifiers_plays_every_turn_and_pays_what_training_does(export, tmp_path):
    rows, expected = export("verifiers")
    scripts = {(row.turns[0].system, row.turns[0].request): row.turns for row in rows.values()}

    class Streaming(BaseHTTPRequestHandler):
        def do_POST(self):
            messages = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"]
            turns, at = scripts[messages[0]["content"], messages[1]["content"]], len(messages) // 2 - 1
            assert messages[-1]["content"] == turns[at].request
            choice = {"index": 0, "delta": {"role": "assistant", "content": turns[at].witness}}
            choice["finish_reason"] = "length" if at == CUT_TURN else "stop"
            chunk = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            self.wfile.write(
                f"data: {json.dumps(chunk | {'choices': [choice]})}\n\ndata: [DONE]\n\n".encode()
            )

    with ThreadingHTTPServer(("127.0.0.1", 0), Streaming) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = [shutil.which("vf-eval"), "ifforge-taskset", "--no-push", "--no-rich", "--model", "m"]
        command += [
            "--client.base-url",
            f"http://127.0.0.1:{server.server_port}/v1",
            "--client.api-key-var",
            "NONE",
        ]
        path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
        variables = {"PYTHONPATH": path, "NONE": "none", "UV_PYTHON_DOWNLOADS": "never"}
        subprocess.run(command, cwd=tmp_path, env=os.environ | variables, check=True, timeout=300)
        server.shutdown()
    [results] = tmp_path.glob("outputs/*/traces.jsonl")
    traces = [trace for line in results.read_text().splitlines() for trace in json.loads(line)["traces"]]
    assert {one["task"]["key"]: one["rewards"]["ifforge_reward"]["score"] for one in traces} == expected
