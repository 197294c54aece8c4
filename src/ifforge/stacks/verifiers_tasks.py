"""An export as a taskset and an environment of verifiers. Only verifiers imports this."""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

import verifiers.v1 as vf
from verifiers.v1.harnesses.null.harness import NullHarnessConfig

from ifforge.stacks.scoring import ExportedReward, turns_of


class RowData(vf.TaskData):
    row: dict[str, Any]


class RowTask(vf.Task[RowData]):
    scorer: ClassVar[ExportedReward]

    @property
    def key(self) -> str:
        return self.data.id

    @vf.reward
    async def ifforge_reward(self, trace: vf.Trace) -> float:
        cut = [call.finish_reason == "length" for call in trace.calls if call.error is None]
        played = list(zip((one.content or "" for one in trace.assistant_messages), cut, strict=False))
        return (await asyncio.to_thread(self.scorer.conversations, [self.data.row], [played]))[0] or 0.0


class RowsConfig(vf.TasksetConfig):
    split: str = "train"


class ConversationConfig(vf.SingleAgentEnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(
        harness=NullHarnessConfig(id="null"), runtime=vf.SubprocessConfig()
    )
    """A plain chat on this machine. verifiers' own default is a shell in a remote sandbox."""


class ConversationEnv(vf.Env[ConversationConfig]):
    async def run(self, task: RowTask, agents: Any) -> None:
        async with agents.agent.interaction(task) as interaction:
            segment = await interaction.turn()
            for turn in turns_of(task.data.row)[1:]:
                if not segment.terminated:
                    segment = await interaction.turn(turn["prompts"])


def read_rows(path: Path) -> Iterator[RowData]:
    with path.open(encoding="utf-8") as file:
        for row in map(json.loads, file):
            said = {message["role"]: message["content"] for message in row["prompt"]}
            yield RowData(id=row["row_id"], prompt=said["user"], system_prompt=said.get("system"), row=row)
