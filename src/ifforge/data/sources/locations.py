"""The records at a recipe's location, files or a hub dataset, and what identifies their content."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from ifforge.data.sources.files import READERS, data_files, kind_of, read_file
from ifforge.data.sources.records import HEADER_NAMES, Record, as_record, plain_key
from ifforge.errors import UserError
from ifforge.hashing import digest, file_digest
from ifforge.recipes.data import Location

_SPLIT_NAMES = {
    "train": "train|training",
    "validation": "validation|valid|dev|val",
    "test": "test|testing|eval|evaluation",
}
_DECLARED_FILES = re.compile(rb"^[ -]*data_(files|dir):", re.MULTILINE)


def read_location(location: Location) -> Iterator[Record]:
    """The records that pass the location's filter."""
    return (record for record, wanted in read_marked(location) if wanted)


def read_marked(location: Location, column: str | None = None) -> Iterator[tuple[Record, bool]]:
    """Every record, and whether it passes the filter. `column` helps to find a table's header."""
    header_names = [plain_key(column)] if column else HEADER_NAMES
    records = (
        read_file(location.path, header_names) if location.path else _hub_records(location, header_names)
    )
    accepted = {
        plain_key(name): {_comparable(value) for value in (values if isinstance(values, list) else [values])}
        for name, values in location.filter.items()
    }
    unseen = set(accepted)
    for record in records:
        unseen.difference_update(record)
        yield record, all(_comparable(record.get(name)) in values for name, values in accepted.items())
    if unseen:
        raise UserError(f"{location.label} has no column {min(unseen)!r} to filter on. Check its spelling.")


def _comparable(value: object) -> str:
    """A CSV file has only text, so `3` and `true` in a recipe must match "3" and "TRUE"."""
    return str(value).strip().casefold()


def fingerprint(location: Location) -> str:
    """Changes when the content does: a hash of the data files, or the hub's commit."""
    place = location.path or Path(str(location.hub))
    if not location.path and not place.is_absolute():
        return _hub_commit(location)
    try:
        if place.is_file():
            return file_digest(place)
        files = data_files(place) if location.path or _split_files(location) else _visible_files(place)
        return digest([(name, file_digest(file)) for name, file in files.items()])
    except OSError as error:
        raise UserError(f"{error.filename} can't be read: {error.strerror}.") from None


def _visible_files(folder: Path) -> dict[str, Path]:
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {name: path for name, path in files.items() if path.is_file() and "/." not in f"/{name}"}


def _split_files(location: Location) -> dict[str, Path] | None:
    """A local dataset's files, unless its card says which they are. `train` has all that no other split has.

    `datasets` would leave out, in silence, every file that isn't named like a split.
    """
    folder = Path(str(location.hub))
    cards = (card for card in (folder / "README.md", folder / ".huggingface.yaml") if card.is_file())
    if (
        not folder.is_absolute()
        or location.config
        or any(_DECLARED_FILES.search(c.read_bytes()) for c in cards)
    ):
        return None
    files = data_files(folder)

    def named(words: str, edge: str = r"[\W\d_]") -> set[str]:
        return {name for name in files if re.search(rf"{edge}({words}){edge}", f"/{name}", re.IGNORECASE)}

    chosen = named(_SPLIT_NAMES.get(location.split, re.escape(location.split)))
    if location.split == "train":
        # With no file named for training, only a bare `test` names a split: `unit-test-tasks` doesn't.
        others = "|".join(words for split, words in _SPLIT_NAMES.items() if split != "train")
        chosen |= files.keys() - (named(others) if chosen else named(rf"({others})([-_]?\d[^./]*)?", "[/.]"))
    if not chosen:
        raise UserError(f"{folder} has no file of the split {location.split!r}. Check `split`.")
    return {name: file for name, file in files.items() if name in chosen}


def _hub_commit(location: Location) -> str:
    _switch_off_telemetry()
    from huggingface_hub import HfApi

    try:
        return str(HfApi().dataset_info(str(location.hub), revision=location.revision, timeout=20).sha)
    except Exception as error:
        raise _hub_error(location, error) from None


def _hub_records(location: Location, header_names: Collection[str]) -> Iterator[Record]:
    files = _split_files(location)
    if files and all(kind_of(file) in READERS for file in files.values()):
        for file in files.values():
            yield from read_file(file, header_names)
        return
    _switch_off_telemetry()
    import datasets

    datasets.config.HF_UPDATE_DOWNLOAD_COUNTS = False
    datasets.disable_progress_bars()
    try:
        dataset = datasets.load_dataset(
            location.hub,
            location.config,
            data_files=files and {location.split: list(files)},
            split=location.split,
            revision=location.revision,
            streaming=True,
        )
        for number, record in enumerate(dataset, start=1):
            yield as_record(record, f"{location.label}, record {number}")
    except UserError:
        raise
    except Exception as error:  # the hub, its transport and each file format raise types of their own
        raise _hub_error(location, error) from None


def _switch_off_telemetry() -> None:
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True


def _hub_error(location: Location, error: Exception) -> UserError:
    cause = " ".join(str(error).split())[:300] or type(error).__name__
    return UserError(
        f"The dataset {location.hub} can't be read: {cause}\nCheck its name, `config`, `split` and "
        "`revision`, the network, and HF_TOKEN if it is private. Or download it and give its folder as `hub`."
    )
