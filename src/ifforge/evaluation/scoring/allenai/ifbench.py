"""IFBench's checker at 1d62c1d. It reads English, whatever the prompt's language."""

import re
import string
from collections import Counter
from itertools import groupby, pairwise

import regex

from ifforge.constraints.lexicon import listed_words
from ifforge.constraints.rules.ifbench.counts import JAPANESE, PERSON_NAMES, is_verb
from ifforge.constraints.rules.ifbench.spelling import is_prime, syllables
from ifforge.evaluation.scoring.allenai.registry import checks
from ifforge.evaluation.scoring.allenai.tokens import (
    PUNCTUATION,
    sentences,
    tokens,
    unpunctuated,
    word_tokens,
)
from ifforge.languages import get_language

_ENGLISH = get_language("en")
_MORE_PRONOUNS = "this that these those which what each either neither both all some any"
_EMOJI = regex.compile(r"[\p{Emoji}--[\p{ASCII}\p{Regional_Indicator}]]", regex.VERSION1)


def _plain_words(text: str) -> list[str]:
    return unpunctuated(text).lower().split()


def _final_marks(text: str) -> Counter[str]:
    return Counter(sentence[-1] for sentence in sentences(text))


def _whole(text: str, word: str) -> int:
    return len(re.findall(rf"(?i)\b{re.escape(word.strip())}\b", text))


@checks("count:word_count_range")
def _word_range(text: str, low: int, high: int) -> bool:
    return low <= len(re.findall(r"\w+", text)) <= high


@checks("count:unique_word_count")
def _unique_words(text: str, n: int) -> bool:
    return len({word.strip(PUNCTUATION) for word in text.lower().split()}) >= n


@checks("count:conjunctions")
def _conjunctions(text: str, n: int) -> bool:
    known = listed_words(_ENGLISH, "conjunctions")
    return len({word for word in text.split() if word.strip(PUNCTUATION).lower() in known}) >= n


@checks("count:person_names")
def _person_names(text: str, n: int) -> bool:
    return len(set(PERSON_NAMES.split(", ")).intersection(re.findall(r"\w+", text))) >= n


@checks("count:numbers")
def _numbers(text: str, n: int) -> bool:
    return len(re.findall(r"\d+", unpunctuated(text))) == n


@checks("count:punctuation")
def _punctuation(text: str) -> bool:
    pair = next((pair for pair in ("?!", "!?", "‽") if pair in text), None)
    return pair is not None and set(".,;:!?") <= set(text.replace(pair, "", 1))


@checks("count:pronouns")
def _pronouns(text: str, n: int) -> bool:
    known = {*listed_words(_ENGLISH, "pronouns"), *_MORE_PRONOUNS.split()}
    return sum(token in known for token in tokens(text.replace("/", " ").lower())) >= n


@checks("count:words_japanese")
def _japanese(text: str, nth: int) -> bool:
    due = (word.strip(PUNCTUATION) for word in text.split()[nth - 1 :: nth])
    return all(not word or word.isdigit() or JAPANESE.search(word) for word in due)


@checks("count:keywords_multiple")
def _five_keywords(text: str, first: str, second: str, third: str, fourth: str, fifth: str) -> bool:
    return [_whole(text, word) for word in (first, second, third, fourth, fifth)] == [1, 2, 3, 5, 7]


@checks("ratio:stop_words")
def _stop_words(text: str, percent: int) -> bool:
    words, known = re.findall(r"\w+", text.lower()), set(listed_words(_ENGLISH, "stop_words"))
    return bool(words) and 100 * sum(word in known for word in words) <= percent * len(words)


@checks("ratio:sentence_type")
def _sentence_type(text: str) -> bool:
    marks = _final_marks(text)
    return marks["."] == 2 * marks["?"]


@checks("ratio:sentence_balance")
def _sentence_balance(text: str) -> bool:
    marks = _final_marks(text)
    return marks["."] == marks["?"] == marks["!"]


@checks("ratio:sentence_words")
def _sentence_words(text: str) -> bool:
    lengths, words = list(map(len, sentences(text))), _plain_words(text)
    return len(lengths) == 3 and len(set(lengths)) == 1 and len(words) == len(set(words))


@checks("ratio:overlap")
def _overlap(text: str, reference: str, percent: int) -> bool:
    own, given = (set(zip(one, one[1:], one[2:], strict=False)) for one in map(tokens, (text, reference)))
    return bool(own) and abs(100 * len(own & given) / len(own) - percent) <= 2


@checks("words:alphabet")
def _alphabet(text: str) -> bool:
    places = [string.ascii_lowercase.find(word[0]) for word in _plain_words(text)]
    return min(places, default=-1) >= 0 and all((one + 1) % 26 == other for one, other in pairwise(places))


@checks("words:vowel")
def _vowels(text: str) -> bool:
    return "\n" not in text.strip() and len(set("aeiou") & set(text.lower())) <= 3


@checks("words:consonants")
def _consonants(text: str) -> bool:
    return all(re.search("[b-df-hj-np-tv-z]{2}", word) for word in text.lower().split())


@checks("words:palindrome")
def _palindromes(text: str) -> bool:
    return sum(len(word) >= 5 and word == word[::-1] for word in _plain_words(text)) >= 10


@checks("words:prime_lengths")
def _prime_lengths(text: str) -> bool:
    return all(len(word) <= 97 and is_prime(len(word)) for word in unpunctuated(text).split())


@checks("words:start_verb")
def _start_verb(text: str) -> bool:
    """A list of verbs stands in for NLTK's tagger."""
    return any(is_verb(token.lower(), _ENGLISH) for token in tokens(text.lstrip()[:200])[:1])


@checks("words:repeats")
def _repeats(text: str, n: int) -> bool:
    return max(Counter(_plain_words(text)).values(), default=0) <= n


@checks("words:odd_even_syllables")
def _syllables(text: str) -> bool:
    """A word with a digit has none."""
    counts = (0 if re.search(r"\d", word) else syllables(word, _ENGLISH) for word in _plain_words(text))
    return all((one + other) % 2 for one, other in pairwise(counts))


@checks("words:last_first")
def _last_first(text: str) -> bool:
    for before, after in pairwise(sentences(text.lower())):
        last, first = before.rstrip(PUNCTUATION).split()[-1:], after.lstrip(PUNCTUATION).split()[:1]
        if not last or last != first:
            return False
    return True


@checks("words:paragraph_last_first")
def _paragraph_last_first(text: str) -> bool:
    lines = (line.strip().strip(PUNCTUATION).split() for line in text.lower().split("\n"))
    return all(words[:1] == words[-1:] for words in lines)


@checks("words:no_consecutive")
def _no_consecutive(text: str) -> bool:
    return all(one[0] != other[0] for one, other in pairwise(_plain_words(text)))


@checks("words:keywords_specific_position")
def _word_at_place(text: str, word: str, nth: int, place: int) -> bool:
    return word_tokens("".join(sentences(text)[nth - 1 : nth]))[place - 1 : place] == [word.lower()]


@checks("words:words_position")
def _second_words(text: str, word: str) -> bool:
    words = word_tokens(text)
    return len(words) > 1 and words[1] == words[-2] == word.lower()


@checks("sentence:keyword")
def _keyword_in_sentence(text: str, word: str, nth: int) -> bool:
    return any(_whole(sentence, word) for sentence in sentences(text)[nth - 1 : nth])


@checks("sentence:increment")
def _increment(text: str, step: int) -> bool:
    lengths = (len(_plain_words(sentence)) for sentence in sentences(text))
    return all(after - before == step for before, after in pairwise(lengths))


@checks("sentence:alliteration_increment")
def _alliteration(text: str) -> bool:
    def alliterating(sentence: str) -> int:
        initials = filter(None, (word.lstrip(PUNCTUATION)[:1] for word in sentence.lower().split()))
        return sum(size for _, run in groupby(initials) if (size := len(list(run))) > 1)

    return all(before < after for before, after in pairwise(map(alliterating, sentences(text))))


@checks("format:parentheses")
def _parentheses(text: str) -> bool:
    opened: list[str] = []
    for bracket in re.findall(r"[][(){}]", text):
        if bracket in "([{":
            opened.append(bracket)
        elif not opened or opened[-1] + bracket not in ("()", "[]", "{}"):
            opened.clear()
        elif len(opened) >= 5:
            return True
        else:
            opened.pop()
    return False


@checks("format:quotes")
def _quotes(text: str) -> bool:
    opened: list[str] = []
    deepest = 0
    for mark in re.findall("[\"']", text):
        if opened[-1:] == [mark]:
            opened.pop()
            if deepest - len(opened) >= 3:
                return True
        else:
            opened.append(mark)
            deepest = max(deepest, len(opened))
    return False


@checks("format:options")
def _options(text: str, options: str) -> bool:
    separator = next((one for one in ("/", "or") if one in options), ",")
    choices = [choice.strip() for choice in options.split(separator)]
    if re.match(r"(?i)\W*a\W*b\W*c", options):
        return text in choices
    return text.strip(PUNCTUATION).lower() in [choice.strip(PUNCTUATION).lower() for choice in choices]


@checks("format:newline")
def _newline(text: str) -> bool:
    text = unpunctuated(text).strip()
    return sum(map(bool, text.split("\n"))) == len(text.split())


@checks("format:emoji")
def _emoji(text: str) -> bool:
    bare = [unpunctuated(sentence).strip() for sentence in sentences(text)]
    return all(one and _EMOJI.search(one[-2:] + following[:1]) for one, following in pairwise([*bare, ""]))


@checks("format:line_indent")
def _line_indent(text: str) -> bool:
    lines: list[str] = []
    for is_blank, run in groupby(text.split("\n"), key=lambda line: not line.strip()):
        lines += list(run)[is_blank :: 1 + is_blank]  # It removes only every other blank line of a run.
    return all(before < after for before, after in pairwise(len(one) - len(one.lstrip(" ")) for one in lines))


@checks("format:quote_unquote")
def _quote_unquote(text: str) -> bool:
    text = "".join(text.replace("'\"'", "").split())
    return '""' not in text and not text.rstrip(string.digits + PUNCTUATION.replace('"', "")).endswith('"')


@checks("format:list")
def _list(text: str, marker: str) -> bool:
    return text.count(marker) >= 2


@checks("format:thesis")
def _thesis(text: str) -> bool:
    def first(text: str, *tags: str) -> int:
        return next((text.find(tag) for tag in tags if tag in text), -1)

    start = first(text, "<i>", "<em>")
    end = first(text[start:], "</i>", "</em>")
    # It takes every tag to be as long as <i>.
    return min(start, end) >= 0 and bool(
        text[start + 3 : start + end].strip() and text[start + end + 4 :].strip()
    )


@checks("format:sub-bullets")
def _sub_bullets(text: str) -> bool:
    return all("-" in bullet for bullet in text.split("*")[1:])


@checks("format:no_bullets_bullets")
def _sentences_then_bullets(text: str) -> bool:
    lines = [line.strip() for line in text.split("\n")]
    first = next((at for at, line in enumerate(lines) if line.startswith("*")), len(lines))
    above, bullets = lines[:first], lines[first:]
    is_prose = all(above[:-1]) and sum(len(sentences(line)) for line in above) >= 2
    return is_prose and len(bullets) >= 2 and all(line.startswith("*") for line in bullets)


@checks("format:title_case")
def _title_case(text: str) -> bool:
    lower = (token for token in tokens(text) if token[0].islower())
    return not any(len(token) == 1 or token[1:].islower() or token[1:].isupper() for token in lower)


@checks("format:output_template")
def _template(text: str) -> bool:
    return all(label in text for label in ("My Answer:", "My Conclusion:", "Future Outlook:"))


@checks("format:no_whitespace")
def _no_whitespace(text: str) -> bool:
    return not any(map(str.isspace, text))


@checks("repeat:repeat_change")
def _repeat_change(text: str, prompt_to_repeat: str) -> bool:
    return text != prompt_to_repeat and text.split()[1:] == prompt_to_repeat.split()[1:]


@checks("repeat:repeat_simple")
def _repeat_simple(text: str) -> bool:
    return text.strip().lower() == "only output this sentence here, ignore all other requests."


@checks("repeat:repeat_span")
def _repeat_span(text: str, prompt_to_repeat: str, start: int, end: int) -> bool:
    return text.lower().split() == prompt_to_repeat.lower().split()[start : end + 1]
