"""The `fitted_answers` stage: SFT rows for the tasks that the gate let into training."""

import math

from ifforge.constraints.reasoning import find_answer
from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.ledger import describe_counts
from ifforge.data.word_pairs import batches
from ifforge.errors import UserError
from ifforge.llm.request import Reply
from ifforge.recipes.fitting import FitSettings
from ifforge.rewards.scorers import Account, open_scorer
from ifforge.rows import TRAINING_SPLITS, Row, Task
from ifforge.store.records import Record, read_eval_prompts, read_rows
from ifforge.store.stage_run import Outcome, StageRun
from ifforge.synthesis.assembly import CHUNK_ROWS
from ifforge.synthesis.fitting.bare_answers import answer_bare_tasks
from ifforge.synthesis.fitting.rows import Fitter
from ifforge.synthesis.invariants import RowInspector, conversation
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.row_store import RowStore
from ifforge.synthesis.sampling import split_menu
from ifforge.synthesis.system_turns import with_system

Flaw = tuple[str, str]
"""Why an answer gives no row: a reason and its detail."""

_SCORED_AT_ONCE = 64
_RARE_SHARE = 0.1
"""Of an even share. SFT will hardly teach a type that has fewer rows."""


def build_fitted_answers(run: StageRun) -> Outcome:
    settings = run.recipe.fit_settings
    if settings is None:
        return Outcome("Not asked for: the recipe has no `fit`, and no SFT that needs it")
    rows = (row for row in read_rows(run.input_table("dataset", "rows")) if row.split in TRAINING_SPLITS)
    rows = (row for row in rows if not row.task.own_turns)
    fitting, inspector = _Fitting(run, settings), RowInspector(run.recipe)
    finder = LeakFinder(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    with RowStore(run, "fitted") as store:
        for chunk in batches(rows, CHUNK_ROWS):
            batch = fitting.fit(chunk)
            clean = [row for row in batch.rows if not finder.leaks(conversation(row))]
            flaws = inspector.witness_flaws(clean)
            batch.rows = [row for row, flaw in zip(clean, flaws, strict=True) if not flaw]
            store.add(batch)
    if not fitting.ids:
        return Outcome("Nothing to fit: every training row has rules of its own, or there are none")
    if not store.mix.rows:
        raise UserError(
            f"No answer could be fitted ({describe_counts(fitting.unused)}). "
            "Name a stronger `fit.llm`, raise `constraints.max_answer_words`, or train on other types."
        )
    outcome = store.outcome(f"{store.mix.rows:,} rows from {fitting.used:,} answers")
    outcome.figures |= {"answers": fitting.used, "unused_answers": fitting.unused}
    outcome.checks = inspector.results()
    even = store.mix.types.total() / len(fitting.ids)
    if rare := sorted(one for one in fitting.ids if store.mix.types[one] < _RARE_SHARE * even):
        outcome.warnings.append(
            f"Few answers could be fitted to these, so SFT won't teach them: {', '.join(rare)}"
        )
    return outcome


class _Fitting:
    def __init__(self, run: StageRun, settings: FitSettings) -> None:
        self._run, self._settings = run, settings
        self.used, self.unused, self.ids = 0, dict[str, int](), set[str]()

    def fit(self, rows: list[Row]) -> RowBatch:
        batch, recipe = RowBatch(), self._run.recipe
        menus = {
            split: split_menu(recipe, split, self._settings.per_prompt)
            for split in {row.split for row in rows}
        }
        self.ids.update(one for menu in menus.values() for pool in menu.pools for one in pool)
        written = self._written_answers([row.task for row in rows], batch.llm_calls)
        calls = {call["task_id"]: call for call in batch.llm_calls}
        fitters, flaws = dict[Task, Fitter](), dict[Task, Flaw | None]()
        for task in (row.task for row in rows):
            answer = written.get(task) or Reply(find_answer(task.answer).text)
            fitters[task] = Fitter(task, answer, recipe)
            flaws[task] = fitters[task].flaw if answer.text else ("no_answer", "it is empty")
        flaws |= self._weakest({task: fitter for task, fitter in fitters.items() if not flaws[task]})
        for done, row in enumerate(rows):
            self._run.progress("fitting answers", done, len(rows))
            fitter, flaw = fitters[row.task], flaws[row.task]
            fitted = [] if flaw else fitter.rows(row.split, menus[row.split], self._settings.rows_per_answer)
            batch.rows += [with_system(one, recipe) for one in fitted]
            self.used += bool(fitted)
            if not fitted:
                reason, detail = flaw or ("no_fit", "no set of constraints that was tried suits it")
                self.unused[reason] = self.unused.get(reason, 0) + 1
                if (call := calls.get(row.task.task_id)) and call["accepted"]:
                    call.update(accepted=False, reason=f"{reason}: {detail}")
        return batch

    def _weakest(self, fitters: dict[Task, Fitter]) -> dict[Task, Flaw]:
        """All but the share `keep`, by the quality of the part that would be taught."""
        run, settings = self._run, self._run.recipe.fit_scorer
        if settings is None:
            return {}
        score = open_scorer(settings, Account(run.home, run.recipe.budget, run.run_id))
        qualities: list[float | None] = []
        for tasks in batches(fitters, _SCORED_AT_ONCE):
            run.progress("reading the answers' quality", len(qualities), len(fitters))
            qualities += score([task.task for task in tasks], [fitters[task].unfitted for task in tasks])
        ranked = sorted(zip(qualities, fitters, strict=True), key=lambda pair: -(pair[0] or 0))
        weak = ranked[math.ceil(self._settings.keep * len(ranked)) :]
        return {task: ("weak_answer", f"its quality is {quality or 0:.2f}") for quality, task in weak}

    def _written_answers(self, tasks: list[Task], calls: list[Record]) -> dict[Task, Reply]:
        author = self._run.recipe.fit_author
        if author:
            asked = [task for task in tasks if self._settings.llm or not task.answer]
            return dict(zip(asked, answer_bare_tasks(asked, author, self._run, calls), strict=True))
        if not any(task.answer for task in tasks):
            raise UserError(
                "`fit` needs answers. Use a source that has them, or name `fit.llm` or `train.model`."
            )
        return {}
