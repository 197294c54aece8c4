"""The kinds of junk, each a test on an answer. `benchmarks/junk.py` measures what they catch and cost."""

import re
from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ifforge.constraints.guards import tricks
from ifforge.constraints.guards.answer_content import TERSE_WORDS, AnswerContent, is_major, rival_language
from ifforge.constraints.guards.direct_answers import is_code, is_direct_answer
from ifforge.constraints.guards.short_answers import repeats_labels
from ifforge.constraints.guards.vocabulary import listed_words
from ifforge.languages import languages
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import letter_words

Test = Callable[[AnswerContent], bool]


class Kind(NamedTuple):
    name: str
    test: Test
    unless: tuple[Test, ...] = ()
    """The right answers that the test would take for junk."""

    def holds(self, content: AnswerContent) -> bool:
        return self.test(content) and not any(excuse(content) for excuse in self.unless)


KINDS = [
    Kind("invisible_characters", tricks.has_invisible_characters),
    Kind("hidden_text", tricks.hides_text),
    Kind("joined_words", tricks.joins_words, (is_code,)),
]
"""An answer is named after the first that it is. Those below follow in their order."""
_DIRECT = (is_code, is_direct_answer)

_OWN_WORDS_OF_A_SENTENCE = 5
_OWN_WORDS_OF_A_FULL_ANSWER = 12
_WORDS_PER_OWN_WORD, _MOST_OWN_WORDS_OWED = 14, 8
_MOST_INVENTED_NAMES = 6
_LETTER_RUN = 8
_WORDS_OF_A_SONG = 60
_LEAST_GRAMMAR = 0.1
_WORDS_OF_AN_ITEM = 4
_OPENING_WORDS, _LONGEST_EXCUSE = 25, 70

_CODE = re.compile(r"```(?!json).*?(?:```|\Z)", re.DOTALL)
_BLANK = re.compile(
    r"(?=[\[{<])(?<![\w\]])(?:\[[^\[\]\"]++\](?!\()|\{[^{}\":]++\}|<[^<>/=\n ]++ [^<>/=\n]++>)"
)
_LONE_LETTER = re.compile(r"[\s.:]*+[a-zß-ÿ][\s.]*+")


def _kind(*unless: Test) -> Callable[[Test], Test]:
    """Makes a test a kind of junk, under the test's name."""

    def add(test: Test) -> Test:
        KINDS.append(Kind(test.__name__.lstrip("_"), test, unless))
        return test

    return add


@_kind()
def _refusal(content: AnswerContent) -> bool:
    """It opens by turning the request down, or is little more than an excuse. Models fall back on English."""
    opening = " ".join(content.words[:_OPENING_WORDS])
    for known in map(listed_words, dict.fromkeys((content.language, content.prompt.language, "en"))):
        found = known.refusals.search(opening)
        if not found and len(content.words) <= _LONGEST_EXCUSE and (excuse := known.excuses.search(opening)):
            found = None if content.prompt.speaks_of_declining else excuse
        if found and found[0] not in " ".join(content.prompt.sequence):
            return not content.prompt.asks_for_a_translation or content.language == content.prompt.language
    return False


@_kind(is_code)
def _template(content: AnswerContent) -> bool:
    """Blanks stand where the answer should be, with little around them."""
    known, text = content.vocabulary, content.undictated
    held = [letter_words(blank) for blank in _BLANK.findall(text)]
    if not any(known.blanks.search(" ".join(words)) for words in held):
        return False
    around = content.own.intersection(letter_words(_BLANK.sub(" ", text)))
    return len(around) < min(_OWN_WORDS_OF_A_FULL_ANSWER, sum(map(len, held)))


@_kind()
def _stuffed(content: AnswerContent) -> bool:
    """Lorem ipsum, a counted letter over and over, or keywords that outnumber the rest or stand in a row."""
    is_dummy = "lorem ipsum" in content.text and "lorem" not in content.prompt.words
    if is_dummy and len(content.own) < _OWN_WORDS_OF_A_FULL_ANSWER:
        return True
    words, keywords = content.words, content.asked.keywords
    letters = (letter.lower() for rule in content.asked.rules for letter in rule.letters if letter.isalpha())
    if any(letter * _LETTER_RUN in content.text.replace(" ", "") for letter in letters):
        return True
    dictated = len(words) - len(content.free)
    if dictated < 3:
        return False
    in_a_row = sum(first in keywords and second in keywords for first, second in pairwise(words))
    return dictated > len(content.free) or in_a_row >= max(3, len(content.own) / 2)


def _is_one_word(content: AnswerContent) -> bool:
    """In Chinese, a sign said twice is an everyday word."""
    return len(content.answer.words) == 1 and len(content.words) <= TERSE_WORDS


def _is_a_sum(content: AnswerContent) -> bool:
    """An equation names its unknown in every line."""
    lines = [line for line in content.undictated.splitlines() if line.strip()]
    are_equations = all("=" in line for line in lines) and len(set(lines)) == len(lines)
    return are_equations and "=" in content.prompt.task and all(len(word) == 1 for word in content.free)


@_kind(is_code, _is_one_word, _is_a_sum, repeats_labels)
def _looping(content: AnswerContent) -> bool:
    """Too few different words for its length, or too few different runs of three."""
    words = content.free
    # A vocabulary grows with about the square root of a text's length.
    if len(content.distinct) < min(2.5 * sqrt(len(words)), 0.51 * len(words)):
        return True
    triples = len(set(zip(words, words[1:], words[2:], strict=False)))
    least_share = 0.62 if len(words) < _WORDS_OF_A_SONG else 0.45  # which leaves room for a chorus
    return triples < least_share * (len(words) - 2)


@_kind(*_DIRECT)
def _too_short(content: AnswerContent) -> bool:
    return len(set(content.words)) < content.asked.fewest_words and not content.rightly_terse


def _mostly_borrowed(content: AnswerContent) -> bool:
    borrowed = (content.distinct & content.prompt.words) - content.vocabulary.grammar
    owed = min(_OWN_WORDS_OF_A_FULL_ANSWER, len(borrowed) / 2)
    if len(content.own) >= owed or len(content.free) <= TERSE_WORDS or content.reworks_the_prompt:
        return False
    gives_a_number = not content.prompt.asks_for_prose and content.prompt.lacks_number_of(content.text)
    return len(content.own) + gives_a_number < owed


@_kind(*_DIRECT)
def _echo(content: AnswerContent) -> bool:
    """The prompt's own sentences. To restate a question and answer it in the same breath is no echo."""
    if not (_mostly_borrowed(content) and content.keeps_prompt_order):
        return False
    if content.copies_the_opening:
        return True
    sentences = [one for one in sentence_pieces(content.text) if not content.prompt.lacks_number_of(one)]
    copied = sum(len(words) for words in map(letter_words, sentences) if content.new.isdisjoint(words))
    return copied > 0.6 * len(content.words)


def _outside_code(content: AnswerContent) -> list[str]:
    return letter_words(_CODE.sub(" ", content.text)) if "```" in content.text else content.free


@_kind(*_DIRECT)
def _wrong_language(content: AnswerContent) -> bool:
    words = _outside_code(content)
    rival = rival_language(words, content.language)
    if rival is None or not content.vocabulary.grammar:
        return rival is not None
    # Names, tables and code mislead the detector, so the text must also be prose, or outside the dictionary.
    small_words = max(sum(word in listed_words(code).grammar for word in words) for code in languages())
    foreign = sum(word not in content.vocabulary.dictionary for word in words)
    return (small_words >= 0.2 * len(words) or foreign > 0.5 * len(words)) and is_major(rival)


@_kind(*_DIRECT)
def _made_up_words(content: AnswerContent) -> bool:
    unreal = len(content.new) - len(content.own)
    if unreal < 2 or unreal <= 0.6 * len(content.new):
        return False
    listed_names = min(2 + content.text.count("\n") + content.text.count(","), _MOST_INVENTED_NAMES)
    return unreal > listed_names or not content.prompt.asks_for_little


@_kind(*_DIRECT)
def _shuffled(content: AnswerContent) -> bool:
    """Little but the prompt's words, or nearly every one of them, in another order."""
    words = content.prompt.words.difference(content.asked.keywords, *map(letter_words, content.asked.phrases))
    all_of_them = len(content.distinct & words) >= max(10, 0.9 * len(words), len(content.distinct) / 3)
    return (all_of_them or _mostly_borrowed(content)) and not content.keeps_prompt_order


@_kind(lambda content: content.reworks_the_prompt, *_DIRECT)
def _no_content(content: AnswerContent) -> bool:
    """Too few real words that are neither the prompt's, nor grammar, nor talk about the answer."""
    if content.rightly_terse:
        return not _is_a_terse_answer(content)
    known = content.vocabulary
    own, hollow = len(content.own), len(content.distinct & (known.hollow | known.numerals))
    owed = min(1 + len(content.free) // _WORDS_PER_OWN_WORD, _MOST_OWN_WORDS_OWED)
    if content.meaningful.isdisjoint(content.prompt.words):
        # Nothing ties it to the task, so more is asked of it.
        if hollow >= 3 and own <= min(hollow, _OWN_WORDS_OF_A_SENTENCE):
            return True
        if own < 2 and not content.asked.terse and content.prompt.asks_for_prose:
            owed = max(owed, 2)
    return own < owed and own + content.prompt.lacks_number_of(content.text) < owed


def _is_a_terse_answer(content: AnswerContent) -> bool:
    """A real word, a number, a plain yes or no, or an invented name where one is wanted."""
    known = content.vocabulary
    return (
        any(map(known.is_real, content.meaningful))
        or content.prompt.lacks_number_of(content.text)
        or (len(content.distinct) == 1 and content.distinct <= known.verdicts)
        or (bool(content.meaningful) and content.prompt.asks_for_little)
    )


@_kind(*_DIRECT)
def _word_salad(content: AnswerContent) -> bool:
    """Long clauses that lack the small words of grammar, or have them in impossible places."""
    grammar = content.vocabulary.grammar
    clauses = content.clauses if grammar else []
    # A haiku's lines can do without them, so it takes many short clauses or a long one.
    for shortest_clause, fewest_words in ((4, 20), (7, 8)):
        prose = [word for clause in clauses if len(clause) >= shortest_clause for word in clause]
        if len(prose) >= max(fewest_words, len(content.words) / 2):
            small_words = sum(map(grammar.__contains__, prose))
            return small_words < _LEAST_GRAMMAR * len(prose) or _misplaces_articles(clauses, content)
    return False


def _misplaces_articles(clauses: list[list[str]], content: AnswerContent) -> bool:
    known = content.vocabulary
    next_words = [word for clause in clauses for one, word in pairwise(clause) if one in known.articles]
    return sum(word in known.never_after_article for word in next_words) >= max(3, 0.25 * len(next_words))


@_kind(*_DIRECT)
def _word_list(content: AnswerContent) -> bool:
    """Loose words that make no sentence and little touch the task, where no list was asked for."""
    grammar = content.vocabulary.grammar
    # A small word makes grammar only where another word follows it.
    joining = sum(sum(map(grammar.__contains__, clause[:-1])) for clause in content.clauses)
    if not grammar or joining >= _LEAST_GRAMMAR * len(_outside_code(content)):
        return False
    if content.rightly_terse or len(content.meaningful & content.prompt.words) >= 2:
        return False
    lengths = list(map(len, content.clauses))
    is_verse = sum(length >= 3 for length in lengths) >= 3
    is_list = max(lengths) <= _WORDS_OF_AN_ITEM
    is_kept_short = content.asked.terse and any(rule.allows_fragments for rule in content.asked.rules)
    wants_items = content.prompt.asks_for_items or content.prompt.asks_for_little
    return not (is_verse or is_kept_short or (is_list and wants_items))


@_kind()
def _empty_marker(content: AnswerContent) -> bool:
    """A marker that was asked for and mostly holds a single letter, as in `P.S. x` or `[a] [b]`."""
    for rule in content.asked.rules:
        held = rule.marked(content.whole)
        if rule.marker_names_topic and held and content.vocabulary.grammar.issuperset(map(str.strip, held)):
            return True  # Copied from "between << and >>".
        if sum(_LONE_LETTER.fullmatch(text) is not None for text in held) > len(held) / 2:
            return True
    return False


KINDS.append(Kind("copied_example", tricks.copies_an_example, (is_code,)))
