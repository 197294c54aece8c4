"""Relations, and the ranges of counts that they allow."""

import sys
from typing import Literal, NamedTuple

Relation = Literal["less than", "at most", "exactly", "at least"]
UNBOUNDED = sys.maxsize


class Bounds(NamedTuple):
    """Both ends are included."""

    low: int = 0
    high: int = UNBOUNDED

    @classmethod
    def of(cls, relation: str, n: int) -> "Bounds":
        """So "less than 5" and "at most 4" come out the same. No relation means exactly."""
        low = {"more than": n + 1, "at most": 0, "less than": 0}.get(relation, n)
        return cls(low, {"less than": n - 1, "at least": UNBOUNDED, "more than": UNBOUNDED}.get(relation, n))

    def allow(self, count: int) -> bool:
        return self.low <= count <= self.high

    def __and__(self, other: "Bounds") -> "Bounds":
        return Bounds(max(self.low, other.low), min(self.high, other.high))
