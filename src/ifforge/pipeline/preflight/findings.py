"""What the preflight has to say."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ifforge.errors import UserError


@dataclass
class Findings:
    problems: list[str] = field(default_factory=list)
    """Each would stop the run."""
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, text: str, *, certain: bool) -> None:
        """Once. What stops one stage is a problem, though it only may stop another."""
        if certain and text in self.warnings:
            self.warnings.remove(text)
        if text not in self.problems + self.warnings:
            (self.problems if certain else self.warnings).append(text)

    def add_shortfalls(self, shortfalls: Iterable[tuple[str, bool]], certain: bool) -> None:
        """`certain` says that their stage has to run."""
        for text, is_sure in shortfalls:
            self.add(text, certain=certain and is_sure)

    @contextmanager
    def checking(self, *, certain: bool = True) -> Iterator[None]:
        """Keeps a check's error, so that one run names every mistake."""
        try:
            yield
        except UserError as error:
            self.add(str(error), certain=certain)

    def stop_at_problems(self) -> None:
        if len(self.problems) > 1:
            listed = "".join(f"\n- {problem}" for problem in self.problems)
            raise UserError(f"Nothing was built, because of {len(self.problems)} problems:{listed}")
        if self.problems:
            raise UserError(self.problems[0])
