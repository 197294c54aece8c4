"""A build's rows as a folder that `datasets.load_dataset` opens."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa

from ifforge.data.exports import reward
from ifforge.data.exports.card import dataset_card
from ifforge.data.exports.contents import REWARD_FILE, Contents, DataFile, plan_contents
from ifforge.data.exports.destination import deliver
from ifforge.data.exports.formats import find_format
from ifforge.data.exports.shapes import Place
from ifforge.data.exports.writers import write_file
from ifforge.data.ledger import describe_counts
from ifforge.errors import UserError
from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import Build
from ifforge.store.records import Record, read_rows

_STAGES_READ = ("benchmarks", "contamination_report", "dataset")


def export_build(build: Build, format_name: str, out: Path) -> Contents:
    """A refused export leaves `out` as it was."""
    format = find_format(format_name)
    if not all(_is_intact(build, stage) for stage in _STAGES_READ):
        raise UserError(
            f"This build's dataset is missing or damaged. `ifforge run {build.recipe_name} --until dataset` "
            "makes it."
        )
    contents = plan_contents(format, build.outcomes["dataset"].figures["splits"])
    if not contents.files:
        raise UserError(
            f"The {format.name} format can hold none of this build's rows "
            f"({describe_counts(contents.left_out) or 'it has none'}). `luth` holds every split."
        )
    with TemporaryDirectory() as folder:
        staged = Path(folder)
        for file in contents.files:
            write_file(staged / file.name, pa.schema(file.config.columns), _records(build, file, contents))
        (staged / "README.md").write_text(dataset_card(build, contents), encoding="utf-8")
        if format.has_reward:
            shutil.copyfile(reward.__file__, staged / REWARD_FILE)
        deliver(staged, out)
    return contents


def _is_intact(build: Build, stage: str) -> bool:
    return stage in build.keys and open_artifact(build.home, stage, build.keys[stage]) is not None


def _records(build: Build, file: DataFile, contents: Contents) -> Iterator[Record]:
    rows = read_rows(build.artifacts["dataset"] / "rows.parquet")
    for index, row in enumerate(row for row in rows if file.config.splits.get(row.split) == file.split):
        contents.count(row)
        yield file.config.record(row, Place(build.recipe_name, build.settings["language"], file.split, index))
