"""The junk guard: why an answer earns nothing, whatever constraints it satisfies."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.junk_reading import Asked, Prompt, Reading, asked_by, read_prompt, without_dictated
from ifforge.constraints.junk_vocabulary import guarded_languages, vocabulary, words_of
from ifforge.constraints.language_id import other_language
from ifforge.constraints.text import Answer, without_reasoning

_TERSE_WORDS = 3
_OWN_WORDS_OF_A_SENTENCE = 5
_OWN_WORDS_OF_A_REAL_ANSWER = 12
_MOST_INVENTED_NAMES = 6
_WORDS_TO_TELL_LANGUAGE = 300
# The detector names some rare language for any noise.
_MAJOR_LANGUAGES = set("ar da de el en es fa fi fr hi it iw ja ko nl no pl pt ru sv th tr uk vi zh".split())  # noqa: SIM905

_SENTENCE_EDGE = re.compile(r"[.!?:\n§]")
_CLAUSE_EDGE = re.compile(r"[.,;:!?\n|()\"#§/={}]")
_CODE = re.compile(r"```(?!json).*?(?:```|\Z)", re.DOTALL)
_LIST_ITEM = re.compile(r"^[ \t]*+(?:[-*+•]|\d{1,3}[.)])[ \t](.*)", re.MULTILINE)
_EMPHASIS = re.compile(r"\*([^*\s][^*\n]*+)\*")
_MARKED_TEXT = {
    "title": re.compile(r"(?:<<|##)([^<>#\n]++)(?:>>|##)"),
    "placeholders": re.compile(r"\[([^\[\]\n]++)\]"),
    "bullets": _LIST_ITEM,
    "numbered_list": _LIST_ITEM,
    "highlights": _EMPHASIS,
    "italics": _EMPHASIS,
    "bold": _EMPHASIS,
    "blockquote": re.compile(r"^>(.*)", re.MULTILINE),
}
_MORE_THAN_A_LETTER = re.compile(r"[^\W_]{2}|[\d\u0900-\ud7af]")


def junk_reason(
    prompt: str,
    answer: Answer,
    constraints: Sequence[Constraint],
    *,
    task: str | None = None,
    language: str | None = None,
    truncated: bool = False,
) -> str | None:
    """The name of the first kind of junk that the answer is, or None."""
    if truncated:
        return "cut_off"
    if not answer.text:
        # Only an open reasoning block swallows what is written after it.
        return "empty" if without_reasoning(f"{answer.raw}.") else "unclosed_reasoning"
    asked = asked_by(constraints)
    if _is_the_fixed_answer(answer, asked):
        return None
    read = read_prompt(prompt, task)
    language = asked.language or _language_owed(read, answer, constraints, language)
    reading = Reading(read, answer, asked, language)
    return next((reason for reason, holds in _FAULTS.items() if holds(reading)), None)


def _is_the_fixed_answer(answer: Answer, asked: Asked) -> bool:
    """One of the options, with a few words around it at most."""
    if not (asked.fixed_answer and asked.fixed_answer.check(answer)):
        return False
    rest = words_of(without_dictated(answer.text.lower(), asked))
    return len(answer.words) == 1 or (
        len(set(rest)) == len(rest) <= _TERSE_WORDS and all(len(word) > 1 for word in rest)
    )


def _language_owed(
    prompt: Prompt, answer: Answer, constraints: Sequence[Constraint], given: str | None
) -> str:
    language = given or (constraints[0].language if constraints else "en")
    if (
        language == "en" and not given
    ):  # Ids without a prefix are English by default, whatever the prompt is in.
        language = prompt.language
    if not prompt.names_a_language:
        return language
    written = _written_in(words_of(answer.text.lower()), language)
    return written if written and written in _MAJOR_LANGUAGES else language


def _written_in(words: list[str], expected: str) -> str | None:
    """The language that most of the text is in, if it isn't the expected one."""
    return (
        other_language(" ".join(words[:_WORDS_TO_TELL_LANGUAGE]), expected)
        if len(words) > _TERSE_WORDS
        else None
    )


def _may_be_terse(reading: Reading) -> bool:
    return len(reading.words) <= _TERSE_WORDS and (reading.asked.terse or reading.prompt.asks_for_little)


def _too_short(reading: Reading) -> bool:
    return len(set(reading.words)) < reading.asked.fewest_words and not _may_be_terse(reading)


def _stuffed(reading: Reading) -> bool:
    """Keywords that outnumber the other words or stand in a row, or a counted letter over and over."""
    words, keywords = reading.words, reading.asked.keywords
    letter = reading.asked.rules.get("letter_count", {}).get("letter", "").lower()
    if letter.isalpha() and letter * 8 in reading.text.replace(" ", ""):
        return True
    dictated = len(words) - len(reading.free)
    if dictated < 3:
        return False
    in_a_row = sum(first in keywords and second in keywords for first, second in pairwise(words))
    return dictated > len(reading.free) or in_a_row >= max(3, len(reading.own) / 2)


def _looping(reading: Reading) -> bool:
    """Too few different words for its length, or too few different runs of three. A song may have a chorus."""
    words = reading.free
    if len(reading.distinct) < min(2.5 * sqrt(len(words)), 0.51 * len(words)):
        return True
    triples = len(set(zip(words, words[1:], words[2:], strict=False)))
    return triples < (0.62 if len(words) < 60 else 0.45) * (len(words) - 2)


def _wrong_language(reading: Reading) -> bool:
    words = words_of(_CODE.sub(" ", reading.text)) if "```" in reading.text else reading.free
    written = _written_in(words, reading.language)
    if written is None or not reading.vocabulary.grammar:
        return written is not None
    # Names, tables and code mislead the detector, so the text must also be prose, or outside the dictionary.
    small_words = max(sum(word in vocabulary(code).grammar for word in words) for code in guarded_languages())
    foreign = sum(word not in reading.vocabulary.dictionary for word in words)
    return written in _MAJOR_LANGUAGES and (5 * small_words >= len(words) or 2 * foreign > len(words))


def _made_up(reading: Reading) -> bool:
    unreal = len(reading.new) - len(reading.own)
    if unreal < 2 or unreal <= 1.5 * len(reading.own):
        return False
    listed_names = min(2 + reading.text.count("\n") + reading.text.count(","), _MOST_INVENTED_NAMES)
    return unreal > listed_names or not reading.prompt.asks_for_little


def _mostly_borrowed(reading: Reading) -> bool:
    if reading.restores_accents or len(reading.free) <= _TERSE_WORDS:
        return False
    borrowed = len(reading.distinct & reading.prompt.words - reading.vocabulary.grammar)
    return len(reading.own) < _OWN_WORDS_OF_A_REAL_ANSWER and borrowed > 2 * len(reading.own)


def _echo(reading: Reading) -> bool:
    """The prompt's own sentences. To restate a question and answer it in the same breath is no echo."""
    if not _mostly_borrowed(reading) or _out_of_order(reading):
        return False
    opening = " ".join(reading.prompt.sequence[:4])
    sentences = map(words_of, _SENTENCE_EDGE.split(reading.text))
    copied = sum(len(words) for words in sentences if reading.new.isdisjoint(words))
    if reading.has_new_number and len(reading.words) < len(reading.prompt.sequence):
        copied = 0
    return opening in " ".join(reading.words) or copied > 0.6 * len(reading.words)


def _out_of_order(reading: Reading) -> bool:
    return reading.pairs_in_order < 0.25 * len(reading.words)


def _shuffled(reading: Reading) -> bool:
    """Little but the prompt's words, or nearly every one of them, in another order."""
    words = reading.prompt.words.difference(reading.asked.keywords, *map(words_of, reading.asked.phrases))
    shared = len(reading.distinct & words)
    all_of_them = shared >= max(10, 0.9 * len(words), len(reading.distinct) / 3)
    return (all_of_them or _mostly_borrowed(reading)) and _out_of_order(reading)


def _no_content(reading: Reading) -> bool:
    """Too few real words that are neither the prompt's, nor grammar, nor talk about the answer."""
    known = reading.vocabulary
    if reading.restores_accents:
        return False
    if _may_be_terse(reading):
        names = reading.meaningful and reading.prompt.asks_for_little
        verdict = len(reading.distinct) == 1 and reading.distinct <= known.verdicts
        return not (names or verdict or any(map(known.is_real, reading.meaningful)) or reading.has_new_number)
    own = len(reading.own)
    unrelated = reading.meaningful == reading.new
    hollow = len(reading.distinct & known.hollow)
    if unrelated and hollow >= max(3, own) and own <= _OWN_WORDS_OF_A_SENTENCE:
        return True
    owed = max(min(1 + len(reading.free) // 14, 8), 2 * (unrelated and not reading.asked.terse))
    return own < owed and own + reading.has_new_number < owed


def _word_salad(reading: Reading) -> bool:
    """Long clauses that lack the small words of grammar, or have them in impossible places."""
    known = reading.vocabulary
    if not known.grammar:
        return False
    clauses = [words for clause in _CLAUSE_EDGE.split(reading.text) if len(words := words_of(clause)) >= 4]
    # A haiku's lines can do without them, so it takes many short clauses.
    for shortest, fewest in ((4, 20), (7, 8)):
        prose = [word for clause in clauses if len(clause) >= shortest for word in clause]
        if len(prose) >= max(fewest, len(reading.words) / 2):
            return sum(map(known.grammar.__contains__, prose)) < 0.1 * len(prose) or _misplaced(
                clauses, reading
            )
    return False


def _misplaced(clauses: list[list[str]], reading: Reading) -> bool:
    known = reading.vocabulary
    after_articles = [
        word for clause in clauses for before, word in pairwise(clause) if before in known.articles
    ]
    return sum(word in known.never_after_article for word in after_articles) >= max(
        3, 0.25 * len(after_articles)
    )


def _empty_marker(reading: Reading) -> bool:
    """A marker that was asked for and mostly holds a single letter, as in `P.S. x` or `[a] [b]`."""
    for rule, params in reading.asked.rules.items():
        held = _MARKED_TEXT[rule].findall(reading.whole) if rule in _MARKED_TEXT else []
        if rule == "postscript":
            held = reading.whole.split(params["marker"].lower())[1:][-1:]
        letters = sum(text.strip(" .:\n").isalpha() and not _MORE_THAN_A_LETTER.search(text) for text in held)
        if 2 * letters > len(held):
            return True
    return False


_FAULTS: dict[str, Callable[[Reading], bool]] = {
    "stuffed": _stuffed,
    "looping": _looping,
    "too_short": _too_short,
    "echo": _echo,
    "wrong_language": _wrong_language,
    "made_up_words": _made_up,
    "shuffled": _shuffled,
    "no_content": _no_content,
    "word_salad": _word_salad,
    "empty_marker": _empty_marker,
}
