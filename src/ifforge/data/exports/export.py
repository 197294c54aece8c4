"""A build's rows as a folder that `datasets.load_dataset` opens."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ifforge.data.exports.card import Contents, DataFile, texts_beside_the_rows
from ifforge.data.exports.destination import deliver
from ifforge.data.exports.formats import FORMATS, Format
from ifforge.data.exports.shapes import Place
from ifforge.data.exports.writers import write_file
from ifforge.data.ledger import describe_counts
from ifforge.errors import UserError
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import Build
from ifforge.store.records import Record, read_rows


def export_build(
    build: Build, format_name: str, out: Path, licence: dict[str, Any] | None = None
) -> Contents:
    """A refused export leaves `out` as it was."""
    name = format_name.lower().replace("_", "-")
    if name not in FORMATS:
        raise UserError(f"There is no format {format_name!r}. Choose one of: {', '.join(FORMATS)}, model.")
    format, tables = FORMATS[name], _tables(build, FORMATS[name])
    contents = Contents(name, Counter(build.outcomes["dataset"].figures["splits"]))
    with TemporaryDirectory() as folder:
        staged = Path(folder)
        for file in _planned(format, contents.left_out):
            records = _records(build, tables, file, contents)
            file.columns = write_file(staged / file.name, records, format.types)
            contents.files += [file] if file.rows else []
        if not contents.files:
            raise _nothing_to_export(contents)
        contents.left_out = Counter() if format.needs else +contents.left_out
        for file_name, text in texts_beside_the_rows(build, contents, licence).items():
            (staged / file_name).write_text(text, encoding="utf-8")
        deliver({path.name: path for path in staged.iterdir()}, out)
    return contents


def _tables(build: Build, format: Format) -> list[Path]:
    """Those that hold the format's rows. SFT trains on the same."""
    tables = {"dataset": "rows"}
    if format.needs and Recipe.model_validate(build.settings).fit_settings:
        tables["fitted_answers"] = "fitted"
    stages = ("benchmarks", "contamination_report", *tables)
    if not all(one in build.keys and open_artifact(build.home, one, build.keys[one]) for one in stages):
        raise UserError(
            "This build's rows are missing or damaged. "
            f"`ifforge run {build.recipe_name} --until {stages[-1]}` makes them."
        )
    return [build.artifacts[stage] / f"{table}.parquet" for stage, table in tables.items()]


def _planned(format: Format, sizes: Counter[str]) -> Iterator[DataFile]:
    """Only training rows ever reach `train`."""
    held = defaultdict(list)
    for split in filter(sizes.get, format.splits):
        held[format.config(split), "train" if split in TRAINING_SPLITS else split].append(split)
    for (config, split), splits in held.items():
        yield DataFile(f"{config}-{split}{format.suffix}".removeprefix("default-"), config, split, splits)


def _records(build: Build, tables: list[Path], file: DataFile, contents: Contents) -> Iterator[Record]:
    for row in (row for table in tables for row in read_rows(table) if row.split in file.holds):
        place = Place(build.recipe_name, build.settings["language"], file.split, file.rows)
        made = FORMATS[contents.format].records(row, place)
        for record in made if isinstance(made, list) else [made]:
            yield record
            file.rows += 1
            contents.count(row)


def _nothing_to_export(contents: Contents) -> UserError:
    if needs := FORMATS[contents.format].needs:
        return UserError(
            f"The {contents.format} format takes training rows with {needs}, and this build has none. "
            "Give the recipe `fit`, and run it again `--until fitted_answers`."
        )
    return UserError(
        f"The {contents.format} format can hold none of this build's rows "
        f"({describe_counts(contents.left_out) or 'it has none'}). `luth` holds every split."
    )
