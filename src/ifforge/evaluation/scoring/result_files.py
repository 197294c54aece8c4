"""What `--out` writes."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from ifforge.evaluation.names import CORRECTED, PUBLISHED
from ifforge.evaluation.scoring.results import Results
from ifforge.store.records import Record

_COPIED = ("turn", "prompt", "reward", "junk_reason", "truncated", "had_reasoning")


def write_lines(path: Path, lines: Iterable[Record]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines), encoding="utf-8")


def answer_lines(results: Results) -> Iterator[Record]:
    """Of `evaluate`: with `prompt` and `response`, as `score` and other harnesses read them."""
    for answer, verdicts in results.by_answer():
        line = {"response" if name == "answer" else name: value for name, value in answer.items()}
        yield line | {
            "verdicts": [{name: one[name] for name in one if name not in answer} for one in verdicts]
        }


def verdict_lines(results: Results) -> Iterator[Record]:
    """Of `score`: under each rule set, a strict and a loose verdict for each id."""
    for answer, verdicts in results.by_answer():
        corrected = {one["position"]: one for one in verdicts if one["rules"] == CORRECTED}
        published = {one["position"]: one for one in verdicts if one["rules"] == PUBLISHED}
        rule_sets = {PUBLISHED: corrected | published} if published else {}
        yield {
            "key": answer["row_id"],
            "sample": answer["run"],
            **{name: answer[name] for name in _COPIED},
            "instruction_id_list": [one["instruction_id"] for one in corrected.values()],
            "answered": bool(answer["answer"]),
        } | {
            rules: {mode: [one[mode] for one in found.values()] for mode in ("strict", "loose")}
            for rules, found in (rule_sets | {CORRECTED: corrected}).items()
        }
