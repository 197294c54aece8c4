"""Benchmarks in any of their published forms, as prompts to answer and to keep out of training."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from langdetect import PROFILES_DIRECTORY

from ifforge.constraints.catalog import parse_constraints
from ifforge.data.benchmarks.forms import Record, is_danish, is_multi_if, opening_prompt, turns_of
from ifforge.data.sources.locations import read_location
from ifforge.errors import UserError
from ifforge.languages import get_language, languages
from ifforge.languages.codes import language_code
from ifforge.languages.guessing import guess_common_language
from ifforge.recipes.data import Benchmark
from ifforge.rows import EvalPrompt, Turn
from ifforge.store.records import eval_prompt_records, write_records
from ifforge.store.stage_run import Outcome, StageRun

_DETECTABLE = {profile.name.partition("-")[0] for profile in Path(PROFILES_DIRECTORY).iterdir()}
_FAULTS_SHOWN = 20
_TITLE = "detectable_format:title"


def build_benchmarks(run: StageRun) -> Outcome:
    benchmarks = run.recipe.benchmarks
    prompts: list[EvalPrompt] = []
    for done, benchmark in enumerate(benchmarks):
        if any(benchmark.name == other.name for other in benchmarks[:done]):
            raise UserError(f"Two benchmarks are named {benchmark.name!r}. Rename one.")
        run.progress(benchmark.name, done, len(benchmarks))
        prompts += read_benchmark(benchmark, run.recipe.language)
    records = (_storable(record) for prompt in prompts for record in eval_prompt_records(prompt))
    write_records(run.output_table("eval_prompts"), records)
    if not benchmarks:
        return Outcome("The recipe names no benchmark.")
    sound = Counter(prompt.benchmark for prompt in prompts if not prompt.fault)
    faulty = [prompt for prompt in prompts if prompt.fault]
    warnings = [
        f"{one.benchmark}: prompt {one.key} is not scored. {one.fault}" for one in faulty[:_FAULTS_SHOWN]
    ]
    if len(faulty) > _FAULTS_SHOWN:
        warnings.append(f"{len(faulty) - _FAULTS_SHOWN:,} more are in the `fault` column of `eval_prompts`.")
    return Outcome(
        ", ".join(f"{one.name}: {sound[one.name]:,} prompts" for one in benchmarks),
        {"prompts": dict(sound), "faulty_prompts": len(faulty)},
        warnings=warnings,
    )


def _storable(record: Record) -> Record:
    try:
        "".join(value for value in record.values() if isinstance(value, str)).encode()
    except UnicodeEncodeError as error:
        raise UserError(
            f"{record['benchmark']}: prompt {record['key']!r} holds {error.object[error.start]!r}, "
            "half of a character that was cut in two. Remove it from the file."
        ) from None
    return record


def read_benchmark(benchmark: Benchmark, default_language: str) -> list[EvalPrompt]:
    """Every prompt, with a key of its own. One that can't be scored says why in `fault`."""
    chosen = benchmark.language and get_language(benchmark.language).code
    records = [
        {name.replace(" ", "_"): value for name, value in record.items()}
        for record in read_location(benchmark)
        if not chosen or _stated_language(record) in (None, chosen)
    ]
    texts = [text for record in records if (text := opening_prompt(record).strip())]
    if not texts:
        raise UserError(_no_prompts(benchmark, records))
    guess = chosen or guess_common_language(texts)
    fallback = guess if guess in languages() else default_language
    return [
        _read_prompt(benchmark.name, key, record, fallback)
        for key, record in zip(_keys(records), records, strict=True)
    ]


def read_benchmark_file(path: Path, language: str | None) -> list[EvalPrompt]:
    """A file or dataset folder that a command names."""
    place = {"hub": str(path)} if path.is_dir() else {"path": path}
    return read_benchmark(Benchmark.model_validate({"name": "benchmark", "language": language} | place), "en")


def _no_prompts(benchmark: Benchmark, records: list[Record]) -> str:
    if not records:
        within = f" in the language {benchmark.language!r}" if benchmark.language else ""
        return f"{benchmark.label} holds no prompts{within}. Check the file and any filter."
    return (
        f"{benchmark.label} has no text under `prompt`. Its columns are: {', '.join(records[0])}. "
        "A benchmark needs `prompt`, `instruction_id_list` and `kwargs`."
    )


def key_text(value: object) -> str:
    """A key, whether the file wrote it as 7, 7.0 or "7"; "" for none."""
    return "" if value is None else str(value).strip().removesuffix(".0")


def _keys(records: list[Record]) -> list[str]:
    """The file's own keys, else positions from 1. A key that comes again gets `#2`, `#3` and so on."""
    keys: dict[str, None] = {}
    seen: Counter[str] = Counter()
    for position, record in enumerate(records, start=1):
        stated = (key_text(record.get(name)) for name in ("key", "id", "row_idx"))
        key = base = next(filter(None, stated), str(position))
        while key in keys:
            seen[base] += 1
            key = f"{base}#{seen[base] + 1}"
        keys[key] = None
    return list(keys)


def _stated_language(record: Record) -> str | None:
    return language_code(str(record.get("language") or "")) or None


def _read_prompt(benchmark: str, key: str, record: Record, fallback: str) -> EvalPrompt:
    language = _stated_language(record) or ("da" if is_danish(record) else fallback)
    task = str(record["task"]) if record.get("task") else None
    turns = [Turn(opening_prompt(record), [], [])]
    try:
        turns = turns_of(record)
        language = _prefix_language(turns) or language
        checked = [_checked(turn, language, keep_ids=is_multi_if(record)) for turn in turns]
    except UserError as fault:
        unscored = tuple(Turn(turn.prompt, [], []) for turn in turns)
        return EvalPrompt(benchmark, key, language, unscored, task, str(fault))
    return EvalPrompt(benchmark, key, language, tuple(checked), task)


def _prefix_language(turns: list[Turn]) -> str | None:
    prefixes = {one.partition(":")[0] for turn in turns for one in turn.instruction_id_list}
    return prefixes.pop() if len(prefixes) == 1 and prefixes <= languages().keys() else None


def _checked(turn: Turn, language: str, *, keep_ids: bool) -> Turn:
    """Multi-IF's ids stay without a prefix, which sends them to its published checker, the English one.

    Its titles are `<<x>>` in every language.
    """
    stated = [f"en:{one}" if keep_ids and one == _TITLE else one for one in turn.instruction_id_list]
    constraints = parse_constraints(stated, turn.kwargs, language)
    for given in turn.kwargs:
        code = given.get("language")
        if code is not None and code.partition("-")[0] not in _DETECTABLE:
            raise UserError(f"It asks for the language {code!r}, which the published checker can't detect.")
    ids = stated if keep_ids else [constraint.id for constraint in constraints]
    return replace(
        turn, instruction_id_list=ids, kwargs=[dict(constraint.kwargs) for constraint in constraints]
    )
