"""The verdicts that IFEval's published checkers give, faults included.

They make our numbers comparable with a leaderboard's. They never feed a reward.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from langdetect import PROFILES_DIRECTORY, DetectorFactory, LangDetectException

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.rule import Counted
from ifforge.languages import language_or_generic

Kwargs = Mapping[str, Any]
Checker = Callable[[str, Kwargs, str], bool]
"""Takes the answer, the parameters and the language of the checker."""

_POSTSCRIPTS = {"P.P.S": r"p\.\s?p\.\s?s", "P.S.": r"p\.\s?s\."}
_SENTENCE_MARK = re.compile(r"""[.!?](?=[)";}\]*:@'({\[]|$)""")
_TOKEN_EDGE = re.compile(r"""[\s,;:@#$%&?!*()\[\]{}<>"«»“”‘’]|--|\.\.|(?i:(?=n't\b|'(?:s|m|d|ll|re|ve)\b))""")
_ABBREVIATION = re.compile(r"[ap]\.m|u\.[ks]|co|corp|dr|inc|jr|mr|mrs|ms|prof|st|vs")
_BULLETS = (re.compile(r"^[^\S\n]*\*[^*].*", re.MULTILINE), re.compile(r"^[^\S\n]*-", re.MULTILINE))
_HIGHLIGHTS = (re.compile(r"\*([^\n*]*)\*"), re.compile(r"\*\*([^\n*]*)\*\*"))
_INFORMAL = re.compile(r"\b(?:tu|te|t'|toi|ton|ta|tes)\b", re.IGNORECASE)
_ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿ"
_UNACCENTED = str.maketrans(_ACCENTED, "aaaaaaceeeeiiiinooooouuuuyy")


def published_check(stated_id: str, constraint: Constraint) -> Callable[[str], bool] | None:
    """The published check of a constraint, or None where nobody has published one.

    An id that was stated without a language goes to the English checker, as Multi-IF's do in every language.
    """
    checker = _CHECKERS.get(constraint.id.partition(":")[2])
    if checker is None:
        return None
    language = constraint.language if stated_id.startswith(f"{constraint.language}:") else "en"
    given = constraint.params | constraint.kwargs
    if isinstance(constraint.rule, Counted):
        given["bounds"] = constraint.rule.bounds
    return lambda text: bool(text.strip()) and checker(text, given, language)


def _allowed(count: int, given: Kwargs) -> bool:
    return bool(given["bounds"].allow(count))


@cache
def _detectors() -> DetectorFactory:
    factory = DetectorFactory()
    factory.load_profile(PROFILES_DIRECTORY)
    factory.set_seed(0)
    return factory


@lru_cache(maxsize=64)
def _guess(text: str) -> str | None:
    detector = _detectors().create()
    detector.append(text[: detector.max_text_length])
    try:
        return str(detector.detect())
    except LangDetectException:
        return None


def _is_in(text: str, language: str) -> bool:
    return _guess(text) in (language, None)


def _capitals(text: str, _: Kwargs, language: str) -> bool:
    return text.isupper() and _is_in(text.lower() if language == "fr" else text, language)


def _lower_case(text: str, _: Kwargs, language: str) -> bool:
    return text.islower() and _is_in(text, language)


def _capital_words(text: str, given: Kwargs, _: str) -> bool:
    count = sum(word.isupper() for word in _TOKEN_EDGE.split(text))
    return _allowed(count, given)


def _words(text: str, given: Kwargs, _: str) -> bool:
    return _allowed(len(re.findall(r"\w+", text)), given)


def _sentences(text: str, given: Kwargs, _: str) -> bool:
    tokens = text.split()
    count = 1 + sum(map(_breaks_sentence, tokens, [*tokens[1:], ""]))
    return _allowed(count, given)


def _breaks_sentence(token: str, following: str) -> bool:
    """The main decisions of NLTK's Punkt, which would otherwise need a download."""
    mark = _SENTENCE_MARK.search(token)
    if not mark:
        return False
    after = token[mark.end() :].lstrip("\"')]}") or following
    if mark[0] != "." or not after:
        return bool(after)
    word = token[: mark.start()].lstrip('"([*').lower()
    if _ABBREVIATION.fullmatch(word) or word.endswith("."):
        return False
    if len(word) == 1 and word.isalpha():
        return not after[0].isalpha()
    return not (word.isdigit() and after[0].islower())


def _parts(text: str, divider: str) -> list[str] | None:
    """None if an inner part is blank."""
    parts = [part.strip() for part in text.split(divider)]
    return [part for part in parts if part] if all(parts[1:-1]) else None


def _paragraphs(text: str, given: Kwargs, _: str) -> bool:
    return len(_parts(text, "***") or ()) == given["n"]


def _two_responses(text: str, *_: object) -> bool:
    parts = _parts(text, "******") or []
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


def _keyword_frequency(text: str, given: Kwargs, _: str) -> bool:
    return _allowed(_count(text, given["keyword"].strip()), given)


def _letter_frequency(text: str, given: Kwargs, _: str) -> bool:
    count = text.lower().count(given["letter"].strip().lower())
    return _allowed(count, given)


def _bullets(text: str, given: Kwargs, _: str) -> bool:
    return bool(sum(len(bullet.findall(text)) for bullet in _BULLETS) == given["num_bullets"])


def _highlights(text: str, given: Kwargs, _: str) -> bool:
    spans = [span for highlight in _HIGHLIGHTS for span in highlight.findall(text) if span.strip()]
    return bool(len(spans) >= given["num_highlights"])


def _placeholders(text: str, given: Kwargs, _: str) -> bool:
    return bool(len(re.findall(r"\[[^\[\]\n]*\]", text)) >= given["num_placeholders"])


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


_CHECKERS: dict[str, Checker] = {
    "change_case:capital_letters": _capitals,
    "change_case:capital_word_frequency": _capital_words,
    "change_case:english_capital": _capitals,
    "change_case:english_lowercase": _lower_case,
    "change_case:french_capital": _capitals,
    "change_case:french_lowercase": _lower_case,
    "change_case:lowercase_letters": _lower_case,
    "combination:repeat_prompt": _repeats_prompt,
    "combination:two_responses": _two_responses,
    "detectable_content:informal_address": lambda text, *_: bool(_INFORMAL.search(text)),
    "detectable_content:no_digits": lambda text, *_: not re.search(r"\d", text),
    "detectable_content:number_placeholders": _placeholders,
    "detectable_content:postscript": _postscript,
    "detectable_format:constrained_response": _fixed_answer,
    "detectable_format:constrained_response_with_argument": _given_option,
    "detectable_format:json_format": _json,
    "detectable_format:multiple_sections": _sections,
    "detectable_format:number_bullet_lists": _bullets,
    "detectable_format:number_highlighted_sections": _highlights,
    "detectable_format:title": _title,
    "first_word:first_word_answer": _first_word,
    "keywords:exclude_word_harder": lambda text, given, _: f" {given['keyword']} " not in text,
    "keywords:existence": lambda text, given, _: all(_count(text, word) for word in given["words"]),
    "keywords:forbidden_words": lambda text, given, _: (
        not any(_count(text, word, edge=r"\b") for word in given["words"])
    ),
    "keywords:frequency": _keyword_frequency,
    "keywords:letter_frequency": _letter_frequency,
    "keywords:word_count_different_numbers": _keyword_frequency,
    "keywords:word_once": lambda text, given, _: _count(text, given["keyword"].strip()) == 1,
    "language:response_language": lambda text, given, _: _is_in(text, given["language"]),
    "last_word:last_word_answer": _last_word,
    "length_constraints:nth_paragraph_first_word": _nth_first_word,
    "length_constraints:number_paragraphs": _paragraphs,
    "length_constraints:number_sentences": _sentences,
    "length_constraints:number_words": _words,
    "letters:letter_counting2": _letter_frequency,
    "paragraphs:paragraphs": _paragraphs,
    "paragraphs:paragraphs2": lambda text, *_: len(_parts(text, "\n\n") or ()) == 2,
    "punctuation:no_comma": lambda text, *_: "," not in text,
    "special_character:accents": _accents,
    "special_character:ethel_or_cedilla": lambda text, given, _: not _count(text, given["forbidden_char"]),
    "special_character:no_accents": lambda text, *_: set(_ACCENTED).isdisjoint(text.lower()),
    "startend:end_checker": _ending,
    "startend:quotation": _quotation,
}
