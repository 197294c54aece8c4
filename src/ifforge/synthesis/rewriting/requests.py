"""What a rewriter is sent: instructions in a style for a capable model, examples for a small one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from ifforge.hashing import seeded
from ifforge.languages import get_language
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Request, chat
from ifforge.recipes.rewriting import RewriteSettings
from ifforge.synthesis.rewriting.check import RewriteFault

_ROOM_STEP = 200


@dataclass(frozen=True)
class Shown:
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
class _Example(Shown):
    request: str


_read_examples = TypeAdapter(dict[str, list[_Example]]).validate_python


class RewriteRequests:
    """The attempts at one turn."""

    def __init__(
        self, settings: RewriteSettings, language: str, shown: Shown, style: dict[str, str], seed: int
    ) -> None:
        self._settings, self._language, self._shown, self._seed = settings, language, shown, seed
        self._prompts, self._turn = prompts_of(language), "first_turn" if shown.task else "later_turn"
        examples = get_language(language).read("rewrite_examples.yaml", _read_examples, optional=True)
        few_shot = not settings.llm.base_url if settings.few_shot is None else settings.few_shot
        self._examples = examples.get(self._turn, []) if few_shot else []
        if self._examples:
            # Examples can show no more than the order of task and rules.
            style = {"placement": "before" if style["placement"] == "before" else "after"}
        self.style = {axis: value for axis, value in style.items() if shown.task or axis != "placement"}
        """The axes that reach the rewriter."""

    def request(self, faults: Sequence[RewriteFault] = (), attempt: int = 1) -> Request:
        # In steps, since a local model batches only requests with the same limit.
        room = (len(self._shown.labelled()) // 2 // _ROOM_STEP + 1) * _ROOM_STEP
        seed, temperature = seeded(self._seed, attempt).getrandbits(31), self._settings.temperature
        if not self._examples:
            messages = chat(self._shown.tagged(), self._instructions(faults))
            return Request(messages, temperature=temperature, max_tokens=room + 500, seed=seed)
        keep = next((fault.wording for fault in faults if fault.wording), None)
        shown = replace(self._shown, rules_first=self.style.get("placement") == "before", keep=keep)
        # A small model's likeliest text is its best; sampling only serves to make a retry differ.
        request = Request(temperature=temperature if attempt > 1 else 0.0, max_tokens=room, seed=seed)
        return (self._dialogue if self._settings.llm.base_url else self._document)(request, shown)

    def _instructions(self, faults: Sequence[RewriteFault]) -> str:
        prompts, hints, styles = (self._prompts[part] for part in ("rewriting", "hints", "styles"))
        lines = [prompts["system"].format(goal=prompts[self._turn], language=self._language)]
        lines += [f"- {styles[axis][value]}" for axis, value in self.style.items()]
        if faults:
            lines.append(prompts["rejected"])
            lines += [f"- {hints.get(one.kind, hints['other']).format(**vars(one))}" for one in faults]
        return "\n".join(lines)

    def _dialogue(self, request: Request, shown: Shown) -> Request:
        messages = [{"role": "system", "content": self._prompts["rewriting"]["dialogue"]}]
        for example in self._examples:
            messages += [*chat(example.labelled()), {"role": "assistant", "content": example.request}]
        return replace(request, messages=messages + chat(shown.labelled()))

    def _document(self, request: Request, shown: Shown) -> Request:
        solved = [f"{example.labelled()}\nReworded: {example.request}" for example in self._examples]
        parts = [self._prompts["rewriting"]["document"], *solved, f"{shown.labelled()}\nReworded:"]
        stop = ("\nOriginal:", "\nKeep:", *(() if "\n" in (shown.task or "") else ("\n",)))
        return replace(request, prompt="\n\n".join(parts), top_k=20, stop=stop)
