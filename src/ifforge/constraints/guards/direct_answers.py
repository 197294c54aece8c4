"""Right answers that look like junk: a short one, code, a translation, a passage taken from the prompt."""

import re
from string import ascii_lowercase

from ifforge.constraints.guards.answer_content import TERSE_WORDS, AnswerContent
from ifforge.constraints.guards.short_answers import is_short_answer
from ifforge.languages.guessing import UNNAMED, guess_language
from ifforge.languages.words import bare_words, letter_words

_WORDS_OF_A_VALUE = 6
_WORDS_OF_A_LINE = 20
_WORDS_OF_A_STATEMENT = 30
_MOST_FILLER = 2

_SYNTAX = re.compile(
    r"""
    \w\([^()\n]*+[()] | [\w\]]\ ?[-+<]?=>?\ ?[\w"'\[({] | [\w)];\ ?\}?$  # a call, an assignment, a statement
    | </\w++> | \A\W*+select\b | \w\ -{1,2}\w | \\[a-z]            # a tag, a query, an option, an escape
    """,
    re.VERBOSE,
)
_NOTE = re.compile(r"^(?:[-*•] |\w[\w ]{0,20}: )(.+)", re.MULTILINE)


def is_code(content: AnswerContent) -> bool:
    """Code that was asked for. It repeats its names, and they are in no dictionary."""
    if not content.prompt.asks_for_code or content.copies_the_opening:
        return False
    lines = [
        line.strip()
        for line in content.asked.without_dictated(content.answer.text.lower()).splitlines()
        if letter_words(line) and "```" not in line
    ]
    coded = sum(bool(_SYNTAX.search(line)) and len(line.split()) <= _WORDS_OF_A_STATEMENT for line in lines)
    is_new = not all(line in content.prompt.text for line in lines) or content.prompt.works_on_a_text
    return coded >= max(1, len(lines) / 4) and len(set(lines)) > len(lines) / 2 and is_new


def is_direct_answer(content: AnswerContent) -> bool:
    """What a task may rightly get, with few words of its own. Whether it is true is beyond any guard."""
    if content.asked.accented and content.distinct <= content.asked.accented:
        return False
    if is_short_answer(content) or _shortens_the_text(content) or _words_the_notes(content):
        return True
    return not content.prompt.asks_for_prose and (
        _is_taken_from_the_text(content) or _is_a_translation(content)
    )


def _shortens_the_text(content: AnswerContent) -> bool:
    """A line that keeps some of the given text's words, in their order."""
    prompt = content.prompt
    if not TERSE_WORDS <= len(content.free) <= _WORDS_OF_A_LINE or not prompt.asks_for_a_shortening:
        return False
    given = content.handed
    kept, rest = [word for word in content.free if word in content.meaningful and word in given], iter(given)
    return (
        len(content.free) <= len(given) / 1.5
        and len(set(kept)) >= max(2, len(content.meaningful) / 2)
        and all(word in rest for word in kept)
        and not (content.copies_the_opening or content.recites_the_rules)
    )


def _words_the_notes(content: AnswerContent) -> bool:
    """A line or two made of the points that the task lists, as a profile or a tweet is."""
    noted = set(letter_words(" ".join(_NOTE.findall(content.prompt.task))))
    if not noted or len(content.free) > _WORDS_OF_A_LINE:
        return False
    noted -= set(letter_words(content.asked.wording))  # Rules, too, come as a list.
    said = content.meaningful
    instruction = said & content.prompt.words - set(letter_words(content.prompt.task.partition("\n")[2]))
    is_copy = " ".join(content.words) in " ".join(content.prompt.sequence)
    return len(said & noted) >= max(TERSE_WORDS, len(said) / 2) and not (instruction or is_copy)


def _is_taken_from_the_text(content: AnswerContent) -> bool:
    """An extract, or the given text corrected or rearranged: not that text as it was, nor the instruction."""
    prompt = content.prompt
    if not prompt.works_on_a_text or content.copies_the_opening or content.recites_the_rules:
        return False
    given, said = bare_words(prompt.given_text, accents=True), content.distinct - content.vocabulary.hollow
    hollow = content.vocabulary.hollow
    written = bare_words(content.undictated, accents=True)
    is_unchanged = [word for word in written if word not in hollow] == [
        word for word in given if word not in hollow
    ]
    is_whole = prompt.given_text.strip() in content.undictated
    if is_unchanged and (is_whole or not prompt.asks_for_a_correction):
        return False
    taken, instruction = (
        said.intersection(given),
        said & prompt.words - set(given) - content.vocabulary.grammar,
    )
    is_mostly_taken = len(taken - content.vocabulary.grammar) >= max(
        1, len(content.new) / 2, 3 * len(instruction)
    )
    is_readable = (
        content.keeps_prompt_order
        or max(map(len, content.clauses)) <= _WORDS_OF_A_VALUE
        or len(content.free) <= 1.5 * len(given) <= 30
    )
    return is_mostly_taken and is_readable


def _is_a_translation(content: AnswerContent) -> bool:
    """Mostly words that the prompt lacks, which make some language."""
    words, known = content.distinct, content.vocabulary
    if not content.prompt.asks_for_a_translation or len(words - content.prompt.words) <= len(words) / 2:
        return False
    if len(words & known.hollow) > _MOST_FILLER or words <= known.fillers.union(ascii_lowercase):
        return False
    if len(words) > _WORDS_OF_A_VALUE and not _has_short_words(content.free):
        return False
    language = guess_language(" ".join(content.free), content.prompt.language)
    return language != UNNAMED and (language != content.prompt.language or len(words) <= _WORDS_OF_A_VALUE)


def _has_short_words(words: list[str]) -> bool:
    """Real text repeats a word or has short ones, which invented syllables seldom do."""
    return (
        len(words) < _WORDS_OF_A_LINE or len(set(words)) < len(words) or min(map(len, words)) <= TERSE_WORDS
    )
