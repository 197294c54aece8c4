"""Model-written, model-labelled cases, each of a kind of fault that public checkers have."""

import json
from pathlib import Path

import pytest

import ifforge
from ifforge.constraints.catalog import parse_constraint
from ifforge.constraints.text import Answer
from ifforge.languages import get_language
from ifforge.languages.identification import plausibly_in

CASES = [
    json.loads(line)
    for line in (Path(__file__).parent / "verifier_cases.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reported_fault(case):
    assert ifforge.verify(case["response"], [case["instruction_id"]], [case["kwargs"]]) == [case["follows"]]


@pytest.mark.parametrize(
    ("language", "text", "count"),
    [
        ("en", "Dr. Lee met J. A. Smith at 5 p.m. on Friday. They talked.", 2),
        ("en", "She lives in the U.S. He does not.", 2),
        ("en", "Bring pens, paper, etc. Then sit down.", 2),
        ("en", "It weighs 3.5 kg. See example.com for more!", 2),
        ("en", '"Stop!" she said. "Why?" He shrugged.', 3),
        ("en", "Well... maybe. Or not?!", 2),
        ("en", "The answer is no. Ask again.", 2),
        ("en", "all in lower case. still two sentences.", 2),
        ("en", "# Title\n\nSteps:\n1. Boil water.\n2. Add tea", 3),
        ("en", "Dear Ann,\n\nA line that is\nwrapped by hand.", 1),
        ("en", "We meet at 5 p.m. Bring cake by 4 p.m. Friday, or 9 a.m. EST.", 2),
        ("da", "Vi har ost, brød m.m. Priserne er lave.", 2),
        ("en", "The assoc. meets weekly.", 1),
        ("fr", "M. Le Gall habite au 3, av. de la Gare. Il a 40 ans.", 2),
        ("fr", "« Viens ! » dit-elle. « Pourquoi ? » Il hésita.", 3),
        ("fr", "Voir l'art. 12, p. 4. César est mort en 44 av. J.-C. à Rome.", 2),
        ("fr", "Il a couru 100 m. Puis il est tombé.", 2),
        ("da", "Tag f.eks. Anna med kl. 14.30. Det koster ca. 20 kr. pr. person.", 2),
        ("da", "Efter 2. Verdenskrig åbnede vi kl. 10. Kunderne kom straks.", 2),
        ("da", "Hun blev født i 1990. Hun går i 3. klasse.", 2),
        ("da", "H.C. Andersen skrev bl.a. Klods-Hans. Det koster 50 kr. Betal nu.", 3),
    ],
)
def test_sentences(language, text, count):
    assert len(Answer(text).sentences_in(get_language(language))) == count


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("<think>a</think> b", "b"),
        ("<THINKING>a</THINKING>b<think>c</think> d", "b d"),
        ("opened in the prompt</think>b", "b"),
        ("<think>a</think>b<think>c", ""),
    ],
)
def test_reasoning_is_removed(raw, text):
    assert Answer(raw).text == text


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("Hvordan bør jeg rengøre min computer, når den er fuld af støv?", ["da"]),
        ("Det er viktig å spise sunt og være i aktivitet hver dag.", ["no"]),
        ("Katten ligger på sofaen og sover, mens hunden leker ute i hagen.", ["no"]),
        ("Jag tycker om att läsa böcker på kvällen.", []),
        (
            "Vi tog toget hjem efter en lang dag, og nu er vi lidt trætte.\n\n"
            "Hva skal vi gjøre etter middag, og hvor mye koster det?",
            [],
        ),
        (
            "Om sommeren sejler vi ud til øen, hvor vi bader hver morgen og spiser vores madpakker.\n"
            "In the summer we sail to the island, where we swim every morning and eat our lunch.",
            [],
        ),
        ("Привет", []),
        ("The rain stopped.", ["en"]),
        ("Où est la gare ?", ["fr"]),
        (
            "Voici le code que vous avez demandé.\n\n```\nif the file is not there:\n\nthen we stop\n```",
            ["fr"],
        ),
        ("12 + 30 = 42", []),
    ],
)
def test_language(text, languages):
    assert [code for code in ("en", "fr", "da", "no") if plausibly_in(text, code)] == languages


VERDICTS = [
    # id, kwargs, answers that pass, answers that fail
    (
        "keywords:existence",
        {"keywords": ["$20", "a.m."]},
        ["$20, at 9 A.M."],
        ["$200 at 9 a.m.", "$20.50 a.m.", "$20 army"],
    ),
    ("keywords:existence", {"keywords": ["ice cream"]}, ["_Ice\ncream_-based"], ["nice cream", "ice creams"]),
    ("keyword_exactly_n_times", {"w": "ha", "n": 3}, ["Ha ha-ha, haha"], ["ha ha"]),
    ("uppercase_keyword", {"w": "øl"}, ["En ØL."], ["En Øl.", "KØL"]),
    (
        "ood:keyword_nth_sentence",
        {"keyword": "cat", "nth_sentence": 2},
        ["Hi. A cat."],
        ["A cat. Hi.", "A cat."],
    ),
    ("da:letter_exactly_n_times", {"letter": "Å", "n": 2}, ["Åen går."], ["Aaen går."]),
    (
        "fr:special_character:accents",
        {"word_to_accentuate": {"a": "à", "ecole": "école"}},
        ["Il a couru à l’École."],
        ["à l'école et l'ecole", "à l'école et l'ècole", "à demain"],
    ),
    ("fr:special_character:no_accents", {}, ["Un œuf."], ["Un garçon.", "Noël", "À toi"]),
    ("fr:special_character:ethel_or_cedilla", {"forbidden_char": "œ"}, ["Un oeuf."], ["Œuvre"]),
    (
        "fr:detectable_content:informal_address",
        {},
        ["Lève-toi.", "Ta main."],
        ["Viendra-t-il ?", "Il s'est tu.", "Un T-shirt têtu."],
    ),
    ("no_first_person", {}, ["The US, i.e. a state.", "World War I ended."], ["I'm here.", "Join us."]),
    ("da:no_first_person", {}, ["Bag i 10 min. i ovnen."], ["Min bog.", "Vi går."]),
    ("fr:in_second_person", {}, ["Votre tour."], ["Un rendez-vous."]),
    ("all_uppercase", {}, ["STRAßE 5"], ["123", "ÉTé"]),
    (
        "da:change_case:lowercase_letters",
        {},
        ["vi cykler hjem efter arbejde."],
        ["we ride home after the work is done."],
    ),
    ("capital_word_frequency", {"n": 2}, ["I saw NASA's ROCKET.", "l'ÉTÉ et l'ONU"], ["A BIG Dog 42"]),
    ("punctuation:no_comma", {}, ["None here."], ["1,5", "好，的"]),
    ("ood:no_periods", {}, ["Fine!"], ["3.5", "Well…"]),
    ("detectable_content:no_digits", {}, ["Twelve."], ["B12"]),
    ("ood:all_punctuation", {}, ["A, b; c: d. E! F?"], ["A, b: d. E! F?"]),
    ("ood:num_emojis", {"num_emojis": 3}, ["👨‍👩‍👧 🇩🇰 👍🏽", "❤️ ☀ 1️⃣"], ["© 1 # 🙂", "🙂🙂🙂🙂"]),
    ("ood:date_ddmmyyyy", {}, ["On 29/02/2024."], ["29/02/2023", "12/31/2020", "1/2/2020"]),
    ("contains_year", {}, ["In 1864.", "1914-1918"], ["$1999", "12345", "3.1415"]),
    (
        "ood:euro_amount",
        {},
        ["12,50 €", "€5", "3 euros", "2 millions d'euros", "4 mio. euro"],
        ["the € sign", "5 Europeans"],
    ),
    ("ood:percentage", {}, ["12,5 %"], ["a % sign"]),
    ("ood:email", {}, ["Write to a.b@mail.example.org."], ["@ann", "a@b"]),
    ("ood:time_format", {}, ["At 9:05."], ["25:00", "14:61", "14h30"]),
    ("fr:ood:time_format", {}, ["À 14h30.", "9 h 05"], ["14:30", "24h60"]),
    ("fr:ood:phone_fr", {}, ["06 12 34 56 78", "+33 1 23 45 67 89"], ["06 12 34 56", "00 12 34 56 78"]),
    ("da:ood:phone_fr", {}, ["+45 20 12 34 56"], ["20 12 34"]),
    ("ood:phone_fr", {}, ["(202) 555-0143"], ["555-0143"]),
    (
        "ood:number_count",
        {"num_numbers": 2},
        ["1,5 and 10 000", "1. On 01/02/2020\n2. at 14:30"],
        ["1. a\n2. b"],
    ),
    ("n_placeholders", {"n": 1}, ["[name], [x], [ ], [1], [a](http://b.c)"], ["[]", "[a] [b]"]),
    ("ood:hashtags", {"num_hashtags": 1}, ["# Head\n#été in C# at a.b/#c"], ["##title##", "#1"]),
    ("ood:parenthetical", {"min_remarks": 1}, ["So (I think)."], ["[a](http://b.c)", "f(x, y) (1) ()"]),
    (
        "include_hyperlink",
        {},
        ["[a](https://b.c/d)"],
        ["https://b.c", "[](https://b.c)", "![a](https://b.c)"],
    ),
    ("ood:num_questions", {"num_questions": 2}, ["Why?? How? See a.b/?q=1."], ["Why???", "? ?"]),
    ("ood:char_limit", {"max_chars": 3}, ["e\u0301te\u0301"], ["a b."]),
    ("ood:min_unique_words", {"min_words": 3}, ["a b c"], ["A a, b."]),
    ("exactly_n_words", {"n": 7}, ["a b", "a " * 12], ["a - —", "a " * 13]),
    ("first_sentence_max_words", {"n": 2}, ["Go on. Then stop right here."], ["Go on now."]),
    (
        "bullet_list_n_items",
        {"n": 2},
        ["**Head**\n+ a\n• b\n---\n* * *\n-", '"- a\n- b"', "```markdown\n- a\n- b\n```"],
        ["```yaml\n- a\n- b\n```", "- a\n- b\n  - c"],
    ),
    (
        "ood:numbered_list",
        {"num_items": 2},
        ["1. a\n2) b", "**1.** a\n**2.** b", "1. a\n   1. x\n   2. y\n2. b", "  1. a\n  2. b"],
        ["1. a\n1. b", "1.\n2.", "1.5 a\n2.5 b"],
    ),
    ("da:no_lists", {}, ["5. juni er grundlovsdag."], ["1. Køb mælk", "1. mælk\n2. brød"]),
    ("no_lists", {}, ["-5 is cold."], ["- a", "1. a"]),
    (
        "ood:custom_sep_list",
        {"num_items": 3, "separator": "|"},
        ["List:\na | b | c"],
        ["| a | b | c |", "- a | b | c", "a | b"],
    ),
    (
        "markdown_table",
        {"cols": 2, "rows": 1},
        ["| a | b |\n|:--|--:|\n| c | d |", "a | b\n--- | ---\nc | d"],
        ["| a | b |\n| c | d |", "| a | b |\n|---|---|\n| | |", "|a|b|c|\n|-|-|-|\n|d|e|f|"],
    ),
    ("ood:code_block", {}, ["```py\nx = 1\n```"], ["```py\n```", "```\nx = 1"]),
    ("ood:blockquote", {}, ["a\n> b"], ["a > b", ">"]),
    (
        "ifeval_highlighted_min_n",
        {"n": 2},
        ["*a* **b**", "**a *b* c**"],
        ["2 * 3 * 4 * 5 * 6", "2*3*4 *a*", "* a *b*\n* c", "***a***", "** ** *a*", "`*a*` *b*"],
    ),
    ("n_italic_sections", {"n": 1}, ["*a* **b**"], ["**a**", "_a_"]),
    ("n_bold_sections", {"n": 1}, ["*a* **b:** c"], ["*a*"]),
    ("ood:italic_underscore", {"min_spans": 1}, ["an _old one_."], ["*a*", "snake_case_name", "__a__"]),
    ("n_paragraphs", {"n": 2}, ["a\n \n\n---\n\nb"], ["a\nb"]),
    (
        "nth_paragraph_first_word",
        {"n": 2, "w": "then"},
        ["a\n\n**Then**, b", "a\n\n« Then » b\n\nc"],
        ["Then", "a\n\nb then"],
    ),
    (
        "length_constraints:number_paragraphs",
        {"num_paragraphs": 2},
        ["***a*** b\n***\nc", "a *** b"],
        ["a\n***\n***\nb", "a\n******\nb"],
    ),
    ("ood:paragraphs_divider", {"num_parts": 2, "divider": "---"}, ["a\n---\nb"], ["a --- b", "a\n***\nb"]),
    (
        "combination:two_responses",
        {},
        ["a\n******\nb"],
        ["Yes.\n******\nyes", "a\n******\n.", "a******b******c"],
    ),
    ("two_responses_split", {}, ["a\n***\nb"], ["a\n******\nb"]),
    (
        "detectable_format:multiple_sections",
        {"section_spliter": "Part", "num_sections": 2},
        ["## Part 1\na, see part 3\n**PART 2**: b"],
        ["Part 1\nPart 2", "Part 1 a\nPart 2 b\nPart 3 c", "Part 1 a\nPart 1 b"],
    ),
    (
        "section_headers",
        {"headers": ["Why", "How"]},
        ["## Why\na\n**How:**\nb"],
        ["## How\n## Why", "Why and how"],
    ),
    ("starts_with_phrase", {"s": "In short"}, ["**In short**, yes."], ["In shorts.", "So in short"]),
    ("fr:mined:first_word", {"word": "dites"}, ["Dites-moi."], ["Vous dites.", "Vous—dites."]),
    (
        "fr:mined:last_word",
        {"word": "orage"},
        ["Avant l’orage. »"],
        ["Les orages.", "Orage fini.", "Orage—fini."],
    ),
    ("ends_with_phrase", {"s": "the end"}, ['"It is **The End**."'], ["Bathe end", "the end is near"]),
    ("fr:ends_with_phrase", {"s": "Compris ?"}, ["Bien. Compris?"], ["Compris."]),
    ("ends_with_punctuation", {"ch": "!"}, ['"Go!"'], ["Go! Now."]),
    (
        "repeat_prompt_prefix",
        {"prefix": "Why is it?"},
        ["Why is\nit? Because."],
        ["Sure. Why is it? So.", "Why is it? ..."],
    ),
    ("title_wrapped", {}, ["<<A>> b"], ["<< >> b", "##A##"]),
    (
        "fr:detectable_format:title",
        {},
        ["## Un titre ##\nb", "### ##Un titre##"],
        ["## Un titre\n## Deux", "####"],
    ),
    (
        "ifeval_postscript",
        {"marker": "P.S."},
        ["Hi.\n**p. s.** bye", "Hi. P.S. Bye"],
        ["Hi.\nP.S.", "P.S. only", "Hi.\nP.P.S. bye", "No P.S. here"],
    ),
    (
        "startend:quotation",
        {},
        ['"He said "hi" twice."', r'"\"Hi,\" he said."', "“a “b” c”"],
        ['"a," he said, "b"', '""', "«a»", "'a'", '"'],
    ),
    ("da:startend:quotation", {}, ["„Hej“", "”Hej”"], ["«Hej»", "»a« og »b«"]),
    (
        "ifeval_json_format",
        {},
        ['```JSON\n{"a": 1}\n```', "[1]", "```json[1]```", "``` json5\n[1]\n```", "````json\n[1]\n````"],
        ['{"a": Infinity}', 'So: {"a": 1}', "{'a': 1}"],
    ),
    ("mined:format", {"format": "xml"}, ["<a><b>c</b></a>"], ["<a><b></a>", "<p>a</p>"]),
    ("mined:format", {"format": "html"}, ["<p>a<br>b</p>"], ["a <p>b</p>"]),
    ("mined:format", {"format": "plain"}, ["Just 2 * 3."], ["# a", '{"a": 1}']),
    ("mined:format", {"format": "markdown"}, ["a **b**"], ["a b"]),
    (
        "fr:detectable_format:constrained_response",
        {},
        ["**oui**", "Non. C'est faux."],
        ["Oui.\nNon.", "Sinon."],
    ),
    ("answer_only_letter", {"choices": ["A", "B"], "gold_letter": "B"}, ["B", "(b)."], ["A", "B is right"]),
    ("answer_only_letter", {"choices": "ABC"}, ["C"], ["D", "AB"]),
]


@pytest.mark.parametrize(("id", "kwargs", "passing", "failing"), VERDICTS, ids=[row[0] for row in VERDICTS])
def test_verdicts(id, kwargs, passing, failing):
    constraint = parse_constraint(id, kwargs)
    assert [text for text in passing + failing if constraint.check(Answer(text))] == passing
