"""Putting an export's files into a folder without touching anything that the user made or changed."""

import shutil
from pathlib import Path

from ifforge.errors import UserError
from ifforge.hashing import file_digest
from ifforge.store.home import read_json, write_json

MANIFEST = ".ifforge-export.json"


def deliver(staged: Path, out: Path) -> None:
    """Moves the staged files in, in place of an earlier export's. A clash stops it before any change."""
    digests = {path.name: file_digest(path) for path in sorted(staged.iterdir())}
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Give `--out` a folder.")
    out.mkdir(parents=True, exist_ok=True)
    earlier = read_json(out / MANIFEST) if (out / MANIFEST).is_file() else {}
    present = [path for path in sorted(out.iterdir()) if path.name in earlier or path.name in digests]
    plain = {path: file_digest(path) for path in present if path.is_file() and not path.is_symlink()}
    ours = [path for path in plain if plain[path] in (earlier.get(path.name), digests.get(path.name))]
    if clashes := [path.name for path in present if path.name in digests and path not in ours]:
        raise UserError(
            f"The export would overwrite {', '.join(clashes)} in {out}, which ifforge didn't write or "
            "you have changed since. Move that away, or give `--out` another folder."
        )
    for path in ours:
        path.unlink()
    write_json(out / MANIFEST, digests)
    for name in digests:
        shutil.move(staged / name, out / name)
