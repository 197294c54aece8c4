"""Scripts for `ScriptedEndpoint` that play a rewriter."""

import re


def draft_of(call):
    """The task (None in a later turn) and the rules that a rewriter was sent."""
    task = re.search(r"<task>\n(.*)\n</task>", call.text, re.DOTALL)
    rules = re.search(r"<rules>\n(.*)\n</rules>", call.text, re.DOTALL)
    return task and task[1], rules[1].split("\n")


_AGAIN = {"en": "Now do it again.", "fr": "Recommence maintenant.", "da": "Skriv det igen."}


def faithful(call):
    """The task, then its rules as a bulleted list."""
    task, rules = draft_of(call)
    language = re.search(r"\(code: (\w+)\)", call.conversation)[1]
    return "\n".join([task or _AGAIN[language], *(f"• {rule}" for rule in rules)])


def forgetful(call):
    """Leaves out the last rule."""
    return faithful(call).rpartition("\n")[0]
