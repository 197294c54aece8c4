"""Running stages: reuse by key, one builder per artifact, and nothing half-written."""

import shutil
import time
import uuid
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from pathlib import Path

from filelock import BaseFileLock

from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.llm.notices import collected_notices
from ifforge.pipeline.gpus import devices_for
from ifforge.pipeline.keys import stage_key
from ifforge.pipeline.redaction import storable_recipe
from ifforge.pipeline.regression import check_no_drop
from ifforge.pipeline.stages import NO_DROP, STAGES, Stage, stages_until
from ifforge.pipeline.steering import steered
from ifforge.recipes.schema import Recipe
from ifforge.store.artifacts import Artifact, open_artifact, publish_artifact, read_outcome, work_path
from ifforge.store.builds import Build, list_builds, now, record_build
from ifforge.store.catalog import write_catalog
from ifforge.store.generations import generation, note_latest
from ifforge.store.home import is_held, lock, naming_full_disk
from ifforge.store.runs import StageRecord, presence, stage_records, write_stage_record
from ifforge.store.stage_run import Check, Outcome, Progress, StageRun, silent


@dataclass(frozen=True)
class StageResult:
    artifact: Artifact
    outcome: Outcome
    reused: bool
    seconds: float


@dataclass
class Runner:
    """One process's part in one run of a recipe."""

    recipe: Recipe
    home: Path
    run_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    recipe_text: str = ""
    """Its file's text. Without it, the build keeps the settings that were given."""
    forced: Collection[str] = ()
    """Stages to build again, with those that follow them."""
    artifacts: dict[str, Artifact] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.recipe.constraints.steer is True:
            # The file's text has no weights, so it would not build the same again.
            self.recipe, self.recipe_text = steered(self.recipe, self.home), ""

    def run(self, name: str, progress: Progress = silent) -> StageResult:
        """Builds the stage, or reuses its artifact. The stages that it reads must be up to date."""
        stage, started = STAGES[name], time.monotonic()
        inputs = self._inputs(stage)
        key = stage_key(stage, self.recipe, inputs, self.home)
        again = self._afresh(name) or not set(self.forced).isdisjoint(stages_until(name))
        record = self._claim(name, generation(self.home, name, key, new=again))
        with self._exclusively(f"{name}-{record.key}", progress):
            existing = open_artifact(self.home, name, record.key)
            artifact = existing or self._compute(stage, key, record.key, inputs, progress)
            if again:
                note_latest(self.home, key, record.key)
        self.artifacts[name] = artifact
        outcome = read_outcome(artifact.path)
        if NO_DROP in stage.checks and self._no_drop:
            outcome.checks[NO_DROP] = self._no_drop
        reused, seconds = existing is not None, time.monotonic() - started
        write_stage_record(self.home, replace(record, reused=reused, seconds=seconds))
        return StageResult(artifact, outcome, reused, seconds)

    def has_run(self, names: list[str]) -> bool:
        """Whether these stages have all ended, in whichever of the run's processes."""
        records = stage_records(self.home, self.run_id)
        return {record.stage for record in records if record.seconds is not None} >= set(names)

    def finish(self, names: list[str]) -> Build:
        """Records these stages, and those behind them, as the recipe's latest build."""
        needed = {stage for name in names for stage in stages_until(name)}
        keys = {name: self._existing(name).key for name in STAGES if name in needed}
        name, build_id = self.recipe.name, digest(self.recipe.name, keys)
        passed = any(NO_DROP in STAGES[stage].checks for stage in keys) and self._passed(build_id)
        settings, text = storable_recipe(self.recipe, self.recipe_text)
        write_catalog(self.home)
        with lock(self.home, "claims"):
            finished = record_build(Build(self.home, build_id, name, now(), text, settings, keys, passed))
            for record in stage_records(self.home, self.run_id):
                write_stage_record(self.home, replace(record, build_id=finished.build_id))
        return finished

    def _passed(self, build_id: str) -> bool:
        """A build that failed another check is no standard for later ones, unless it has been accepted."""
        checks = [
            check for one in self.artifacts.values() for check in read_outcome(one.path).checks.values()
        ]
        accepted = any(one.passed for one in list_builds(self.home) if one.build_id == build_id)
        sound = accepted or all(check.passed for check in checks)
        return sound and self._no_drop is not None and self._no_drop.passed

    @cached_property
    def _no_drop(self) -> Check | None:
        """No part of an artifact, since it depends on the builds before."""
        paths = {name: artifact.path for name, artifact in self.artifacts.items()}
        return check_no_drop(self.home, self.recipe.name, paths)

    def _afresh(self, name: str) -> bool:
        scored = self.recipe.evaluate.llm
        return name in self.forced or (name == "baseline_scores" and scored is not None and scored.unpinned)

    def _inputs(self, stage: Stage) -> dict[str, Artifact]:
        return {name: self._existing(name) for name in stage.reads}

    def _existing(self, name: str) -> Artifact:
        """A stage that this process hasn't run: an earlier step made it, or an earlier run."""
        if name not in self.artifacts:
            claimed = {record.stage: record.key for record in stage_records(self.home, self.run_id)}
            if name not in claimed:
                key = stage_key(STAGES[name], self.recipe, self._inputs(STAGES[name]), self.home)
                claimed[name] = self._claim(name, generation(self.home, name, key)).key
            artifact = open_artifact(self.home, name, claimed[name])
            if artifact is None:
                raise UserError(
                    f"`{name}` is missing or out of date for {self.recipe.name}. "
                    "Materialize it and the assets after it, or run the whole recipe."
                )
            self.artifacts[name] = artifact
        return self.artifacts[name]

    def _claim(self, name: str, key: str) -> StageRecord:
        record = StageRecord(self.run_id, self.recipe.name, name, key, now())
        with lock(self.home, "claims"):
            write_stage_record(self.home, record)
        return record

    def _exclusively(self, name: str, progress: Progress) -> BaseFileLock:
        wanted = lock(self.home, name)
        if is_held(Path(wanted.lock_file)):
            progress("waiting for another run", 0, 0)
        return wanted

    def _compute(
        self, stage: Stage, base_key: str, key: str, inputs: dict[str, Artifact], progress: Progress
    ) -> Artifact:
        scratch = work_path(self.home, stage.name, key)
        out, work = scratch / "out", scratch / "work"
        paths = {name: artifact.path for name, artifact in inputs.items()}
        afresh = self._afresh(stage.name)
        run = StageRun(stage.name, self.recipe, self.home, self.run_id, out, work, paths, progress, afresh)
        with naming_full_disk(self.home), ExitStack() as stack:
            stack.enter_context(devices_for(stage, self.recipe, self.home, progress))
            shutil.rmtree(out, ignore_errors=True)
            stack.callback(shutil.rmtree, out, ignore_errors=True)
            out.mkdir(parents=True)
            work.mkdir(exist_ok=True)
            with collected_notices() as notices:
                outcome = getattr(import_module(stage.module), f"build_{stage.name}")(run)
            outcome.warnings += notices
            if not stage.reads and stage_key(stage, self.recipe, inputs, self.home) != base_key:
                raise UserError(f"A file changed while `{stage.name}` was reading it. Run the recipe again.")
            artifact = publish_artifact(self.home, stage.name, key, out, outcome)
        shutil.rmtree(scratch)
        return artifact


def build(recipe: Recipe, home: Path, until: str = "report", progress: Progress = silent) -> Build:
    """Runs a recipe in this process, without Dagster."""
    runner = Runner(recipe, home)
    with presence(home, runner.run_id):
        for name in stages_until(until):
            runner.run(name, progress)
        return runner.finish([until])
