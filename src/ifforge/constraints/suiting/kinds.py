"""The kinds of task. Each has one genre, and any number of the other kinds in `task_words.yaml`."""

from collections.abc import Set

EXPOSITORY = frozenset({"explanation", "items", "steps"})
WRITING = frozenset({"story", "letter", "prose"})
OPEN = EXPOSITORY | WRITING
"""Genres that leave the answer's words and shape to its writer."""
SETTLED = frozenset({"closed", "edit", "translation", "code"})
"""Genres whose answer the task settles, so that nobody would ask for it again in another shape."""
NARROW = SETTLED | {"rewrite", "short"}
"""Genres whose answer bears few rules."""
ANY = OPEN | NARROW | {"verse"}

_BARRED_TAGS = {
    "sized": {"length", "sentences", "division", "list"},
    "enumerated": {"list", "division"},
    "foreign": {"own_language", "keyword"},
}
_WORDING_TAGS = {"case", "keyword", "length"}
_LAYOUT_TAGS = {"length", "sentences", "list", "markdown", "division"}


def leaves_room(task_kinds: Set[str], tags: Set[str]) -> bool:
    """Whether what a task states can't contradict a rule with these tags. A rule without any might."""
    if not task_kinds.isdisjoint({"dictated", "unfilled"}):
        return False
    if "formatted" in task_kinds and not (
        tags & _WORDING_TAGS and tags <= _WORDING_TAGS | {"own_language", "prohibition"}
    ):
        return False
    if "ruled" in task_kinds and not (tags and tags <= _LAYOUT_TAGS):
        return False
    return all(tags.isdisjoint(barred) for kind, barred in _BARRED_TAGS.items() if kind in task_kinds)
