"""What an export holds, counted as it is written."""

from collections import Counter
from dataclasses import dataclass, field

from ifforge.data.exports.formats import Config, Format
from ifforge.rows import Row

REWARD_FILE = "ifforge_reward.py"


@dataclass
class DataFile:
    name: str
    config: Config
    split: str
    rows: int


@dataclass
class Contents:
    format: Format
    files: list[DataFile]
    left_out: dict[str, int]
    """The rows of each split that the format can't hold."""
    sources: Counter[str] = field(default_factory=Counter)
    types: Counter[str] = field(default_factory=Counter)
    constraints_per_row: Counter[int] = field(default_factory=Counter)
    turns_per_row: Counter[int] = field(default_factory=Counter)
    wording: Counter[str] = field(default_factory=Counter)

    @property
    def rows(self) -> int:
        return sum(file.rows for file in self.files)

    def count(self, row: Row) -> None:
        ids = row.turns[-1].instruction_id_list
        self.sources[row.task.source] += 1
        self.types.update(ids)
        self.constraints_per_row[len(ids)] += 1
        self.turns_per_row[len(row.turns)] += 1
        self.wording.update(turn.wording for turn in row.turns)


def plan_contents(format: Format, sizes: dict[str, int]) -> Contents:
    """A file for each split that has rows, since `datasets` can't open an empty one."""
    files, left_out = [], dict(sizes)
    for config in format.configs:
        rows: Counter[str] = Counter()
        for split, exported in config.splits.items():
            rows[exported] += left_out.pop(split, 0)
        prefix = f"{config.name}-" if len(format.configs) > 1 else ""
        files += [
            DataFile(prefix + split + format.suffix, config, split, n) for split, n in rows.items() if n
        ]
    return Contents(format, files, left_out)
