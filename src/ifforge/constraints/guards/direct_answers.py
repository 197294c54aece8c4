"""Right answers that look like junk: a bare value, code, a translation, a passage taken from the prompt."""

import re
from itertools import pairwise

import regex

from ifforge.constraints.guards.answer_content import TERSE_WORDS, AnswerContent
from ifforge.constraints.text import QUOTE_MARKS
from ifforge.languages.guessing import UNNAMED, guess_language
from ifforge.languages.words import bare_words, letter_words

_WORDS_OF_A_LABEL = 2
_WORDS_OF_A_VALUE = 6
_WORDS_OF_A_PHRASE = 12
_WORDS_OF_A_VERDICT = 20
_WORDS_OF_A_STATEMENT = 30
_LONGEST_NAME = 20
_MOST_UNKNOWN_NAMES = 2
_MOST_FILLER = 2

_SYNTAX = re.compile(
    r"""
    \w\([^()\n]*+[()] | [\w\]]\ ?[-+<]?=>?\ ?[\w"'\[({] | [\w)];\ ?\}?$  # a call, an assignment, a statement
    | </\w++> | \A\W*+select\b | \w\ -{1,2}\w | \\[a-z]            # a tag, a query, an option, an escape
    """,
    re.VERBOSE,
)
_NOTE = re.compile(r"^(?:[-*•] |\w[\w ]{0,20}: )(.+)", re.MULTILINE)
_SIGN = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f|\p{Sc}|#\w\w|\b\pL\. ?\pL\.|\w[/-]\w| -\pL")
_MARK = re.compile(r"\**+(\d{1,3})(?: ?/ ?\d{1,3})?[*.]*+")
_SCALE = re.compile(r"\b[01](?: \w{1,3} | ?[-–] ?)(\d{1,3})\b")
_LETTER = re.compile(r"[A-Z][#♯♭]?\.?")
_EQUATION = re.compile(r"[\w)] ?[=≈] ?[-\w(√]")
_AROUND_A_LINE = f" \n.!?_*{QUOTE_MARKS}"
_DIGIT = re.compile(r"\d")
_NUMBERING = re.compile(r"^\W*+\d{1,3}[.)] (?=\D)", re.MULTILINE)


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
    if _is_a_sign(content) or _shortens_the_text(content) or _words_the_notes(content):
        return True
    return not content.prompt.asks_for_prose and (
        _is_a_value(content)
        or _is_a_rating(content)
        or _is_picked_out(content)
        or _edits_the_line(content)
        or _is_notation(content)
        or _is_a_phrase(content)
        or _is_a_verdict(content)
        or _states_its_choice(content)
        or _is_taken_from_the_text(content)
        or _is_a_translation(content)
    )


def _is_a_sign(content: AnswerContent) -> bool:
    """An abbreviation, a hashtag, an emoji or a command, where one is asked for. No dictionary has it."""
    signs = content.undictated.split()
    if not 0 < len(signs) <= _WORDS_OF_A_VALUE or not content.prompt.asks_for_a_sign:
        return False
    known, words = content.vocabulary, content.distinct
    is_marked = bool(_SIGN.search(content.undictated))
    is_new = bool(words - content.prompt.words - known.grammar) and len(signs) <= TERSE_WORDS
    return (
        (is_marked or (is_new and max(map(len, words)) > 1))
        and words.isdisjoint(known.hollow - content.prompt.words)
        and len(set(signs)) > len(signs) / 2
        and not content.copies_the_opening
        and not (content.meaningful and content.recites_the_rules)
    )


def _shortens_the_text(content: AnswerContent) -> bool:
    """A line that keeps some of the given text's words, in their order."""
    prompt = content.prompt
    if not TERSE_WORDS <= len(content.free) <= _WORDS_OF_A_VERDICT or not prompt.asks_for_a_shortening:
        return False
    given = _handed_words(content)
    kept, rest = [word for word in content.free if word in content.meaningful and word in given], iter(given)
    return (
        len(content.free) <= len(given) / 1.5
        and len(set(kept)) >= max(2, len(content.meaningful) / 2)
        and all(word in rest for word in kept)
        and not (content.copies_the_opening or content.recites_the_rules)
    )


def _is_a_rating(content: AnswerContent) -> bool:
    """A mark on a scale that the task gives, as in "from 1 to 5"."""
    if not (mark := _MARK.fullmatch(content.undictated.strip())):
        return False
    return any(int(mark[1]) <= int(highest) for highest in _SCALE.findall(content.prompt.task))


def _is_picked_out(content: AnswerContent) -> bool:
    """A few of the things in a text that the task hands over, whatever verb it asks with."""
    if not content.meaningful or len(bare_words(content.text)) > _WORDS_OF_A_VALUE:
        return False
    given = _handed_words(content)
    return (
        content.meaningful.issubset(given)
        and len(content.free) <= min(len(given) / 2, 1.5 * len(content.distinct))
        and content.distinct.isdisjoint(content.vocabulary.hollow.difference(given))
        and not content.copies_the_opening
    )


def _handed_words(content: AnswerContent) -> list[str]:
    """Without the bare task, the rules stand in that text too."""
    of_rules = set(letter_words(content.asked.wording)) - content.vocabulary.grammar
    return [word for word in letter_words(content.prompt.handed_text) if word not in of_rules]


def _edits_the_line(content: AnswerContent) -> bool:
    """The line that the task hands over, with a small change to its words, marks or case."""
    prompt, known = content.prompt, content.vocabulary
    if not prompt.hands_a_line or content.copies_the_opening or content.recites_the_rules:
        return False
    given, words = letter_words(prompt.handed_text), content.free
    kept = content.distinct.intersection(given)
    added = content.distinct - kept
    if len(kept) < max(2, 0.7 * len(set(given))) or len(added) > 2 or len(words) > len(given) + 2:
        return False
    now_asks = "?" in content.undictated and "?" not in prompt.handed_text
    is_copy = prompt.handed_text.strip(_AROUND_A_LINE) in content.undictated
    is_changed = bool(added) or not is_copy or now_asks or _chooses_capitals(content)
    is_readable = len(words) <= _WORDS_OF_A_VALUE or content.keeps_prompt_order
    return is_readable and added.isdisjoint(known.hollow) and is_changed


def _chooses_capitals(content: AnswerContent) -> bool:
    return content.answer.text.isupper() and not any("case" in rule.tags for rule in content.asked.rules)


def _is_notation(content: AnswerContent) -> bool:
    """A formula, or a letter that stands for something, as a note's does."""
    text = content.answer.text
    if _LETTER.fullmatch(text):
        return "?" in content.prompt.task and _chooses_capitals(content)
    is_short = len(text.split()) <= _WORDS_OF_A_PHRASE and len(content.meaningful) <= 1
    return is_short and bool(_EQUATION.search(text)) and text.lower() not in content.prompt.text


def _is_a_value(content: AnswerContent) -> bool:
    """A name, a number or a label: new to the prompt, or one that it offers."""
    prompt, known, words = content.prompt, content.vocabulary, content.distinct
    said = words - known.grammar - known.hollow
    if (
        len(content.words) > _WORDS_OF_A_VALUE
        or len(said) > TERSE_WORDS
        or len(words & known.hollow - prompt.words) > 1
    ):
        return False
    unknown = [word for word in said - prompt.words if not known.is_real(word)]
    if len(unknown) > _MOST_UNKNOWN_NAMES or any(len(word) > _LONGEST_NAME for word in unknown):
        return False
    if any(len(set(word)) > 1 or word > "\u0900" for word in said - prompt.words):
        is_dated = bool(_DIGIT.search(content.undictated)) or not prompt.asks_for_a_year
        return is_dated and (bool(said & prompt.words) or not prompt.lists_its_labels)
    numbers = _numbers(content)
    is_a_label, is_the_line = (
        len(words) <= _WORDS_OF_A_LABEL,
        content.free == letter_words(prompt.handed_text),
    )
    if is_the_line and not is_a_label and not prompt.asks_for_a_correction:
        return False
    offers_answers = prompt.offers_answers or (is_a_label and prompt.hands_a_line and not is_the_line)
    if numbers and (all(len(word) == 1 for word in words) or prompt.lacks_number_of(" ".join(numbers))):
        return len(set(numbers)) > len(numbers) / 4 and (
            offers_answers or prompt.lacks_number_of(" ".join(numbers))
        )
    if not offers_answers or content.copies_the_opening or not words or content.recites_the_rules:
        return False
    # A lone small word is an answer where the prompt sets it apart, as it does the options A and B.
    return (
        words <= prompt.options
        or bool(said & prompt.words and max(map(len, said)) > 1)
        or (prompt.asks_for_little and len(words) == 1 and words <= known.grammar)
    )


def _is_a_phrase(content: AnswerContent) -> bool:
    """To a closed question, a few real words: a term, or some things in their order."""
    prompt, known = content.prompt, content.vocabulary
    if not prompt.asks_for_a_choice or prompt.lists_its_labels or prompt.asks_for_a_year:
        return False
    return (
        len(content.free) <= min(_WORDS_OF_A_PHRASE, 1.5 * len(content.distinct))
        and len(content.own) > len(content.new) / 2
        and content.distinct & known.hollow <= prompt.words
        and not content.copies_the_opening
    )


def _numbers(content: AnswerContent) -> list[str]:
    """Those that count no list item or section."""
    pieces = bare_words(_NUMBERING.sub(" ", content.undictated))
    return [
        piece
        for before, piece in pairwise(["", *pieces])
        if piece[0].isdigit() and before not in content.asked.keywords
    ]


def _is_a_verdict(content: AnswerContent) -> bool:
    """A yes or no, perhaps with the question turned into a statement."""
    words, known = content.free, content.vocabulary
    if (
        not content.prompt.offers_answers
        or not 0 < len(words) <= _WORDS_OF_A_VERDICT
        or content.copies_the_opening
    ):
        return False
    filler = content.distinct & known.hollow - known.verdicts - content.prompt.words
    opens_with_one = words[0] in known.verdicts or (len(words) <= TERSE_WORDS and words[-1] in known.verdicts)
    return opens_with_one and len(filler) <= 1 and content.new == content.own


def _states_its_choice(content: AnswerContent) -> bool:
    """The instruction as a statement, without the options that it turns down."""
    prompt, words = content.prompt, content.words
    if not prompt.asks_for_a_choice or not TERSE_WORDS < len(words) <= _WORDS_OF_A_PHRASE:
        return False
    asking = iter(letter_words(prompt.task.partition("\n")[0]))
    is_copy = content.copies_the_opening or " ".join(words) in " ".join(prompt.sequence)
    return all(word in asking for word in words) and not (is_copy or content.recites_the_rules)


def _words_the_notes(content: AnswerContent) -> bool:
    """A line or two made of the points that the task lists, as a profile or a tweet is."""
    noted = set(letter_words(" ".join(_NOTE.findall(content.prompt.task))))
    if not noted or len(content.free) > _WORDS_OF_A_VERDICT:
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
    if len(words & known.hollow) > _MOST_FILLER or words <= known.fillers:
        return False
    if len(words) > _WORDS_OF_A_VALUE and not _has_short_words(content.free):
        return False
    language = guess_language(" ".join(content.free), content.prompt.language)
    return language != UNNAMED and (language != content.prompt.language or len(words) <= _WORDS_OF_A_VALUE)


def _has_short_words(words: list[str]) -> bool:
    """Real text repeats a word or has short ones, which invented syllables seldom do."""
    return (
        len(words) < _WORDS_OF_A_VERDICT
        or len(set(words)) < len(words)
        or min(map(len, words)) <= TERSE_WORDS
    )
