"""Two builds side by side, on the prompts that they share."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ifforge.evaluation.names import CORRECTED, is_level
from ifforge.evaluation.report.formatting import direction, gain_text, label
from ifforge.evaluation.scoring.results import Results, gain_records
from ifforge.store.builds import Build
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record

WATCHED_METRICS = ("instruction_strict", "prompt_strict", "reward")
"""Few, because each one watched is another chance of a false alarm."""


@dataclass(frozen=True)
class Side:
    build: Build
    model: str | None
    """The last model that the build scored."""
    rows: int


@dataclass(frozen=True)
class Comparison:
    first: Side
    second: Side
    shared_rows: int
    changed_settings: list[tuple[str, Any, Any]]
    gains: list[Record]
    """Second minus first."""


def compare_builds(first: Build, second: Build) -> Comparison:
    before, after = _final_results(first.artifacts), _final_results(second.artifacts)
    old_rows, new_rows = _row_ids(first), _row_ids(second)
    return Comparison(
        Side(first, next(iter(before.models()), None), len(old_rows)),
        Side(second, next(iter(after.models()), None), len(new_rows)),
        len(old_rows & new_rows),
        [change for change in _changes("", first.settings, second.settings) if change[0] != "name"],
        _shared_gains(before, after),
    )


def significant_drops(previous: Build, current_artifacts: Mapping[str, Path]) -> list[str]:
    """The main scores whose paired 95% interval against the previous build lies wholly below zero."""
    gains = _shared_gains(_final_results(previous.artifacts), _final_results(current_artifacts))
    return [
        f"{label(gain)}: {gain_text(gain)} on {gain['n']} shared prompts"
        for gain in gains
        if gain["metric"] in WATCHED_METRICS
        and gain["rules"] == CORRECTED
        and not is_level(gain["benchmark"])
        and direction(gain) == "worse"
    ]


def _final_results(artifacts: Mapping[str, Path]) -> Results:
    for stage in ("benchmark_scores", "baseline_scores"):
        if stage in artifacts and (results := Results.read(artifacts[stage])).answers:
            return results.of(results.models()[-1])
    return Results([], [])


def _shared_gains(before: Results, after: Results) -> list[Record]:
    # A benchmark's key can outlive an edit of its prompt, so pairs must match in content too.
    old, new = _content(before), _content(after)
    same = [answer for answer in after.answers if old[_place(answer)] == new[_place(answer)]]
    return list(gain_records(before.groups(), Results(same, after.verdicts).groups()))


def _content(results: Results) -> dict[tuple[str, str], set[tuple[Any, ...]]]:
    content: dict[tuple[str, str], set[tuple[Any, ...]]] = defaultdict(set)
    for answer in results.answers:
        content[_place(answer)].add((answer["turn"], answer["prompt"]))
    for verdict in results.verdicts:
        content[_place(verdict)].add((verdict["turn"], verdict["instruction_id"], verdict["kwargs"]))
    return content


def _place(record: Record) -> tuple[str, str]:
    return record["benchmark"], record["row_id"]


def _row_ids(build: Build) -> set[str]:
    with open_tables(build.artifacts.values()) as tables:
        return {record["row_id"] for record in fetch(tables, "SELECT DISTINCT row_id FROM rows")}


def _changes(path: str, old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    if (
        isinstance(old, list)
        and isinstance(new, list)
        and len(old) == len(new)
        and any(isinstance(item, dict) for item in old)
    ):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(f"{path}.{key}".lstrip("."), old.get(key), new.get(key))
    elif old != new:
        yield path, old, new
