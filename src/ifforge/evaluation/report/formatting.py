"""How scores and gains read, in the terminal and in the report alike."""

from ifforge.evaluation.names import (
    BASE,
    CORRECTED,
    HELD_OUT,
    LEVELS,
    LM_EVAL,
    MODELS,
    PLAIN,
    PUBLISHED,
    is_level,
)
from ifforge.evaluation.scoring.metrics import BINDING, BOTH, MEDIAN_WORDS, QUALITY, USEFUL_SHARE
from ifforge.rewards.scorers import USEFUL
from ifforge.store.records import Record

TERMS = {
    BOTH: ("useful and obedient", "does the task and meets every rule"),
    USEFUL_SHARE: ("does the task", f"quality is {USEFUL:.0%} or more"),
    QUALITY: ("quality", "how well an answer does its bare task, whatever its rules"),
    "instruction_strict": ("rules met", "of all rules asked"),
    "prompt_strict": ("all rules met", "answers that meet every rule"),
    "instruction_loose": ("rules met, loosely", "also without the first or last line, or asterisks"),
    "prompt_loose": ("all rules met, loosely", "also without the first or last line, or asterisks"),
    BINDING: ("held-out rules met", "without those that any long answer meets"),
    "trained_types_strict": ("trained types met", "those that training taught, under any name"),
    "untrained_types_strict": ("untrained types met", "those that training never taught"),
    "reward": ("reward", "an answer's share of rules met; 0 if it is junk or cut off"),
    "junk_share": ("junk", "loops, echoes, refusals and the like"),
    "cut_off_share": ("cut off", "stopped by the token cap"),
    MEDIAN_WORDS: ("words", "in the median answer"),
    "rsr": ("RSR", "answers that meet every rule that code checks"),
    "msr": ("MSR", "answers that meet every rule that a judge checks"),
    "osr": ("OSR", "answers that meet every rule of both kinds"),
    "hsr": ("HSR", "the mean of RSR, MSR and OSR"),
    **{f"composite_turn_{n}": (f"turn {n} composite", "the mean of the four accuracies") for n in (1, 2, 3)},
}
"""Each metric's name on the page, and what it means."""
_NEITHER_GOOD_NOR_BAD = (MEDIAN_WORDS, "cut_off_share")
_COMPOSITES = tuple(f"composite_turn_{turn}" for turn in (1, 2, 3))
_KEY_METRICS = {
    "test": (
        BOTH,
        USEFUL_SHARE,
        "instruction_strict",
        "prompt_strict",
        "reward",
        "junk_share",
        *_NEITHER_GOOD_NOR_BAD,
    ),
    "multi_turn_test": _COMPOSITES,
    HELD_OUT: (BINDING,),
    LEVELS: ("instruction_strict", "rsr", "msr", "osr"),
    PLAIN: (USEFUL_SHARE, "junk_share", *_NEITHER_GOOD_NOR_BAD),
}
_PUBLIC_METRICS = {
    CORRECTED: (
        BOTH,
        "instruction_strict",
        "prompt_strict",
        "trained_types_strict",
        "untrained_types_strict",
    ),
    PUBLISHED: ("prompt_strict", "prompt_loose", *_COMPOSITES),
}


def value_text(metric: str, value: float) -> str:
    return f"{value:g}" if metric == MEDIAN_WORDS else f"{_steady(value):.1%}"


def change_text(metric: str, change: float) -> str:
    """In words for a length, else in points of a hundred."""
    return f"{change:+.0f}" if metric == MEDIAN_WORDS else f"{100 * _steady(change):+.1f}"


def _steady(share: float) -> float:
    """Summed in another order, a share such as 82.25% would be rounded the other way."""
    return round(share, 10) + 0.0  # Which also takes the sign off a zero.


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


def gain_with_quality(gain: Record) -> str:
    quality = quality_beside(gain)
    notes = [gain_text(gain), f"quality {change_with_interval(quality)}" if quality else "", doubt(gain)]
    return "; ".join(filter(None, notes))


def quality_beside(gain: Record) -> Record:
    """The change in quality on a gain's prompts, as a gain of its own; empty where it wasn't measured."""
    if gain.get("quality") is None or gain["metric"] == QUALITY:
        return {}
    ends = {"value": gain["quality"], "low": gain["quality_low"], "high": gain["quality_high"]}
    # Where the cap may explain a gain, it may explain a rise in quality too.
    by_cap = gain.get("cap_explains") and gain["metric"] not in _NEITHER_GOOD_NOR_BAD
    return gain | ends | {"metric": QUALITY, "cap_explains": by_cap}


def direction(gain: Record) -> str:
    """`better`, `doubtful` or `worse` where the interval excludes zero. A length can only have `changed`."""
    if gain["low"] <= 0 <= gain["high"]:
        return "unclear"
    if gain["metric"] in _NEITHER_GOOD_NOR_BAD:
        return "changed"
    if (gain["value"] > 0) == (gain["metric"] == "junk_share"):
        return "worse"
    return "doubtful" if gain.get("cap_explains") or (gain.get("quality_high") or 0) < 0 else "better"


def doubt(gain: Record) -> str:
    """Why a significant gain isn't shown as one."""
    if direction(gain) != "doubtful":
        return ""
    if not gain["cap_explains"]:
        return "it came with a loss of quality"
    if gain["when_finished"] is None:
        return "the token cap may explain it: no prompt has both answers finished"
    remaining = change_text(gain["metric"], gain["when_finished"])
    return f"the token cap may explain it: {remaining} where both answers finished"


def final_gains(gains: list[Record]) -> list[Record]:
    """Those of the last model trained, against the base model."""
    last = max((gain["model"] for gain in gains), key=MODELS.index, default=None)
    return where(gains, model=last, against=BASE)


def where(records: list[Record], **wanted: object) -> list[Record]:
    return [one for one in records if all(one.get(name) == value for name, value in wanted.items())]


def key_figures(records: list[Record]) -> list[Record]:
    """The few scores or gains that tell the story."""
    return [one for one in where(records, instruction_id=None) if _is_key(one)] or records[:1]


def label(record: Record) -> str:
    rules = "" if record["rules"] == CORRECTED else f" ({record['rules']})"
    return f"{record['benchmark']} {record['metric']}{rules}"


def _is_key(record: Record) -> bool:
    if record["rules"] == LM_EVAL or is_level(record["benchmark"]):
        return bool(record["rules"] == LM_EVAL)
    return record["metric"] in _KEY_METRICS.get(record["benchmark"], _PUBLIC_METRICS[record["rules"]])
