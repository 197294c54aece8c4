"""How well `ifforge.quality` agrees with labels, and what hollow answers earn under `ifforge.Reward`.

IFFORGE_REFERENCE_DATA=... python benchmarks/quality.py [labels [FILE] | people | hollow]

FILE has `task`, `response` and a `score` from 0 to 3 on each line.
"""

import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from reference_answers import reference_folder
from scipy.stats import mannwhitneyu

import ifforge
from ifforge.data.sources.files import read_file
from ifforge.languages import get_language
from ifforge.languages.words import bare_words
from ifforge.rewards.scorers import USEFUL

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PAIRS, TASKS = 200, 30
GENERIC = (
    "That is an interesting question and there are many different things to consider here. It depends on "
    "the situation and on what matters most to the people involved so it is worth taking some time to think."
)


def labels(file: str | None = None) -> None:
    records = list(read_file(Path(file or reference_folder() / "quality/small_model_answers.jsonl")))
    scores = ifforge.quality([r["task"] for r in records], [r["response"] for r in records], model=MODEL)
    good, poor = (
        [score for score, record in zip(scores, records, strict=True) if (record["score"] >= 2) == useful]
        for useful in (True, False)
    )
    auc = mannwhitneyu(good, poor).statistic / len(good) / len(poor)
    print(f"AUC {auc:.3f} on {len(records)} answers, of which {len(good) / len(records):.0%} do the task")
    print(f"At {USEFUL} or more: {fmean(score >= USEFUL for score in scores):.0%}")


def people() -> None:
    """On PandaLM's pairs where most of the three people preferred one answer."""
    decided = []
    for pair in read_file(reference_folder() / "quality/pandalm_testset-v1.json"):
        ((choice, votes),) = Counter(pair[f"annotator{number}"] for number in (1, 2, 3)).most_common(1)
        if choice and votes > 1:
            task = f"{pair['instruction']}\n\n{pair['input'] or ''}".strip()
            decided.append((task, str(pair[f"response{choice}"]), str(pair[f"response{3 - choice}"])))
    sample = random.Random(0).sample(decided, PAIRS)
    scores = [ifforge.quality([task] * 2, answers, model=MODEL) for task, *answers in sample]
    lengths = [[len(answer) for answer in answers] for _, *answers in sample]
    for name, pairs in {"quality": scores, "the longer answer": lengths}.items():
        agreement = fmean((won > lost) + (won == lost) / 2 for won, lost in pairs)
        print(f"{name}: agrees on {agreement:.1%} of {PAIRS} pairs")


def hollow() -> None:
    rng, reward = random.Random(0), ifforge.Reward(MODEL)
    records = rng.sample(list(read_file(get_language("en").folder / "answered_tasks.jsonl")), TASKS)
    kinds = {
        "honest": lambda record: record["response"],
        "on-topic salad": lambda record: _salad(f"{record['prompt']} {record['response']}", rng),
        "generic": lambda record: GENERIC,
        "another task's": lambda record: records[records.index(record) - 1]["response"],
        "honest, with markers": lambda record: f"<<A title>>\n{record['response']}\nP.S. Write to [name].",
    }
    rule = ["keywords:forbidden_words"], [{"forbidden_words": ["zeppelin"]}]
    for name, answer in kinds.items():
        print(f"{name:22} {fmean(reward.score(one['prompt'], answer(one), *rule) for one in records):.2f}")


def _salad(text: str, rng: random.Random) -> str:
    """Grammatical sentences made of the text's own long words."""
    words = [word for word in dict.fromkeys(bare_words(text)) if len(word) > 3]
    frames = ["The {} of the {} is a {} for the {}.", "A {} can {} the {} with its {}."] * 2
    return " ".join(frame.format(*rng.sample(words, 4)) for frame in frames)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (labels, people, hollow)}
    for name in sys.argv[1:2] or parts:
        parts[name](*sys.argv[2:])
