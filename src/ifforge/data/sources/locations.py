"""The records at a recipe's location, a file or a hub dataset, and what identifies their content."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ifforge.data.sources.files import HEADER_NAMES, plain_key, read_file, with_plain_keys, within_limits
from ifforge.errors import UserError
from ifforge.hashing import digest, file_digest
from ifforge.recipes.data import Location


def read_location(location: Location) -> Iterator[dict[str, Any]]:
    """The records that pass the location's filter."""
    return (record for record, wanted in read_marked(location) if wanted)


def read_marked(location: Location, column: str | None = None) -> Iterator[tuple[dict[str, Any], bool]]:
    """Every record, and whether it passes the filter. `column` helps to find a CSV file's header."""
    header_names = [plain_key(column)] if column else HEADER_NAMES
    records = read_file(location.path, header_names) if location.path else _hub_records(location)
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
    """Changes when the content does: a hash of the file or folder, or the hub's commit."""
    if location.path:
        if not location.path.is_file():
            raise UserError(
                f"There is no file {location.path}. A path is relative to its recipe; "
                "a dataset folder goes under `hub`."
            )
        try:
            return file_digest(location.path)
        except OSError as error:
            raise UserError(f"{location.path} can't be read: {error.strerror}.") from None
    folder = Path(str(location.hub))
    return _folder_digest(folder) if folder.is_absolute() else _hub_commit(location)


def _folder_digest(folder: Path) -> str:
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    shown = [name for name in names if not any(part.startswith(".") for part in name.parts)]
    return digest([(name.as_posix(), file_digest(folder / name)) for name in shown])


def _hub_commit(location: Location) -> str:
    _switch_off_telemetry()
    from huggingface_hub import HfApi

    try:
        return str(HfApi().dataset_info(str(location.hub), revision=location.revision, timeout=20).sha)
    except Exception as error:
        raise _hub_error(location, error) from None


def _hub_records(location: Location) -> Iterator[dict[str, Any]]:
    _switch_off_telemetry()
    import datasets

    datasets.config.HF_UPDATE_DOWNLOAD_COUNTS = False
    datasets.disable_progress_bars()
    try:
        dataset = datasets.load_dataset(
            location.hub, location.config, split=location.split, revision=location.revision, streaming=True
        )
        for number, record in enumerate(dataset, start=1):
            yield with_plain_keys(within_limits(record, f"{location.label}, record {number}"))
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
