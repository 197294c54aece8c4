"""Scripts for `ScriptedEndpoint` that play a rewriter."""

import re

from ifforge.languages import get_language


def draft_of(call):
    """The task (None in a later turn) and the rules that a rewriter was sent."""
    task = re.search(r"<task>\n(.*)\n</task>", call.text, re.DOTALL)
    rules = re.search(r"<rules>\n(.*)\n</rules>", call.text, re.DOTALL)
    return task and task[1], rules[1].split("\n")


def faithful(call):
    """The task, then its rules as a bulleted list."""
    task, rules = draft_of(call)
    language = re.search(r"\(code: (\w+)\)", call.conversation)[1]
    again = get_language(language).wording["follow_ups"][0].format(rules="").strip()
    return "\n".join([task or again, *(f"• {rule}" for rule in rules)])


def forgetful(call):
    """Leaves out the last rule."""
    return faithful(call).rpartition("\n")[0]
