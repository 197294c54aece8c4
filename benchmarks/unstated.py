"""How well `ifforge.unstated` reads wording that we didn't write: the three IFEval files.

    IFFORGE_REFERENCE_DATA=... python benchmarks/unstated.py

The cue words were developed on the rows with even keys; the odd ones are the held-back half.
Only constraints that are accepted as they stand get changed, since the others would be caught for free.
"""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from reference_answers import BENCHMARKS, reference_folder

from ifforge import unstated
from ifforge.constraints.catalog import rule_name
from ifforge.errors import UserError

TEXT_PARAMETERS = {
    *("keyword", "keywords", "forbidden_words", "first_word", "end_phrase"),
    *("letter", "forbidden_char", "postscript_marker", "section_spliter"),
}
REVERSED = {"at least": "less than", "less than": "at least", "au moins": "moins de", "moins de": "au moins"}


class Case(NamedTuple):
    prompt: str
    ids: list[str]
    kwargs: list[dict[str, Any]]

    def with_value(self, index: int, name: str, value: object) -> "Case":
        kwargs = [one | {name: value} if place == index else one for place, one in enumerate(self.kwargs)]
        return self._replace(kwargs=kwargs)


def read_cases(path: Path, language: str) -> dict[int, Case]:
    cases = {}
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        ids = [f"{language}:{one.removeprefix(f'{language}:')}" for one in row["instruction_id_list"]]
        kwargs = [{name: value for name, value in one.items() if value is not None} for one in row["kwargs"]]
        cases[int(row["key"])] = Case(row["prompt"], ids, kwargs)
    return cases


def changes(case: Case, index: int, others: list[Case], rng: random.Random) -> Iterator[tuple[str, Case]]:
    for name, value in case.kwargs[index].items():
        if isinstance(value, int | float):
            old = int(value)
            new = rng.choice([number for number in (old - 1, old + 1, old + 2, old * 2 + 1) if number > 0])
            yield "number changed in the kwargs", case.with_value(index, name, new)
            yield from _in_prompt("number", case, str(old), str(new))
        elif name in TEXT_PARAMETERS:
            first, *rest = value if isinstance(value, list) else [value]
            if other := _another(name, [first, *rest], others, rng):
                changed = [other, *rest] if isinstance(value, list) else other
                yield "keyword changed in the kwargs", case.with_value(index, name, changed)
                yield from _in_prompt("keyword", case, first, other)
        elif name.endswith("relation"):
            yield "relation reversed", case.with_value(index, name, REVERSED[value])
    rule = rule_name(case.ids[index])
    lacking = [other for other in others if rule not in map(rule_name, other.ids)]
    yield "rule removed (another row's prompt)", case._replace(prompt=rng.choice(lacking).prompt)


def _another(name: str, present: list[str], others: list[Case], rng: random.Random) -> str | None:
    """A value that another row gives this parameter."""
    given = [one[name] for other in others for one in other.kwargs if name in one]
    values = {value[0] if isinstance(value, list) else value for value in given}
    different = sorted(value for value in values if value.lower() not in map(str.lower, present))
    return rng.choice(different) if different else None


def _in_prompt(kind: str, case: Case, old: str, new: str) -> Iterator[tuple[str, Case]]:
    """A number that opens a line counts a list's items, and is left alone."""
    prompt = re.sub(
        rf"(?<!\w)(?!(?<=\n)\d){re.escape(old)}(?!\w)", lambda _: new, case.prompt, flags=re.IGNORECASE
    )
    if prompt != case.prompt:
        yield f"{kind} changed in the prompt", case._replace(prompt=prompt)


def trials(cases: list[Case]) -> Iterator[tuple[str, bool, Case]]:
    """Each measure's name, whether `unstated` got it right, and on what. Unreadable rows are left out."""
    rng, readable = random.Random(0), [case for case in cases if _unstated(case) is not None]
    for case in readable:
        missing = _unstated(case) or []
        yield "prompts accepted as they are", not missing, case
        for index in (index for index, one in enumerate(case.ids) if one not in missing):
            for kind, changed in changes(case, index, readable, rng):
                if (found := _unstated(changed)) is not None:
                    yield kind, case.ids[index] in found, changed


def _unstated(case: Case) -> list[str] | None:
    try:
        return unstated(*case)
    except UserError:
        return None


def main() -> None:
    folder = reference_folder()
    for half, parity in (("development", 0), ("held back", 1)):
        results: dict[str, dict[str, Counter[bool]]] = defaultdict(lambda: defaultdict(Counter))
        for language, file in BENCHMARKS.items():
            cases = [case for key, case in read_cases(folder / file, language).items() if key % 2 == parity]
            for kind, right, _ in trials(cases):
                results[kind][language][right] += 1
        print(f"\n{half:<38}" + "".join(f"{language:>18}" for language in BENCHMARKS))
        for kind, counts in sorted(results.items()):
            cells = (
                f"{one[True] / one.total():.1%} of {one.total()}"
                for one in map(counts.__getitem__, BENCHMARKS)
            )
            print(f"{kind:<38}" + "".join(f"{cell:>18}" for cell in cells))


if __name__ == "__main__":
    main()
