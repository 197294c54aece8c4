"""Which language a prompt is written in, where nothing says so."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

from ifforge.languages import languages
from ifforge.languages.codes import is_detectable, language_code
from ifforge.languages.identification import detect, plausibly_in
from ifforge.languages.words import letter_words

UNNAMED = "und"

_WORDFREQ_CODES = {"nb": "no", "fil": "tl", "sh": "hr"}
_QUOTED = re.compile(r'```[^`]*+```|`[^`\n]*+`|["“«„][^"“”«»„]*+["”»“]')
_CHARACTERS_READ = 1000
_PROMPTS_READ = 50
_SURE_STOPWORDS = 3
# Frequencies are in centibels below 1, as in `wordfreq`, whose lists end at 600.
_UNLISTED = 800
_HEAD_START = 120
"""What a language gains by having a folder, and again by being the likely one."""


def guess_language(prompt: str, likely: str | None = None) -> str | None:
    """The code of its language, with or without a folder, or `und` for one that can't be named.

    `likely` settles close calls, and is the answer for a prompt without words. What a prompt quotes is the
    matter of its task, and may be in any language.
    """
    text = prompt[:_CHARACTERS_READ].lower()
    text = own if letter_words(own := _QUOTED.sub(" ", text)) else text
    words = [word for word in dict.fromkeys(letter_words(text)) if len(word) > 1 or not word.isascii()]
    if not words or (likely and likely in languages() and not is_detectable(likely)):
        return likely
    detected = next((language_code(code) for code, _, _ in detect(text, bestEffort=True)[1]), None)
    known = languages().get(detected or "")
    stopwords = known.grammar.stopwords.intersection(words) if known else ()
    if known and len(stopwords) >= _SURE_STOPWORDS and plausibly_in(text, known.code):
        return detected
    # The detector errs on short texts and close languages. How common the words are in each does better.
    words.append(words[0])  # Mostly the command, which is never a borrowed term.
    weights, listed = _weigh(words)
    for code in (*languages(), likely or ""):
        if code in weights:
            weights[code] += _HEAD_START
    best = max(weights, key=weights.__getitem__, default=None)
    share = listed[best] / len(words) if best else 0
    could_be_unlisted = detected is not None and detected not in _word_lists()
    enough = 0.5 if not could_be_unlisted else 0.8 if best == likely else 1
    if best and (best == detected or share >= enough):
        return best
    return detected if detected and (could_be_unlisted or not known) else UNNAMED


def guess_common_language(prompts: Sequence[str]) -> str | None:
    """The language that most of the prompts are in, if there is one."""
    sample = prompts[:: max(1, len(prompts) // _PROMPTS_READ)]
    votes = Counter(filter(None, map(guess_language, sample)))
    return next((code for code, count in votes.items() if 2 * count > votes.total()), None)


def _weigh(words: list[str]) -> tuple[Counter[str], Counter[str]]:
    """For each language, how much likelier the words are than unlisted ones, and how many it lists."""
    weights, listed = Counter[str](), Counter[str]()
    wanted = [hash(word) for word in words]
    for code, (hashes, ranks) in _word_lists().items():
        places = hashes.searchsorted(wanted) % len(hashes)
        if found := ranks[places[hashes[places] == wanted]].tolist():
            weights[code], listed[code] = _UNLISTED * len(found) - sum(found), len(found)
    return weights, listed


@cache
def _word_lists() -> dict[str, tuple[Any, Any]]:
    """Each language's words as sorted hashes, and their ranks. As strings they would take 300 MB."""
    import numpy
    import wordfreq

    lists = {}
    for name, path in sorted(wordfreq.available_languages("small").items()):
        bands = wordfreq.read_cBpack(path)
        hashes = numpy.fromiter(map(hash, chain.from_iterable(bands)), "int64")
        ranks = numpy.arange(len(bands), dtype="int16").repeat([*map(len, bands)])
        order = hashes.argsort()
        lists[_WORDFREQ_CODES.get(name, name)] = hashes[order], ranks[order]
    return lists
