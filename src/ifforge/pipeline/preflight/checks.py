"""The preflight itself: every check that bears on the stages that a run has to build."""

import asyncio
import os
import shutil
import socket
from collections.abc import Collection, Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from ifforge.data.sources.files import data_files
from ifforge.data.sources.locations import fingerprint, read_marked
from ifforge.errors import UserError
from ifforge.evaluation.ability import check_ability
from ifforge.llm.local.models import VLLM_IS_MISSING
from ifforge.llm.remote.failures import Kind
from ifforge.llm.secrets import storable_settings
from ifforge.pipeline.gpus import Gpu, visible_gpus
from ifforge.pipeline.needs import is_idle, stage_models
from ifforge.pipeline.preflight.findings import Findings
from ifforge.pipeline.preflight.hours import H100, duration, speed_here, training_seconds
from ifforge.pipeline.preflight.models import ModelFacts, model_facts
from ifforge.pipeline.preflight.pending import pending_stages
from ifforge.pipeline.preflight.resources import disk_shortfalls, model_shortfalls, training_shortfalls
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.data import Location
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.rehearsal import is_rehearsal
from ifforge.recipes.schema import Recipe
from ifforge.store.builds import list_builds
from ifforge.synthesis.sampling import check_constraints, split_menu
from ifforge.training.requirements import check_can_train
from ifforge.training.tracking import has_wandb_key

SWITCH = "IFFORGE_PREFLIGHT"
TOO_LONG_FOR_A_CPU = 12 * 3600


def preflight(
    recipe: Recipe,
    home: Path,
    run_id: str,
    stages: list[str],
    forced: Collection[str] = (),
    *,
    patient: bool = True,
) -> Findings:
    """Of these stages, on this machine. If `patient`, an endpoint that is starting gets time to."""
    findings = Findings()
    check_constraints(recipe)
    if recipe.fit and recipe.fit.per_prompt and recipe.sizes.single_turn:
        split_menu(recipe, "single_turn", recipe.fit.per_prompt)
    if os.environ.get(SWITCH, "").lower() in ("off", "0", "false", "no"):
        return findings
    pending = pending_stages(recipe, home, stages, forced)
    pending = {name: sure for name, sure in pending.items() if not is_idle(STAGES[name], recipe)}
    for stage, locations in (("base_prompts", recipe.sources), ("benchmarks", recipe.benchmarks)):
        for location in locations if stage in pending else ():
            with findings.checking():
                _check_location(location)
    if "baseline_scores" in pending:
        with findings.checking(certain=pending["baseline_scores"]):
            check_ability(recipe.evaluate.ability)

    # Certain ones last, so that they decide for a model that several stages use.
    by_certainty = sorted(pending, key=pending.__getitem__)
    models = {
        (model.base_url, model.model, model.api_key_env): (model, pending[name])
        for name in by_certainty
        for model in stage_models(STAGES[name], recipe)
    }.values()
    trainings = {name: sure for name, sure in pending.items() if STAGES[name].trains}
    local = {model.model: sure for model, sure in models if not model.base_url}
    gpus = visible_gpus() if local else []
    facts = _check_local_models(recipe, local, gpus, findings)
    for name, sure in pending.items():
        if any(model.generation == "vllm" for model in stage_models(STAGES[name], recipe)):
            with findings.checking(certain=sure):
                _check_vllm(gpus)
    if trainings:
        _check_training(recipe, trainings, facts, gpus, findings)
    if pending:
        findings.add_shortfalls(disk_shortfalls(recipe, home, trainings, facts), all(trainings.values()))
    if endpoints := [(model, sure) for model, sure in models if model.base_url]:
        is_dear = len(endpoints) > 1 or bool(trainings)
        asked = _asked_before(recipe, home)
        asyncio.run(_check_endpoints(recipe, home, run_id, endpoints, asked, findings, is_dear, patient))
    return findings


def _check_location(location: Location) -> None:
    if location.path:
        data_files(location.path)
    else:
        fingerprint(location)
        next(read_marked(location), None)  # Its config and split are only looked up for a record.


def _check_local_models(
    recipe: Recipe, names: Mapping[str, bool], gpus: Sequence[Gpu], findings: Findings
) -> list[ModelFacts]:
    # A classifier may read plain text, and a rewriter may continue it.
    rewriter = recipe.rewrite and recipe.rewrite.llm.model
    plain = {recipe.reward.reward_model, recipe.evaluate.quality.reward_model, rewriter}
    plain, facts = plain - {recipe.train and recipe.train.model}, []
    for name, certain in names.items():
        with findings.checking(certain=certain):
            facts.append(model_facts(name, chats=name not in plain))
            findings.add_shortfalls(model_shortfalls(facts[-1], gpus), certain)
    if facts and not gpus and shutil.which("nvidia-smi") and os.environ.get("CUDA_VISIBLE_DEVICES") != "":
        text = "This machine has NVIDIA's driver, but torch finds no GPU. Is it torch's CPU build?"
        findings.add(text, certain=False)
    return facts


def _check_vllm(gpus: Sequence[Gpu]) -> None:
    """For generation alone, where any version will do. Training needs one that TRL supports."""
    if not gpus or find_spec("vllm") is None:
        raise UserError(VLLM_IS_MISSING)


def _check_training(
    recipe: Recipe,
    stages: Mapping[str, bool],
    facts: Sequence[ModelFacts],
    gpus: Sequence[Gpu],
    findings: Findings,
) -> None:
    train, certain = recipe.train, any(stages.values())
    assert train is not None
    with findings.checking(certain=certain):
        check_can_train(train)
    if train.track == "wandb" and not has_wandb_key():
        findings.add("W&B seems to have no key. Run `wandb login`, or set WANDB_MODE=offline.", certain=False)
    if train.grpo and "grpo_model" in stages:
        with findings.checking():
            train.grpo.check_lengths(recipe.constraints.max_answer_words)
        with findings.checking():
            train.grpo.check_rows(recipe.sizes.single_turn + recipe.sizes.multi_turn)
        # TRL waits some minutes for it, and it may be started while the rows are made.
        with findings.checking(certain=False):
            _check_vllm_server(train.grpo.vllm.base_url if train.grpo.vllm else None)
    model = next((one for one in facts if one.name == train.model), None)
    if model is None or not model.parameters:
        return
    findings.add_shortfalls(training_shortfalls(train, model, gpus), certain)
    speed = speed_here(gpus)
    seconds = training_seconds(recipe, model, speed, stages)
    parts = " and ".join(f"{duration(part)} of {method}" for method, part in seconds.items())
    count = f"{train.launch.processes} × " if train.launch else ""
    subject = "Training" if certain else "Unless it is reused, training"
    findings.notes.append(f"{subject} takes very roughly {parts} on {count * bool(gpus)}{speed.name}.")
    if not gpus and sum(seconds.values()) > TOO_LONG_FOR_A_CPU:
        there = duration(sum(training_seconds(recipe, model, H100, stages).values()))
        findings.add(f"There is no GPU. On {count or 'one '}H100 it takes about {there}.", certain=False)


def _check_vllm_server(url: str | None) -> None:
    if url:
        try:
            address = urlsplit(url)
            port = address.port or (443 if address.scheme == "https" else 80)
            socket.create_connection((address.hostname or "", port), timeout=5).close()
        except (OSError, ValueError):
            raise UserError("Nothing listens at train.grpo.vllm.base_url. Start `trl vllm-serve`.") from None


async def _check_endpoints(
    recipe: Recipe,
    home: Path,
    run_id: str,
    endpoints: Sequence[tuple[LlmSettings, bool]],
    asked_before: set[tuple[str, str]],
    findings: Findings,
    is_dear: bool,
    patient: bool,
) -> None:
    """`is_dear` says that a run may pay for much before its first call to one of them."""
    # Importing `openai` takes a second, which a recipe without an endpoint needn't pay.
    from ifforge.llm.remote.reachability import endpoint_fault

    async def check(model: LlmSettings, certain: bool) -> None:
        # The cache may hold all that the run asks of an endpoint which an earlier build has used.
        is_cached = asked_before.issuperset(_endpoints_in(storable_settings(model)[0]))
        is_needed = certain and (not is_cached or (model.unpinned and model == recipe.evaluate.llm))
        with findings.checking(certain=certain):
            manner = {"ask": is_dear and is_needed, "wait": patient and is_needed}
            if fault := await endpoint_fault(model, home, recipe.budget, run_id, **manner):
                findings.add(str(fault), certain=is_needed and fault.kind is Kind.FATAL)

    await asyncio.gather(*(check(*endpoint) for endpoint in endpoints))


def _asked_before(recipe: Recipe, home: Path) -> set[tuple[str, str]]:
    """The endpoints that an earlier build names, if it got as far as a stage which calls them."""
    called = {
        name: set(_endpoints_in([storable_settings(model)[0] for model in stage_models(stage, recipe)]))
        for name, stage in STAGES.items()
    }
    # A rehearsal leaves too few replies for a whole run.
    builds = [b for b in list_builds(home) if is_rehearsal(recipe.name) or not is_rehearsal(b.recipe_name)]
    return {
        endpoint
        for build in builds
        for endpoint in _endpoints_in(build.settings)
        if any(endpoint in called.get(name, ()) for name in build.keys)
    }


def _endpoints_in(settings: object) -> Iterator[tuple[str, str]]:
    if isinstance(settings, dict) and settings.get("base_url") and "model" in settings:
        yield settings["base_url"], settings["model"]
    elif isinstance(settings, dict | list):
        for part in settings.values() if isinstance(settings, dict) else settings:
            yield from _endpoints_in(part)
