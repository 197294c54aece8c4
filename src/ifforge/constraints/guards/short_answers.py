"""Where a task wants no prose, a short answer passes unless something shows it to be junk.

Right short answers come in more kinds than a list could hold, and short junk in few.
"""

import re
from itertools import pairwise

import regex

from ifforge.constraints.guards.answer_content import TERSE_WORDS, AnswerContent, is_major, rival_language
from ifforge.constraints.text import QUOTE_MARKS, Answer
from ifforge.languages.words import bare_words, letter_words, stem

_MOST_WORDS = 18
"""Twelve words or so, as they are cut at apostrophes and hyphens."""
_WORDS_OF_A_TERM = 4
_WORDS_OF_A_PICK = 6
_WORDS_OF_A_HEADLINE = 8
_LETTERS_OF_A_PARTICLE = 3
_LONGEST_NAME = 30
_MOST_UNKNOWN_NAMES = 2

_SYMBOL = regex.compile(r"[\p{So}\p{Sc}]")
_LONE_SIGN = re.compile(r"[^\w\s.!*\"-]{1,3}")
_NOTATION = re.compile(
    r"[^\W\d_]\d|\d[^\W\d_]|[\w)] ?[=≈+^/→] ?[-\w(√]|\b\w(?:[-.]|, )\w\b|(?<!\S)[-:#\\.^]\w|\w[_(,]\w"
)
_ONE_FIELD = re.compile(r'(?:```(?:json)?\s*+)?\{\s*+"([^"]{1,40})"\s*+:([^{}]++)\}\s*+(?:```)?')
_NUMBERING = re.compile(r"^\W*+\d{1,3}[.)] (?=\D)", re.MULTILINE)
_AROUND_A_LINE = f" \n.!?_*{QUOTE_MARKS}"


def is_short_answer(content: AnswerContent) -> bool:
    prompt = content.prompt
    if len(content.words) > _MOST_WORDS:
        return False
    if (field := _ONE_FIELD.fullmatch(content.answer.text)) and _is_a_key(field[1], content):
        content = AnswerContent(prompt, Answer(field[2].strip(' \n"')), content.asked, content.language)
    if _is_dressed(content) and (prompt.asks_for_prose or prompt.may_want_prose):
        return False
    if prompt.asks_for_prose and not (prompt.takes_a_phrase and _is_a_phrase(content)):
        return False
    signs_of_junk = (_is_hollow, _repeats, _misses_the_form, _is_an_echo, _is_made_up, _is_loose, _is_foreign)
    return not any(shows(content) for shows in signs_of_junk)


def repeats_labels(content: AnswerContent) -> bool:
    """A short answer that gives several things the same label, or a formula with its letters."""
    longest = max(sum(len(word) > 1 for word in clause) for clause in content.clauses)
    return longest <= 2 and is_short_answer(content)


def _is_a_key(key: str, content: AnswerContent) -> bool:
    """In `{"answer": "Lima"}` only the value is the answer, unless the key is made up."""
    known = content.vocabulary
    return all(word in known.hollow or known.is_real(word) for word in letter_words(key))


def _is_a_phrase(content: AnswerContent) -> bool:
    """Two words, a number or a formula. One word does where the task is about a word, a line or code."""
    prompt = content.prompt
    adds_a_word = bool(content.distinct - prompt.words - content.vocabulary.grammar)
    is_about_little = prompt.hands_a_line or prompt.names_a_language or prompt.asks_for_code
    takes_a_word = prompt.asks_about_words or (is_about_little and len(prompt.sequence) <= _MOST_WORDS)
    is_enough = len(content.distinct) > 1 or takes_a_word
    return (adds_a_word and is_enough) or _is_notation(content) or _adds_a_number(content)


def _is_dressed(content: AnswerContent) -> bool:
    """It stands among labels or dictated text, for which a slight answer is a mere excuse."""
    return "§" in content.text or content.free != letter_words(content.whole)


def _adds_a_number(content: AnswerContent) -> bool:
    return content.prompt.lacks_number_of(" ".join(_numbers(content)))


def _is_notation(content: AnswerContent) -> bool:
    return bool(_NOTATION.search(content.text))


def _numbers(content: AnswerContent) -> list[str]:
    """Those that count no list item or section."""
    pieces = bare_words(_NUMBERING.sub(" ", content.undictated))
    return [
        piece
        for before, piece in pairwise(["", *pieces])
        if piece[0].isdigit() and before not in content.asked.keywords
    ]


def _is_hollow(content: AnswerContent) -> bool:
    """Little but marks, courtesies and talk about the answer, or small words that the task gives no use."""
    prompt, known, words = content.prompt, content.vocabulary, content.distinct
    if not words:
        is_a_sign = _SYMBOL.search(content.text) or _LONE_SIGN.fullmatch(content.answer.text)
        return not ((is_a_sign and prompt.asks_for_a_sign) or _numbers(content))
    added = words - prompt.words
    hollow = sum(map((added & known.hollow - known.verdicts).__contains__, content.free))
    if hollow > 2 or (hollow >= max(1, len(content.own)) and _is_dressed(content)):
        return True
    if not words.isdisjoint(known.verdicts):
        return False
    if not content.own and not added.isdisjoint(known.fillers):
        return True
    if content.meaningful - content.asked.accented or words & known.numerals or _numbers(content):
        return False
    is_mere_courtesy = not (added.isdisjoint(known.courtesies) or prompt.asks_for_a_courtesy)
    return is_mere_courtesy or _is_dressed(content) or not _has_a_use(content)


def _has_a_use(content: AnswerContent) -> bool:
    """Whether letters, grammar or a courtesy can be what the task wants."""
    prompt, known, words = content.prompt, content.vocabulary, content.distinct
    is_in_capitals = content.answer.text.isupper() and not _has_a_case_rule(content)
    if is_in_capitals or (words - known.grammar or words) <= prompt.options or _is_notation(content):
        return True
    if letters := {word for word in words - known.grammar if len(word) == 1 and word.isascii()}:
        return prompt.asks_about_words and prompt.hands_a_line and letters.issubset(prompt.handed_text)
    pairs = (pair for clause in content.clauses for pair in pairwise(clause))
    if any(one in known.articles and word in known.never_after_article for one, word in pairs):
        return False
    if prompt.asks_about_words or prompt.asks_for_little:
        return True
    if len(content.words) == 1 and words <= known.grammar:
        (word,) = words
        is_marked = content.answer.text.istitle() or (prompt.hands_a_line and word in content.handed)
        return (is_marked or len(word) > _LETTERS_OF_A_PARTICLE) and word not in known.articles
    if not words.isdisjoint(known.hollow):
        return len(content.words) <= _WORDS_OF_A_TERM
    is_worded = len(words) <= 2 or content.answer.text[0].isupper() or "," in content.text
    return is_worded and len(content.words) <= _WORDS_OF_A_HEADLINE


def _changes_case(content: AnswerContent) -> bool:
    """It writes most of its words otherwise than the prompt does, and no rule tells it to."""
    words = [word.strip(_AROUND_A_LINE) for word in content.answer.words]
    changed = sum(word not in content.prompt.written for word in words)
    return changed > len(words) / 2 and not _has_a_case_rule(content)


def _has_a_case_rule(content: AnswerContent) -> bool:
    return any("case" in rule.tags for rule in content.asked.rules)


def _repeats(content: AnswerContent) -> bool:
    """Half of it is said again, other than the labels that the task offers, digits, or a word's letters."""
    pieces = content.text.replace("§", " ").split()
    said = [piece.strip(".,;!") for piece in pieces if bare_words(piece)]
    if len(set(said)) > len(said) / 2 or not said:
        return False
    is_periodic = any(said[shift:] + said[:shift] == said for shift in range(1, len(said)))
    offered = content.prompt.words | content.vocabulary.verdicts
    are_labels = bool(content.prompt.handed_text) and content.distinct <= offered
    return is_periodic or not (are_labels or max(map(len, said)) == 1)


def _misses_the_form(content: AnswerContent) -> bool:
    """The task wants a year or one of its own labels, and gets another word."""
    prompt = content.prompt
    if prompt.asks_for_a_year and content.own and len(content.free) == 1:
        return not _numbers(content)
    if prompt.lists_its_labels and content.new:
        return set(map(stem, content.meaningful or content.new)).isdisjoint(map(stem, prompt.words))
    return False


def _is_an_echo(content: AnswerContent) -> bool:
    """The instruction, the rules, or the given text as it was. Otherwise the prompt may hold the answer."""
    prompt = content.prompt
    is_its_start = len(content.words) > 1 and content.words == prompt.sequence[: len(content.words)]
    if (is_its_start or (prompt.sequence and content.copies_the_opening)) and not prompt.opens_with_a_passage:
        return not _turns_the_question(content)
    if not content.meaningful or _adds_a_number(content):
        return False
    if content.recites_the_rules:
        return True
    if content.new or content.distinct & content.vocabulary.verdicts - prompt.words:
        return False
    if content.distinct.issuperset(letter_words(prompt.task)):
        return True
    line = prompt.handed_text.strip(_AROUND_A_LINE)
    if line and line in content.undictated:
        return not _does_something_to(line, content)
    return " ".join(content.words) in " ".join(prompt.sequence) and not _may_be_picked(content)


def _turns_the_question(content: AnswerContent) -> bool:
    """Where a question has a statement's order: it says yes or no first, or stops at the option it takes."""
    known, asking = content.vocabulary, content.prompt.sequence
    gives_a_verdict = content.words[0] in known.verdicts - {asking[0]}
    chooses = not known.alternatives.isdisjoint(asking[len(content.words) :][:1])
    return "?" not in content.text and (gives_a_verdict or chooses or _adds_a_number(content))


def _does_something_to(line: str, content: AnswerContent) -> bool:
    """The line is asked for as it is, or gains a word, a question mark or another case."""
    prompt = content.prompt
    added = content.distinct.difference(letter_words(line))
    is_grown = bool(added) and added.isdisjoint(content.vocabulary.hollow - prompt.words)
    now_asks = "?" in content.undictated and "?" not in prompt.handed_text
    is_its_own_form = content.words == [line]  # As the plural of "sheep" is.
    return is_grown or now_asks or is_its_own_form or prompt.asks_for_a_copy or _changes_case(content)


def _may_be_picked(content: AnswerContent) -> bool:
    """A few words of a given text, or of a task that offers answers."""
    prompt, words = content.prompt, content.words
    is_given = not content.meaningful.isdisjoint(letter_words(prompt.given_text))
    is_a_label = bool(prompt.handed_text) and len(words) == 1 and words != prompt.sequence[:1]
    is_offered = is_a_label or prompt.offers_answers or prompt.asks_about_words
    return len(words) <= _WORDS_OF_A_PICK and (is_given or is_offered or _is_notation(content))


def _is_made_up(content: AnswerContent) -> bool:
    """More unknown words than a name has, unless they are listed one by one or spell a word of the prompt."""
    unknown = content.new - content.own
    if any(len(word) > _LONGEST_NAME for word in unknown):
        return True
    if len(unknown) <= max(_MOST_UNKNOWN_NAMES, len(content.meaningful) / 2):
        return False
    is_listed = all(len(unknown.intersection(clause)) <= 1 for clause in content.clauses)
    wants_names = content.prompt.asks_for_items or content.prompt.asks_for_little
    most_names = _WORDS_OF_A_PICK if wants_names else TERSE_WORDS
    return not ((is_listed and len(content.new) <= most_names) or _is_respelt(content))


def _is_respelt(content: AnswerContent) -> bool:
    """A word or line of the prompt, cut up or reversed."""
    letters, given = "".join(content.free), "".join(content.prompt.sequence)
    return letters in given or letters[::-1] in given


def _is_loose(content: AnswerContent) -> bool:
    """More words than a term has, which make no sentence: the prompt's at random, or any without grammar."""
    prompt, known = content.prompt, content.vocabulary
    if len(content.free) <= _WORDS_OF_A_TERM or not content.meaningful:
        return False
    added = content.distinct - prompt.words - content.asked.accented
    if len(added) <= len(content.distinct) / (3 if _is_dressed(content) else 8):
        return len(content.free) > _WORDS_OF_A_PICK and _is_shuffled(content)
    # A small word makes grammar only where another word follows it.
    if not known.grammar or any(not known.grammar.isdisjoint(clause[:-1]) for clause in content.clauses):
        return False
    if content.meaningful & prompt.words or _is_notation(content) or _is_a_title(content):
        return False
    longest = max(map(len, content.clauses))
    wants_fragments = prompt.asks_for_fragments and not prompt.asks_for_prose
    if longest > _WORDS_OF_A_TERM:
        return longest > _WORDS_OF_A_HEADLINE or not wants_fragments
    is_punctuated = "," in content.text or (longest > 1 and "\n" not in content.text.strip())
    is_wanted = prompt.asks_for_items or (wants_fragments and len(content.free) <= _WORDS_OF_A_PICK)
    return not (is_punctuated or is_wanted)


def _is_shuffled(content: AnswerContent) -> bool:
    """Neither in the prompt's order, nor a list, nor the given line rearranged."""
    prompt, words, given = content.prompt, content.words, set(content.handed)
    is_in_order = sum(map(prompt.pairs.__contains__, pairwise(words))) >= len(words) / 3
    is_a_list = max(map(len, content.clauses)) <= TERSE_WORDS and "." not in content.text.rstrip(".\n")
    is_rearranged = len(content.distinct & given) >= 0.8 * max(len(given), len(content.distinct))
    return not (is_in_order or is_a_list or (is_rearranged and prompt.hands_a_line))


def _is_a_title(content: AnswerContent) -> bool:
    words = content.answer.words
    return len(content.clauses) <= _WORDS_OF_A_TERM and sum(map(str.istitle, words[1:])) >= len(words) / 3


def _is_foreign(content: AnswerContent) -> bool:
    """A sentence in another language. A term or a title belongs to none."""
    is_free = len(content.words) <= _WORDS_OF_A_TERM or content.prompt.names_a_language
    if len(content.new) <= 2 or _is_a_title(content) or (is_free and content.asked.language is None):
        return False
    foreign = content.new - content.vocabulary.dictionary
    return len(foreign) > 1 and is_major(rival_language(content.free, content.language))
