"""The stored form of a task."""

import re
import unicodedata

# Terminal colour codes, control characters, lone surrogates, soft hyphens and zero-width spaces.
# Joiners stay: emoji need them.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_SPACING = re.compile(
    r"""(?P<kept> (?P<fence>`{3,}+|~{3,}+) (?s:.*?) (?:(?P=fence)|\Z)
      | ^(?:[ ]{4}|\t) .*\S                             # an indented line of code
      | `++[^`\n]++`++ | "[^"\n]*+" | “[^“”\n]*+” | (?<!\w)[bfr]?'[^'\n]*+'(?!\w)
    ) | (?P<blank> [^\S\n]*+\n (?:[^\S\n]*+\n)*+ ) | (?P<inner> (?<=\S)[ ]{2,}+ ) | [^\S\n]{2,}+""",
    re.MULTILINE | re.VERBOSE,
)


def storable(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))).strip()


def normalise_task(text: str) -> str:
    """Evens out spacing, but for line breaks, indentation, code and quotations, where it has a meaning."""
    text = _ODD_SPACE.sub(" ", storable(text))
    is_even = text.isprintable() and "  " not in text
    return text if is_even else _SPACING.sub(_evened, text)


def _evened(spacing: re.Match[str]) -> str:
    if spacing["blank"]:
        return "\n" * min(spacing[0].count("\n"), 2)
    return " " if spacing["inner"] else spacing[0]
