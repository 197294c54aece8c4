"""What happened at each step. It is kept on disk, so a resumed run still tells the whole story."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ifforge.store.records import Record


class Journal:
    """A file for each kind of entry and step. A step that is run again replaces its entries."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def write(self, kind: str, step: int, entry: object) -> None:
        folder = self._folder / kind
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / "draft"
        draft.write_text(json.dumps(entry))
        draft.replace(folder / f"{step:08}.json")

    def read(self, kind: str, until: int) -> Iterator[tuple[int, Any]]:
        for file in sorted((self._folder / kind).glob("*.json")):
            if int(file.stem) <= until:
                yield int(file.stem), json.loads(file.read_text())

    def curves(self, model: str, until: int) -> Iterator[Record]:
        for step, metrics in self.read("metrics", until):
            for metric, value in metrics.items():
                yield {"model": model, "step": step, "metric": metric, "value": value}
