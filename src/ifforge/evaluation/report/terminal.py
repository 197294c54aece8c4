"""Scores and gains as tables for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from ifforge.evaluation.names import BASE, GRPO, LM_EVAL, SFT
from ifforge.evaluation.report.formatting import (
    change_text,
    change_with_interval,
    direction,
    doubt,
    final_gains,
    key_figures,
    label,
    quality_beside,
    score_text,
    value_text,
    where,
)
from ifforge.evaluation.report.verdict import SCORER, Verdict, training_verdict
from ifforge.evaluation.scoring.metrics import QUALITY
from ifforge.evaluation.scoring.results import Results
from ifforge.store.artifacts import read_outcome
from ifforge.store.records import Record, read_records

_COLOURS = {"better": "green", "worse": "red"} | dict.fromkeys(
    ("doubtful", "changed", "mixed", "unknown"), "yellow"
)


def score_tables(scores: Sequence[Record]) -> Iterator[Table]:
    """A table for each benchmark, with the rule sets side by side."""
    for benchmark, group in groupby(scores, itemgetter("benchmark")):
        records = list(group)
        cells = {(score["metric"], score["rules"]): score_text(score) for score in records}
        rule_sets = list(dict.fromkeys(score["rules"] for score in records))
        table = _table(
            benchmark, *(f"{rules}{' rules' * (rules != LM_EVAL)} [95%]" for rules in rule_sets), "n"
        )
        for metric in dict.fromkeys(score["metric"] for score in records):
            sizes = " / ".join(dict.fromkeys(str(score["n"]) for score in where(records, metric=metric)))
            table.add_row(metric, *(cells.get((metric, rules), "") for rules in rule_sets), sizes)
        yield table


def traces_note(results: Results) -> str:
    return f"Reasoning traces removed: {results.traces():,} of {len(results.answers):,} answers"


def verdict_text(verdict: Verdict) -> Text:
    text = Text.assemble((verdict.sentence, f"bold {_COLOURS.get(verdict.kind, '')}"))
    for caption, figure in verdict.facts.items():
        text.append(f"\n  {caption}: {figure}")
    return text.append(f"\n{verdict.scorer}")


def gain_table(gains: Sequence[Record], before: str, after: str) -> Group:
    """With a colour where the interval excludes zero, and a note on each gain that is in doubt."""
    table = _table("", before, after, "difference [95%]", "quality", "n")
    for _, group in groupby(gains, itemgetter("benchmark")):
        for gain in (records := list(group)):
            quality = quality_beside(gain)
            table.add_row(
                Text(label(gain) + " *" * bool(doubt(gain))),
                *(value_text(gain["metric"], gain[side]) for side in ("before", "after")),
                _coloured(change_with_interval(gain), gain),
                _coloured(change_text(QUALITY, quality["value"]), quality) if quality else "",
                str(gain["n"]),
            )
        # Its interval stands once, so that the table fits 80 columns.
        if (quality := quality_beside(records[0])) and not where(records, metric=QUALITY):
            table.add_row(Text(label(quality)), "", "", _coloured(change_with_interval(quality), quality))
        table.add_section()
    return Group(table, *(Text(f"* {label(gain)}: {doubt(gain)}", "yellow") for gain in gains if doubt(gain)))


def training_summary(benchmark_scores: Path) -> Group | None:
    """What training changed, from that stage's artifact; None where nothing was trained."""
    if not (gains := list(read_records(benchmark_scores / "gains.parquet"))):
        return None
    verdict = training_verdict(gains, read_outcome(benchmark_scores).figures.get(SCORER, ""))
    final = key_figures(final_gains(gains))
    tables = [gain_table(final, BASE, final[0]["model"])]
    if added := where(key_figures(where(gains, model=GRPO, against=SFT)), benchmark=final[0]["benchmark"]):
        tables.append(gain_table(added, SFT, GRPO))
    return Group("", verdict_text(verdict), *tables)


def _coloured(text: str, gain: Record) -> Text:
    return Text(text, _COLOURS.get(direction(gain), ""))


def _table(first: str, *headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(Text(first), overflow="fold")
    for header in headers:
        table.add_column(Text(header), justify="right", no_wrap=True)
    return table
