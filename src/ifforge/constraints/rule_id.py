"""A name under which files and recipes ask for a rule."""

from collections.abc import Mapping
from typing import Any

EXACTLY, AT_LEAST, AT_MOST = ({"relation": relation} for relation in ("exactly", "at least", "at most"))
PARTIAL_SETS = ("iftrain", "ifbench")
"""Not every type of these carries over, so a language draws those that it words. `all` leaves them out."""


class Id:
    def __init__(
        self,
        set_name: str | None,
        name: str,
        fixed: Mapping[str, Any] | None = None,
        /,
        *,
        place: float = float("inf"),
        single: bool = False,
        only: str | None = None,
        unless: str = "",
        **shown: str,
    ) -> None:
        self.set_name = set_name
        """None for a name that is read in files, and never drawn."""
        self.name = name
        self.fixed = fixed or {}
        """The parameters that it settles."""
        self.place = place
        """Draws depend on a set's order, so released ids keep their places. The others follow them."""
        self.single = single
        """Whether it takes one word where the rule takes a list."""
        self.only = only
        """It exists only in languages that have this among their `own_ids`."""
        self.unless = unless.split()
        """In languages that have one of these among their `own_ids`, it is read, but in no set."""
        self.shown = shown
        """The rule's name for each public parameter; "" for one that files hold and no check needs."""
