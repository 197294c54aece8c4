"""The eight axes along which rewrites vary, and what each value asks of the rewriter."""

from ifforge.hashing import seeded

Style = dict[str, str]

AXES: dict[str, dict[str, str]] = {
    "placement": {
        "before": "Put the rules before the task.",
        "after": "Put the rules after the task.",
        "around": "Put some of the rules before the task and the others after it.",
        "woven": "Work the rules into the task's own sentences.",
    },
    "form": {
        "numbered": "Set the rules out as a numbered list.",
        "bulleted": "Set the rules out as a bulleted list.",
        "lettered": "Set the rules out as a list lettered a), b), c).",
        "prose": "Join the rules into running prose.",
        "sentences": "Give each rule a sentence of its own.",
        "telegram": "Clip the rules like a telegram, without small words.",
        "questions": "Phrase the rules as polite questions.",
    },
    "opener": {
        "none": "Use no lead-in to the rules.",
        "label": "Lead into the rules with a one-word label.",
        "announcement": "Lead into the rules with a short sentence that announces them.",
        "reminder": "Lead into the rules with a short reminder to follow them.",
    },
    "terminator": {
        "full_stop": "End each rule with a full stop.",
        "semicolon": "End each rule with a semicolon.",
        "exclamation": "End each rule with an exclamation mark.",
        "none": "Put no punctuation mark after a rule.",
    },
    "case": {
        "normal": "Use normal capitalisation.",
        "lower": "Type the rules in lower case; quoted values keep their case.",
        "key_words": "Type each rule's most important word in capitals; quoted values keep their case.",
        "capitals": "Type the rules in capitals; quoted values keep their case.",
    },
    "quirk": {
        "none": "Add no decoration.",
        "emoji": "Add one emoji.",
        "parentheses": "Put one of the rules in parentheses.",
        "divider": "Put a line of three hyphens between the task and the rules.",
        "reason": "Give a reason of a few words for one rule, in that rule's own sentence.",
    },
    "tone": {
        "neutral": "Sound neutral.",
        "formal": "Sound formal.",
        "polite": "Sound very polite.",
        "terse": "Sound terse.",
        "colloquial": "Sound colloquial.",
        "bureaucratic": "Sound bureaucratic.",
        "friendly": "Sound friendly.",
    },
    "rephrase": {
        "verbatim": "Keep the rules' wording as far as the form allows.",
        "light": "Reword the rules lightly.",
        "heavy": "Reword the rules freely, keeping their plain terms.",
    },
}


def draw_style(seed: int, task_id: str) -> Style:
    rng = seeded(seed, task_id, "style")
    return {axis: rng.choice(list(values)) for axis, values in AXES.items()}


def style_instructions(style: Style) -> list[str]:
    return [AXES[axis][value] for axis, value in style.items()]
