"""The later turns of a mined conversation: each asks for something that the last answer lacks."""

from contextlib import suppress

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog import resolve
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.drawing import choose_aliases, draw_constraint
from ifforge.constraints.text import Answer
from ifforge.languages.sentences import LIST_MARKER
from ifforge.languages.words import letter_words
from ifforge.llm.request import Reply
from ifforge.recipes.schema import Recipe
from ifforge.rows import Task
from ifforge.synthesis.fitting.rows import Fitter
from ifforge.synthesis.mining.inline_lists import readings

_ATTEMPTS = 12


def edit_ids(ids: list[str]) -> list[str]:
    rules = {id_: resolve(id_)[1].rule for id_ in ids}
    return [id_ for id_, rule in rules.items() if rule.is_edit() and rule.asked_later and not rule.task_copy]


def revisions(
    task: Task, answered: AnsweredTask, ids: list[str], count: int, recipe: Recipe
) -> list[tuple[Constraint, Answer]]:
    """So many constraints, each with the answer edited to meet it and those before. Empty if none fit."""
    if len(readings(answered.answer)) > 1:
        return []  # An edit would cut its list apart.
    fitter, rng = Fitter(task, Reply(answered.answer.text), recipe), answered.rng
    for _ in range(_ATTEMPTS):
        draw = Draw(task.task, answered.language, answered.max_words, rng, answered.answer.text)
        with suppress(Unsuited):
            asked = [draw_constraint(alias, draw) for alias in choose_aliases([ids], count, None, draw)]
            answers = [Answer(fitter.fitted(asked[: end + 1], rng)) for end in range(len(asked))]
            if len(asked) == count and all(map(_is_revision, asked, [answered.answer, *answers], answers)):
                answered.taken.update(draw.taken)
                return list(zip(asked, answers, strict=True))
    return []


def _is_revision(constraint: Constraint, earlier: Answer, revised: Answer) -> bool:
    """Stock words, such as a closing phrase, would show as a patch. A list keeps all its items."""
    before, after = (sum(len(word) > 2 for word in letter_words(one.text)) for one in (earlier, revised))
    items, kept = (sum(bool(LIST_MARKER.match(line)) for line in one.lines) for one in (earlier, revised))
    return after <= before and kept >= items and not constraint.check(earlier)
