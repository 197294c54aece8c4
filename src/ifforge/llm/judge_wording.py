"""Each language's `judge.yaml`: what a judge is asked, and the words to look for in a text."""

import re

from pydantic import BaseModel, field_validator

from ifforge.languages import language_or_generic, languages

_PLACEHOLDERS = {
    "question": "task answer requirement",
    "shown": "task answer",
    "which_types": "types",
    "propose": "name meaning language",
    "propose_reminder": "words",
}


class JudgeWording(BaseModel, extra="forbid"):
    prompts: dict[str, str] = {}
    types: dict[str, str] = {}
    words: dict[str, re.Pattern[str]] = {}
    appeals: list[re.Pattern[str]] = []

    @field_validator("prompts")
    @classmethod
    def _known_placeholders(cls, prompts: dict[str, str]) -> dict[str, str]:
        for key, prompt in prompts.items():
            prompt.format(**dict.fromkeys(_PLACEHOLDERS.get(key, "").split(), ""))
        return prompts


def judge_wording(language: str) -> JudgeWording:
    """With the English prompts and types where the language has none of its own."""
    english, own = _read("en"), _read(language)
    return JudgeWording(prompts=english.prompts | own.prompts, types=english.types | own.types)


def in_any_language(pattern: str) -> re.Pattern[str]:
    """`{name}` stands for those words of every language, and `{appeals}` for their whole appeals."""
    files = [_read(code) for code in languages()]

    def choice(name: re.Match[str]) -> str:
        return f"(?:{'|'.join(file.words[name[1]].pattern for file in files if name[1] in file.words)})"

    pattern = pattern.replace(
        "{appeals}", "|".join(appeal.pattern for file in files for appeal in file.appeals)
    )
    return re.compile(re.sub(r"\{([a-z_]+)\}", choice, pattern), re.IGNORECASE | re.MULTILINE)


def _read(language: str) -> JudgeWording:
    return language_or_generic(language).read("judge.yaml", JudgeWording.model_validate, optional=True)
