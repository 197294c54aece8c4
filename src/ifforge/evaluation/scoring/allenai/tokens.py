"""Words and sentences as those checkers cut them. This stands in for NLTK, which needs a download."""

import re
import string
from collections.abc import Iterator

from ifforge.constraints.lexicon import listed_words
from ifforge.languages import get_language

PUNCTUATION = string.punctuation + " "

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_SENTENCE_MARK = re.compile(r"""[.!?](?=[)";}\]*:@'({\[!?]|$)""")
_CLOSERS = re.compile(r"""["')\]}]++(?=$|--)""")
_LAST_WORD = re.compile(r"""(?:[^\s()"`{}\[\];:*@'!?,-]|(?<!-)-)*+$""")
_ABBREVIATION = re.compile(
    r"[ap]\.m|u\.[knc]|u\.s(?:\.a)?|ph\.d|d\.c|l\.a|n\.[cdhjmvy]|adm|aug|ave|bros|calif|co|col|corp|cos|dec|dr|feb"
    r"|fla|ft|gen|inc|jan|jr|lt|ltd|maj|mg|mrs?|ms|nov|oct|ok|prof|rep|sen|sept?|sr|st|vs|yr"
)
_NUMBER = re.compile(r"-?[.,]?\d[\d,.-]*+")
_TOKEN = re.compile(
    r"""\.\.++|--|`++|[;@#$%&?!*()\[\]{}<>"«»“”„‘’]|[:,](?!\d)
      | (?:[^\s;@#$%&?!*()\[\]{}<>"«»“”„‘’`:,.-]|[:,](?=\d)|\.(?!\.)|-(?!-))++""",
    re.VERBOSE,
)
_CLITIC = re.compile(r"(?i)(?<=[^'])(?:n't|'(?:s|m|d|ll|re|ve)?)$|(?<=^can)not$")
_FINAL_STOP = re.compile(r"""(?<!\.)\.(?=[\])}>"' ]*+$)""")
_SIMPLE_END = re.compile(
    r"""(?<!Mr|St|Ms|Dr)(?<!Mrs)(?<!\s[A-Za-z])(?<!\.[A-Za-z])(?<!\.)\.++(?!\d|com|org|net)["”]?|[!?]"?"""
)


def unpunctuated(text: str) -> str:
    return text.translate(_NO_PUNCTUATION)


def sentences(text: str) -> list[str]:
    """The main decisions of Punkt. A bare line break ends no sentence, and a list label such as 1. is one."""
    runs, ends = list(re.finditer(r"\S++", text)), [0]
    for run, following in zip(runs, [*(run[0] for run in runs[1:]), ""], strict=False):
        ends += [run.start() + end for end in _sentence_ends(run[0], following)]
    pieces = (text[start:end].strip() for start, end in zip(ends, [*ends[1:], len(text)], strict=True))
    return list(filter(None, pieces))


def _sentence_ends(run: str, following: str) -> Iterator[int]:
    """Only the last mark of a run of characters can end a sentence."""
    for mark in list(_SENTENCE_MARK.finditer(run))[-1:]:
        closers = _CLOSERS.match(run, mark.end())
        after = run[mark.end() :] or following
        if after and (mark[0] != "." or _stop_ends_sentence(run[: mark.start()], after)):
            yield closers.end() if closers else mark.end()


def _stop_ends_sentence(before: str, after: str) -> bool:
    found = _LAST_WORD.search(before[-30:])
    word = found[0].lstrip("#&").lower() if found else ""
    openers = listed_words(get_language("en"), "sentence_openers")
    if word.endswith(".") or _ABBREVIATION.fullmatch(word.rpartition("-")[2]):
        return after[0].isupper() and after.rstrip(",").lower() in openers
    if len(word) == 1 and word.isalpha():
        return not (after[0].isalpha() or after[0] in ";:,.!?") or (
            after[0].isupper() and after.lower() in openers
        )
    return not (_NUMBER.fullmatch(word) and (after[0].islower() or after[0] in ";:,.!?"))


def tokens(text: str) -> list[str]:
    """Treebank tokens: most marks stand alone, as does the second half of a contraction."""
    found = []
    for sentence in sentences(text):
        for token in _TOKEN.findall(_FINAL_STOP.sub(" . ", sentence)):
            clitic = _CLITIC.search(token)
            found += [token[: clitic.start()], clitic[0]] if clitic else [token]
    return found


def word_tokens(text: str) -> list[str]:
    return [token.lower() for token in tokens(text) if any(map(str.isalnum, token))]


def simple_sentences(text: str) -> list[str]:
    """As IFTrain cuts them: after any closing mark, but for a few abbreviations, initials and numbers."""
    text = text.replace("\n", " ")
    ends = [0, *(end.end() for end in _SIMPLE_END.finditer(text))]
    pieces = (text[start:end].strip() for start, end in zip(ends, [*ends[1:], len(text)], strict=True))
    return list(filter(None, pieces))
