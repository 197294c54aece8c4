"""Training curves and gains as SVG, legible on a light or a dark page with no style sheet."""

import io
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable
from math import ceil, isfinite
from typing import TYPE_CHECKING, Any

import numpy as np

from ifforge.evaluation.report.formatting import TERMS, change_with_interval, direction, label, quality_beside
from ifforge.evaluation.scoring.metrics import MEDIAN_WORDS, QUALITY
from ifforge.store.records import Record

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Panels = dict[tuple[str, str], dict[bool, list[tuple[int, float]]]]
"""By model and metric, then by whether it is of `dev`: steps and values."""

INK, LINE, DEV = "#748094", "#4f7fe8", "#b05fd0"
COLOURS = {"better": "#1a9e6e", "worse": "#e0523f", "doubtful": "#c98a12", "changed": INK, "unclear": INK}
WIDTH, PANELS_PER_ROW, MAX_POINTS = 11, 3, 250
_CURVES = {
    "reward": ("reward in training", True),
    "rules_met": (TERMS["instruction_strict"][0], True),
    "truncated_share": (TERMS["cut_off_share"][0], True),
    "spread_share": ("draws to learn from", True),
    **{
        metric: (TERMS[metric][0], metric != MEDIAN_WORDS) for metric in ("junk_share", QUALITY, MEDIAN_WORDS)
    },
}
"""Each curve's name on the page, and whether it is a share."""
_STYLE: dict[str, Any] = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color", "grid.color"), INK),
    "axes.edgecolor": "none",
    "axes.grid": True,
    "grid.alpha": 0.25,
    "svg.fonttype": "none",  # Text stays text,
    "text.parse_math": False,  # with its dollar signs.
    "svg.hashsalt": "ifforge",  # Else its ids are random.
}


def curves_svg(curves: Iterable[Record]) -> str:
    """A panel for each model and metric of the `curves` table; empty text when there is none."""
    panels = _panels(curves)
    return _panels_svg(panels) if panels else ""


def curve_svgs(curves: Iterable[Record]) -> list[str]:
    """The same panels one by one, for a page to fit to its width."""
    return [_panels_svg({title: lines}) for title, lines in _panels(curves).items()]


def _panels(curves: Iterable[Record]) -> Panels:
    panels: Panels = defaultdict(lambda: defaultdict(list))
    for point in curves:
        if point["value"] is not None and isfinite(point["value"]):
            metric = point["metric"].removeprefix("dev_")
            on_dev = metric != point["metric"]
            panels[point["model"], metric][on_dev].append((point["step"], point["value"]))
    return panels


def _panels_svg(panels: Panels) -> str:
    rows, columns = ceil(len(panels) / PANELS_PER_ROW), min(len(panels), PANELS_PER_ROW)

    def draw(figure: "Figure") -> None:
        for place, ((model, metric), lines) in enumerate(panels.items(), start=1):
            name, is_share = _CURVES.get(metric, (metric, False))
            axes = figure.add_subplot(rows, columns, place, title=f"{model} {name}", xlabel="step")
            for on_dev, points in lines.items():
                chunks = np.array_split(np.array(sorted(points)), min(len(points), MAX_POINTS))
                style: dict[str, Any] = (
                    {"color": DEV, "label": "dev"} if on_dev else {"color": LINE, "markevery": [-1]}
                )
                axes.plot(*np.transpose([chunk.mean(0) for chunk in chunks]), "o-", linewidth=1.3, **style)
            if True in lines:
                axes.legend(frameon=False)
            if is_share:
                axes.set_ylim(-0.04, 1.04)
                axes.yaxis.set_major_formatter("{x:.0%}")
            axes.locator_params("x", integer=True, nbins=5)

    return _svg("Training curves", (WIDTH * columns / PANELS_PER_ROW, 2.2 * rows), draw)


def gains_svg(gains: Iterable[Record]) -> str:
    """A dot and its 95% interval for each record of the `gains` table that is a share."""
    shares = [gain for gain in gains if gain["metric"] != MEDIAN_WORDS][::-1]

    def draw(figure: "Figure") -> None:
        axes = figure.add_subplot(xlabel="change in points", ylim=(-0.6, len(shares) - 0.4))
        axes.axvline(0, color=INK, linewidth=1)
        for row, gain in enumerate(shares):
            points = [100 * gain[end] for end in ("low", "value", "high")]
            axes.plot(points, [row] * 3, "o-", color=COLOURS[direction(gain)], linewidth=2, markevery=[1])
        axes.set_yticks(range(len(shares)), list(map(label, shares)))
        axes.secondary_yaxis("right").set_ticks(range(len(shares)), list(map(_change, shares)))

    return _svg("Gains with 95% intervals", (WIDTH, 0.6 + 0.3 * len(shares)), draw) if shares else ""


def _change(gain: Record) -> str:
    quality = quality_beside(gain)
    return change_with_interval(gain) + (f", quality {change_with_interval(quality)}" if quality else "")


def _svg(title: str, inches: tuple[float, float], draw: Callable[["Figure"], None]) -> str:
    from matplotlib import style  # Takes a second, which loading the graph shouldn't pay.
    from matplotlib.figure import Figure

    out = io.StringIO()
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser draws the text, with its own fonts.
        figure = Figure(figsize=inches, layout="constrained")
        draw(figure)
        figure.savefig(out, format="svg", transparent=True, metadata={"Date": None, "Creator": None})
    return f'<svg role="img" aria-label="{title}"' + out.getvalue().partition("<svg")[2]
