"""Whether a text is plausibly in a language. Short texts get the benefit of the doubt."""

import re

import pycld2
import regex

# Codes as people write them, then as the detector does. The Danish IFEval file has `cz` and `gr`.
_SPELLINGS = {"cz": "cs", "gr": "el", "nb": "no", "he": "iw", "jv": "jw", "zh-cn": "zh", "zh-tw": "zh"}
_DETECTABLE = {code for name, code in pycld2.LANGUAGES if name in pycld2.DETECTED_LANGUAGES}
_UNKNOWN = "un"
_CLEAR_BYTES = 40
"""A shorter paragraph, such as a heading or a name, says too little to fail an answer."""
_LEAST_SHARE = 50

_LETTER = re.compile(r"[^\W\d_]")
_UNREADABLE = regex.compile(r"[^\P{C}\n]+")
_CODE_BLOCK = re.compile(r"```[^`]*+```")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")


def detector_code(code: str) -> str:
    """The detector's name for a language; a ValueError if it can't tell that language."""
    known = _SPELLINGS.get(code.lower(), code.lower())
    if known not in _DETECTABLE:
        raise ValueError(f"`{code}` is not the ISO 639-1 code of a language that can be detected")
    return known


def plausibly_in(text: str, code: str) -> bool:
    return _LETTER.search(text) is not None and other_language(text, code) is None


def other_language(text: str, code: str) -> str | None:
    """The language that the text, or a clear paragraph of it, is in instead of this one."""
    code = detector_code(code)
    prose = _CODE_BLOCK.sub("", text)
    text = (prose if _LETTER.search(prose) else text).lower()
    paragraphs = _BLANK_LINE.split(text)
    confirmed = False
    for paragraph in paragraphs:
        shares, size = _detect(paragraph)
        if shares.get(code, 0) >= _LEAST_SHARE:
            confirmed = True
        elif shares and size >= _CLEAR_BYTES and (rival := _rival(paragraph, code)):
            return rival
    return None if confirmed else _rival(text, code)


def _rival(text: str, code: str) -> str | None:
    """The language that wins although the detector is told to expect ours."""
    shares, _ = _detect(text, hintLanguage=code, bestEffort=True)
    if not shares or shares.get(code, 0) >= _LEAST_SHARE:
        return None
    return next((other for other in shares if other != code), None)


def _detect(text: str, **options: object) -> tuple[dict[str, int], int]:
    """Each language's percentage of the text, and the bytes of letters that were read."""
    try:
        _, size, found = pycld2.detect(text, isPlainText=True, **options)
    except (pycld2.error, ValueError):  # It refuses control characters and lone surrogates.
        _, size, found = pycld2.detect(_UNREADABLE.sub(" ", text), isPlainText=True, **options)
    return {code.partition("-")[0]: share for _, code, share, _ in found if code != _UNKNOWN}, size
