"""What the recital guard takes from strong models' answers to IFEval.

IFFORGE_REFERENCE_DATA=... python benchmarks/recital_guard.py
"""

from statistics import fmean

from reference_answers import recorded_answers

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.guards.recital import recital_share


def main() -> None:
    for model in ("gpt-4o-mini", "o1-mini"):
        for language in ("en", "fr"):
            # These prompts have no bare task, so none of their words is excused: an upper bound.
            shares = [
                recital_share(
                    "", one.response, parse_constraints(one.turn.instruction_id_list, one.turn.kwargs)
                )
                for one in recorded_answers(language, model)
                if one.response
            ]
            touched = fmean(share > 0 for share in shares)
            print(
                f"{model}, {language}: {touched:.1%} of {len(shares)} answers, {fmean(shares):.1%} of words"
            )


if __name__ == "__main__":
    main()
