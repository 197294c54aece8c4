"""From one real answer to rows: some rules are a small edit of it, and the others are read off the result."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from random import Random

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draft import Draft, is_ended, sentences_of
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.drawing import choose_aliases, draw_constraint
from ifforge.constraints.guards.vocabulary import listed_words
from ifforge.constraints.reward import grade
from ifforge.constraints.suiting.profile import TaskProfile, read_task
from ifforge.constraints.text import Answer, count_words
from ifforge.constraints.wording.templates import word_turn
from ifforge.hashing import seeded
from ifforge.languages import Language, get_language
from ifforge.languages.sentences import LIST_MARKER
from ifforge.languages.words import bare_words, stem
from ifforge.llm.request import Reply
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, Row, Task, Turn
from ifforge.synthesis.mining.rules import mine_constraint
from ifforge.synthesis.sampling import Menu, draw_count

_ATTEMPTS, _ATTEMPTS_PER_ANCHOR, _LUCKY_DRAWS = 12, 4, 20
_EARLY_WORDS = 20
"""A model that is taught to leave a keyword for late forgets it."""
_LEAST_NEW = 0.75
"""Of a sentence's runs of three words. With fewer, a small model has begun to go round in circles."""
_NEEDED_WHOLE = {"enumerated", "sized", "code", "translation"}
"""Kinds of task whose answer is wrong once it is shortened."""


class _VariedDraw(Draw):
    def round_number(self, low: float, high: float) -> int:
        """A few round numbers can be learnt by heart, without reading the prompt."""
        return self.rng.choice(
            [super().round_number(low, high), self.rng.randint(int(low) or 1, int(high) or 1)]
        )


class _ProfileOfAnswer(TaskProfile):
    @cached_property
    def fresh_words(self) -> list[str]:
        """The answer's content words that the task doesn't hold: only the rule can have called for them."""
        held = set(map(stem, bare_words(self.task, accents=True)))
        words = Draw(self.answer, self.language, 0, Random(0)).task_words
        fresh = [
            word for word in words if stem(word.lower()) not in held and word not in self.words.not_keywords
        ]
        return fresh[:_EARLY_WORDS]


class Fitter:
    def __init__(self, task: Task, answer: Reply, recipe: Recipe) -> None:
        self._task, self._recipe, self._language = task, recipe, get_language(recipe.language)
        self._max_words = recipe.constraints.max_answer_words
        self._bodies = _bodies(task.task, answer, self._language, self._max_words)
        self.unfitted = "".join(self._bodies[0]).strip() if self._bodies else ""

    @property
    def flaw(self) -> tuple[str, str] | None:
        """Why the answer can give no row, as a reason and its detail."""
        if not self._bodies:
            return "answer_too_long", f"no sound part of it fits in {self._max_words} words"
        task, disclaimers = self._task.task, listed_words(self._language.code).disclaimers
        given, said = (" ".join(bare_words(text, accents=True)) for text in (task, self.unfitted))
        if disclaimers.search(said) and not disclaimers.search(given):
            return "junk_answer", "disclaimer"
        reason = grade(task, self.unfitted, [], task=task, language=self._language.code).junk_reason
        return ("junk_answer", reason) if reason else None

    def rows(self, split: str, menu: Menu, count: float) -> list[Row]:
        count = int(count + seeded(self._recipe.seed, self._task.task_id, "fitted rows").random())
        found = (self._row(split, menu, number) for number in range(count))
        return list({row.row_id: row for row in found if row}.values())

    def _row(self, split: str, menu: Menu, number: int) -> Row | None:
        rng, is_talk = (
            seeded(self._recipe.seed, self._task.task_id, "fit", number),
            split in MULTI_TURN_SPLITS,
        )
        tapered = not is_talk and self._recipe.constraints.count_distribution == "tapered"
        most = menu.most_for(read_task(self._task.task, self._language, None))
        size, anchor = draw_count(menu.fewest, most, tapered, rng), None
        for attempt in range(1, _ATTEMPTS + 1):
            draw = _VariedDraw(self._task.task, self._language, self._max_words, rng)
            aliases = choose_aliases(menu.pools, size, anchor, draw, menu.weights, is_talk)
            with suppress(Unsuited):
                if len(aliases) == size:
                    steps = [[alias] for alias in aliases] if is_talk else [aliases]
                    return Row(self._task, split, tuple(self._turns(steps, draw)))
            # Holding on to the first id keeps the types that are hard to fit from getting rare.
            anchor = aliases[0] if aliases and attempt % _ATTEMPTS_PER_ANCHOR else None
        return None

    def _turns(self, steps: list[list[Alias]], draw: Draw) -> Iterator[Turn]:
        asked: list[Constraint] = []
        earlier, task, code = None, self._task.task, self._language.code
        for aliases in steps:
            added = [draw_constraint(alias, draw) for alias in aliases if alias.rule.is_edit()]
            text = self.fitted([*asked, *added], draw.rng)
            answered = AnsweredTask(task, Answer(text), self._language, self._max_words, draw.rng)
            answered.taken.update(draw.taken)
            added += [_read_off(alias, answered) for alias in aliases if not alias.rule.is_edit()]
            draw.taken.update(answered.taken)
            draw.rng.shuffle(added)
            asked += added
            prompt = word_turn(task, added, code, draw.rng, later=bool(earlier))
            if text == earlier or grade(prompt, text, asked, task=task, language=code).reward < 1:
                raise Unsuited
            ids, kwargs = [one.id for one in asked], [one.kwargs for one in asked]
            yield Turn(prompt, ids, kwargs, witness=text, response=text, unfitted=earlier or self.unfitted)
            earlier = text

    def fitted(self, constraints: list[Constraint], rng: Random) -> str:
        """The longest body that meets them. Under a limit, any that does: a model can't aim at its edge."""
        texts, is_limited = [], False
        for body in self._bodies:
            with suppress(Unsuited):
                text = self._edited(body, constraints, rng)
                answer = Answer(text)
                failed = [one for one in constraints if not one.check(answer)]
                is_limited = is_limited or any("length" in one.rule.tags for one in failed)
                if not failed and len(answer.words) <= self._max_words:
                    texts.append(text)
            if len(texts) > is_limited:
                break
        if not texts:
            raise Unsuited
        return rng.choice(texts)

    def _edited(self, body: list[str], constraints: list[Constraint], rng: Random) -> str:
        draft = Draft(self._task.task, body, self._language, rng)
        rules = [one.rule for one in constraints if one.rule.is_edit()]
        for rule in rules:
            rule.fit(draft)
        text = draft.render()
        for rule in rules:
            text = rule.finish(text)
        return text


def _read_off(alias: Alias, answered: AnsweredTask) -> Constraint:
    """As a drawn row would ask it, where the answer happens to meet that; else mined."""
    found = _lucky_draw(alias, answered) or mine_constraint(alias, answered)
    if found is None:
        raise Unsuited
    answered.taken.update(map(str.lower, found.rule.keywords), found.rule.letters)
    return found


def _lucky_draw(alias: Alias, answered: AnsweredTask) -> Constraint | None:
    profile = _ProfileOfAnswer(answered.task, answered.language, answered.answer.text)
    for _ in range(_LUCKY_DRAWS):
        draw = Draw(answered.task, answered.language, answered.max_words, answered.rng)
        draw.taken.update(answered.taken)
        draw.profile = profile
        with suppress(Unsuited):
            if (drawn := draw_constraint(alias, draw)).check(answered.answer):
                return drawn
    return None


def _bodies(task: str, answer: Reply, language: Language, max_words: int) -> list[list[str]]:
    """The answer's openings that can stand alone, the longest first. None goes on into a repetition."""
    sentences, seen = sentences_of(answer.text, language), set[tuple[str, ...]]()
    ends = []
    for end, words in enumerate(accumulate(map(count_words, sentences)), start=1):
        last = sentences[end - 1]
        said = bare_words(last)
        runs = list(zip(said, said[1:], said[2:], strict=False))
        is_repetition = len(set(runs) - seen) < _LEAST_NEW * len(runs)
        if words > max_words or (is_ended(last) and is_repetition):
            break
        seen.update(runs)
        is_whole = end == len(sentences) and not answer.truncated
        if is_whole or (is_ended(last) and "".join(sentences[:end]).count("```") % 2 == 0):
            ends.append(end)
    if read_task(task, language, None).kinds & _NEEDED_WHOLE:
        ends = [end for end in ends if end == len(sentences) and not answer.truncated]
    return [_without_lone_item(task, sentences[:end], language) for end in reversed(ends)]


def _without_lone_item(task: str, body: list[str], language: Language) -> list[str]:
    """What is left of a list that was cut after its first item reads better as prose."""
    draft = Draft(task, body, language, Random(0))
    if sum(bool(LIST_MARKER.match(sentence.lstrip())) for sentence in body) == 1:
        with suppress(Unsuited):
            draft.flatten()
            return draft.sentences
    return body
