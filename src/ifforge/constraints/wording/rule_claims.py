"""What a prompt must say to state each shipped rule."""

from collections.abc import Callable
from typing import Any

from ifforge.constraints.bounds import Bounds
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.wording.claims import (
    Claim,
    Counts,
    Denies,
    Either,
    Hints,
    InOrder,
    Mentions,
    Quotes,
    Roughly,
    SaysTwo,
    Shows,
)
from ifforge.constraints.wording.cues import cues_for

_PARTS = ("paragraph", "section")
_CAPITALS = ("capital_words", "uppercase")
_MARKS = {
    ".": "period",
    ",": "comma",
    ";": "semicolon",
    ":": "colon",
    "!": "exclamation_mark",
    "?": "question_mark",
}


def _words(rule: Any) -> list[Claim]:
    counted = Counts(rule.bounds, ("word",))
    return [Either(Roughly(rule.n, rule.tolerance), counted) if rule.tolerance else counted]


def _separator(symbols: str) -> Claim:
    quoted = Quotes(symbols)
    return Either(quoted, Counts(_exactly(len(symbols)), ("asterisk",))) if set(symbols) == {"*"} else quoted


def _paragraph_first_word(rule: Any) -> list[Claim]:
    first = Quotes(rule.word, hint="start", nth=("paragraph", rule.nth, rule.n))
    return [first] if rule.n is None else [first, Counts(_exactly(rule.n), _PARTS)]


def _final_mark(rule: Any) -> list[Claim]:
    quoted = Quotes(rule.mark, hint="end")
    return [Either(quoted, Mentions(_MARKS[rule.mark], hint="end")) if rule.mark in _MARKS else quoted]


def _title(rule: Any) -> list[Claim]:
    marks = Either(Mentions("angle_brackets"), Shows(rule.language.grammar.title_marks[0], alone=True))
    return [marks, Mentions("title", "title_marks", "angle_brackets", "heading")]


def _exactly(n: int) -> Bounds:
    return Bounds(n, n)


def _counted(*units: str, unless: str | None = None) -> Callable[[Any], list[Claim]]:
    return lambda rule: [Counts(rule.bounds, units, unless=unless)]


def _always(*claims: Claim) -> Callable[[Any], list[Claim]]:
    return lambda rule: list(claims)


_CLAIMS: dict[str, Callable[[Any], list[Claim]]] = {
    "words": _words,
    "sentences": _counted("sentence"),
    "first_sentence_words": lambda rule: [
        Counts(rule.bounds, ("word",), hint="start"),
        Mentions("sentence", hint="start"),
    ],
    "characters": _counted("character"),
    "unique_words": _counted("unique_words"),
    "keywords": lambda rule: [Quotes(word, hint="include") for word in rule.words],
    "forbidden_words": lambda rule: [Quotes(word, forbidden=True) for word in rule.words],
    "keyword_count": lambda rule: [Counts(rule.bounds, subject=rule.word)],
    "uppercase_keyword": lambda rule: [Quotes(rule.word, things=_CAPITALS)],
    "keyword_in_sentence": lambda rule: [Quotes(rule.word, nth=("sentence", rule.nth, None))],
    "letter_count": lambda rule: [Counts(rule.bounds, subject=rule.letter)],
    "forbidden_character": lambda rule: [Quotes(rule.character, forbidden=True)],
    "accents": _always(Mentions("accent")),
    "response_language": lambda rule: [Mentions(f"language {rule.code}")],
    "no_first_person": _always(Denies("first_person")),
    "second_person": _always(Mentions("second_person")),
    "informal_address": _always(Mentions("informal")),
    "uppercase": _always(Either(Mentions("uppercase"), Denies("lowercase"))),
    "lowercase": _always(Either(Mentions("lowercase"), Denies("uppercase"))),
    "capital_words": _counted(*_CAPITALS),
    "no_commas": _always(Denies("comma")),
    "no_periods": _always(Denies("period")),
    "no_digits": _always(Denies("digit", "number")),
    "no_accents": _always(Denies("accent")),
    "all_punctuation": _always(
        *(Either(Mentions(name), Shows(mark, alone=True)) for mark, name in _MARKS.items())
    ),
    "emojis": _counted("emoji"),
    "date": _always(Mentions("date"), Hints("date_format")),
    "year": _always(Mentions("year")),
    "euro_amount": _always(Either(Mentions("euro"), Shows("€", alone=True))),
    "percentage": _always(Either(Mentions("percent"), Shows("%", alone=True))),
    "email": _always(Mentions("email")),
    "time": _always(Mentions("clock"), Hints("time_format")),
    "phone": _always(Mentions("phone")),
    "numbers": _counted("number"),
    "placeholders": _counted("placeholder"),
    "hashtags": _counted("hashtag"),
    "parentheses": _counted("parenthesis"),
    "links": _counted("link"),
    "questions": _counted("question"),
    "bullets": _counted("bullet", unless="numbered"),
    "numbered_list": lambda rule: [Counts(rule.bounds, ("numbered", "item", "bullet")), Mentions("numbered")],
    "no_lists": _always(Denies("list")),
    "separated_items": lambda rule: [
        Counts(rule.bounds, ("item", "list", "bullet")),
        Quotes(rule.separator),
        Denies("bullet"),
    ],
    "table": lambda rule: [
        Mentions("table"),
        Counts(_exactly(rule.columns), ("column",)),
        Counts(Bounds(low=rule.rows), ("row",)),
    ],
    "code_block": _always(Mentions("code_block")),
    "blockquote": _always(Either(Mentions("blockquote"), Quotes(">", hint="start"))),
    "highlights": _counted("highlight", "italic", "bold"),
    "italics": _counted("italic"),
    "bold": _counted("bold"),
    "underscore_italics": lambda rule: [
        Counts(rule.bounds, ("underscore", "italic")),
        Mentions("underscore"),
    ],
    "paragraphs": _counted("paragraph"),
    "paragraph_first_word": _paragraph_first_word,
    "starred_paragraphs": lambda rule: [Counts(rule.bounds, _PARTS), _separator("***")],
    "divided_parts": lambda rule: [Counts(rule.bounds, _PARTS), Quotes(rule.divider)],
    "two_responses": lambda rule: [_separator(rule.separator), SaysTwo()],
    "sections": lambda rule: [Counts(rule.bounds, _PARTS), Quotes(rule.marker)],
    "headers": lambda rule: [*map(Quotes, rule.headers), Mentions("heading", "title"), InOrder(rule.headers)],
    "starts_with": lambda rule: [Quotes(rule.phrase, hint="start")],
    "first_word": lambda rule: [Quotes(rule.word, hint="start")],
    "repeat_prompt": lambda rule: [Mentions("repeat"), Shows(rule.request)],
    "title": _title,
    "ends_with": lambda rule: [Quotes(rule.phrase, hint="end")],
    "last_word": lambda rule: [Quotes(rule.word, hint="end")],
    "final_mark": _final_mark,
    "postscript": lambda rule: [
        Either(Quotes(rule.marker, things=("postscript",)), Quotes(rule.marker, hint="add"))
    ],
    "quotation": _always(Mentions("quotation", hint="whole")),
    "format": lambda rule: [Mentions(rule.kind)],
    "fixed_answer": lambda rule: list(map(Shows, rule.options)),
    "letter_answer": lambda rule: [
        Mentions("letter", hint="only"),
        *(Quotes(choice) for choice in rule.choices),
    ],
}


def claims_of(constraint: Constraint) -> list[Claim]:
    """Empty for a plugin's rule, a judged one, and any rule in a language without cues."""
    claims = _CLAIMS.get(constraint.rule.name)
    return claims(constraint.rule) if claims and cues_for(constraint.language).things else []


def quoted_values(constraint: Constraint) -> tuple[str, ...]:
    return tuple(value for claim in claims_of(constraint) for value in claim.values)


def allowed_things(constraint: Constraint) -> set[str]:
    things = {thing for claim in claims_of(constraint) for thing in claim.things}
    return things | {"highlight"} if things & {"bold", "italic"} else things
