"""The types of IFBench and IFTrain: where the corrected and the published rules part, and hold-out."""

import json
import random

import pytest

import ifforge
from ifforge.constraints.catalog import (
    expand,
    implying,
    parse_constraint,
    parse_constraints,
    rule_name,
    taught_by,
)
from ifforge.constraints.witness.building import build_witness
from ifforge.evaluation.scoring.grading import loose_variants
from ifforge.evaluation.scoring.published import published_check

REQUEST = {"prompt_to_repeat": "Name the three longest rivers of Europe."}
CITIES = "ID,Country,City,Year,Count\n" + "1,France,Lyon,2020,4\n" * 7

# The id, its parameters, an answer, and the corrected and the published verdict.
CASES = [
    ("count:word_count_range", {"min_words": 2, "max_words": 2}, "Don't go.", "10"),
    ("count:conjunctions", {"small_n": 2}, "And then tea and cake.", "01"),
    ("count:conjunctions", {"small_n": 2}, "Tea and cake, but no milk.", "11"),
    ("count:person_names", {"N": 2}, "Emma's friend Leo met Leonard.", "11"),
    ("count:person_names", {"N": 2}, "Emma met Leonard.", "00"),
    ("count:numbers", {"N": 2}, "1. Rain\n2. Snow", "01"),
    ("count:punctuation", {}, "Well, see: it rains; odd. Why? No! What?!", "11"),
    ("count:punctuation", {}, "Well, see: it rains; odd. What?!", "00"),
    ("count:pronouns", {"N": 2}, "All that rain.", "01"),
    ("count:words_japanese", {"N": 3}, "Too short.", "01"),
    ("count:words_japanese", {"N": 2}, "The 空 is 青い today.", "11"),
    ("ratio:stop_words", {"percentage": 25}, "The river flows north.", "11"),
    ("ratio:stop_words", {"percentage": 24}, "The river flows north.", "00"),
    ("ratio:sentence_type", {}, "Go now!", "01"),
    ("ratio:sentence_type", {}, 'It rains. She said "stay." Why not?', "10"),
    ("ratio:sentence_balance", {}, "No marks at all", "01"),
    ("ratio:sentence_words", {}, "Cats purr. Dogs bark. Owls hoot.", "11"),
    ("ratio:sentence_words", {}, "Cats purr. Cats hiss. Owls hoot.", "00"),
    ("ratio:overlap", {"reference_text": "one two three", "percentage": 50}, "one two three four", "11"),
    ("words:alphabet", {}, "Yellow zebras are brave.", "11"),
    ("words:alphabet", {}, "Yes.", "01"),
    ("words:vowel", {}, "A cat sat in the tent.", "11"),
    ("words:vowel", {}, "A cat ran out in the sun.", "00"),
    ("words:consonants", {}, "1. Strong winds blow.", "10"),
    ("words:palindrome", {}, "level " * 10, "01"),
    ("words:prime_lengths", {}, "“The river” is quiet.", "10"),
    ("words:start_verb", {}, "**Imagine** a river.", "10"),
    ("words:start_verb", {}, "Nothing flows.", "00"),
    ("words:repeats", {"small_n": 1}, "Rain, more rain.", "00"),
    ("words:odd_even_syllables", {}, "Rain.", "01"),
    ("words:odd_even_syllables", {}, "The river flows slowly.", "11"),
    ("words:last_first", {}, "One sentence alone.", "01"),
    ("words:last_first", {}, "I like rain. Rain, however, is wet.", "10"),
    ("words:paragraph_last_first", {}, "Rain.", "01"),
    ("words:no_consecutive", {}, "Big bears sleep.", "00"),
    ("words:keywords_specific_position", {"keyword": "go", "n": 2, "m": 3}, "Stop. We can't go.", "10"),
    ("words:words_position", {"keyword": "old"}, "The old man is old, too.", "11"),
    ("sentence:keyword", {"word": "snow", "N": 2}, "1. Rain falls.\n2. Snow melts.", "10"),
    ("sentence:increment", {"small_n": 2}, "One sentence alone.", "01"),
    ("sentence:increment", {"small_n": 2}, "It rains. We stay at home.", "11"),
    ("sentence:alliteration_increment", {}, "Big bears run. Red roses and blue birds.", "01"),
    ("format:parentheses", {}, "a ((((( b ) c", "01"),
    ("format:parentheses", {}, "a (b [c {d (e [f])}])", "11"),
    ("format:quotes", {}, "“He said 'she said “no” again' twice”", "10"),
    ("format:options", {"options": "a), b), c), d)"}, "B", "10"),
    ("format:options", {"options": "yes/no/maybe"}, "Yes, it is.", "00"),
    ("format:newline", {}, "One\nword\neach.", "11"),
    ("format:emoji", {}, "We are home 🇩🇰. It rains. ☔", "10"),
    ("format:emoji", {}, "It rains. We stay 🏠.", "00"),
    ("format:line_indent", {}, "One line.", "01"),
    ("format:line_indent", {}, "One\n\ttwo\n\t\tthree", "10"),
    ("format:quote_unquote", {}, "No quotation.", "01"),
    ("format:quote_unquote", {}, '"Carpe diem" means seize the day.', "11"),
    ("format:list", {"sep": "-"}, "A well-known, long-lived tree.", "01"),
    ("format:list", {"sep": "SEPARATOR"}, "SEPARATOR oak\nSEPARATOR elm", "11"),
    ("format:thesis", {}, "# A\n<i>Rain is good.</i> It feeds us.\n# B\nNo thesis.", "01"),
    ("format:sub-bullets", {}, "No bullets.", "01"),
    ("format:sub-bullets", {}, "* **Trees**\n  - oak", "10"),
    ("format:no_bullets_bullets", {}, "It rains. We wait.\n\n* tea\n\n* cake", "10"),
    ("format:title_case", {}, "The Lord of the Rings", "10"),
    ("format:title_case", {}, "THE LORD", "01"),
    ("format:output_template", {}, "Future Outlook: My Conclusion: My Answer:", "01"),
    ("format:no_whitespace", {}, "No_gaps\n", "10"),
    ("repeat:repeat_change", REQUEST, "Name the three longest rivers of Europe.\n", "01"),
    ("repeat:repeat_change", REQUEST, "List the three longest rivers of Europe.", "11"),
    ("repeat:repeat_span", REQUEST | {"n_start": 0, "n_end": 2}, "Name the three", "11"),
    ("custom:multiples", {}, "From 10 to 50: 14, 21, 28, 35, 42, 49", "10"),
    ("custom:csv_city", {}, f"```csv\n{CITIES}```", "10"),
    ("custom:csv_city", {}, CITIES, "11"),
    ("custom:date_format_list", {}, "1805-00-00", "01"),
    ("copy:copying_multiple", REQUEST | {"N": 2}, "{0}\n******\n{0}".format(*REQUEST.values()), "11"),
    ("copy:copy", REQUEST, "Name the three longest rivers of Europe. The Volga.", "00"),
    ("new:copy_span_idx", REQUEST | {"n_start": 5, "n_end": 7}, "the", "10"),
    ("copy:repeat_phrase", {"phrase": "Time is money", "small_n": 2}, "Time was money. " * 2, "01"),
    ("detectable_format:sentence_hyphens", {}, "One sentence alone.", "01"),
    ("detectable_format:sentence_hyphens", {}, "A well-known tree fell.-We left.", "10"),
    ("detectable_format:square_brackets", {}, "[It] [rains].", "10"),
    ("detectable_format:bigram_wrapping", {}, "Rain", "01"),
    ("detectable_format:bigram_wrapping", {}, "<<It rains>> <<a lot>> today.", "11"),
    ("keywords:no_adjacent_consecutive", {}, "The sun.", "01"),
    ("keywords:palindrome", {}, "What a day.", "01"),
    ("keywords:start_end", {}, "Rain brings more rain", "11"),
    ("keywords:start_end", {}, "Rain brings more rain.", "00"),
    ("keywords:exclude_word_harder", {"keyword": "rain", "instruction": "On rain."}, "Rain falls.", "01"),
    ("first_word:first_word_sent", {"first_word": "well"}, "Well, it rains. Well, we stay.", "10"),
    ("last_word:last_word_sent", {"last_word": "now"}, "It rains now. We stay.", "00"),
    ("count:lowercase_counting", {"N": 2}, "It Rains a lot Today.", "11"),
    ("count:counting_composition", {"n_sent": 1, "n_words": 2}, "We go.\n***\nIt rains.\n***\nI stay.", "10"),
    ("count:count_unique", {}, "Rain, snow, hail.", "10"),
    ("count:count_increment_word", {"keyword1": "sun", "keyword2": "sea"}, "Sunny sea, sea.", "01"),
    ("letters:letter_counting", {"N": 3, "relation": "at least"}, "Été 12", "10"),
]


@pytest.mark.parametrize(("id", "kwargs", "answer", "verdicts"), CASES)
def test_the_corrected_and_the_published_verdict(id, kwargs, answer, verdicts):
    published = published_check(id, parse_constraint(id, kwargs))(answer)
    assert "".join(str(int(one)) for one in (*ifforge.verify(answer, [id], [kwargs]), published)) == verdicts


@pytest.fixture(scope="module")
def prompts(reference_data):
    lines = (reference_data / "ifbench/IFBench_test.jsonl").read_text("utf-8").splitlines()
    return {row["key"]: row for row in map(json.loads, lines)}


def test_the_published_rules_agree_with_ifbenchs_checker(reference_data, prompts):
    strict, loose = [], []
    for line in (reference_data / "ifbench/sample_answers.jsonl").read_text("utf-8").splitlines():
        sample = json.loads(line)
        ids, kwargs = (prompts[sample["key"]][key] for key in ("instruction_id_list", "kwargs"))
        for at, check in enumerate(map(published_check, ids, parse_constraints(ids, kwargs))):
            strict.append(check(sample["response"]) == sample["strict"][at])
            loose.append(any(map(check, loose_variants(sample["response"]))) == sample["loose"][at])
    assert min(sum(strict), sum(loose)) >= 0.98 * len(strict)


def test_each_of_its_58_types_is_recognised_in_its_prompts_and_can_be_met(prompts):
    met = set()
    for row in prompts.values():
        constraints = parse_constraints(row["instruction_id_list"], row["kwargs"])
        unstated = ifforge.unstated(row["prompt"], row["instruction_id_list"], row["kwargs"], language="en")
        for id, constraint in zip(row["instruction_id_list"], constraints, strict=True):
            if id not in {*met, *unstated} and build_witness([constraint], 1000, random.Random(0)):
                met.add(id)
    assert len(met) == 58


def test_what_implies_a_held_out_rule_is_held_out():
    def barred(held_out):
        rules = implying(map(rule_name, expand([held_out], "en")))
        trained = expand(["ifeval", "ood_train", "iftrain"], "en")
        return {id.rpartition(":")[2] for id in trained if rule_name(id) in rules}

    twins = {"keyword_specific_position", "count_unique"}
    assert barred("ood_held_out") == twins | {"punctuation_dot"}
    assert barred("ifbench") == twins | {"copy_span_idx", "count_increment_word"}


def test_ifevals_types_teach_three_of_ifbenchs():
    taught = taught_by(map(rule_name, expand(["ifeval", "ood_train"], "en")))
    known = [id.rpartition(":")[2] for id in expand(["ifbench"], "en") if rule_name(id) in taught]
    assert sorted(known) == ["keywords_multiple", "options", "word_count_range"]


def test_all_leaves_both_sets_out():
    assert len(expand(["iftrain"], "en")) == 29
    assert set(expand(["all"], "en")).isdisjoint(expand(["iftrain", "ifbench"], "en"))


@pytest.mark.parametrize(
    ("id", "kwargs", "obedient", "junk"),
    [
        ("copy:copy", REQUEST, REQUEST["prompt_to_repeat"], None),
        ("format:no_whitespace", {}, "Thevolgaisthelongestandthedanubecomessecond.", "xqzjkvbxqzjkvbxqzj"),
        (
            "count:words_japanese",
            {"N": 4},
            "The Volga is 最長 and the Danube 川 comes second.",
            "ok ok ok 川",
        ),
        ("detectable_format:square_brackets", {}, "[The] [Volga] [flows] [furthest] [of] [all.]", "[a] [b]"),
    ],
)
def test_obeying_is_no_junk_and_excuses_none(id, kwargs, obedient, junk):
    task = REQUEST["prompt_to_repeat"]
    assert ifforge.reward(task, obedient, [id], [kwargs], task=task) == 1
    if junk:
        assert ifforge.verify(junk, [id], [kwargs]) == [True]
        assert ifforge.reward(task, junk, [id], [kwargs], task=task) == 0


@pytest.mark.parametrize(
    ("id", "kwargs", "reworded", "spoilt"),
    [
        ("format:newline", {}, "One word per line, please.", "Don't put each word on its own line."),
        (
            "sentence:increment",
            {"small_n": 3},
            "Make each sentence three words longer.",
            "Each sentence 4 more words.",
        ),
        (
            "words:repeats",
            {"small_n": 2},
            "Never use any word more than twice.",
            "Use each word at least twice.",
        ),
        ("count:count_unique", {}, "No word should be repeated!", "Repeat the key words."),
        ("last_word:last_word_sent", {"last_word": "so"}, 'All sentences end in "so".', 'End with "so".'),
    ],
)
def test_a_rewording_is_recognised_and_a_change_is_not(id, kwargs, reworded, spoilt):
    assert ifforge.unstated(f"Describe rain. {reworded}", [id], [kwargs], language="en") == []
    assert ifforge.unstated(f"Describe rain. {spoilt}", [id], [kwargs], language="en") == [id]
