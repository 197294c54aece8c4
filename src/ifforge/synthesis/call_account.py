"""The account of a stage's LLM calls, from its `llm_calls` records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ifforge.store.records import Record

NEARLY_ALL = 0.8
GULLIBLE = 0.5

_WRITINGS = ("rewrite", "instruction", "response")
_READINGS = ("judged_types", "propose", "select", "vote_instruction", "vote_response")
_SHARES = {
    "judge_proposal": "judged_proposals_kept_share",
    "judge_control": "judge_unrelated_pass_share",
    "vet": "vetting_passed_share",
    "instruction": "instruction_candidates_passed_share",
    "response": "response_candidates_passed_share",
}


def account_of_calls(calls: Iterable[Record]) -> tuple[dict[str, Any], list[str]]:
    """Figures and warnings. A share is of the questions asked, however many attempts each took."""
    counts, faults = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    for call in calls:
        purpose, accepted, first = call["purpose"], call["accepted"], call["attempt"] == 1
        asked = (accepted or call["reason"] == "not_met") if purpose == "judge_control" else first
        counts[purpose].update(asked=asked, accepted=accepted, at_once=accepted and first, calls=1)
        counts[purpose].update(tokens=call["prompt_tokens"] + call["completion_tokens"], cost=call["cost"])
        if purpose in _WRITINGS and not accepted:
            faults[purpose].update(sorted({line.partition(":")[0] for line in call["reason"].split("\n")}))
    shares = {purpose: one["accepted"] / one["asked"] for purpose, one in counts.items() if one["asked"]}
    figures = _rewriting(counts["rewrite"], counts["read_back"]) if "rewrite" in shares else {}
    figures |= {name: shares[purpose] for purpose, name in _SHARES.items() if purpose in shares}
    figures |= {f"{one}_rejections": dict(faults[one].most_common()) for one in _WRITINGS if one in shares}
    if unreadable := {purpose: 1 - shares[purpose] for purpose in _READINGS if purpose in shares}:
        figures["unreadable_share"] = unreadable
    warnings = [
        f"NEARLY EVERY {purpose.upper()} WAS REJECTED: {1 - shares[purpose]:.0%} gave nothing usable. "
        f"Read them with `ifforge sql \"SELECT reason, reply FROM llm_calls WHERE purpose = '{purpose}'\"`, "
        "and try a stronger model."
        for purpose in (*_WRITINGS, *_READINGS, "vet")
        if 1 - shares.get(purpose, 1.0) >= NEARLY_ALL
    ]
    if (unrelated := shares.get("judge_control", 0.0)) >= GULLIBLE:
        warnings.append(
            f"The judge passes {unrelated:.0%} of answers to other tasks, so its verdicts say little. "
            "Name a stronger `judge.llm`."
        )
    return figures, warnings


def _rewriting(written: Counter[str], read: Counter[str]) -> dict[str, Any]:
    turns, both = written["asked"], written + read
    return {
        "rewrite_turns": turns,
        "rewrite_first_try_share": written["at_once"] / turns,
        "rewrite_retry_share": (written["accepted"] - written["at_once"]) / turns,
        "rewrite_fallback_share": (turns - written["accepted"]) / turns,
        "rewrite_admitted_by_reader": read["accepted"],
        "rewrite_calls": both["calls"],
        "rewrite_tokens": both["tokens"],
        "rewrite_cost": round(float(both["cost"]), 6),
    }
