"""What one turn of a row asks for."""

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.rows import Row


def added_constraints(row: Row, index: int, language: str) -> list[Constraint]:
    """Those that the turn adds to the earlier turns', which its own list repeats."""
    turn, earlier = row.turns[index], len(row.turns[index - 1].kwargs) if index else 0
    return parse_constraints(turn.instruction_id_list[earlier:], turn.kwargs[earlier:], language)
