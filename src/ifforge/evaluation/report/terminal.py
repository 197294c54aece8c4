"""Scores and gains as tables for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from rich import box
from rich.table import Table
from rich.text import Text

from ifforge.evaluation.names import BASE
from ifforge.evaluation.report.formatting import (
    change_with_interval,
    direction,
    final_gains,
    key_figures,
    label,
    score_text,
    value_text,
)
from ifforge.evaluation.scoring.results import Results
from ifforge.store.records import Record, read_records

_COLOURS = {"better": "green", "worse": "red", "changed": "yellow", "unclear": ""}


def score_tables(scores: Sequence[Record]) -> Iterator[Table]:
    """A table for each benchmark, with the rule sets side by side."""
    for benchmark, group in groupby(scores, itemgetter("benchmark")):
        records = list(group)
        cells = {(score["metric"], score["rules"]): score_text(score) for score in records}
        rule_sets = list(dict.fromkeys(score["rules"] for score in records))
        table = _table(benchmark, *(f"{rules} rules [95%]" for rules in rule_sets), "n")
        for metric, n in {score["metric"]: score["n"] for score in records}.items():
            table.add_row(metric, *(cells.get((metric, rules), "") for rules in rule_sets), str(n))
        yield table


def traces_note(results: Results) -> str:
    return f"Reasoning traces removed: {results.traces():,} of {len(results.answers):,} answers"


def gain_table(gains: Sequence[Record], before: str, after: str) -> Table:
    """With a colour where the interval excludes zero."""
    table = _table("", before, after, "difference [95%]", "n")
    for _, records in groupby(gains, itemgetter("benchmark")):
        for gain in records:
            table.add_row(
                Text(label(gain)),
                *(value_text(gain["metric"], gain[side]) for side in ("before", "after")),
                Text(change_with_interval(gain), _COLOURS[direction(gain)]),
                str(gain["n"]),
            )
        table.add_section()
    return table


def training_summary(benchmark_scores: Path) -> Table | None:
    """What training changed, from that stage's artifact; None where nothing was trained."""
    gains = key_figures(final_gains(list(read_records(benchmark_scores / "gains.parquet"))))
    return gain_table(gains, BASE, gains[0]["model"]) if gains else None


def _table(first: str, *headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(Text(first))
    for header in headers:
        table.add_column(Text(header), justify="right")
    return table
