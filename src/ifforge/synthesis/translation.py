"""Starting a language's folder from the English one, which an LLM may translate piece by piece."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

import yaml

from ifforge.constraints.markdown import unfenced
from ifforge.constraints.text import Answer
from ifforge.languages import get_language, languages
from ifforge.languages.contract import TASKS, needed_files, starter_tasks
from ifforge.llm.asking import Asker, Call, Rejected, with_llms
from ifforge.llm.gathering import gather
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import LlmSettings

_PIECE_CHARACTERS = 2000
_REPLY_TOKENS = 4000
_TASKS = 300
_COMMENT = re.compile(r"(?m)^ *#.*\n(?: *\w+:)?")
_PARAMETER = re.compile(r"\{([a-z]\w*)")
_PLUGIN = """\
from pathlib import Path

import ifforge

ifforge.register_language(Path(__file__).with_suffix(""))
"""


def write_folder(folder: Path, name: str, llm: LlmSettings | None, home: Path) -> list[str]:
    """Writes each file that is missing or still the English one, and a plugin beside the folder.

    Returns what the LLM failed to translate.
    """
    english, failures = get_language("en"), list[str]()
    folder.mkdir(parents=True, exist_ok=True)
    if not (plugin := folder.with_suffix(".py")).exists():
        plugin.write_text(_PLUGIN, "utf-8")
    for file in [*needed_files(), TASKS]:
        original, target = (english.folder / file).read_text("utf-8"), folder / file
        if target.exists() and target.read_bytes() != original.encode():
            continue
        target.write_bytes(
            (_translated(file, original, name, llm, home, failures) if llm else original).encode()
        )
    return failures


def _translated(
    file: str, original: str, name: str, llm: LlmSettings, home: Path, failures: list[str]
) -> str:
    english = get_language("en")
    comments = "\n".join(_COMMENT.findall(original))
    brief = prompts_of("en")["translation"]["brief"].format(name=name, file=file, comments=comments)
    data = starter_tasks(english)[:_TASKS] if file == TASKS else _carried_over(file)
    data = with_llms(
        lambda asker: _Translator(asker, llm, brief, failures).whole(data, file), home, None, uuid4().hex
    )
    if file == TASKS:
        return "".join(json.dumps({"prompt": task}, ensure_ascii=False) + "\n" for task in data)
    heading = f"# Translated by a model. ifforge's languages/en/{file} explains each key.\n"
    return heading + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120)


def _carried_over(file: str) -> dict[str, Any]:
    """An English file without the keys and rules that no other shipped language has, such as title case."""
    english = get_language("en")
    shipped = (one for one in languages().values() if one.folder.parent == english.folder.parent)
    others: list[dict[str, Any]] = [one.read(file, optional=True) for one in shipped if one is not english]
    whole: dict[str, Any] = english.read(file)
    data = {key: value for key, value in whole.items() if any(key in other for other in others)}
    if "rules" in data:
        worded = {name for other in others for name in other.get("rules", ())}
        data["rules"] = {name: value for name, value in data["rules"].items() if name in worded}
    return data


@dataclass
class _Translator:
    asker: Asker
    llm: LlmSettings
    brief: str
    failures: list[str]

    async def whole(self, value: Any, place: str) -> Any:
        """Halves a mapping or a list until its pieces are small enough to be translated with care."""
        if isinstance(value, str) or len(str(value)) <= _PIECE_CHARACTERS:
            return await self._piece(value, place)
        if isinstance(value, dict) and len(value) == 1:
            return {key: await self.whole(item, f"{place} {key}") for key, item in value.items()}
        if len(value) == 1:
            return [await self.whole(value[0], place)]
        items, half = list(value.items() if isinstance(value, dict) else value), len(value) // 2
        first, second = await gather(
            self.whole(type(value)(part), place) for part in (items[:half], items[half:])
        )
        return first | second if isinstance(value, dict) else first + second

    async def _piece(self, value: Any, place: str) -> Any:
        def read(reply: Reply) -> Any:
            try:
                translated = json.loads(unfenced(Answer(reply.text).text))
            except (ValueError, RecursionError):
                raise Rejected("the reply wasn't JSON") from None
            _check_shape(value, translated)
            if unknown := {*_PARAMETER.findall(str(translated))} - {*_PARAMETER.findall(str(value))}:
                raise Rejected(f"there is no parameter {{{min(unknown)}}}")
            return translated

        request = Request(
            chat(f"{place}\n{json.dumps(value, ensure_ascii=False)}", self.brief), max_tokens=_REPLY_TOKENS
        )
        last = await self.asker.ask(self.llm, request, read, _corrected)
        if last.faults:
            keys = f" {', '.join(value)}" if isinstance(value, dict) else ""
            self.failures.append(f"{place}{keys}: left in English, as {last.faults[0]}")
        return value if last.faults else last.value


def _corrected(last: Call[Any]) -> Request:
    reply = {"role": "assistant", "content": last.reply.text}
    messages = [*last.requests[-1].messages, reply, *chat(f"That failed, as {last.faults[0]}. Reply again.")]
    return Request(messages, max_tokens=_REPLY_TOKENS)


def _check_shape(original: Any, translated: Any) -> None:
    """Raises Rejected. Lists may change in length, and tables of number words in their keys."""
    if isinstance(original, str):
        if not isinstance(translated, str | int):
            raise Rejected(f"{original[:40]!r} must stay text")
        if "(?:" in original:
            _check_pattern(str(translated))
    elif type(translated) is not type(original) or (original and not translated):
        raise Rejected(f"{str(original)[:40]}… lost its shape")
    elif isinstance(original, list):
        for item, new in zip(original, translated, strict=False):
            _check_shape(item, new)
    elif not all(str(item).lstrip("-").isdigit() for item in original.values()):
        if translated.keys() != original.keys():
            raise Rejected(f"the keys must stay {', '.join(original)}")
        for key, item in original.items():
            _check_shape(item, translated[key])


def _check_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except re.error as error:
        raise Rejected(f"{pattern[:40]!r} is no regular expression: {error}") from None
