"""Training curves and gains as SVG, legible on a light or a dark page with no style sheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, isfinite, log10

import numpy as np

from ifforge.evaluation.report.formatting import change_text, direction, gain_interval, label
from ifforge.evaluation.scoring.metrics import MEDIAN_WORDS
from ifforge.store.records import Record

INK, GRID, LINE = "#748094", "#74809440", "#4f7fe8"
COLOURS = {"better": "#1a9e6e", "worse": "#e0523f", "unclear": INK}
WIDTH = 960
PANELS_PER_ROW, PANEL_HEIGHT, MAX_POINTS = 3, 170, 250
GAIN_HEIGHT = 26


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        position = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + position * (self.end - self.start), 1)


def curves_svg(curves: Iterable[Record]) -> str:
    """A panel for each model and metric of the `curves` table; empty text when there is none."""
    series = defaultdict(list)
    for point in curves:
        if point["value"] is not None and isfinite(point["value"]):
            series[f"{point['model']} {point['metric']}"].append((point["step"], point["value"]))
    panels = [_panel(index, title, sorted(points)) for index, (title, points) in enumerate(series.items())]
    return _svg("Training curves", PANEL_HEIGHT * ceil(len(panels) / PANELS_PER_ROW), panels)


def gains_svg(gains: Iterable[Record]) -> str:
    """A dot and its 95% interval for each record of the `gains` table that is a share."""
    shares = [gain for gain in gains if gain["metric"] != MEDIAN_WORDS]
    if not shares:
        return ""
    low = min(-0.05, *(gain["low"] for gain in shares))
    high = max(0.05, *(gain["high"] for gain in shares))
    x, bottom = _Scale(low, high, 350, WIDTH - 180), GAIN_HEIGHT * len(shares) + 6
    shapes = []
    step = 5 if high - low < 0.4 else 10 if high - low < 1 else 25
    for tick in range(ceil(100 * low / step) * step, int(100 * high) + 1, step):
        shapes.append(_line(x(tick / 100), 0, x(tick / 100), bottom, GRID if tick else INK))
        shapes.append(_text(x(tick / 100), bottom + 16, f"{tick:+d}" if tick else "0", "middle"))
    shapes.append(_text(320, bottom + 16, "change in points", "end"))
    for index, gain in enumerate(shares):
        y, colour = GAIN_HEIGHT * index + 16, COLOURS[direction(gain)]
        shapes += [
            _text(320, y + 4, label(gain), "end"),
            _line(x(gain["low"]), y, x(gain["high"]), y, colour, width=2.5),
            f'<circle cx="{x(gain["value"])}" cy="{y}" r="5" fill="{colour}"/>',
            _text(WIDTH - 160, y + 4, f"{change_text(gain['metric'], gain['value'])} {gain_interval(gain)}"),
        ]
    return _svg("Gains with 95% intervals", bottom + 24, shapes)


def _panel(index: int, title: str, points: Sequence[tuple[int, float]]) -> str:
    width = WIDTH // PANELS_PER_ROW
    left, top = index % PANELS_PER_ROW * width + 56, index // PANELS_PER_ROW * PANEL_HEIGHT + 30
    chunks = np.array_split(np.array(points, float), min(len(points), MAX_POINTS))
    steps, values = np.array([chunk.mean(0) for chunk in chunks]).T
    x = _Scale(points[0][0], points[-1][0], left, left + width - 76)
    y = _Scale(min(0, values.min()), _round_up(values.max()), top + PANEL_HEIGHT - 64, top)

    shapes = [_text(left, top - 12, title, weight=600)]
    for value in dict.fromkeys((y.low, (y.low + y.high) / 2, y.high)):
        shapes.append(_line(x.start, y(value), x.end, y(value), GRID))
        shapes.append(_text(left - 6, y(value) + 4, f"{value:.3g}", "end"))
    shapes.append(_text(x.start, y.start + 16, f"{x.low}"))
    shapes.append(_text(x.end, y.start + 16, f"step {x.high}", "end"))
    path = " ".join(f"{x(step)},{y(value)}" for step, value in zip(steps, values, strict=True))
    shapes.append(f'<polyline points="{path}" fill="none" stroke="{LINE}" stroke-width="1.6"/>')
    shapes.append(f'<circle cx="{x(steps[-1])}" cy="{y(values[-1])}" r="3" fill="{LINE}"/>')
    return "".join(shapes)


def _round_up(value: float) -> float:
    """To one significant digit, for the top of an axis."""
    unit = 10.0 ** floor(log10(value)) if value > 0 else 1
    return ceil(value / unit) * unit


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 1) -> str:
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}" stroke-width="{width}"/>'


def _text(x: float, y: float, text: str, anchor: str = "start", weight: int = 400) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" font-weight="{weight}">{escape(text)}</text>'


def _svg(title: str, height: int, shapes: Sequence[str]) -> str:
    if not shapes:
        return ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img" '
        f'aria-label="{title}" font-family="system-ui, sans-serif" font-size="13" fill="{INK}">'
        f"{''.join(shapes)}</svg>"
    )
