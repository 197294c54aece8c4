"""Every shipped id, by set. Several ids may name one rule."""

from collections.abc import Mapping
from typing import Any

from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.rule import Rule
from ifforge.constraints.rules import (
    characters,
    content,
    divisions,
    edges,
    keywords,
    length,
    markup,
    voice,
    whole,
)
from ifforge.constraints.rules.judged import KINDS, judged_rule


def _id(name: str, rule: type[Rule], fixed: Mapping[str, Any] | None = None, /, **shown: str) -> Alias:
    return Alias(name, rule, shown, fixed or {})


_EXACTLY, _AT_LEAST, _AT_MOST = ({"relation": relation} for relation in ("exactly", "at least", "at most"))
_IN_LANGUAGE = {"in_language": True}

# fmt: off
IFEVAL = [
    _id("change_case:capital_word_frequency", characters.CapitalWords,
        capital_relation="relation", capital_frequency="n"),
    _id("combination:repeat_prompt", edges.RepeatPrompt, prompt_to_repeat="request"),
    _id("combination:two_responses", divisions.TwoResponses, {"separator": "******"}),
    _id("detectable_content:number_placeholders", content.Placeholders, _AT_LEAST, num_placeholders="n"),
    _id("detectable_content:postscript", edges.Postscript, postscript_marker="marker"),
    _id("detectable_format:constrained_response", whole.FixedAnswer),
    _id("detectable_format:json_format", whole.Format, {"kind": "json"}),
    _id("detectable_format:multiple_sections", divisions.Sections,
        section_spliter="marker", num_sections="n"),
    _id("detectable_format:number_bullet_lists", markup.Bullets, num_bullets="n"),
    _id("detectable_format:number_highlighted_sections", markup.Highlights, num_highlights="n"),
    _id("detectable_format:title", edges.Title),
    _id("keywords:existence", keywords.Keywords, keywords="words"),
    _id("keywords:forbidden_words", keywords.ForbiddenWords, forbidden_words="words"),
    _id("keywords:frequency", keywords.KeywordCount, keyword="word", relation="relation", frequency="n"),
    _id("keywords:letter_frequency", keywords.LetterCount,
        letter="letter", let_relation="relation", let_frequency="n"),
    _id("language:response_language", voice.ResponseLanguage, language="code"),
    _id("length_constraints:nth_paragraph_first_word", divisions.ParagraphFirstWord,
        num_paragraphs="n", nth_paragraph="nth", first_word="word"),
    _id("length_constraints:number_paragraphs", divisions.StarredParagraphs, num_paragraphs="n"),
    _id("length_constraints:number_sentences", length.Sentences, relation="relation", num_sentences="n"),
    _id("length_constraints:number_words", length.Words, relation="relation", num_words="n"),
    _id("punctuation:no_comma", characters.NoCommas),
    _id("startend:end_checker", edges.EndsWith, end_phrase="phrase"),
    _id("startend:quotation", whole.Quotation),
]

IFEVAL_CASE = [
    _id("change_case:english_capital", characters.Uppercase, _IN_LANGUAGE),
    _id("change_case:english_lowercase", characters.Lowercase, _IN_LANGUAGE),
]
"""Whatever their names say, these mean the language of the id."""

NO_DIGITS = _id("detectable_content:no_digits", characters.NoDigits)

IFEVAL_FRENCH = [
    _id("change_case:french_capital", characters.Uppercase, _IN_LANGUAGE),
    _id("change_case:french_lowercase", characters.Lowercase, _IN_LANGUAGE),
    _id("detectable_content:informal_address", voice.InformalAddress),
    NO_DIGITS,
    _id("special_character:accents", keywords.Accents, word_to_accentuate="spellings"),
    _id("special_character:ethel_or_cedilla", characters.ForbiddenCharacter, forbidden_char="character"),
    _id("special_character:no_accents", characters.NoAccents),
]

RENAMED = [
    _id("change_case:capital_letters", characters.Uppercase, _IN_LANGUAGE),
    _id("change_case:lowercase_letters", characters.Lowercase, _IN_LANGUAGE),
    _id("detectable_format:constrained_response_with_argument", whole.FixedAnswer, options="options"),
    _id("first_word:first_word_answer", edges.FirstWord, first_word="word"),
    _id("last_word:last_word_answer", edges.LastWord, last_word="word"),
    Alias("keywords:word_once", keywords.Keywords, {"keyword": "words"}, single=True),
    Alias("keywords:exclude_word_harder", keywords.ForbiddenWords, {"keyword": "words"}, single=True),
    _id("keywords:word_count_different_numbers", keywords.KeywordCount,
        keyword="word", relation="relation", frequency="n"),
    _id("letters:letter_counting2", keywords.LetterCount,
        letter="letter", let_relation="relation", let_frequency="n"),
    _id("paragraphs:paragraphs", divisions.StarredParagraphs, {"n": 2}),
    _id("paragraphs:paragraphs2", divisions.Paragraphs, {"n": 2}),
    _id("punctuation:punctuation_dot", characters.NoPeriods),
]
"""Read in benchmark files, and in no set."""

OOD_TRAIN = [
    _id("ood:markdown_table", markup.Table, num_columns="columns", min_rows="rows"),
    _id("ood:numbered_list", markup.NumberedList, num_items="n"),
    _id("ood:code_block", markup.CodeBlock),
    _id("ood:markdown_link", content.Links, min_links="n"),
    _id("ood:blockquote", markup.Blockquote),
    _id("ood:char_limit", length.Characters, max_chars="n"),
    _id("ood:num_questions", content.Questions, num_questions="n"),
    _id("ood:num_emojis", characters.Emojis, num_emojis="n"),
    _id("ood:date_ddmmyyyy", content.Date),
    _id("ood:euro_amount", content.EuroAmount),
    _id("ood:percentage", content.Percentage),
    _id("ood:email", content.Email),
]

OOD_HELD_OUT = [
    _id("ood:hashtags", content.Hashtags, num_hashtags="n"),
    _id("ood:min_unique_words", length.UniqueWords, min_words="n"),
    _id("ood:number_count", content.Numbers, num_numbers="n"),
    _id("ood:all_punctuation", characters.AllPunctuation),
    _id("ood:no_periods", characters.NoPeriods),
    _id("ood:paragraphs_divider", divisions.DividedParts, num_parts="n", divider="divider"),
    _id("ood:custom_sep_list", markup.SeparatedItems, num_items="n", separator="separator"),
    _id("ood:keyword_nth_sentence", keywords.KeywordInSentence, keyword="word", nth_sentence="nth"),
    _id("ood:parenthetical", content.Parentheses, min_remarks="n"),
    _id("ood:time_format", content.Time),
    _id("ood:phone_fr", content.Phone),
    _id("ood:italic_underscore", markup.UnderscoreItalics, min_spans="n"),
]

DANISH = [
    _id("exactly_n_sentences", length.Sentences, _EXACTLY, n="n"),
    _id("at_most_n_sentences", length.Sentences, _AT_MOST, n="n"),
    _id("at_least_n_sentences", length.Sentences, _AT_LEAST, n="n"),
    _id("at_most_n_words", length.Words, _AT_MOST, n="n"),
    _id("at_least_n_words", length.Words, _AT_LEAST, n="n"),
    _id("exactly_n_words", length.Words, {**_EXACTLY, "tolerance": 5}, n="n"),
    _id("first_sentence_max_words", length.FirstSentenceWords, n="n"),
    _id("n_paragraphs", divisions.Paragraphs, n="n"),
    _id("single_paragraph", divisions.Paragraphs, {"n": 1}),
    _id("nth_paragraph_first_word", divisions.ParagraphFirstWord, n="nth", w="word"),
    Alias("include_keyword", keywords.Keywords, {"w": "words"}, single=True),
    Alias("exclude_word", keywords.ForbiddenWords, {"w": "words"}, single=True),
    _id("uppercase_keyword", keywords.UppercaseKeyword, w="word"),
    _id("include_all_keywords", keywords.Keywords, ws="words"),
    _id("keyword_exactly_n_times", keywords.KeywordCount, _EXACTLY, w="word", n="n"),
    _id("starts_with_phrase", edges.StartsWith, s="phrase"),
    _id("ends_with_phrase", edges.EndsWith, s="phrase"),
    _id("letter_frequency", keywords.LetterCount, _AT_LEAST, letter="letter", n="n"),
    _id("letter_exactly_n_times", keywords.LetterCount, _EXACTLY, letter="letter", n="n"),
    _id("ends_with_punctuation", edges.FinalMark, ch="mark"),
    _id("numbered_list_n_items", markup.NumberedList, n="n"),
    _id("bullet_list_n_items", markup.Bullets, n="n"),
    _id("n_italic_sections", markup.Italics, n="n"),
    _id("n_bold_sections", markup.Bold, n="n"),
    _id("n_placeholders", content.Placeholders, _EXACTLY, n="n"),
    _id("markdown_table", markup.Table, cols="columns", rows="rows"),
    _id("section_headers", divisions.Headers, headers="headers"),
    _id("title_wrapped", edges.Title),
    _id("no_lists", markup.NoLists),
    _id("include_hyperlink", content.Links, {"n": 1}),
    _id("entire_in_quotes", whole.Quotation),
    _id("two_responses_split", divisions.TwoResponses, {"separator": "***"}),
    _id("contains_year", content.Year),
    _id("contains_percentage", content.Percentage),
    _id("no_first_person", voice.NoFirstPerson),
    _id("in_second_person", voice.SecondPerson),
    _id("repeat_prompt_prefix", edges.RepeatPrompt, prefix="request"),
    _id("answer_only_letter", whole.LetterAnswer, choices="choices", gold_letter="gold_letter"),
    _id("all_lowercase", characters.Lowercase),
    _id("all_uppercase", characters.Uppercase),
    _id("capital_word_frequency", characters.CapitalWords, _EXACTLY, n="n"),
    _id("no_commas", characters.NoCommas),
    _id("ifeval_highlighted_min_n", markup.Highlights, n="n"),
    _id("ifeval_repeat_prompt", edges.RepeatPrompt, prompt_to_repeat="request"),
    _id("ifeval_two_responses_6star", divisions.TwoResponses, {"separator": "******"}),
    _id("ifeval_json_format", whole.Format, {"kind": "json"}),
    _id("ifeval_constrained_response", whole.FixedAnswer),
    _id("ifeval_postscript", edges.Postscript, marker="marker"),
]

MINED = [
    _id("mined:word_count", length.Words, relation="relation", n="n", tolerance="tolerance"),
    _id("mined:sentence_count", length.Sentences, relation="relation", n="n"),
    _id("mined:format", whole.Format, format="kind"),
    _id("mined:keyword_count", keywords.KeywordCount, keyword="word", relation="relation", n="n"),
    _id("mined:first_word", edges.FirstWord, word="word"),
    _id("mined:last_word", edges.LastWord, word="word"),
    _id("mined:all_uppercase", characters.Uppercase),
    _id("mined:all_lowercase", characters.Lowercase),
    _id("mined:no_commas", characters.NoCommas),
]
# fmt: on

JUDGED = [_id(f"judged:{kind}", judged_rule(kind), requirement="requirement") for kind in KINDS]


def shipped_sets(language: str) -> dict[str, list[Alias]]:
    """Outside Danish, the ids of the `danish` set go under `extended`."""
    french, danish = language == "fr", language == "da"
    sets = {
        "ifeval": IFEVAL + (IFEVAL_FRENCH if french else IFEVAL_CASE),
        "ood_train": OOD_TRAIN,
        "ood_held_out": OOD_HELD_OUT,
        "danish": DANISH if danish else [],
        "extended": ([] if danish else DANISH) + ([] if french else [NO_DIGITS]),
        "mined": MINED,
        "judged": JUDGED,
    }
    return {name: list(aliases) for name, aliases in sets.items() if aliases}
