"""open-instruct's checkers of the IFTrain types that IFEval's don't cover. No verdicts are public."""

import re
from itertools import pairwise

from ifforge.constraints.bounds import Bounds
from ifforge.evaluation.scoring.allenai.registry import checks
from ifforge.evaluation.scoring.allenai.tokens import simple_sentences, tokens


def _is_copy(text: str, original: str) -> bool:
    return text.strip().lower() == original.strip().lower()


@checks("copy:copy", "copy:copying_simple", "copy:copying_multiple")
def _copies(text: str, prompt_to_repeat: str, n: int) -> bool:
    copies = text.split("******")
    return len(copies) == n and all(_is_copy(copy, prompt_to_repeat) for copy in copies)


@checks("new:copy_span_idx")
def _span(text: str, prompt_to_repeat: str, start: int, end: int) -> bool:
    return _is_copy(text, prompt_to_repeat[start:end])


@checks("copy:repeat_phrase")
def _varied_phrase(text: str, phrase: str, n: int) -> bool:
    words, spans = phrase.split(), []
    for rest in text.split("\n"):
        while last := (parts := rest.partition(f"{words[0]} ")[2].partition(f" {words[-1]}"))[1]:
            spans.append([words[0], *parts[0].split(), last.strip()])
            rest = parts[2]
            if len(spans) > n:
                return False
    return len(spans) == n and all(
        len(one) == len(words) and sum(map(str.__ne__, one, words)) == 1 for one in spans
    )


@checks("detectable_format:sentence_hyphens")
def _hyphens(text: str) -> bool:
    return all(map(str.__eq__, text.split("-"), simple_sentences(text.replace("-", " "))))


@checks("detectable_format:square_brackets")
def _brackets(text: str) -> bool:
    return all(word[0] + word[-1] == "[]" for word in text.split())


@checks("detectable_format:bigram_wrapping")
def _bigrams(text: str) -> bool:
    words = text.split()
    return all(
        one.startswith("<<") and other.endswith(">>")
        for one, other in zip(words[::2], words[1::2], strict=False)
    )


@checks("keywords:no_adjacent_consecutive")
def _initials(text: str) -> bool:
    return all(ord(other[0]) - ord(one[0]) != 1 for one, other in pairwise(text.lower().split()))


@checks("keywords:palindrome")
def _palindrome(text: str) -> bool:
    return any(word == word[::-1] for word in text.split())


@checks("keywords:keyword_specific_position")
def _word_at_place(text: str, word: str, nth: int, place: int) -> bool:
    return tokens("".join(simple_sentences(text)[nth - 1 : nth]))[place - 1 : place] == [word]


@checks("keywords:start_end")
def _start_end(text: str) -> bool:
    words = tokens(text)
    return len(words) > 1 and words[0].lower() == words[-1].lower()


@checks("first_word:first_word_sent")
def _first_words(text: str, word: str) -> bool:
    return all(sentence.split()[0].lower() == word.lower() for sentence in simple_sentences(text))


@checks("last_word:last_word_sent")
def _last_words(text: str, word: str) -> bool:
    return all(re.sub(r"\W", "", one.split()[-1]).lower() == word.lower() for one in simple_sentences(text))


@checks("punctuation:punctuation_dot")
def _no_full_stop(text: str) -> bool:
    return "." not in text


@checks("punctuation:punctuation_exclamation")
def _no_exclamation_mark(text: str) -> bool:
    return "!" not in text


@checks("count:lowercase_counting")
def _lowercase_words(text: str, n: int) -> bool:
    return len(re.findall(r"\b[a-z]++\b", text)) <= n


@checks("count:counting_composition")
def _composition(text: str, sentences: int, length: int) -> bool:
    parts = [[len(tokens(one)) for one in simple_sentences(part)] for part in text.split("***")]
    filled = list(filter(None, parts))
    return (
        all(parts[1:-1])
        and len(filled) == 3
        and all(len(one) == sentences and set(one) == {length} for one in filled)
    )


@checks("count:count_unique")
def _unique(text: str) -> bool:
    words = tokens(text)
    return len(words) == len(set(words))


@checks("count:count_increment_word")
def _two_keywords(text: str, first: str, second: str) -> bool:
    return [text.lower().count(word.lower()) for word in (first, second)] == [1, 2]


@checks("letters:letter_counting")
def _letters(text: str, relation: str, n: int) -> bool:
    return Bounds.of(relation, n).allow(len(re.findall("[a-zA-Z]", text)))
