"""What every rule must do in a language, and what the language's folder must hold for it to."""

import random
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog import make_constraint, sets_of
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.catalog.listing import example
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.drawing import draw_constraint
from ifforge.constraints.reward import reward
from ifforge.constraints.text import Answer
from ifforge.constraints.witness.building import build_witness
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.omissions import claims_lack, claims_of, omissions, quoted_values
from ifforge.constraints.wording.phrasing import templates
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.templates import word_turn
from ifforge.errors import UserError
from ifforge.languages import Language
from ifforge.languages.contract import folder_faults
from ifforge.synthesis.mining.rules import mine_constraint

_SEEDS = range(40)
_WORDS = 200
_SHAPES = (("at_least_n_words", 0), ("at_least_n_words", 60), ("first_sentence_max_words", 7))
_PHRASINGS = 4
_NO_TASK = "Xyz?"


def language_faults(language: Language) -> list[str]:
    """All that fails, each once."""
    faults = list(_caught("folder", folder_faults(language)))
    with suppress(UserError):  # The folder's faults have named the file that can't be read.
        for name in sorted({alias.rule.name for alias in aliases_of(language)}):
            faults += _caught(name, (f"{name}: {fault}" for fault in rule_faults(language, name)))
    return list(dict.fromkeys(faults))


def _caught(subject: str, faults: Iterable[str]) -> Iterator[str]:
    """A folder that is being written can break any step, and the other checks should still be made."""
    try:
        yield from faults
    except UserError as error:
        yield str(error)
    except Unsuited:
        yield f"{subject}: no example task in phrasings.yaml suits it"
    except (LookupError, ValueError, TypeError, AttributeError, re.error) as error:
        yield f"{subject}: {error!r}"


def aliases_of(language: Language, rule_name: str | None = None) -> list[Alias]:
    aliases = (alias for aliases in sets_of(language).values() for alias in aliases)
    return [alias for alias in aliases if rule_name in (None, alias.rule.name)]


def rule_faults(language: Language, name: str) -> Iterator[str]:
    """How a rule fails to be worded, recognised, witnessed, fitted or mined."""
    aliases = aliases_of(language, name)
    rule = aliases[0].rule
    for alias in aliases:
        yield from _wording_faults(alias, example(alias, language))
    if "judged" in rule.tags:
        return
    for alias in aliases:
        task, constraint, witness = witnessed(alias, language, seed=0)
        prompt = word_turn(task, [constraint], language, random.Random(0))
        if omissions(prompt, [constraint]):
            yield f"it isn't recognised in {prompt!r}"
        if not witness or not _earns_all(prompt, witness, constraint, task):
            yield f"no text from material.yaml earns the reward for {prompt!r}"
            return
    if rule.is_edit() and not _is_fitted(aliases[0], language):
        yield "no answer can be fitted to it"
    for wanted in (name, *rule.implies):
        if not _is_mined(wanted, name, language):
            yield f"`{wanted}` is never mined from its witnesses"


def _wording_faults(alias: Alias, shown: Constraint) -> Iterator[str]:
    if not omissions(_NO_TASK, [shown]):
        yield "it is recognised in a prompt that doesn't state it"
    if shown.judged:
        return
    if not claims_of(shown):
        yield "it has no cues"
    if len(set(shown.phrasings())) < _PHRASINGS:
        yield f"it has fewer than {_PHRASINGS} phrasings"
    given = {own for public, own in alias.shown.items() if public in shown.kwargs}
    stated = {own for own in given if shown.params[own] != shown.rule.variant}
    for template, phrasing in zip(templates(shown.rule), shown.phrasings(), strict=True):
        reading = PromptReading(phrasing, quoted_values(shown), cues_for(shown.language, type(shown.rule)))
        if missing := stated - set(re.findall(r"\{(\w+)(?::\w+)?\}", template)):
            yield f"{template!r} leaves out {{{min(missing)}}}"
        elif lack := claims_lack(reading, shown):
            yield f"cues.yaml misreads {phrasing!r}: {lack}"
        elif omissions(f"{_NO_TASK}\n{phrasing}", [shown]):
            yield f"it isn't recognised in {phrasing!r}"


def witnessed(alias: Alias, language: Language, seed: int) -> tuple[str, Constraint, str | None]:
    """An example task that suits the rule, a constraint drawn for it, and a witness of the seed's shape."""
    id, n = _SHAPES[seed % len(_SHAPES)]
    rng, shape = random.Random(seed), make_constraint(id, language, n=n)
    for task in language.wording["examples"]["tasks"]:
        with suppress(Unsuited):
            constraint = draw_constraint(alias, Draw(task, language, _WORDS, rng))
            return task, constraint, build_witness([constraint, shape], _WORDS, rng, task)
    raise UserError(f"No example task in phrasings.yaml suits `{alias.name}`.")


def _earns_all(prompt: str, answer: str, constraint: Constraint, task: str) -> bool:
    return reward(prompt, answer, [constraint.id], [constraint.kwargs], task=task) == 1


def _is_mined(wanted: str, source: str, language: Language) -> bool:
    """Whether one rule is mined from some witness of another. Mining skips what is vacuous."""
    for seed in _SEEDS:
        for alias in aliases_of(language, source):
            task, _, witness = witnessed(alias, language, seed)
            # No keyword is mined from an answer's end, and no phrase from a short answer.
            more = language.material.filler[-6:] if seed % 2 else []
            answer = Answer(" ".join([witness or "", *more]))
            answered = AnsweredTask(task, answer, language, _WORDS, random.Random(seed))
            for other in aliases_of(language, wanted):
                if found := mine_constraint(other, answered):
                    return found.check(answered.answer)
    return False


def _is_fitted(alias: Alias, language: Language) -> bool:
    """Whether a row that earns the full reward comes of editing plain prose, as it does of a real answer."""
    # An edit may need something of its task, as a title does.
    for other_task, seed in product([None, *language.wording["examples"]["tasks"]], _SEEDS):
        task, constraint, _ = witnessed(alias, language, seed)
        task = other_task or task
        prose = random.Random(seed).sample(language.material.filler, (9, 3, 30, 1)[seed % 4])
        sentences = [f" {one}" for one in ([*prose, task], [task, *prose], prose)[seed % 3]]
        draft = Draft(task, sentences, language, random.Random(seed))
        with suppress(Unsuited):
            constraint.rule.fit(draft)
            if _earns_all(task, constraint.rule.finish(draft.render()), constraint, task):
                return True
    return False
