"""A key covers all that its stage uses, or a stale result is reused, and little else, or it pays twice."""

import ast
import cProfile
import gc
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from support.command import write_recipe, write_tasks
from support.endpoint import ScriptedEndpoint
from support.mined import mined_recipe
from support.scripted_training import scripted_training, write_model
from support.tasks import write_jsonl

from ifforge.constraints.catalog import resolve
from ifforge.pipeline import behaviour, keys, reach
from ifforge.pipeline.behaviour import stage_reach
from ifforge.pipeline.reach import LIBRARY
from ifforge.pipeline.runner import Runner, build
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.loading import load_recipe
from ifforge.recipes.schema import Recipe
from ifforge.recipes.section import Section, is_operational
from ifforge.store.artifacts import _PROVENANCE
from ifforge.store.builds import find_build
from ifforge.store.stage_run import StageRun

SIZES = {"single_turn": 4, "multi_turn": 2, "test": 2, "held_out": 1}
ROW = {"prompt": "Praise the lighthouse.", "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
ANSWER = (
    "The old ferry crosses the harbour twice a day. It carries bicycles as well as people and their dogs."
)
BUILD = """
import gc, pathlib, sys
gc.disable()
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
build(load_recipe(sys.argv[1]), pathlib.Path(sys.argv[2]))
"""
TRAINING = {"sft_model", "grpo_model"}
SCORING = {"baseline_scores", "benchmark_scores"}
DRAWING = {"constraint_sets", "single_turn", "multi_turn", "dataset", "fitted_answers"}


@contextmanager
def settings_read(recipe):
    """Gathers the paths of the recipe's keys that are read, at any depth."""
    paths, read = {}, set()

    def note(value, path):
        if isinstance(value, Section):
            paths[id(value)] = path
            for name, inner in value:
                note(inner, f"{path}{name}.")
        elif isinstance(value, list):
            for item in value:
                note(item, path)

    def watched(self, name):
        if id(self) in paths and name in type(self).model_fields and not is_operational(self, name):
            read.add(paths[id(self)] + name)
        return object.__getattribute__(self, name)

    note(recipe, "")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Section, "__getattribute__", watched)
        yield read


@contextmanager
def functions_called():
    called = set()
    gc.disable()  # It would close an earlier stage's generators.
    try:
        with cProfile.Profile(subcalls=False, builtins=False) as profile:
            yield called
    finally:
        gc.enable()
    called.update(entry.code for entry in profile.getstats())


def uncovered_settings(stage, recipe, read):
    with settings_read(recipe) as covered:
        for path in stage.settings:
            keys._setting(recipe, path)
    # A budget can stop a stage, but not change its result.
    return {path for path in read - covered if not path.startswith("budget")}


@cache
def defined_in(statement):
    return {getattr(node, "name", "") for node in ast.walk(statement)}


def uncovered_functions(code, called):
    reached = {(path, name) for path, _, root in code.statements for name in defined_in(root)}
    ours = (
        one for one in called if one.co_filename.startswith(str(LIBRARY)) and one.co_filename.endswith(".py")
    )
    named = {(Path(one.co_filename), one.co_name) for one in ours if one.co_name.isidentifier()}
    # The runner's own plumbing, and the recipe, whose values the key has.
    given = re.compile(r"pipeline/|store/stage_run|recipes/(schema|section)")
    own = ((path.relative_to(LIBRARY), name) for path, name in named - reached)
    return {f"{path}:{name}" for path, name in own if not given.match(path.as_posix())}


def test_a_stage_uses_only_the_settings_code_and_tables_that_its_key_covers(
    home, tmp_path, make_recipe, monkeypatch
):
    uncovered, tables = defaultdict(set), set()

    def watch(stage, module):
        plain = getattr(module, f"build_{stage.name}")

        def watched(run):
            gc.collect()  # An earlier stage's generator would seem to be called when it is collected.
            gc.freeze()  # So that the next collection needn't walk all of this again.
            with settings_read(run.recipe) as read, functions_called() as called:
                outcome = plain(run)
            uncovered[stage.name] |= uncovered_settings(stage, run.recipe, read)
            code, _ = stage_reach(stage, run.recipe, run.inputs, remote=True)
            uncovered[stage.name] |= uncovered_functions(code, called)
            return outcome

        patch.setattr(module, f"build_{stage.name}", watched)

    def input_table(run, stage, table, plain=StageRun.input_table):
        tables.add(f"{table}.parquet")
        return plain(run, stage, table)

    monkeypatch.setattr(StageRun, "input_table", input_table)
    benchmarks = [{"name": "public", "path": write_jsonl(tmp_path / "public.jsonl", [ROW])}]
    train = {"model": write_model(tmp_path / "base", {}), "sft": {}, "grpo": {"steps": 50}}
    with scripted_training(), ScriptedEndpoint(lambda _: ANSWER) as endpoint, monkeypatch.context() as patch:
        for stage in STAGES.values():
            watch(stage, import_module(stage.module))
        llm = endpoint.settings()
        voting = {"instructions": {"llms": [llm]}, "responses": {"llms": [llm], "keep_unanswered": True}}
        few = {"sources": [{"path": write_tasks(tmp_path / "tasks.jsonl", 60)}], "sizes": SIZES}
        for recipe in (
            make_recipe(**few, benchmarks=benchmarks, train=train, extract={}, rewrite={"llm": llm}),
            make_recipe(**few, **voting),
            mined_recipe({"levels": [1]}, sizes=SIZES),
        ):
            build(recipe, home)
    assert uncovered.keys() == STAGES.keys()
    assert [(stage, one) for stage in STAGES for one in sorted(uncovered[stage])] == []
    assert tables and not tables & _PROVENANCE


def test_the_training_processes_name_only_what_a_training_key_covers():
    code = "".join(path.read_text() for path in (LIBRARY / "training").rglob("*.py"))
    named = {
        name for name in re.findall(r"recipe\.(\w+)", code) if name in {*dir(Recipe), *Recipe.model_fields}
    }
    covered = {path.partition(".")[0] for stage in TRAINING for path in STAGES[stage].settings}
    assert "train" in named
    # A budget only stops a run, and the name only labels it in a tracker.
    assert named <= {"budget", "name", *covered}
    assert code.count("recipe.name") == 1


@pytest.fixture(scope="module")
def changed(tmp_path_factory, make_recipe):
    """The stages of an English build that get another key, given the same inputs, after these edits."""
    folder = tmp_path_factory.mktemp("keys")
    settings = {
        "sizes": {"single_turn": 4, "test": 2},
        "constraints": {"train": ["punctuation:no_comma"], "held_out": [], "per_prompt": [1, 1]},
        "train": {"model": write_model(folder / "base", {}), "sft": {}, "grpo": {}},
    }
    runner = Runner(make_recipe(**settings), folder)
    with scripted_training():
        artifacts = {name: runner.run(name).artifact for name in STAGES}

    def changed(*edits, **sections):
        sources = {}
        for name, old, new in edits:
            text = sources.get(LIBRARY / name) or (LIBRARY / name).read_bytes()
            sources[LIBRARY / name], count = re.subn(old.encode(), new.encode(), text, count=1)
            assert count, f"{name} has no {old}"
        recipe = make_recipe(
            **settings | {name: settings.get(name, {}) | one for name, one in sections.items()}
        )
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                Path, "read_bytes", lambda path, read=Path.read_bytes: sources.get(path) or read(path)
            )
            if edits:
                patch.setattr(keys, "_library_state", lambda: repr(edits))
            if any(path.suffix == ".py" for path in sources):
                patch.setattr(reach, "_module", cache(reach._module.__wrapped__))
                patch.setattr(behaviour, "_code", cache(behaviour._code.__wrapped__))
            return {
                name
                for name, stage in STAGES.items()
                if keys.stage_key(stage, recipe, {one: artifacts[one] for one in stage.reads}, folder)
                != artifacts[name].key
            }

    return changed


def rule_file(id):
    rule = resolve(id)[1].rule
    return Path(sys.modules[rule.__module__].__file__).relative_to(LIBRARY), rf"(class {rule.__name__}\(.*\n)"


def test_words_for_readers_and_other_languages_wording_change_no_key(changed, monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", lambda _: "99.0")
    assert not changed(
        ("languages/da/phrasings.yaml", "Brug ingen kommaer", "Undlad kommaer"),
        ("languages/en/grammar.yaml", r"\A", "# A comment.\n"),
        ("constraints/reward.py", r'\A"""', '# A comment.\n"""Reworded. '),
        ("training/sft_trainer.py", r'(?<=    )"""(?=\w)', '"""Reworded. '),
        ("constraints/text.py", r"\Z", "\n\ndef unused():\n    return 1\n"),
    )


def test_a_rule_counts_only_where_it_is_asked(changed):
    stricter = r"\1    STRICTER = True\n"
    assert changed((*rule_file("punctuation:no_comma"), stricter)) >= DRAWING | TRAINING | SCORING
    # Which of a benchmark's types count as trained follows from what every rule implies.
    unasked = changed((*rule_file("detectable_format:json_format"), stricter))
    assert unasked & (TRAINING | SCORING) == {"benchmark_scores"}


def test_code_counts_for_the_stages_that_run_it_in_any_process(changed):
    edits = [
        ("training/grpo/run.py", r"(def train_grpo\(.*\n)", r"\1    print()\n"),
        ("data/splits.py", r"(def build_splits\(.*\n)", r"\1    print()\n"),
    ]
    assert changed(*edits) == {"splits", "grpo_model"}


def test_a_language_s_files_count_where_they_are_read(changed):
    assert changed(("languages/en/phrasings.yaml", "Do not use any commas", "No commas")) >= DRAWING
    assert changed(("languages/en/guard_words.yaml", r"\Z", "\nadded: word\n")) >= {"grpo_model", *SCORING}


@pytest.mark.parametrize(
    ("sections", "stages"),
    [
        ({"train": {"grpo": {"probe": {"answers": 3}}}}, {"grpo_model", "benchmark_scores"}),
        ({"train": {"sft": {"epochs": 2}}}, TRAINING),
        ({"evaluate": {"protocol": "sampled"}}, SCORING),
        ({"constraints": {"count_distribution": "uniform"}}, DRAWING),
        ({"train": {"save_every": 7}, "budget": {"calls": 5}}, set()),
    ],
)
def test_a_nested_setting_counts_for_the_stages_that_read_it(changed, sections, stages):
    assert changed(**sections) == stages


def test_another_installation_reuses_a_build_until_its_behaviour_differs(home, tmp_path):
    """In processes of their own, which order their sets differently."""
    library = shutil.copytree(LIBRARY, tmp_path / "ifforge")
    recipe = write_recipe(
        tmp_path / "mine.yaml", sources=[{"path": str(write_tasks(tmp_path / "t.jsonl", 30))}]
    )
    first = build(load_recipe(recipe), home)

    def rebuilt():
        subprocess.run([sys.executable, "-c", BUILD, recipe, home], cwd=tmp_path, check=True)
        return {stage for stage, key in find_build(home, "mine").keys.items() if key != first.keys[stage]}

    assert rebuilt() == set()
    gate = library / "synthesis" / "gate.py"
    gate.write_text(gate.read_text() + "\nassert True\n")
    assert rebuilt() == {"dataset", "report"}
