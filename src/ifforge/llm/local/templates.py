"""A model's chat template: its arguments, and the marks around its reasoning."""

from copy import copy
from typing import Any, NamedTuple

from jinja2 import TemplateError

from ifforge.errors import UserError
from ifforge.llm.request import Message

_FIXED_DATE = (
    "{% macro strftime_now(form) %}{{ form.replace('%Y', '2026').replace('%m', '01').replace('%d', '01')"
    ".replace('%B', 'January').replace('%b', 'Jan').replace('%A', 'Thursday') }}{% endmacro %}"
)
"""Goes before a template. With the real date, no prompt would be the same on the next day."""


class TraceMarks(NamedTuple):
    opens: str
    closes: str


_MARKS = (
    TraceMarks("<think>\n", "\n</think>\n\n"),
    TraceMarks("<seed:think>", "</seed:think>"),
    TraceMarks("[THINK]", "[/THINK]"),
    TraceMarks("<|channel>thought\n", "<channel|>"),
)


def with_arguments(tokenizer: Any, arguments: dict[str, Any]) -> Any:
    """A copy whose template gets these. They aren't saved with it."""
    own = copy(tokenizer)
    own.template_arguments = arguments
    return own


def open_trace(tokenizer: Any) -> TraceMarks | None:
    """The marks of the trace that each prompt leaves open, if thinking is asked for and the model can."""
    return _marks(tokenizer) if _arguments(tokenizer)["enable_thinking"] else None


def chat_text(tokenizer: Any, messages: list[Message], *, open_answer: bool = True) -> str:
    """An open answer starts inside a trace if thinking is asked for, and never otherwise."""
    name, arguments = tokenizer.name_or_path, _arguments(tokenizer)
    if tokenizer.chat_template is None:
        raise UserError(f"The model {name!r} has no chat template. Use its instruction-tuned version.")
    template = tokenizer.get_chat_template()
    template = _FIXED_DATE + template if "strftime_now" in template else template
    try:
        text = tokenizer.apply_chat_template(
            messages, chat_template=template, add_generation_prompt=open_answer, tokenize=False, **arguments
        )
    except (TemplateError, TypeError) as error:
        raise UserError(
            f"The chat template of {name!r} fails: {error}. Check `chat_template_kwargs`."
        ) from None
    if not (open_answer and (marks := _marks(tokenizer))):
        return text
    is_open = text.rstrip().endswith(marks.opens.strip())
    if arguments["enable_thinking"]:
        return text if is_open else text + marks.opens
    # Some templates open a trace whatever they are told.
    return text + marks.closes if is_open else text


def chat_tokens(tokenizer: Any, messages: list[Message]) -> list[int]:
    """A conversation, up to where the model's next answer begins."""
    return tokenizer.encode(chat_text(tokenizer, messages), add_special_tokens=False)


def text_after_answer(tokenizer: Any, next_prompt: str | None = None) -> str:
    """What the chat template writes once an answer ends: up to the next answer, if there is a next prompt."""
    answer = "\N{OBJECT REPLACEMENT CHARACTER}answer\N{OBJECT REPLACEMENT CHARACTER}"
    messages = [{"role": "user", "content": "?"}, {"role": "assistant", "content": answer}]
    if next_prompt is not None:
        messages.append({"role": "user", "content": next_prompt})
    return chat_text(tokenizer, messages, open_answer=next_prompt is not None).partition(answer)[2]


def _arguments(tokenizer: Any) -> dict[str, Any]:
    return {"enable_thinking": False} | vars(tokenizer).get("template_arguments", {})


def _marks(tokenizer: Any) -> TraceMarks | None:
    template = str(tokenizer.chat_template)
    return next((marks for marks in _MARKS if marks.opens.strip() in template), None)
