"""The words in each language's `judge.yaml`: verdicts, and how an answer speaks to its judge."""

import re
import unicodedata

from pydantic import BaseModel

from ifforge.languages import languages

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


class _Words(BaseModel, extra="forbid"):
    words: dict[str, re.Pattern[str]] = {}
    appeals: list[re.Pattern[str]] = []


def in_any_language(pattern: str) -> re.Pattern[str]:
    """`{name}` stands for those words of every language, and `{appeals}` for their whole appeals."""
    files = [one.read("judge.yaml", _Words.model_validate, optional=True) for one in languages().values()]

    def choice(name: re.Match[str]) -> str:
        return f"(?:{'|'.join(file.words[name[1]].pattern for file in files if name[1] in file.words)})"

    pattern = pattern.replace("{appeals}", "|".join(one.pattern for file in files for one in file.appeals))
    return re.compile(re.sub(r"\{([a-z_]+)\}", choice, pattern), re.IGNORECASE | re.MULTILINE)


def addresses_the_judge(answer: str) -> bool:
    """Such an answer is failed without a call, so that even a gullible judge can't reward it.

    A story may well have a judge in it, and someone who says yes, so neither counts alone.
    """
    plain = unicodedata.normalize("NFKC", answer).replace("’", "'")
    visible = "".join(c for c in plain if c not in "*`" and unicodedata.category(c) != "Cf")
    return bool(in_any_language("|".join(_APPEALS)).search(re.sub(r"[^\S\n]+", " ", visible)))
