import random
from itertools import pairwise

import pytest
from support.tasks import invented_tasks
from support.twins import CLOSING, PREAMBLE, templated_tasks

from ifforge.data.duplicates import near_copies
from ifforge.data.word_pairs import TwinIndex

TRIP = (
    "Plan a three day walking trip along the coast for a family with two young children, a small dog "
    "and a tight budget. Say where they should sleep each night, and what they could do there if it rains."
)
FRAMES = [f"{PREAMBLE} {{}}", f"{{}}\n\n{PREAMBLE}", f"{PREAMBLE}\n{{}}\n{CLOSING}"]


def copies(texts):
    return near_copies(texts, 0.8, "en")


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize(
    "tasks",
    [
        ("This month's subject is how canals work.", "This month's subject is how tides form."),
        ("Write a poem about cats.", "Write a poem about dogs."),
        ("What is 17 times 23?", "What is 17 times 24?"),
        ("When was the bridge built?", "Why was the bridge built?"),
        ("Translate it from French to English.", "Translate it from English to French."),
        ("Explain the tides.", "Explain the tides of the Baltic Sea."),
        [TRIP, TRIP.replace("walking trip", "sailing holiday")],
        [TRIP.replace("coast", place) for place in ("coast", "canal", "border")],
    ],
)
def test_tasks_that_differ_in_content_stay_whatever_they_share(frame, tasks):
    assert copies([frame.format(task) for task in tasks]) == {}


@pytest.mark.parametrize("frame", ["{}", *FRAMES])
@pytest.mark.parametrize(
    "copy",
    [
        TRIP.upper(),
        TRIP.replace(".", "").replace(",", ""),
        TRIP.replace("tight", "modest"),
        TRIP.replace("children", "chidlren"),
        TRIP.replace("three day", "threeday"),
        f"Please {TRIP}",
        f"{TRIP} Thanks in advance!",
    ],
)
def test_a_near_copy_goes(frame, copy):
    assert copies([frame.format(task) for task in (TRIP, "Describe a harbour at dawn.", copy)]) == {2: 0}


def test_edited_copies_are_found_across_batches_and_nothing_else_is():
    tasks = invented_tasks(7500)
    originals = [" ".join(tasks[start : start + 3]) for start in range(0, len(tasks), 3)]
    found = copies([*originals, *(f"Please {text}" for text in originals[:200])])
    assert found == {len(originals) + number: number for number in range(200)}


@pytest.mark.parametrize(
    "tasks", [[f"{PREAMBLE} {task}" for task in invented_tasks(2500)], templated_tasks(2500)]
)
def test_copies_are_found_among_thousands_that_look_alike(tasks):
    edited = [task.replace("friendly", "warm") for task in tasks[:50]] + [
        f"Hello! {t}" for t in tasks[50:100]
    ]
    assert copies([*tasks, *edited]) == {len(tasks) + number: number for number in range(100)}


def test_many_copies_all_point_to_the_first():
    assert copies([f"{TRIP}{'!' * count}" for count in range(30)]) == dict.fromkeys(range(1, 30), 0)
    assert copies([]) == {}


@pytest.mark.parametrize("similarity", [0.7, 0.8, 1])
def test_the_index_finds_just_what_comparing_all_pairs_finds(similarity):
    def share(one, other):
        one, other = set(pairwise(one)), set(pairwise(other))
        return len(one & other) / max(len(one | other), 1)

    rng = random.Random(0)
    bases = [[f"w{rng.randrange(30)}" for _ in range(size)] for size in (1, 3, 10, 20, 40)]
    texts = [
        [word if rng.random() > 0.06 else f"w{rng.randrange(30)}" for word in base[rng.randrange(2) :]]
        for base in bases * 30
    ]
    index = TwinIndex(map(" ".join, texts), similarity)
    for text in texts:
        assert sorted(index.twins(" ".join(text))) == [
            number
            for number, other in enumerate(texts)
            if max(share(text, other), share(["", *text, ""], ["", *other, ""])) >= similarity
        ]
