"""Lists that run on in one line: "1. Mill 2. Bridge". A checker sees prose there, and a reader a list."""

import re

from ifforge.constraints.text import Answer

_MARKER = re.compile(r"(?<!\S)(?:\(?(?P<place>\d{1,2}|[a-z])[.):]|[•–*-])(?= +\S)")


def readings(answer: Answer) -> list[Answer]:
    """The answer; and if it has such a list, also with that list set out, and without its markers."""
    text, markers = answer.text, _list_markers(answer.text)
    if not any(text[: found.start()].rpartition("\n")[2].strip() for found in markers):
        return [answer]
    starts = {found.start() for found in markers}
    set_out = _MARKER.sub(lambda found: "\n\n-" if found.start() in starts else found[0], text)
    unmarked = _MARKER.sub(lambda found: "" if found.start() in starts else found[0], text)
    return [answer, Answer(set_out), Answer(unmarked)]


def _list_markers(text: str) -> list[re.Match[str]]:
    """Numbers or letters that count up from the first, or three dashes or bullets."""
    runs: dict[str, list[re.Match[str]]] = {"1": [], "a": [], "-": []}
    for found in _MARKER.finditer(text):
        place = found["place"]
        if not place:
            runs["-"].append(found)
        elif place == str(len(runs["1"]) + 1):
            runs["1"].append(found)
        elif place == chr(ord("a") + len(runs["a"])):
            runs["a"].append(found)
    return [found for first, run in runs.items() if len(run) > 1 + (first == "-") for found in run]
