"""Two builds side by side, on the prompts that they share."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ifforge.evaluation.losses import firm_losses
from ifforge.evaluation.names import CORRECTED, SCORING_STAGES, is_level
from ifforge.evaluation.report.formatting import gain_text, label
from ifforge.evaluation.scoring.results import Results, gain_records
from ifforge.store.builds import Build
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record

WATCHED_METRICS = ("instruction_strict", "prompt_strict", "reward", "useful_and_obedient")
"""Few, because each one watched is another chance of a false alarm."""


def row_ids(build: Build) -> set[str]:
    with open_tables(build.artifacts.values()) as tables:
        return {record["row_id"] for record in fetch(tables, "SELECT DISTINCT row_id FROM rows")}


def changed_settings(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """Such as `train.lora_rank: 16 → 32`."""
    are_lists = isinstance(old, list) and isinstance(new, list)
    if are_lists and len(old) == len(new) and any(isinstance(item, dict) for item in old):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changed_settings(old.get(key), new.get(key), f"{path}.{key}".lstrip("."))
    elif old != new and path != "name":
        yield f"{path}: {' → '.join(json.dumps(value, ensure_ascii=False) for value in (old, new))}"


def shared_gains(before: Results, after: Results, trained_ids: set[str] | None = None) -> list[Record]:
    """Of one model over another, where they were asked the same, and scored by the same scorer."""
    # A benchmark's key can outlive an edit of its prompt, so pairs must match in content too.
    old, new = _content(before), _content(after)
    scorers = {answer["scorer"] for answer in before.answers}
    same = [
        answer if answer["scorer"] in scorers else answer | {"quality": None}
        for answer in after.answers
        if old[place_of(answer)] == new[place_of(answer)]
    ]
    return list(gain_records(before, replace(after, answers=same), trained_ids))


def significant_drops(previous: Build, current_artifacts: Mapping[str, Path]) -> list[str]:
    """The main scores that fell by more than chance against the previous build."""
    watched = [
        gain
        for gain in shared_gains(stored_results(previous.artifacts), stored_results(current_artifacts))
        if gain["metric"] in WATCHED_METRICS
        and gain["rules"] == CORRECTED
        and not is_level(gain["benchmark"])
    ]
    return [
        f"{label(gain)}: {gain_text(gain)} on {gain['n']} shared prompts" for gain in firm_losses(watched)
    ]


def stored_results(artifacts: Mapping[str, Path], model: str | None = None) -> Results:
    """Of one of a build's models: by default, its last."""
    results = Results.read(*(artifacts[stage] for stage in SCORING_STAGES if stage in artifacts))
    return results.of(model or results.models()[-1]) if results.answers else results


def _content(results: Results) -> dict[tuple[str, str], set[tuple[Any, ...]]]:
    content: dict[tuple[str, str], set[tuple[Any, ...]]] = defaultdict(set)
    for answer in results.answers:
        content[place_of(answer)].add((answer["turn"], answer["prompt"]))
    for verdict in results.verdicts:
        content[place_of(verdict)].add((verdict["turn"], verdict["instruction_id"], verdict["kwargs"]))
    return content


def place_of(record: Record) -> tuple[str, str]:
    return record["benchmark"], record["row_id"]
