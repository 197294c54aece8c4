"""How fast `ifforge.verify` starts, and its rate beside Google's checker on the English reference answers.

pip install --no-deps --target /tmp/peer lm-eval nltk immutabledict
PYTHONPATH=/tmp/peer python benchmarks/verifier_speed.py
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec, module_from_spec

from reference_answers import MODELS, recorded_answers

import ifforge

NEEDS_NLTK_DATA = ("number_sentences", "capital_word_frequency")
COLD_START = """
import time
start = time.process_time()
import ifforge
ifforge.verify("It rains.", ["change_case:english_lowercase"], [{}])
print(time.process_time() - start)
"""

Case = tuple[str, list[str], list[dict]]


def cases() -> list[Case]:
    found = []
    for recorded in (answer for model in MODELS for answer in recorded_answers("en", model)):
        pairs = zip(recorded.turn.instruction_id_list, recorded.turn.kwargs, strict=True)
        kept = [(id.removeprefix("en:"), kwargs) for id, kwargs in pairs if not id.endswith(NEEDS_NLTK_DATA)]
        if kept and recorded.response:
            found.append((recorded.response, [id for id, _ in kept], [kwargs for _, kwargs in kept]))
    return found


def google_checker() -> Callable[..., object]:
    os.environ["LOCAL_RANK"] = "1"  # Rank 0 downloads NLTK's data on import.
    # The package `lm_eval.tasks` imports the whole harness, so it is registered without being run.
    sys.modules["lm_eval.tasks"] = module_from_spec(find_spec("lm_eval.tasks"))
    from lm_eval.tasks.ifeval.utils import InputExample, test_instruction_following_strict

    return lambda response, ids, kwargs: test_instruction_following_strict(
        InputExample(0, ids, "", kwargs), response
    )


def rate(check: Callable[..., object], answers: list[Case]) -> float:
    """Answers per second of CPU, in the best of three passes."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        for answer in answers:
            check(*answer)
        seconds.append(time.process_time() - start)
    return len(answers) / min(seconds)


if __name__ == "__main__":
    cold = float(subprocess.check_output([sys.executable, "-c", COLD_START]))
    print(f"import and first verdict: {cold:.2f} s of CPU")
    answers = cases()
    ours, theirs = rate(ifforge.verify, answers), rate(google_checker(), answers)
    print(
        f"{len(answers)} answers: ifforge {ours:,.0f}/s, Google's {theirs:,.0f}/s, ratio {ours / theirs:.1f}"
    )
