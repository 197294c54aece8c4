"""Two builds side by side, on the prompts that they share."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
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


def describe(build: Build) -> str:
    model = next((f"{name} model" for name in _final_results(build.artifacts).models()), "no scores")
    return f"{build.recipe_name} ({build.build_id}), {len(row_ids(build)):,} rows, {model}"


def row_ids(build: Build) -> set[str]:
    with open_tables(build.artifacts.values()) as tables:
        return {record["row_id"] for record in fetch(tables, "SELECT DISTINCT row_id FROM rows")}


def changed_settings(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    are_lists = isinstance(old, list) and isinstance(new, list)
    if are_lists and len(old) == len(new) and any(isinstance(item, dict) for item in old):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changed_settings(old.get(key), new.get(key), f"{path}.{key}".lstrip("."))
    elif old != new and path != "name":
        yield path, old, new


def shared_gains(first: Mapping[str, Path], second: Mapping[str, Path]) -> list[Record]:
    """The last model of the second build's artifacts minus that of the first's."""
    before, after = _final_results(first), _final_results(second)
    # A benchmark's key can outlive an edit of its prompt, so pairs must match in content too.
    old, new = _content(before), _content(after)
    same = [answer for answer in after.answers if old[_place(answer)] == new[_place(answer)]]
    return list(gain_records(before.groups(), Results(same, after.verdicts).groups()))


def significant_drops(previous: Build, current_artifacts: Mapping[str, Path]) -> list[str]:
    """The main scores whose paired 95% interval against the previous build lies wholly below zero."""
    return [
        f"{label(gain)}: {gain_text(gain)} on {gain['n']} shared prompts"
        for gain in shared_gains(previous.artifacts, current_artifacts)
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


def _content(results: Results) -> dict[tuple[str, str], set[tuple[Any, ...]]]:
    content: dict[tuple[str, str], set[tuple[Any, ...]]] = defaultdict(set)
    for answer in results.answers:
        content[_place(answer)].add((answer["turn"], answer["prompt"]))
    for verdict in results.verdicts:
        content[_place(verdict)].add((verdict["turn"], verdict["instruction_id"], verdict["kwargs"]))
    return content


def _place(record: Record) -> tuple[str, str]:
    return record["benchmark"], record["row_id"]
