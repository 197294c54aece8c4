"""Tasks that look alike, and a plain count of twins across the splits."""

import random
import re
from itertools import pairwise, product

from ifforge.rows import TRAINING_SPLITS

PREAMBLE = (
    "You write for the newsletter of a small town library, whose readers are mostly retired people and young "
    "families. Keep a friendly voice, avoid technical language, and assume that nobody has studied the "
    "subject before. The editor will add pictures later, so there is no need to suggest any, and the piece "
    "will be printed on one side of a folded sheet that is handed out at the front desk every month."
)
CLOSING = "Our volunteers will read it over before it goes to the printer on the last Friday."
_JOBS = "baker nurse pilot farmer tailor judge miner sailor dentist painter plumber teacher butcher actor"
_TOWNS = "Oslo Lima Cairo Delhi Perth Quito Turin Ghent Kyoto Accra Porto Leeds Hanoi Dakar"
_THINGS = "piano kayak ladder camera tent bicycle sofa stove violin mirror tractor clock lamp carpet"


def templated_tasks(count):
    """Two of them are twins when one slot differs."""
    fillers = list(product(_JOBS.split(), _TOWNS.split(), _THINGS.split()))
    random.Random(0).shuffle(fillers)
    return [
        f"Write a friendly letter to a {job} who has just moved to {town} with the whole family and wonders "
        f"whether buying a {thing} is wise."
        for job, town, thing in fillers[:count]
    ]


def crossing_twins(records):
    """The pairs of an evaluation task and a training task that share 80% of their word pairs."""
    sides = {True: [], False: []}
    for record in records:
        if record["split"] != "unused":
            pairs = set(pairwise(["", *re.findall(r"\w+", record["task"].lower()), ""]))
            sides[record["split"] in TRAINING_SPLITS].append(pairs)
    return sum(len(one & other) >= 0.8 * len(one | other) for one, other in product(*sides.values()))
