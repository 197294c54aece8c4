"""The records at a recipe's location, files or a hub dataset, and what identifies their content."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from types import ModuleType

from ifforge.data.sources.files import READERS, data_files, kind_of, read_file
from ifforge.data.sources.records import HEADER_NAMES, Record, as_records, plain_key
from ifforge.errors import UserError
from ifforge.hashing import digest, file_digest
from ifforge.recipes.data import Location

_SPLIT_NAMES = {
    "train": "train|training",
    "validation": "validation|valid|dev|val",
    "test": "test|testing|eval|evaluation",
}
_DECLARED_FILES = re.compile(r"^[ -]*data_(files|dir):", re.MULTILINE)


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
    """Changes when the content does: a hash of the data files and their card, or the hub's commit."""
    place = location.path or Path(str(location.hub))
    if not location.path and not place.is_absolute():
        with _hub_access(location) as hub:
            return str(hub.HfApi().dataset_info(location.hub, revision=location.revision, timeout=20).sha)
    try:
        if place.is_file():
            return file_digest(place)
        cards = [] if location.path else _cards(place)
        return digest([(name, file_digest(file)) for name, file in data_files(place).items()], cards)
    except OSError as error:
        raise UserError(f"{error.filename} can't be read: {error.strerror}.") from None


def _cards(folder: Path) -> list[str]:
    """Those that say which of a local dataset's files are which."""
    cards = (card for card in (folder / "README.md", folder / ".huggingface.yaml") if card.is_file())
    return list(filter(_DECLARED_FILES.search, (card.read_text("utf-8", "replace") for card in cards)))


def _split_files(location: Location) -> dict[str, Path] | None:
    """A local dataset's files, unless its card says which they are. `train` has all that no other split has.

    `datasets` would leave out, in silence, every file that isn't named like a split.
    """
    folder = Path(str(location.hub))
    if not folder.is_absolute() or location.config or _cards(folder):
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


def _hub_records(location: Location, header_names: Collection[str]) -> Iterator[Record]:
    files = _split_files(location)
    if files and all(kind_of(file) in READERS for file in files.values()):
        yield from chain.from_iterable(read_file(file, header_names) for file in files.values())
        return
    with _hub_access(location):
        import datasets

        datasets.config.HF_UPDATE_DOWNLOAD_COUNTS = False
        datasets.disable_progress_bars()
        chosen = {
            "data_files": {location.split: list(files)} if files else None,
            "revision": location.revision,
        }
        dataset = datasets.load_dataset(
            location.hub, location.config, split=location.split, streaming=True, **chosen
        )
        yield from as_records(dataset, location.label)


@contextmanager
def _hub_access(location: Location) -> Iterator[ModuleType]:
    """Without telemetry. The hub, its transport and each file format raise errors of their own."""
    import huggingface_hub.constants

    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        yield huggingface_hub
    except UserError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:300] or type(error).__name__
        raise UserError(
            f"The dataset {location.hub} can't be read: {cause}\nCheck its name, `config`, `split`, "
            "`revision`, the network, and HF_TOKEN if it is private. Or give a downloaded folder as `hub`."
        ) from None
