"""Benchmarks in any of their published forms, as prompts to answer and to keep out of training."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

from langdetect import PROFILES_DIRECTORY

from ifforge.constraints.catalog import Constraint
from ifforge.constraints.catalog.bare_ids import parse_as_asked
from ifforge.constraints.text import count_words
from ifforge.data.benchmarks.checkable import without_uncheckable
from ifforge.data.benchmarks.forms import (
    flattened,
    is_danish,
    is_multi_if,
    key_text,
    opening_prompt,
    turns_of,
)
from ifforge.data.benchmarks.replies import has_replies
from ifforge.data.sources.locations import read_location
from ifforge.data.sources.records import Record
from ifforge.errors import UserError
from ifforge.languages import get_language, languages
from ifforge.languages.codes import language_code, language_name
from ifforge.languages.guessing import UNNAMED, guess_common_language, guess_language
from ifforge.languages.identification import plausibly_in
from ifforge.recipes.data import Benchmark
from ifforge.rows import EvalPrompt, Turn
from ifforge.store.records import eval_prompt_records, write_records
from ifforge.store.stage_run import Outcome, StageRun

_DETECTABLE = {profile.name.partition("-")[0] for profile in Path(PROFILES_DIRECTORY).iterdir()}
_FAULTS_SHOWN = 20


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
    faulty = [f"{one.benchmark}: prompt {one.key} is not scored. {one.fault}" for one in prompts if one.fault]
    warnings = faulty[:_FAULTS_SHOWN]
    if len(faulty) > _FAULTS_SHOWN:
        warnings.append(f"{len(faulty) - _FAULTS_SHOWN:,} more are in the `fault` column of `eval_prompts`.")
    return Outcome(
        ", ".join(f"{one.name}: {sound[one.name]:,} prompts" for one in benchmarks),
        {"prompts": dict(sound), "faulty_prompts": len(faulty)},
        warnings=warnings + unchecked_notes(prompts),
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
    chosen = benchmark.language and language_code(benchmark.language)
    if chosen and language_name(chosen) == chosen:
        get_language(chosen)  # No ISO code: it is a plugin's, or a mistake.
    records = [
        record
        for record in _without_further_samples(map(flattened, read_location(benchmark)))
        if not chosen or _stated_language(record) in (None, chosen)
    ]
    texts = [text for record in records if (text := opening_prompt(record).strip())]
    if not texts:
        raise UserError(_no_prompts(benchmark, records))
    usual = cache(lambda: guess_common_language(texts) or default_language)

    def language_of(text: str) -> str:
        if chosen or (usual() != UNNAMED and plausibly_in(" ".join(text.split()), usual())):
            return chosen or usual()
        request, _, matter = text.partition(":")  # What follows "Translate this:" may be in any language.
        if matter and count_words(request) > 3 and guess_language(request) == usual():
            return usual()
        return guess_language(text, usual()) or usual()

    return [
        _read_prompt(benchmark.name, key, record, language_of)
        for key, record in zip(_keys(records), records, strict=True)
    ]


def _without_further_samples(records: Iterable[Record]) -> Iterator[Record]:
    """A file of answers may serve as its own benchmark. Then a prompt that comes again is the same prompt."""
    seen = set()
    for record in records:
        constraints = [record.get(name) for name in ("instruction_id_list", "kwargs", "ground_truth")]
        identity = _stated_key(record), opening_prompt(record), repr(constraints)
        if identity not in seen or not has_replies(record):
            yield record
        seen.add(identity)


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


def _keys(records: list[Record]) -> list[str]:
    """The file's own keys, else positions from 1. A key that comes again gets `#2`, `#3` and so on."""
    keys: dict[str, None] = {}
    seen: Counter[str] = Counter()
    for position, record in enumerate(records, start=1):
        key = base = _stated_key(record) or str(position)
        while key in keys:
            seen[base] += 1
            key = f"{base}#{seen[base] + 1}"
        keys[key] = None
    return list(keys)


def _stated_key(record: Record) -> str:
    return next(filter(None, (key_text(record.get(name)) for name in ("key", "id", "row_idx"))), "")


def _stated_language(record: Record) -> str | None:
    return language_code(str(record.get("language") or "")) or None


def _read_prompt(benchmark: str, key: str, record: Record, language_of: Callable[[str], str]) -> EvalPrompt:
    task = str(record["task"]) if record.get("task") else None
    turns, fault = [Turn(opening_prompt(record), [], [])], None
    try:
        turns = turns_of(record)
    except UserError as error:
        fault = str(error)
    stated = _prefix_language(turns) or _stated_language(record) or ("da" if is_danish(record) else None)
    language = stated or language_of(turns[0].prompt)
    try:
        turns = list(_checked(turns, language, keep_ids=is_multi_if(record)))
    except UserError as error:
        turns, fault = [Turn(turn.prompt, [], []) for turn in turns], str(error)
    prompt = EvalPrompt(benchmark, key, language, tuple(turns), task, fault)
    return prompt if fault or language in languages() else _checkable(prompt)


def _checkable(prompt: EvalPrompt) -> EvalPrompt:
    turns, dropped = zip(*(without_uncheckable(turn, prompt.language) for turn in prompt.turns), strict=True)
    unchecked, fault = tuple(dict.fromkeys(chain(*dropped))), None
    if unchecked and not any(turn.instruction_id_list for turn in turns):
        fault = f"{', '.join(unchecked)} can't be checked in `{prompt.language}`, which has no folder."
    return replace(prompt, turns=turns, fault=fault, unchecked=unchecked)


def unchecked_notes(prompts: Iterable[EvalPrompt]) -> list[str]:
    counts = Counter(id for prompt in prompts for id in prompt.unchecked)
    return [
        f"{id} needs its language's grammar, and is left out of {count:,} prompt{'s' * (count > 1)}"
        for id, count in counts.most_common()
    ]


def _prefix_language(turns: list[Turn]) -> str | None:
    prefixes = {one.partition(":")[0] for turn in turns for one in turn.instruction_id_list}
    prefix = prefixes.pop() if len(prefixes) == 1 else ""
    return prefix if prefix in languages() or language_name(prefix) != prefix else None


def _checked(turns: list[Turn], language: str, *, keep_ids: bool) -> Iterator[Turn]:
    """Multi-IF's ids stay without a prefix, which sends them to its published checker, the English one."""
    said = ""
    for turn in turns:
        said += f"{turn.prompt}\n"
        ids = turn.instruction_id_list
        if language not in languages():  # We know none of its conventions, so there the prompt decides too.
            ids = [_as_bare(one, language) for one in ids]
        constraints = parse_as_asked(said, ids, turn.kwargs, language)
        for code in filter(None, (one.rule.answer_language for one in constraints)):
            if code.partition("-")[0] not in _DETECTABLE:
                raise UserError(
                    f"It asks for the language {code!r}, which the published checker can't detect."
                )
        if keep_ids:
            yield turn
        else:
            yield Turn(turn.prompt, [one.id for one in constraints], [one.kwargs for one in constraints])


def _as_bare(id: str, language: str) -> str:
    """Except for an id that names its language, such as `es:change_case:spanish_capital`."""
    name, own = id.removeprefix(f"{language}:"), f":{language_name(language).lower()}_"
    return f"{language}:{name.replace(own, ':english_')}" if own in name else name


def constraints_of(prompt: EvalPrompt, turn: int) -> list[Constraint]:
    """Those of one turn, from 1."""
    said, last = "\n".join(one.prompt for one in prompt.turns[:turn]), prompt.turns[turn - 1]
    return parse_as_asked(said, last.instruction_id_list, last.kwargs, prompt.language)
