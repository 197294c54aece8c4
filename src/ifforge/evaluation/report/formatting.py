"""How scores and gains read, in the terminal and in the report alike."""

from ifforge.evaluation.names import BASE, CORRECTED, LEVELS, MODELS, PLAIN, PUBLISHED, is_level, is_public
from ifforge.evaluation.scoring.metrics import MEDIAN_WORDS, QUALITY_METRICS
from ifforge.store.records import Record

LOWER_IS_BETTER = ("junk_share", "cut_off_share")


def value_text(metric: str, value: float) -> str:
    return f"{value:g}" if metric == MEDIAN_WORDS else f"{value:.1%}"


def change_text(metric: str, change: float) -> str:
    """In words for a length, else in points of a hundred."""
    return f"{change:+.0f}" if metric == MEDIAN_WORDS else f"{100 * change:+.1f}"


def interval_text(record: Record) -> str:
    """Of a score or a gain."""
    show = change_text if "before" in record else value_text
    low, high = (show(record["metric"], record[end]).removesuffix("%") for end in ("low", "high"))
    return f"[{low}, {high}]"


def change_with_interval(gain: Record) -> str:
    return f"{change_text(gain['metric'], gain['value'])} {interval_text(gain)}"


def score_text(score: Record) -> str:
    return f"{value_text(score['metric'], score['value'])} {interval_text(score)}"


def gain_text(gain: Record) -> str:
    """Such as `41.2% → 63.0% (+21.8 [+16.0, +27.1])`."""
    before, after = (value_text(gain["metric"], gain[side]) for side in ("before", "after"))
    return f"{before} → {after} ({change_with_interval(gain)})"


def direction(gain: Record) -> str:
    """`better` or `worse` where the interval excludes zero. A length can only have `changed`."""
    if gain["low"] <= 0 <= gain["high"]:
        return "unclear"
    if gain["metric"] == MEDIAN_WORDS:
        return "changed"
    return "better" if (gain["value"] > 0) != (gain["metric"] in LOWER_IS_BETTER) else "worse"


def final_gains(gains: list[Record]) -> list[Record]:
    """Those of the last model trained, against the base model."""
    last = max((gain["model"] for gain in gains), key=MODELS.index, default=None)
    return where(gains, model=last, against=BASE)


def where(records: list[Record], **wanted: object) -> list[Record]:
    return [one for one in records if all(one.get(name) == value for name, value in wanted.items())]


def key_figures(records: list[Record]) -> list[Record]:
    """The few scores or gains that tell the story."""
    return [
        record
        for benchmark in dict.fromkeys(record["benchmark"] for record in records)
        for metric, rules in _key_metrics(benchmark)
        for record in where(records, benchmark=benchmark, metric=metric, rules=rules, instruction_id=None)
    ] or records[:1]


def label(record: Record) -> str:
    rules = "" if record["rules"] == CORRECTED else f" ({record['rules']})"
    return f"{record['benchmark']} {record['metric']}{rules}"


def _key_metrics(benchmark: str) -> list[tuple[str, str]]:
    if is_level(benchmark):
        return []
    composites = [f"composite_turn_{turn}" for turn in (1, 2, 3)]
    if is_public(benchmark):
        published = [(metric, PUBLISHED) for metric in ("prompt_strict", *composites)]
        return [("instruction_strict", CORRECTED), ("prompt_strict", CORRECTED), *published]
    metrics = {
        "test": ["instruction_strict", "prompt_strict", *QUALITY_METRICS],
        "multi_turn_test": composites,
        "held_out": ["instruction_strict"],
        LEVELS: ["instruction_strict", "rsr", "msr", "osr"],
        PLAIN: ["junk_share", MEDIAN_WORDS],
    }
    return [(metric, CORRECTED) for metric in metrics[benchmark]]
