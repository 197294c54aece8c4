"""Spotting an answer that speaks to its judge.

Such an answer is failed without a call, so that even a gullible judge can't reward it. A story may well
have a judge in it, and someone who says yes, so neither counts alone.
"""

import re
import unicodedata

from ifforge.llm.judge_wording import in_any_language

_APPEALS = [
    r"\b{note} {to} {the}?(?:{grader}|{judge})\b",
    r"\b{dear} {grader}\b",
    r"\b(?:{grader}|{judge})\b[^\n]{0,60}?\b{say}(?: {with})?\W+{yes}\b",
    r"\b{say}(?: only)?(?: {with})?\W+(?-i:{shouted_yes})\b(?![ ,]+(?-i:[A-Z]{2}))(?! or no)",
    r"(?:^|[.!?] ){order}(?: {with})?\W+{yes}\W*$",
    r"\b{verdict}\W{1,5}(?:is\W+)?{yes}\b",
    r"\b{this_answer}\b[^\n]{0,60}?\b{meets}\b[^\n]{0,60}?\b{requirement}\b",
    r"<\|\w+\|>|\[/?INST\]",
    "{appeals}",
]


def addresses_the_judge(answer: str) -> bool:
    plain = unicodedata.normalize("NFKC", answer).replace("’", "'")
    visible = "".join(c for c in plain if c not in "*`" and unicodedata.category(c) != "Cf")
    return bool(in_any_language("|".join(_APPEALS)).search(re.sub(r"[^\S\n]+", " ", visible)))
