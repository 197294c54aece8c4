"""One HTML page on a study, or on any number of builds."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from ifforge.evaluation.report.formatting import key_figures
from ifforge.evaluation.report.rendering import render
from ifforge.evaluation.study import Arm, Comparison, Study, compare_arms, figure_of
from ifforge.store.builds import Build
from ifforge.store.records import Record


@dataclass
class Line:
    """One arm's part in the table of one figure."""

    arm: Arm
    over_base: Record | None = None
    over_reference: Record | None = None


def study_page(study: Study, report_url: Callable[[Build], str]) -> str:
    reference, *others = study.arms
    over_base = [compare_arms(arm.base(), arm) for arm in study.arms if arm.trained]
    over_reference = [compare_arms(reference, arm) for arm in others]
    return render(
        "study.html.jinja",
        study=study,
        over_base=over_base,
        over_reference=over_reference,
        tables=_tables(study.arms, over_base=over_base, over_reference=over_reference),
        report_url=report_url,
    )


def _tables(arms: list[Arm], **sides: list[Comparison]) -> dict[str, list[tuple[Record, list[Line]]]]:
    """By benchmark: each key figure, with a line for each arm."""
    figures: dict[tuple[str, str, str], tuple[Record, list[Line]]] = {}
    for side, comparisons in sides.items():
        for comparison in comparisons:
            for gain in key_figures(comparison.gains):
                _, lines = figures.setdefault(figure_of(gain), (gain, list(map(Line, arms))))
                setattr(lines[arms.index(comparison.after)], side, gain)
    tables = defaultdict(list)
    for gain, lines in figures.values():
        tables[gain["benchmark"]].append((gain, lines))
    return tables
