"""What a rewriter is sent: instructions in a style for a capable model, examples for a small one."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from ifforge.hashing import seeded
from ifforge.languages import get_language
from ifforge.llm.request import Message, Request, chat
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


@dataclass(frozen=True, kw_only=True)
class _Example(Draft):
    request: str


_read_examples = TypeAdapter(dict[str, list[_Example]]).validate_python


def _examples(language: str) -> dict[str, list[_Example]]:
    """For first and for later turns. Empty if the language has none."""
    return get_language(language).read("rewrite_examples.yaml", _read_examples, optional=True)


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
        self, draft: Draft, style: Style, seed: int, faults: Sequence[RewriteFault] = (), attempt: int = 1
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


def _document(examples: list[_Example], shown: str) -> str:
    solved = [f"{example.labelled()}\nReworded: {example.request}" for example in examples]
    return "\n\n".join([_EXAMPLES_HEADING, *solved, f"{shown}\nReworded:"])


def _dialogue(examples: list[_Example], shown: str) -> list[Message]:
    system = f"{_EXAMPLES_HEADING} Reply with the reworded request, never its answer."
    messages = [{"role": "system", "content": system}]
    for example in examples:
        messages += [*chat(example.labelled()), {"role": "assistant", "content": example.request}]
    return messages + chat(shown)
