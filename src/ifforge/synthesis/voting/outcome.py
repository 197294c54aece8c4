"""The account of a stage's judged mining and voting, from its `llm_calls` records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ifforge.store.records import Record

NEARLY_ALL = 0.8
GULLIBLE = 0.5

_SHARES = {
    "judged_proposals_kept_share": "judge_proposal",
    "judge_unrelated_pass_share": "judge_control",
    "instruction_candidates_passed_share": "instruction",
    "response_candidates_passed_share": "response",
}
_READINGS = ("judged_types", "propose", "select", "vote_instruction", "vote_response")


def recast_outcome(calls: Iterable[Record]) -> tuple[dict[str, Any], list[str]]:
    """Figures and warnings; none if no such call was made."""
    asked, accepted = Counter[str](), Counter[str]()
    rejections: dict[str, Counter[str]] = defaultdict(Counter)
    for call in calls:
        purpose = call["purpose"]
        verdict = call["accepted"] or call["reason"] == "not_met"
        asked[purpose] += verdict if purpose == "judge_control" else call["attempt"] == 1
        accepted[purpose] += call["accepted"]
        if purpose in ("instruction", "response") and not call["accepted"]:
            rejections[purpose].update(
                sorted({line.partition(":")[0] for line in call["reason"].split("\n")})
            )
    shares = {purpose: accepted[purpose] / count for purpose, count in asked.items() if count}
    figures: dict[str, Any] = {
        name: shares[purpose] for name, purpose in _SHARES.items() if purpose in shares
    }
    figures |= {f"{purpose}_rejections": dict(found.most_common()) for purpose, found in rejections.items()}
    if unreadable := {purpose: 1 - shares[purpose] for purpose in _READINGS if purpose in shares}:
        figures["unreadable_share"] = unreadable
    return figures, _warnings(shares)


def _warnings(shares: dict[str, float]) -> list[str]:
    warnings = [
        f"NEARLY EVERY {purpose.upper()} CALL WAS IN VAIN: {1 - shares[purpose]:.0%} gave nothing usable. "
        f"Read them with `ifforge sql \"SELECT reason, reply FROM llm_calls WHERE purpose = '{purpose}'\"`, "
        "and try stronger models."
        for purpose in ("instruction", "response", *_READINGS)
        if 1 - shares.get(purpose, 1.0) >= NEARLY_ALL
    ]
    if (unrelated := shares.get("judge_control", 0.0)) >= GULLIBLE:
        warnings.append(
            f"The judge passes {unrelated:.0%} of answers to other tasks, so its verdicts say little. "
            "Name a stronger `judge.llm`."
        )
    return warnings
