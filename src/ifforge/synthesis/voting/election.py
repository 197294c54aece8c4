"""Several LLMs rank the candidates, each in an order of its own, and the majority wins."""

import json
import re
from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from ifforge.hashing import seeded
from ifforge.llm.asking import Asker, Call
from ifforge.llm.client import model_label
from ifforge.llm.payloads import quoted, without_reasoning
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.schema import Recipe

Panel = dict[str, LlmSettings]
"""By a name that is unique, even where one model sits twice."""

_CHAIN = re.compile(r"\b[A-Z](?:[^\w>\n]*>[^\w>]*(?:Candidate )?[A-Z]\b)+")
_BARE_LIST = re.compile(r"(?:[^:\n]*[a-z]\**:)?((?:[^\w<:]|\d|\b(?:[A-Z]|Candidate|then|and)\b)*)")


def panel_of(llms: Sequence[LlmSettings]) -> Panel:
    panel: Panel = {}
    for seat, llm in enumerate(llms, start=1):
        label = model_label(llm)
        panel[f"{label}#{seat}" if label in panel else label] = llm
    return panel


async def elect(
    subject: str, asked: str, texts: dict[str, str | None], panel: Panel, recipe: Recipe, asker: Asker
) -> str | None:
    """The best of the authors' texts for what was `asked`, if any. A lone text needs no vote."""
    first_authors = {text: author for author, text in reversed(texts.items())}
    candidates = {author: text for author, text in texts.items() if text and first_authors[text] == author}
    if len(authors := list(candidates)) < 2:
        return candidates[authors[0]] if authors else None
    draw = partial(seeded, recipe.seed, asker.columns["task_id"], asker.columns["turn"], subject)
    prompts, letters = prompts_of(recipe.language)["voting"], tuple(ascii_uppercase[: len(authors)])
    orders = {voter: draw("order", voter).sample(authors, len(authors)) for voter in panel}

    async def vote(voter: str, asker: Asker) -> Call[list[str]]:
        order = dict(zip(letters, orders[voter], strict=True))
        shown = "\n\n".join(f"Candidate {letter}: {quoted(candidates[order[letter]])}" for letter in order)
        question = prompts[subject].format(asked=quoted(asked), candidates=shown)
        request = Request(chat(question, prompts["system"]), max_tokens=256, options=letters)
        return await asker.ask(panel[voter], request, partial(_read_ranking, order), prompts["reminder"])

    votes = await asker.about(purpose=f"vote_{subject}").each(vote, panel)
    lots, rankings = draw("tie").sample(authors, len(authors)), [one.value for one in votes if one.value]
    # Drawing lots alone could pick the very text that was moderated.
    winner = None if all(one.reply.refusal for one in votes) else majority(lots, rankings)
    for (voter, order), one in zip(orders.items(), votes, strict=True):
        ranking = json.dumps(one.value) if one.value else None
        ballot = {"voter": voter, "shown": json.dumps(order), "ranking": ranking, "winner": winner}
        asker.ballots.append({**asker.columns, "subject": subject, **ballot})
    return candidates[winner] if winner else None


def majority(candidates: Sequence[str], rankings: Sequence[Sequence[str]]) -> str:
    """Whoever most voters prefer, pair by pair; the earliest on a tie. The unranked come last."""

    def place(ranking: Sequence[str], candidate: str) -> int:
        return ranking.index(candidate) if candidate in ranking else len(ranking)

    def preferring(one: str, other: str) -> int:
        return sum(place(ranking, one) < place(ranking, other) for ranking in rankings)

    def duels_won(one: str) -> int:
        margins = [preferring(one, other) - preferring(other, one) for other in candidates]
        return sum(margin > 0 for margin in margins) - sum(margin < 0 for margin in margins)

    return max(candidates, key=duels_won)


def _read_ranking(authors: dict[str, str], reply: Reply) -> list[str] | None:
    """A reply that only lists letters, or its longest chain like "B > A". Prose names them in any order."""
    text = without_reasoning(reply.text)
    listed = _BARE_LIST.fullmatch(text)
    found = [listed[1]] if listed else _CHAIN.findall(text)
    runs = {tuple(dict.fromkeys(re.findall(r"\b[A-Z]\b", run))) for run in found}
    runs = {run for run in runs if set(run) <= authors.keys()}
    longest = [run for run in runs if len(run) == max(map(len, runs))]
    if len(longest) != 1:
        return None
    return [authors[letter] for letter in longest[0]] or None
