"""The kinds of junk, each a test on a reading. `benchmarks/junk.py` measures what they catch and cost."""

import re
from collections.abc import Callable
from itertools import pairwise
from math import sqrt

from ifforge.constraints.guards.answer_content import TERSE_WORDS, AnswerContent, is_major, rival_language
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.languages import languages
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import letter_words

Test = Callable[[AnswerContent], bool]
KINDS: dict[str, Test] = {}
"""An answer is named after the first that it is."""

_OWN_WORDS_OF_A_SENTENCE = 5
_OWN_WORDS_OF_A_FULL_ANSWER = 12
_WORDS_PER_OWN_WORD, _MOST_OWN_WORDS_OWED = 14, 8
_MOST_INVENTED_NAMES = 6
_LETTER_RUN = 8
_WORDS_OF_A_SONG = 60
_LEAST_GRAMMAR = 0.1
_WORDS_OF_AN_ITEM = 4

_CODE = re.compile(r"```(?!json).*?(?:```|\Z)", re.DOTALL)
_BLANK = re.compile(r"(?<![\w\]])(?:\[[^\[\]\"]++\](?!\()|\{[^{}\":]++\}|<[^<>/=\n ]++ [^<>/=\n]++>)")
_LONE_LETTER = re.compile(r"[\s.:]*+[a-zß-ÿ][\s.]*+")


def _kind(test: Test) -> Test:
    """Makes a test a kind of junk, under the test's name."""
    KINDS[test.__name__.lstrip("_")] = test
    return test


@_kind
def _template(reading: AnswerContent) -> bool:
    """Blanks stand where the answer should be, with little around them."""
    known, text = reading.vocabulary, reading.asked.without_dictated(reading.whole)
    held = [letter_words(blank) for blank in _BLANK.findall(text)]
    if not any(known.blanks.search(" ".join(words)) for words in held):
        return False
    around = reading.own.intersection(letter_words(_BLANK.sub(" ", text)))
    return len(around) < min(_OWN_WORDS_OF_A_FULL_ANSWER, sum(map(len, held)))


@_kind
def _stuffed(reading: AnswerContent) -> bool:
    """Lorem ipsum, a counted letter over and over, or keywords that outnumber the rest or stand in a row."""
    is_dummy = "lorem ipsum" in reading.text and "lorem" not in reading.prompt.words
    if is_dummy and len(reading.own) < _OWN_WORDS_OF_A_FULL_ANSWER:
        return True
    words, keywords = reading.words, reading.asked.keywords
    letters = (letter.lower() for rule in reading.asked.rules for letter in rule.letters if letter.isalpha())
    if any(letter * _LETTER_RUN in reading.text.replace(" ", "") for letter in letters):
        return True
    dictated = len(words) - len(reading.free)
    if dictated < 3:
        return False
    in_a_row = sum(first in keywords and second in keywords for first, second in pairwise(words))
    return dictated > len(reading.free) or in_a_row >= max(3, len(reading.own) / 2)


@_kind
def _looping(reading: AnswerContent) -> bool:
    """Too few different words for its length, or too few different runs of three."""
    words = reading.free
    # A vocabulary grows with about the square root of a text's length.
    if len(reading.distinct) < min(2.5 * sqrt(len(words)), 0.51 * len(words)):
        return True
    triples = len(set(zip(words, words[1:], words[2:], strict=False)))
    least_share = 0.62 if len(words) < _WORDS_OF_A_SONG else 0.45  # which leaves room for a chorus
    return triples < least_share * (len(words) - 2)


@_kind
def _too_short(reading: AnswerContent) -> bool:
    return len(set(reading.words)) < reading.asked.fewest_words and not reading.rightly_terse


def _mostly_borrowed(reading: AnswerContent) -> bool:
    if reading.reworks_the_prompt or len(reading.free) <= TERSE_WORDS:
        return False
    borrowed = (reading.distinct & reading.prompt.words) - reading.vocabulary.grammar
    gives_a_number = reading.prompt.asks_for_a_choice and reading.prompt.lacks_number_of(reading.text)
    return len(reading.own) + gives_a_number < min(_OWN_WORDS_OF_A_FULL_ANSWER, len(borrowed) / 2)


@_kind
def _echo(reading: AnswerContent) -> bool:
    """The prompt's own sentences. To restate a question and answer it in the same breath is no echo."""
    if not (_mostly_borrowed(reading) and reading.keeps_prompt_order):
        return False
    if reading.copies_the_opening:
        return True
    sentences = [one for one in sentence_pieces(reading.text) if not reading.prompt.lacks_number_of(one)]
    copied = sum(len(words) for words in map(letter_words, sentences) if reading.new.isdisjoint(words))
    return copied > 0.6 * len(reading.words)


def _outside_code(reading: AnswerContent) -> list[str]:
    return letter_words(_CODE.sub(" ", reading.text)) if "```" in reading.text else reading.free


@_kind
def _wrong_language(reading: AnswerContent) -> bool:
    words = _outside_code(reading)
    rival = rival_language(words, reading.language)
    if rival is None or not reading.vocabulary.grammar:
        return rival is not None
    # Names, tables and code mislead the detector, so the text must also be prose, or outside the dictionary.
    small_words = max(sum(word in vocabulary(code).grammar for word in words) for code in languages())
    foreign = sum(word not in reading.vocabulary.dictionary for word in words)
    return (small_words >= 0.2 * len(words) or foreign > 0.5 * len(words)) and is_major(rival)


@_kind
def _made_up_words(reading: AnswerContent) -> bool:
    unreal = len(reading.new) - len(reading.own)
    if unreal < 2 or unreal <= 0.6 * len(reading.new):
        return False
    listed_names = min(2 + reading.text.count("\n") + reading.text.count(","), _MOST_INVENTED_NAMES)
    return unreal > listed_names or not reading.prompt.asks_for_little


@_kind
def _shuffled(reading: AnswerContent) -> bool:
    """Little but the prompt's words, or nearly every one of them, in another order."""
    words = reading.prompt.words.difference(reading.asked.keywords, *map(letter_words, reading.asked.phrases))
    all_of_them = len(reading.distinct & words) >= max(10, 0.9 * len(words), len(reading.distinct) / 3)
    return (all_of_them or _mostly_borrowed(reading)) and not reading.keeps_prompt_order


@_kind
def _no_content(reading: AnswerContent) -> bool:
    """Too few real words that are neither the prompt's, nor grammar, nor talk about the answer."""
    if reading.reworks_the_prompt:
        return False
    if reading.rightly_terse:
        return not _is_a_terse_answer(reading)
    known = reading.vocabulary
    own, hollow = len(reading.own), len(reading.distinct & (known.hollow | known.numerals))
    owed = min(1 + len(reading.free) // _WORDS_PER_OWN_WORD, _MOST_OWN_WORDS_OWED)
    if reading.meaningful.isdisjoint(reading.prompt.words):
        # Nothing ties it to the task, so more is asked of it.
        if hollow >= 3 and own <= min(hollow, _OWN_WORDS_OF_A_SENTENCE):
            return True
        owed = max(owed, 1 if reading.asked.terse or reading.prompt.asks_for_little else 2)
    return own < owed and own + reading.prompt.lacks_number_of(reading.text) < owed


def _is_a_terse_answer(reading: AnswerContent) -> bool:
    """A real word, a number, a plain yes or no, or an invented name where one is wanted."""
    known = reading.vocabulary
    return (
        any(map(known.is_real, reading.meaningful))
        or reading.prompt.lacks_number_of(reading.text)
        or (len(reading.distinct) == 1 and reading.distinct <= known.verdicts)
        or (bool(reading.meaningful) and reading.prompt.asks_for_little)
    )


@_kind
def _word_salad(reading: AnswerContent) -> bool:
    """Long clauses that lack the small words of grammar, or have them in impossible places."""
    grammar = reading.vocabulary.grammar
    clauses = reading.clauses if grammar else []
    # A haiku's lines can do without them, so it takes many short clauses or a long one.
    for shortest_clause, fewest_words in ((4, 20), (7, 8)):
        prose = [word for clause in clauses if len(clause) >= shortest_clause for word in clause]
        if len(prose) >= max(fewest_words, len(reading.words) / 2):
            small_words = sum(map(grammar.__contains__, prose))
            return small_words < _LEAST_GRAMMAR * len(prose) or _misplaces_articles(clauses, reading)
    return False


def _misplaces_articles(clauses: list[list[str]], reading: AnswerContent) -> bool:
    known = reading.vocabulary
    next_words = [word for clause in clauses for one, word in pairwise(clause) if one in known.articles]
    return sum(word in known.never_after_article for word in next_words) >= max(3, 0.25 * len(next_words))


@_kind
def _word_list(reading: AnswerContent) -> bool:
    """Loose words that make no sentence and little touch the task, where no list was asked for."""
    grammar = reading.vocabulary.grammar
    # A small word makes grammar only where another word follows it.
    joining = sum(word in grammar for clause in reading.clauses for word in clause[:-1])
    if not grammar or joining >= _LEAST_GRAMMAR * len(_outside_code(reading)):
        return False
    if reading.rightly_terse or len(reading.meaningful & reading.prompt.words) >= 2:
        return False
    lengths = list(map(len, reading.clauses))
    is_verse = sum(length >= 3 for length in lengths) >= 3
    is_list = max(lengths) <= _WORDS_OF_AN_ITEM
    is_kept_short = reading.asked.terse and any(rule.allows_fragments for rule in reading.asked.rules)
    wants_items = reading.prompt.asks_for_items or reading.prompt.asks_for_little
    return not (is_verse or is_kept_short or (is_list and wants_items))


@_kind
def _empty_marker(reading: AnswerContent) -> bool:
    """A marker that was asked for and mostly holds a single letter, as in `P.S. x` or `[a] [b]`."""
    for rule in reading.asked.rules:
        held = rule.marked(reading.whole)
        if rule.marker_names_topic and held and reading.vocabulary.grammar.issuperset(map(str.strip, held)):
            return True  # Copied from "between << and >>".
        if sum(_LONE_LETTER.fullmatch(text) is not None for text in held) > len(held) / 2:
            return True
    return False
