"""Every rule on adverse text of two sizes. Linear time shows as a growth of about 4.

python benchmarks/adverse_text.py [CHARACTERS]
"""

import sys
import time

from ifforge.constraints.catalog import sets_of
from ifforge.constraints.catalog.listing import example
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.text import Answer
from ifforge.languages import languages

UNITS = [
    *'*[<# \n_(".`|1a@-',
    *[
        "*a ",
        "[a](",
        "[a](/",
        "<<a",
        "a. ",
        "a,\n",
        "1 ",
        "111 ",
        "a@a.",
        "<think>",
        "<a>",
        "|-|\n",
        "\u0301\u0316",
        "« ",
    ],
]


def one_per_rule() -> list[Constraint]:
    examples = {
        alias.rule: (alias, language)
        for language in languages().values()
        for name, members in sets_of(language).items()
        for alias in members
        if name != "judged"
    }
    return [example(*pair) for pair in examples.values()]


def seconds_by_rule(constraints: list[Constraint], unit: str, size: int) -> dict[str, float]:
    start = time.process_time()
    # Between letters, so that neither stripping nor the blank-answer check cuts the work short.
    answer = Answer(f"a {unit * (size // len(unit))}a")
    seconds = {"normalising": time.process_time() - start}
    for constraint in constraints:
        start = time.process_time()
        constraint.check(answer)
        seconds[constraint.rule.name] = time.process_time() - start
    return seconds


if __name__ == "__main__":
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    constraints = one_per_rule()
    print(f"{'text':16}{'all rules':>10}{'growth':>8}  slowest")
    for unit in UNITS:
        small, large = (seconds_by_rule(constraints, unit, each) for each in (size // 4, size))
        slowest, total = max(large, key=large.__getitem__), sum(large.values())
        print(
            f"{unit!a:16}{total:8.2f} s{total / sum(small.values()):8.1f}  {slowest} {large[slowest]:.2f} s"
        )
