"""Putting an export's files into a folder without touching anything that the user made or changed."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from ifforge.errors import UserError
from ifforge.hashing import file_digest
from ifforge.store.home import partial_path, read_json, write_json

MANIFEST = ".ifforge-export.json"


def deliver(files: Mapping[str, Path], out: Path) -> None:
    """Copies them in by name, in place of an earlier export's. A clash stops it before any change."""
    digests = {name: file_digest(files[name]) for name in sorted(files)}
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Give `--out` a folder.")
    out.mkdir(parents=True, exist_ok=True)
    earlier = read_json(out / MANIFEST) if (out / MANIFEST).is_file() else {}
    # A manifest may have come with a download, so only names that lie in the folder count.
    known = {*digests, *(name for name in earlier if (out / name).resolve().is_relative_to(out.resolve()))}
    present = [name for name in sorted(known) if (out / name).exists() or (out / name).is_symlink()]
    plain = {name: out / name for name in present if (out / name).is_file() and not (out / name).is_symlink()}
    ours = [
        name for name, path in plain.items() if file_digest(path) in (earlier.get(name), digests.get(name))
    ]
    if clashes := [name for name in present if name in digests and name not in ours]:
        raise UserError(
            f"The export would overwrite {', '.join(clashes)} in {out}, which ifforge didn't write or "
            "you have changed since. Move that away, or give `--out` another folder."
        )
    for name in ours:
        (out / name).unlink()
    write_json(out / MANIFEST, digests)
    for name in digests:
        _copy_whole(files[name], out / name)


def exported_files(out: Path) -> list[str]:
    return list(read_json(out / MANIFEST))


def _copy_whole(source: Path, target: Path) -> None:
    """Half a file would pass for one that the user has changed."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(target)
    try:
        shutil.copyfile(source, partial).replace(target)
    finally:
        partial.unlink(missing_ok=True)
