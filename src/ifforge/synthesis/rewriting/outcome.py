"""The account of a stage's rewriting, from its `llm_calls` records."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ifforge.store.records import Record

NEARLY_ALL = 0.8


def rewrite_outcome(calls: Iterable[Record]) -> tuple[dict[str, Any], list[str]]:
    """Figures and warnings; none if nothing was rewritten. Shares are of the turns sent to the rewriter."""
    counts, reasons, cost = Counter[str](), Counter[str](), 0.0
    for call in calls:
        if call["purpose"] not in ("rewrite", "read_back"):
            continue
        counts.update(calls=1, tokens=call["prompt_tokens"] + call["completion_tokens"])
        cost += call["cost"]
        if call["purpose"] == "read_back":
            counts["admitted"] += call["accepted"]
            continue
        counts["turns"] += call["attempt"] == 1
        if call["accepted"]:
            counts["first_try" if call["attempt"] == 1 else "retry"] += 1
        else:
            reasons.update(sorted({line.partition(":")[0] for line in call["reason"].split("\n")}))
    if not (turns := counts["turns"]):
        return {}, []
    fallbacks = turns - counts["first_try"] - counts["retry"]
    figures = {
        "rewrite_turns": turns,
        "rewrite_first_try_share": counts["first_try"] / turns,
        "rewrite_retry_share": counts["retry"] / turns,
        "rewrite_fallback_share": fallbacks / turns,
        "rewrite_admitted_by_reader": counts["admitted"],
        "rewrite_rejections": dict(reasons.most_common()),
        "rewrite_calls": counts["calls"],
        "rewrite_tokens": counts["tokens"],
        "rewrite_cost": round(cost, 6),
    }
    if fallbacks < NEARLY_ALL * turns:
        return figures, []
    return figures, [
        f"NEARLY EVERY REWRITE WAS REJECTED: {fallbacks:,} of {turns:,} turns fell back to their template "
        f"wording, most often for {reasons.most_common(1)[0][0]}. Read the replies with "
        '`ifforge sql "SELECT reason, reply FROM llm_calls WHERE NOT accepted LIMIT 20"`, '
        "and try a stronger `rewrite.llm`."
    ]
