"""Tasks and rows, as the stages hand them on."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from ifforge.hashing import digest

TRAINING_SPLITS = ("single_turn", "multi_turn")
MULTI_TURN_SPLITS = ("multi_turn", "multi_turn_test")


@dataclass(frozen=True)
class Task:
    task_id: str
    task: str
    source: str
    record: int
    """Its position in the source, from 1."""
    answer: str | None = None
    old_constraints: str | None = None
    """The rules that the source prompt carried before they were cut from the task."""
    source_system: str | None = None
    """The source's system turn. The task's first prompt opens with it."""
    own_turns: str | None = None
    """Where the source has rules of its own: each turn's prompt, ids and parameters, as JSON."""


@dataclass(frozen=True)
class Turn:
    prompt: str
    """Empty until the row is worded."""
    instruction_id_list: list[str]
    """Cumulative, like `kwargs`."""
    kwargs: list[dict[str, Any]]
    witness: str = ""
    wording: Literal["template", "llm", "source"] = "template"
    style: dict[str, str] = field(default_factory=dict)
    response: str | None = None
    """An SFT target: a real answer, never a built witness."""
    unfitted: str | None = None
    """What a fitted response was before its edits."""
    system: str | None = None
    """The opening of `prompt` that is sent as the system message. Only a first turn has one."""

    @property
    def request(self) -> str:
        """What is sent as the user's message."""
        return self.prompt.removeprefix(f"{self.system}\n\n") if self.system else self.prompt


@dataclass(frozen=True)
class Row:
    task: Task
    split: str
    turns: tuple[Turn, ...]

    def added_in(self, index: int) -> tuple[list[str], list[dict[str, Any]]]:
        """The ids and parameters that a turn adds to those before it."""
        turn, stated = self.turns[index], len(self.turns[index - 1].kwargs) if index else 0
        return turn.instruction_id_list[stated:], turn.kwargs[stated:]

    @cached_property
    def row_id(self) -> str:
        asked = [(turn.prompt, turn.instruction_id_list, turn.kwargs) for turn in self.turns]
        return digest(self.task.task_id, asked)


@dataclass(frozen=True)
class EvalPrompt:
    """One prompt or conversation to answer: of a benchmark, or of the dataset's evaluation splits."""

    benchmark: str
    key: str
    """The benchmark's own key, or a `row_id`."""
    language: str
    turns: tuple[Turn, ...]
    task: str | None = None
    fault: str | None = None
    """Why it can't be scored. It still counts for decontamination."""
    unchecked: tuple[str, ...] = ()
    """The ids that were taken out of its turns, since its language has no folder to check them by."""
