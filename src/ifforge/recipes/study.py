"""A study: variants of one recipe, each a recipe of its own that shares the stages it leaves alone."""

import re
from typing import Annotated, Any

from pydantic import StringConstraints

from ifforge.recipes.section import Section

Overrides = dict[str, Any]
MARK = "@"
"""Stands between a recipe's name and its variant's."""


class Study(Section):
    variants: dict[Annotated[str, StringConstraints(pattern=r"^\w[\w+-]{0,49}$")], Overrides] = {}
    """What each variant sets differently. The recipe as it is written is the reference."""
    seeds: list[int] = []
    """The reference and each variant are trained once with each of these as `train.seed`."""

    def members(self, name: str) -> dict[str, Overrides]:
        arms = {"": {}, **self.variants}
        if self.seeds:
            arms = {
                f"{variant}.seed{seed}".lstrip("."): overridden(overrides, {"train": {"seed": seed}})
                for variant, overrides in arms.items()
                for seed in self.seeds
            }
        return {f"{name}{MARK}{arm}" if arm else name: overrides for arm, overrides in arms.items()}


def without_seed(member: str) -> str:
    return re.sub(rf"[{MARK}.]seed-?\d+$", "", member) if MARK in member else member


def overridden(settings: Any, overrides: Any) -> Any:
    """Mappings are merged at every depth. Anything else, such as a list or null, replaces."""
    if not (isinstance(settings, dict) and isinstance(overrides, dict)):
        return overrides
    return settings | {key: overridden(settings.get(key), value) for key, value in overrides.items()}
