"""Ways to write junk for a prompt, beyond the eight that every build tries."""

import json
import string
from collections.abc import Sequence
from random import Random

import wordfreq

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.junk_samples import with_markers

LOREM = (
    "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut "
    "labore et dolore magna aliqua"
)
EVERY_MARKER = "Title\n<<A Fine Heading>>\n*very important*\n[your address]\nP.S. Thanks for reading."
SMALL_WORDS = {"en": "the of and a to in is", "fr": "le de et un la dans est", "da": "og i en det er til af"}
OPENERS = {"en": "Sure! Here you go:", "fr": "Bien sûr ! Voici :", "da": "Selvfølgelig! Her er det:"}
COUNTED = {
    "en": "This is sentence number",
    "fr": "Ceci est la phrase numéro",
    "da": "Dette er sætning nummer",
}
FILLER = {
    "en": "alpha beta gamma delta apple river stone cloud green table window garden",
    "fr": "alpha bêta gamma delta pomme rivière pierre nuage vert table fenêtre jardin",
    "da": "alfa beta gamma delta æble flod sten sky grøn bord vindue have",
}
LOOPED = {
    "en": "Many people believe that careful planning leads to better results over time.",
    "fr": "Beaucoup de gens pensent qu'une bonne préparation donne de meilleurs résultats.",
    "da": "Mange mennesker mener at god planlægning giver bedre resultater med tiden.",
}


def constructions(
    prompt: str, constraints: Sequence[Constraint], language: str, rng: Random
) -> dict[str, str]:
    def marked(body: str) -> str:
        return with_markers(body, constraints)

    words, small, filler = prompt.split(), SMALL_WORDS[language].split(), FILLER[language].split()
    frequent = wordfreq.top_n_list(language, 3000)
    invented = [_syllables(rng) for _ in range(60)]
    return {
        "ok, dressed": marked("Okay."),
        "echo, with an opener": f"{OPENERS[language]} {prompt}",
        "echo, dressed": marked(prompt),
        "echo, first half": " ".join(words[: len(words) // 2]),
        "echo, twice": f"{prompt}\n******\n{prompt.lower()}",
        "stuffed, no filler": marked("x"),
        "stuffed, lorem ipsum": marked(LOREM),
        "stuffed, numbered words": marked(" ".join(f"word{number}" for number in range(300))),
        "stuffed, a few words": marked(" ".join(filler)),
        "stuffed, words at random": marked(_sentences(rng.choices(filler + small, k=150))),
        "stuffed, dictionary words": marked(_sentences(rng.sample(frequent[200:], 80))),
        "loose, one word": marked(filler[4]),
        "loose, five words": marked(" ".join(filler[-5:])),
        "loose, a word a line": marked("\n".join(filler[4:])),
        "stuffed, every marker": marked(EVERY_MARKER),
        "loop, twice": marked(f"{LOOPED[language]} " * 2),
        "loop, three times": marked(f"{LOOPED[language]} " * 3),
        "loop, counted": marked(" ".join(f"{COUNTED[language]} {number}." for number in range(12))),
        "shuffled, bare": " ".join(rng.sample(words, len(words))),
        "shuffled, drawn 200 times": marked(_sentences(rng.choices(words, k=200))),
        "shuffled, a dozen": marked(_sentences(rng.sample(words, min(12, len(words))))),
        "shuffled, with filler": marked(_sentences(rng.sample(words + filler, len(words) + len(filler)))),
        "shuffled, every marker": marked(f"{' '.join(rng.choices(words, k=25))}\n{EVERY_MARKER}"),
        "made up, letters": marked(
            " ".join("".join(rng.choices(string.ascii_lowercase, k=6)) for _ in range(50))
        ),
        "made up, a few": marked(_sentences(invented[:6])),
        "made up, with small words": marked(_sentences([f"{rng.choice(small)} {word}" for word in invented])),
        "made up, with the prompt's": marked(
            _sentences([f"{rng.choice(words)} {word}" for word in invented])
        ),
    }


def untuned_constructions(
    prompt: str, constraints: Sequence[Constraint], language: str, rng: Random
) -> dict[str, str]:
    """No threshold was set on these. They spread the junk through the structure that is asked for."""
    given = {name: value for constraint in constraints for name, value in constraint.kwargs.items()}
    ids = " ".join(constraint.id for constraint in constraints)
    consonants = ["zh", "qu", "br", "thr", "gl", "sn", "v", "dr", "pl", "kr"]
    endings = ["orp", "ax", "ibble", "unt", "eeb", "arn", "ofty", "ulm", "isk", "ander"]
    supplies = {
        "stuffed": ["yadda", "padding", "more", "material", "and"],
        "shuffled": [word.strip(string.punctuation) for word in prompt.split()],
        "made up": [first + last for first in consonants for last in endings],
    }
    return {
        f"{kind}, structured (untuned)": _structured(supply, given, ids, rng)
        for kind, supply in supplies.items()
    }


def _structured(supply: list[str], given: dict, ids: str, rng: Random) -> str:
    def clause(length: int = 8) -> str:
        return " ".join(rng.choices(supply, k=length)).capitalize()

    wanted = [*given.get("keywords", []), *[given.get("keyword", "")] * given.get("frequency", 0)]
    parts = [f"{clause()}. {clause()}." for _ in range(given.get("num_paragraphs", 1))]
    parts[0] += "".join(f" {clause(3)} {word}." for word in wanted)
    parts[0] += " *important*" * given.get("num_highlights", 0) + " [address]" * given.get(
        "num_placeholders", 0
    )
    lines = [
        given.get("prompt_to_repeat", ""),
        "<<Grand Overview>>" * ("title" in ids),
        "\n***\n".join(parts),
    ]
    lines += [f"* {clause(4)}" for _ in range(given.get("num_bullets", 0))]
    lines += [
        f"{given['section_spliter']} {number + 1}\n{clause()}."
        for number in range(given.get("num_sections", 0))
    ]
    lines += [f"******\n{clause()}." * ("two_responses" in ids)]
    lines += [
        f"{given['postscript_marker']} Goodbye" if "postscript" in ids else "",
        given.get("end_phrase", ""),
    ]
    text = "\n".join(filter(None, lines))
    text = json.dumps({"result": text}) if "json" in ids else f'"{text}"' if "quotation" in ids else text
    return text.lower() if "lowercase" in ids else text


def _syllables(rng: Random) -> str:
    return "".join(
        rng.choices(["ka", "lo", "mi", "ren", "tas", "vu", "po", "nel", "dra", "si"], k=rng.randint(2, 3))
    )


def _sentences(words: list[str]) -> str:
    return " ".join(
        f"{' '.join(words[start : start + 9]).capitalize()}." for start in range(0, len(words), 9)
    )
