"""Which constraints can be checked in a language without a folder."""

from dataclasses import replace
from itertools import compress

import regex

from ifforge.constraints.catalog import Constraint, parse_constraints
from ifforge.constraints.text import Answer
from ifforge.errors import UserError
from ifforge.rows import Turn

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_PROBE = "Any text will do, for a rule that lacks what it needs says so. This one has two sentences."


class _UnspacedAnswer(Answer):
    @property
    def words(self) -> list[str]:
        raise UserError("Its words have no spaces between them.")


def without_uncheckable(turn: Turn, language: str) -> tuple[Turn, list[str]]:
    """The turn without the constraints that need the language's word lists or word breaks, and their ids."""
    is_unspaced = 2 * len(_UNSPACED.findall(turn.prompt)) > sum(map(str.isalpha, turn.prompt))
    probe = (_UnspacedAnswer if is_unspaced else Answer)(_PROBE)
    ids, kwargs = turn.instruction_id_list, turn.kwargs
    checked = [_can_check(one, probe) for one in parse_constraints(ids, kwargs, language)]
    kept = replace(turn, instruction_id_list=[*compress(ids, checked)], kwargs=[*compress(kwargs, checked)])
    return kept, [id for id, is_checked in zip(ids, checked, strict=True) if not is_checked]


def _can_check(constraint: Constraint, probe: Answer) -> bool:
    try:
        if not constraint.judged:
            constraint.check(probe)
    except UserError:
        return False
    return True
