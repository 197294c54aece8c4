"""The rehearsals that were asked for in a home. No recipe file lists them, and each needs a partition."""

from pathlib import Path

from ifforge.recipes.study import MARK


def remember_rehearsal(home: Path, name: str) -> None:
    (home / "rehearsals").mkdir(exist_ok=True)
    (home / "rehearsals" / name).touch()


def forget_rehearsal(home: Path, name: str) -> None:
    (home / "rehearsals" / name).unlink(missing_ok=True)


def rehearsals(home: Path, recipe: str) -> list[str]:
    """Of that recipe file, and of the members of its study."""
    return [path.name for path in home.glob("rehearsals/*") if path.name.rpartition(MARK)[0] == recipe]
