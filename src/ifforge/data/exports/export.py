"""A build's rows as a folder that `datasets.load_dataset` opens."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ifforge.data.exports import reward
from ifforge.data.exports.card import Contents, DataFile, dataset_card
from ifforge.data.exports.destination import deliver
from ifforge.data.exports.formats import FORMATS, Format
from ifforge.data.exports.shapes import Place
from ifforge.data.exports.writers import write_file
from ifforge.data.ledger import describe_counts
from ifforge.errors import UserError
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import Build
from ifforge.store.records import Record, read_rows

_STAGES_READ = ("benchmarks", "contamination_report", "dataset")


def export_build(build: Build, format_name: str, out: Path) -> Contents:
    """A refused export leaves `out` as it was."""
    name = format_name.lower().replace("_", "-")
    if name not in FORMATS:
        raise UserError(f"There is no format {format_name!r}. Choose one of: {', '.join(FORMATS)}.")
    if not all(one in build.keys and open_artifact(build.home, one, build.keys[one]) for one in _STAGES_READ):
        raise UserError(
            f"This build's dataset is missing or damaged. `ifforge run {build.recipe_name} --until dataset` "
            "makes it."
        )
    format, contents = FORMATS[name], Contents(name, Counter(build.outcomes["dataset"].figures["splits"]))
    with TemporaryDirectory() as folder:
        staged = Path(folder)
        for file in _planned(format, contents.left_out):
            file.columns = write_file(staged / file.name, _records(build, file, contents), format.types)
            contents.files.append(file)
        if not contents.files:
            raise UserError(
                f"The {name} format can hold none of this build's rows "
                f"({describe_counts(contents.left_out) or 'it has none'}). `luth` holds every split."
            )
        contents.left_out = +contents.left_out
        (staged / "README.md").write_text(dataset_card(build, contents), encoding="utf-8")
        if format.has_reward:
            shutil.copyfile(reward.__file__, staged / "ifforge_reward.py")
        deliver(staged, out)
    return contents


def _planned(format: Format, sizes: Counter[str]) -> Iterator[DataFile]:
    """`datasets` can't open an empty file. Only training rows ever reach `train`."""
    held = defaultdict(list)
    for split in filter(sizes.get, format.splits):
        held[format.config(split), "train" if split in TRAINING_SPLITS else split].append(split)
    for (config, split), splits in held.items():
        yield DataFile(f"{config}-{split}{format.suffix}".removeprefix("default-"), config, split, splits)


def _records(build: Build, file: DataFile, contents: Contents) -> Iterator[Record]:
    for row in read_rows(build.artifacts["dataset"] / "rows.parquet"):
        if row.split in file.holds:
            place = Place(build.recipe_name, build.settings["language"], file.split, file.rows)
            yield FORMATS[contents.format].record(row, place)
            file.rows += 1
            contents.count(row)
