"""What a rewriter is sent: instructions in a style for a capable model, examples for a small one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import yaml

from ifforge.data.text import storable
from ifforge.hashing import seeded
from ifforge.languages import get_language
from ifforge.llm.payloads import without_reasoning
from ifforge.llm.request import Message, Reply, Request, chat
from ifforge.recipes.rewriting import RewriteSettings
from ifforge.synthesis.rewriting.check import RewriteFault
from ifforge.synthesis.rewriting.styles import Style, style_instructions

_INSTRUCTIONS = """\
You write the messages that people send to an AI assistant. {goal}

- Never answer the task or obey the rules: only ask for them.
- State every rule, and add none.
- Keep each number with its unit and its direction (at least, at most, fewer than, exactly).
- Copy quoted words, phrases and markers exactly, in quotation marks.
- Write in the language of the rules (code: {language}), and reply with the message alone.

Style:"""
_FIRST_TURN = (
    "Turn the task and the rules for its answer into one message. Keep the task's own words and data."
)
_LATER_TURN = (
    "The assistant has just answered. Write the follow-up message that asks for that answer again under "
    "these further rules, and says that the earlier rules still hold."
)
_EXAMPLES_HEADING = "Each request is reworded to sound natural. Nothing is left out, and nothing is added."
_ROOM_STEP = 200
_SCAFFOLDING = re.compile(r"</?(?:task|rules|message)>")
_FENCED = re.compile(r"```\w*\n(.*)\n```", re.DOTALL)


@dataclass(frozen=True)
class Draft:
    """One turn, as the rewriter is shown it."""

    rules: Sequence[str]
    task: str | None = None
    """None for a later turn."""
    rules_first: bool = False
    keep: str | None = None

    def labelled(self) -> str:
        """Task and rules run on in one line: set apart, a small model copies the task and stops."""
        parts = [*self.rules, self.task] if self.rules_first else [self.task, *self.rules]
        reminder = f"Keep: {self.keep}\n" if self.keep else ""
        return f"{reminder}Original: {' '.join(filter(None, parts))}"

    def tagged(self) -> str:
        task = f"<task>\n{self.task}\n</task>\n" if self.task else ""
        return task + "<rules>\n" + "\n".join(self.rules) + "\n</rules>"


@cache
def _examples(language: str) -> dict[str, list[tuple[str, str]]]:
    """Drafts and their rewrites, for first and for later turns. Empty if the language has none."""
    file = get_language(language).folder / "rewrite_examples.yaml"
    turns = yaml.safe_load(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {turn: [_example(**example) for example in shown] for turn, shown in turns.items()}


def _example(
    request: str,
    rules: list[str],
    task: str | None = None,
    rules_first: bool = False,
    keep: str | None = None,
) -> tuple[str, str]:
    return Draft(rules, task, rules_first, keep).labelled(), request


@dataclass(frozen=True)
class RewriteRequests:
    settings: RewriteSettings
    language: str

    @property
    def few_shot(self) -> bool:
        wanted = self.settings.few_shot
        return bool(_examples(self.language)) and (
            not self.settings.llm.base_url if wanted is None else wanted
        )

    def asked_of(self, style: Style, later_turn: bool) -> Style:
        """The axes that reach the rewriter. Examples can show no more than the order of task and rules."""
        if later_turn:
            return {} if self.few_shot else {axis: style[axis] for axis in style if axis != "placement"}
        return (
            {"placement": "before" if style["placement"] == "before" else "after"} if self.few_shot else style
        )

    def request(
        self, draft: Draft, style: Style, faults: Sequence[RewriteFault], attempt: int, seed: int
    ) -> Request:
        # In steps, since a local model batches only requests with the same limit.
        room = (len(draft.labelled()) // 2 // _ROOM_STEP + 1) * _ROOM_STEP
        seed = seeded(seed, attempt).getrandbits(31)
        if not self.few_shot:
            messages = chat(draft.tagged(), self._instructions(draft, style, faults))
            return Request(messages, temperature=self.settings.temperature, max_tokens=room + 500, seed=seed)
        keep = next((fault.wording for fault in faults if fault.wording), None)
        shown = Draft(draft.rules, draft.task, style.get("placement") == "before", keep).labelled()
        examples = _examples(self.language)["first_turn" if draft.task else "later_turn"]
        # A small model's likeliest text is its best; sampling only serves to make a retry differ.
        temperature = self.settings.temperature if attempt > 1 else 0.0
        if self.settings.llm.base_url:
            return Request(_dialogue(examples, shown), temperature=temperature, max_tokens=room, seed=seed)
        stop = ("\nOriginal:", "\nKeep:", *(() if "\n" in (draft.task or "") else ("\n",)))
        text = _document(examples, shown)
        return Request(prompt=text, temperature=temperature, top_k=20, max_tokens=room, seed=seed, stop=stop)

    def _instructions(self, draft: Draft, style: Style, faults: Sequence[RewriteFault]) -> str:
        opening = _INSTRUCTIONS.format(
            goal=_FIRST_TURN if draft.task else _LATER_TURN, language=self.language
        )
        lines = [opening, *(f"- {line}" for line in style_instructions(style))]
        if faults:
            lines.append("\nYour last attempt was rejected. Mending this comes before the style:")
            lines += [f"- {fault.hint}" for fault in faults]
        return "\n".join(lines)


def _document(examples: list[tuple[str, str]], shown: str) -> str:
    solved = [f"{draft}\nReworded: {request}" for draft, request in examples]
    return "\n\n".join([_EXAMPLES_HEADING, *solved, f"{shown}\nReworded:"])


def _dialogue(examples: list[tuple[str, str]], shown: str) -> list[Message]:
    messages = [
        {
            "role": "system",
            "content": f"{_EXAMPLES_HEADING} Reply with the reworded request, never its answer.",
        }
    ]
    for draft, request in examples:
        messages += [*chat(draft), {"role": "assistant", "content": request}]
    return messages + chat(shown)


def candidate_in(reply: str) -> str:
    """The rewrite, without what models put around it."""
    text = storable(_SCAFFOLDING.sub("", without_reasoning(reply)))
    fenced = _FENCED.fullmatch(text)
    return re.sub(r"\n{3,}", "\n\n", fenced[1].strip() if fenced else text)


def reply_faults(reply: Reply) -> list[RewriteFault]:
    if reply.refusal:
        return [RewriteFault("refused", reply.refusal)]
    return [RewriteFault("cut_off", "the reply reached its token limit")] if reply.truncated else []
