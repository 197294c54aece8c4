"""The codes and English names of all languages that the detector knows, with or without a folder."""

import pycld2

# Codes as people write them, then as the detector does. The Danish IFEval file has `cz` and `gr`.
_SPELLINGS = {"cz": "cs", "gr": "el", "nb": "no", "he": "iw", "jv": "jw", "zh-cn": "zh", "zh-tw": "zh"}
_NAMES = {
    code: name.replace("_", " ").title()
    for name, code in pycld2.LANGUAGES
    if name in pycld2.DETECTED_LANGUAGES
}
_OUTDATED = {"iw": "he", "jw": "jv"}
_CODES = {text: _OUTDATED.get(code, code) for code, name in _NAMES.items() for text in (name.lower(), code)}
_CODES["ga"] = "ga"  # Irish, and not the language named Ga.


def is_detectable(code: str) -> bool:
    return _SPELLINGS.get(code.lower(), code.lower()) in _NAMES


def detector_code(code: str) -> str:
    """The detector's name for a language; a ValueError if it can't tell that language."""
    if not is_detectable(code):
        raise ValueError(f"`{code}` is not the ISO 639-1 code of a language that can be detected")
    return _SPELLINGS.get(code.lower(), code.lower())


def language_name(code: str) -> str:
    """In English, as Multi-IF writes it. An unknown code is its own name."""
    return _NAMES.get(_SPELLINGS.get(code, code), code)


def language_code(name: str) -> str:
    """The code of an English name, in any case. Anything else is taken for a code already."""
    name = name.strip().lower()
    return _CODES.get(name, name)
