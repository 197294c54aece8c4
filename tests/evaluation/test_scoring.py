import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ifforge.constraints.catalog import parse_constraint
from ifforge.evaluation.scoring.grading import Sample, grade_samples, loose_variants
from ifforge.evaluation.scoring.published import published_check
from ifforge.evaluation.scoring.result_files import verdict_lines
from ifforge.llm.request import Reply
from ifforge.rows import EvalPrompt, Turn


def scored(response, instruction_id, kwargs, language="en"):
    prompt = EvalPrompt("public", "1", language, (Turn("Describe rain.", [instruction_id], [kwargs]),))
    return next(verdict_lines(grade_samples("model", [Sample(prompt, Reply(response))])))


@pytest.mark.parametrize(
    ("instruction_id", "kwargs", "response", "published", "corrected"),
    [
        ("en:keywords:existence", {"keywords": ["cat"]}, "A category of storms.", True, False),
        (
            "fr:length_constraints:number_words",
            {"relation": "moins de", "num_words": 3},
            "L'eau tombe.",
            False,
            True,
        ),
        ("en:startend:quotation", {}, "“It pours.”", False, True),
        ("fr:detectable_content:informal_address", {}, "Prenez un ton calme.", True, False),
        ("en:language:response_language", {"language": "de"}, "1234", True, False),
        (
            "en:detectable_format:multiple_sections",
            {"section_spliter": "Part", "num_sections": 1},
            "Part 1\nRain.\nPart 2\nSun.",
            True,
            False,
        ),
    ],
)
def test_the_published_rules_keep_their_faults(instruction_id, kwargs, response, published, corrected):
    result = scored(response, instruction_id, kwargs)
    assert (result["published"]["strict"], result["corrected"]["strict"]) == ([published], [corrected])


@pytest.mark.parametrize(
    ("instruction_id", "response", "holds"),
    [
        ("da:detectable_format:constrained_response", "Mit svar er måske.", True),
        ("da:detectable_format:constrained_response", "My answer is yes.", False),
        ("da:change_case:lowercase_letters", "det regner meget i dag, så jeg bliver hjemme og læser.", True),
        ("da:change_case:lowercase_letters", "it is raining today, so i am staying at home.", False),
        ("da:google:punctuation:no_comma", "Ja, tak.", False),
        ("fr:detectable_format:title", "##La pluie##", True),
        ("fr:startend:quotation", "« Il pleut. »", True),
        ("startend:quotation", "« Il pleut. »", False),
    ],
)
def test_an_ids_prefix_picks_the_published_checker(instruction_id, response, holds):
    assert scored(response, instruction_id, {}, "fr")["published"]["strict"] == [holds]


@pytest.mark.parametrize("response", ["", " \n"])
def test_no_answer_fails_everything(response):
    result = scored(response, "en:punctuation:no_comma", {})
    assert result["published"] == result["corrected"] == {"strict": [False], "loose": [False]}
    assert result["junk_reason"] == "empty"


def test_loose_forgives_an_opening_line():
    result = scored('Here it is:\n"It pours."', "en:startend:quotation", {})
    assert result["published"] == result["corrected"] == {"strict": [False], "loose": [True]}


def test_corrected_loose_does_not_read_unclosed_reasoning_as_an_answer():
    assert scored("<think>\nIt pours all day.", "en:punctuation:no_comma", {})["corrected"]["loose"] == [
        False
    ]


def test_a_type_without_a_published_checker_keeps_its_corrected_verdict():
    result = scored("There is a 90% chance of rain.", "en:ood:percentage", {})
    assert result["published"] == result["corrected"] == {"strict": [True], "loose": [True]}


@pytest.mark.parametrize(
    ("instruction_id", "language", "published"),
    [
        ("da:punctuation:no_comma", "da", True),
        ("it:punctuation:no_comma", "it", False),
        ("punctuation:no_comma", "it", True),
    ],
)
def test_published_verdicts_stand_only_where_a_published_checker_does(instruction_id, language, published):
    assert ("published" in scored("Piove al 90%.", instruction_id, {}, language)) == published


@given(st.text("a*\n ", max_size=12))
def test_loose_variants_are_distinct_and_never_blank(text):
    variants = loose_variants(text)
    assert len(set(variants)) == len(variants) <= 8
    assert all(variant.strip() for variant in variants)
    assert (text in variants) == bool(text.strip())


@pytest.mark.parametrize(("language", "bar"), [("en", 0.995), ("fr", 0.995), ("es", 0.99)])
@pytest.mark.parametrize("model", ["gpt-4o-mini", "Qwen2.5-7B"])
def test_published_verdicts_agree_with_the_recorded_ones(reference_data, language, bar, model):
    def records(path):
        return map(json.loads, path.read_bytes().splitlines())

    folder = reference_data / "m-ifeval"
    kwargs = {row["prompt"]: row["kwargs"] for row in records(folder / f"data/{language}_input_data.jsonl")}
    for mode, variants in (("strict", lambda text: [text]), ("loose", loose_variants)):
        (path,) = folder.glob(f"evaluations/{language}_*{model}*/eval_results_{mode}.jsonl")
        agreed = [
            any(map(published_check(one, parse_constraint(one, given)), variants(row["response"] or "")))
            == recorded
            for row in records(path)
            for one, given, recorded in zip(
                row["instruction_id_list"], kwargs[row["prompt"]], row["follow_instruction_list"], strict=True
            )
        ]
        assert sum(agreed) / len(agreed) >= bar
