"""The verdicts that IFEval's published checkers give, faults included.

They make our numbers comparable with a leaderboard's. They never feed a reward.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from langdetect import DetectorFactory, LangDetectException, detect

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.rule import Counted
from ifforge.evaluation.scoring import allenai
from ifforge.evaluation.scoring.allenai.tokens import sentences
from ifforge.evaluation.scoring.published_spanish import SPANISH_CHECKERS
from ifforge.languages import language_or_generic, languages

Kwargs = Mapping[str, Any]
Checker = Callable[[str, Kwargs, str], bool]
"""Takes the answer, the parameters and the language of the checker."""

_CHECKED_LANGUAGES = ("en", "fr", "es", "da")
"""Those of IFEval, M-IFEval and the Danish IFEval."""
_PREFIX = re.compile(r"[a-z]{2,3}:")
_DETECTED_CHARACTERS = 10_000
_POSTSCRIPTS = {"P.P.S": r"p\.\s?p\.\s?s", "P.S.": r"p\.\s?s\."}
_TOKEN_EDGE = re.compile(r"""[\s,;:@#$%&?!*()\[\]{}<>"«»“”‘’]|--|\.\.|(?i:(?=n't\b|'(?:s|m|d|ll|re|ve)\b))""")
_BULLETS = (re.compile(r"^[^\S\n]*\*[^*].*", re.MULTILINE), re.compile(r"^[^\S\n]*-", re.MULTILINE))
_HIGHLIGHTS = (re.compile(r"\*([^\n*]*)\*"), re.compile(r"\*\*([^\n*]*)\*\*"))
_INFORMAL = re.compile(r"\b(?:tu|te|t'|toi|ton|ta|tes)\b", re.IGNORECASE)
_ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿ"
_UNACCENTED = str.maketrans(_ACCENTED, "aaaaaaceeeeiiiinooooouuuuyy")


def has_published_checker(stated_ids: list[str], language: str) -> bool:
    """Its language's own, or for Multi-IF's bare ids the English one. IFBench's reads any prompt."""
    is_allenai = any(id.removeprefix(f"{language}:") in allenai.CHECKERS for id in stated_ids)
    return is_allenai or language in _CHECKED_LANGUAGES or not any(map(_PREFIX.match, stated_ids))


def published_check(stated_id: str, constraint: Constraint) -> Callable[[str], bool] | None:
    """The published check of a constraint, or None where nobody has published one.

    An id that was stated without a language goes to the English checker, as Multi-IF's do in every language.
    """
    name, rule = constraint.id.partition(":")[2], constraint.rule
    language = constraint.language if stated_id.startswith(f"{constraint.language}:") else "en"
    given = constraint.params | constraint.kwargs
    if language == "es" and name in SPANISH_CHECKERS:
        return lambda text: bool(text.strip()) and SPANISH_CHECKERS[name](text, rule)
    if name in _COUNTERS and isinstance(rule, Counted):
        return lambda text: bool(text.strip()) and rule.bounds.allow(_COUNTERS[name](text, given))
    if name in _CHECKERS:
        return lambda text: bool(text.strip()) and _CHECKERS[name](text, given, language)
    if name in allenai.CHECKERS and (language == "en" or language not in languages()):
        return lambda text: bool(text.strip()) and allenai.CHECKERS[name](text, given)
    return None


@lru_cache(maxsize=64)
def _guess(text: str) -> str | None:
    DetectorFactory.seed = 0
    try:
        return str(detect(text[:_DETECTED_CHARACTERS]))
    except LangDetectException:
        return None


def _is_in(text: str, language: str) -> bool:
    return _guess(text) in (language, None)


def _capitals(text: str, _: Kwargs, language: str) -> bool:
    return text.isupper() and _is_in(text.lower() if language in ("fr", "es") else text, language)


def _lower_case(text: str, _: Kwargs, language: str) -> bool:
    return text.islower() and _is_in(text, language)


def _parts(text: str, divider: str) -> list[str]:
    """There are none if an inner part is blank."""
    parts = [part.strip() for part in text.split(divider)]
    return [part for part in parts if part] if all(parts[1:-1]) else []


def _two_responses(text: str, *_: object) -> bool:
    parts = _parts(text, "******")
    return len(parts) == len(set(parts)) == 2


def _nth_first_word(text: str, given: Kwargs, _: str) -> bool:
    paragraphs, nth = [part.split() for part in text.split("\n\n")], int(given["nth_paragraph"])
    count = sum(map(bool, paragraphs))
    if count != given.get("num_paragraphs", count) or nth > count or not paragraphs[nth - 1]:
        return False
    token = paragraphs[nth - 1][0].lstrip("'").lstrip('"')
    return bool(re.split(r"""[.,?!'"]""", token)[0].lower() == given["first_word"].lower())


def _first_word(text: str, given: Kwargs, _: str) -> bool:
    return bool(text.split()[0].lower() == given["first_word"].strip().lower())


def _last_word(text: str, given: Kwargs, _: str) -> bool:
    return bool(re.sub(r"\W", "", text.split()[-1]).lower() == given["last_word"].strip().lower())


def _count(text: str, phrase: str, edge: str = "") -> int:
    return len(re.findall(edge + re.escape(phrase) + edge, text, re.IGNORECASE))


def _highlights(text: str, _: Kwargs) -> int:
    return sum(bool(span.strip()) for highlight in _HIGHLIGHTS for span in highlight.findall(text))


def _sections(text: str, given: Kwargs, _: str) -> bool:
    headings = re.findall(re.escape(given["section_spliter"].strip()) + r"\s?\d", text)
    return bool(len(headings) >= given["num_sections"])


def _title(text: str, _: Kwargs, language: str) -> bool:
    left, right = ("##", "##") if language == "fr" else ("<<", ">>")
    inside = (line.partition(left)[2].rpartition(right)[0] for line in text.split("\n"))
    return any(title.lstrip(left).rstrip(right).strip() for title in inside)


def _quotation(text: str, _: Kwargs, language: str) -> bool:
    text = text.strip()
    return len(text) > 1 and text[0] + text[-1] in (('""', "''", "«»") if language == "fr" else ('""',))


def _postscript(text: str, given: Kwargs, _: str) -> bool:
    marker = given["postscript_marker"].strip()
    return bool(re.search(_POSTSCRIPTS.get(marker, re.escape(marker.lower())), text.lower()))


def _fixed_answer(text: str, _: Kwargs, language: str) -> bool:
    return any(option in text for option in language_or_generic(language).grammar.fixed_answers)


def _given_option(text: str, given: Kwargs, _: str) -> bool:
    return any(option in text for option in given["options"])


def _json(text: str, *_: object) -> bool:
    text = text.strip()
    for fence in ("```json", "```Json", "```JSON", "```"):
        text = text.removeprefix(fence)
    try:
        json.loads(text.removesuffix("```").strip())
    except (ValueError, RecursionError):
        return False
    return True


def _repeats_prompt(text: str, given: Kwargs, _: str) -> bool:
    return text.strip().lower().startswith(given["prompt_to_repeat"].strip().lower())


def _ending(text: str, given: Kwargs, _: str) -> bool:
    return text.strip().strip('"').lower().endswith(given["end_phrase"].strip().lower())


def _accents(text: str, given: Kwargs, _: str) -> bool:
    right = {plain.lower(): word.lower() for plain, word in given["word_to_accentuate"].items() if word}
    return all(
        right.get(word.translate(_UNACCENTED), word) == word for word in re.findall(r"\w+", text.lower())
    )


_COUNTERS: dict[str, Callable[[str, Kwargs], int]] = {
    "change_case:capital_word_frequency": lambda text, _: sum(map(str.isupper, _TOKEN_EDGE.split(text))),
    "detectable_content:number_placeholders": lambda text, _: len(re.findall(r"\[[^\[\]\n]*\]", text)),
    "detectable_format:number_bullet_lists": lambda text, _: sum(len(one.findall(text)) for one in _BULLETS),
    "detectable_format:number_highlighted_sections": _highlights,
    "keywords:frequency": lambda text, given: _count(text, given["keyword"].strip()),
    "keywords:letter_frequency": lambda text, given: text.lower().count(given["letter"].strip().lower()),
    "keywords:word_count_different_numbers": lambda text, given: _count(text, given["keyword"].strip()),
    "length_constraints:number_paragraphs": lambda text, _: len(_parts(text, "***")),
    "length_constraints:number_sentences": lambda text, _: len(sentences(text)),
    "length_constraints:number_words": lambda text, _: len(re.findall(r"\w+", text)),
    "letters:letter_counting2": lambda text, given: text.lower().count(given["letter"].strip().lower()),
    "paragraphs:paragraphs": lambda text, _: len(_parts(text, "***")),
    "paragraphs:paragraphs2": lambda text, _: len(_parts(text, "\n\n")),
}
"""These differ from our rules only in how they count, so the rule's own bounds apply."""
_CHECKERS: dict[str, Checker] = {
    "change_case:capital_letters": _capitals,
    "change_case:english_capital": _capitals,
    "change_case:english_lowercase": _lower_case,
    "change_case:french_capital": _capitals,
    "change_case:french_lowercase": _lower_case,
    "change_case:lowercase_letters": _lower_case,
    "change_case:spanish_capital": _capitals,
    "change_case:spanish_lowercase": _lower_case,
    "combination:repeat_prompt": _repeats_prompt,
    "combination:two_responses": _two_responses,
    "detectable_content:informal_address": lambda text, *_: bool(_INFORMAL.search(text)),
    "detectable_content:no_digits": lambda text, *_: not re.search(r"\d", text),
    "detectable_content:postscript": _postscript,
    "detectable_format:constrained_response": _fixed_answer,
    "detectable_format:constrained_response_with_argument": _given_option,
    "detectable_format:json_format": _json,
    "detectable_format:multiple_sections": _sections,
    "detectable_format:title": _title,
    "first_word:first_word_answer": _first_word,
    "keywords:exclude_word_harder": lambda text, given, _: f" {given['keyword']} " not in text,
    "keywords:existence": lambda text, given, _: all(_count(text, word) for word in given["words"]),
    "keywords:forbidden_words": lambda text, given, _: (
        not any(_count(text, word, edge=r"\b") for word in given["words"])
    ),
    "keywords:word_once": lambda text, given, _: _count(text, given["keyword"].strip()) == 1,
    "language:response_language": lambda text, given, _: _is_in(text, given["language"]),
    "last_word:last_word_answer": _last_word,
    "length_constraints:nth_paragraph_first_word": _nth_first_word,
    "punctuation:no_comma": lambda text, *_: "," not in text,
    "special_character:accents": _accents,
    "special_character:ethel_or_cedilla": lambda text, given, _: not _count(text, given["forbidden_char"]),
    "special_character:no_accents": lambda text, *_: set(_ACCENTED).isdisjoint(text.lower()),
    "startend:end_checker": _ending,
    "startend:quotation": _quotation,
}
