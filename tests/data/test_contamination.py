import re
import unicodedata

import pytest
from support.tasks import source_of, table, write_jsonl

from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.sources.files import read_file
from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.recipes.data import Benchmark
from ifforge.rows import EvalPrompt, Turn

RULES = (
    "Your entire response must be in lowercase letters, with no capital letters at all. Do not use any "
    "commas in your answer. Your response should have at least 3 paragraphs and end with a postscript."
)
WORDY_RULE = "At the end of your response, kindly and explicitly add a postscript starting with P.S."
LONG = "Explain to a curious teenager why the café near the Zürich station closes whenever the river floods."
PROMPTS = {
    "long": [LONG],
    "short": ["Suggest a name for my goldfish."],
    "tiny": ["Define photosynthesis."],
    "elided": ["Summarise Ripley's well-known children's guide to deep-sea fish. Don't use commas."],
    "opening": ["What is a lattice? Rewrite the explanation for a young audience of puzzled sailors."],
    "noted": [f"Describe Lisbon. {WORDY_RULE}"],
    "buried": [f"Describe the lighthouse at dawn. {RULES}"],
    "mixed": ["Invite my neighbour to a barbecue using only lowercase letters and no commas anywhere."],
    "essay": [
        "Critique the zeppelin advertisement from yesterday. It promises champagne above the clouds, "
        "velvet armchairs, a resident pianist and glorious views of every glacier between Bergen and Tromsø."
    ],
    "chat": ["Plan a picnic for six.", "Now turn it into a treasure hunt for restless toddlers.", RULES],
}


@pytest.fixture
def leaks():
    prompts = [
        EvalPrompt("bench", key, "en", tuple(Turn(text, [], []) for text in turns))
        for key, turns in PROMPTS.items()
    ]
    return LeakFinder(prompts).leaks


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (LONG, "long"),
        (unicodedata.normalize("NFD", LONG.upper().replace(" ", ", ")), "long"),
        (LONG.replace("é", "e").replace("floods", "freezes"), "long"),
        ("I teach geography and need some material. " * 10 + LONG, "long"),
        ("suggest a name for my goldfish", "short"),
        ("My daughter is crying, so please suggest a name for my goldfish before she goes to bed.", "short"),
        ("Define photosynthesis", "tiny"),
        ("I have an exam tomorrow morning. Define photosynthesis. Keep it simple.", "tiny"),
        ("Describe the lighthouse at dawn.", "buried"),
        ("Describe the lighthouse at dawn. Answer in JSON, with fewer than eighty words in all.", "buried"),
        ("Invite my neighbour to a barbecue.", "mixed"),
        ("Now turn it into a treasure hunt for restless toddlers!", "chat"),
        (f"Critique the zeppelin advertisement from yesterday. {RULES}", "essay"),
        (RULES, "chat"),
        ("summarise ripleys wellknown childrens guide to deepsea fish", "elided"),
        ("summarise ripley s well known children s guide to deep sea fish", "elided"),
        ("What is a lattice?", "opening"),
    ],
)
def test_a_leak_is_found(leaks, text, key):
    assert [leak.benchmark_key for leak in leaks(text)] == [key]


@pytest.mark.parametrize(
    "text",
    [
        f"List some Italian cheeses. {RULES}",
        f"Name a river. {WORDY_RULE}",
        "Suggest a name for my bakery.",
        "How do biologists define photosynthesis in algae that live under sea ice?",
        "Explain to a curious teenager why the sky is blue.",
        "",
    ],
)
def test_shared_wording_and_common_phrases_are_no_leak(leaks, text):
    assert leaks(text) == []


def test_the_score_is_the_share_in_8_grams_and_the_match_is_quoted_as_written(leaks):
    opening = "Explain to a curious teenager why the café near the Zürich station"
    (leak,) = leaks(
        f"{opening.lower()} sells pretzels, pastries and postcards to travellers from many countries"
    )
    assert (leak.score, leak.matched_text) == (round(12 / 17, 4), opening)


def test_the_stage_removes_leaks_and_shows_each_match(home, tmp_path, make_recipe):
    row = {"key": 7, "prompt": f"{LONG} No commas.", "instruction_id_list": ["punctuation:no_comma"]}
    benchmark = {"name": "mine", "path": write_jsonl(tmp_path / "bench.jsonl", [row | {"kwargs": [{}]}])}
    recipe = make_recipe(sources=[source_of(tmp_path, [LONG, "Name a river."])], benchmarks=[benchmark])
    built = build(recipe, home, until="contamination_report")
    tasks, drops, matches = (
        table(built, "contamination_report", n) for n in ("tasks", "drops", "contamination")
    )
    assert [task["task"] for task in tasks] == ["Name a river."]
    assert [(drop["task"], drop["reason"]) for drop in drops] == [(LONG, "contaminated")]
    assert [(m["benchmark"], m["benchmark_key"], m["matched_text"]) for m in matches] == [("mine", "7", LONG)]


@pytest.mark.parametrize(
    ("benchmark", "tasks", "column"),
    [
        ("m-ifeval/data/en_input_data.jsonl", "en_gpteacher_roleplay.json", "instruction"),
        ("m-ifeval/data/fr_input_data.jsonl", "fr_comparia.jsonl", "prompt"),
        ("ifeval-da/danish.jsonl", "da_laerebogen_seeds.jsonl", "instruction"),
    ],
)
def test_real_prompts_are_all_found_and_real_tasks_pass(reference_data, benchmark, tasks, column):
    prompts = read_benchmark(Benchmark(name="ifeval", path=reference_data / benchmark), "en")
    finder = LeakFinder(prompts)
    for disguise in (lambda text: f"Hello! {text.upper()}", lambda text: re.sub(r"[^\w\s]", "", text)):
        found = map(finder.leaks, [disguise(prompt.turns[0].prompt) for prompt in prompts])
        for prompt, leaks in zip(prompts, found, strict=True):
            assert prompt.key in [leak.benchmark_key for leak in leaks]
    assert not any(
        map(finder.leaks, [record[column] for record in read_file(reference_data / "tasks" / tasks)])
    )


def test_half_a_character_in_a_benchmark_is_named(home, tmp_path, make_recipe):
    path = write_jsonl(tmp_path / "bench.jsonl", [{"key": 7, "prompt": "Describe a \ud83d cat."}])
    with pytest.raises(UserError, match="mine: prompt '7' holds .* cut in two"):
        build(make_recipe(benchmarks=[{"name": "mine", "path": path}]), home, until="benchmarks")


OPENING = "You are the patient reference librarian of a windswept fishing town, famed for cheerful anecdotes"


def benchmark_of(texts):
    return [EvalPrompt("bench", str(key), "en", (Turn(text, [], []),)) for key, text in enumerate(texts)]


@pytest.mark.parametrize(
    "frame", [f"{OPENING}. {{}}", f"{OPENING}: {{}}", f"{OPENING}, so {{}}", f"{{}}\n{OPENING}."]
)
@pytest.mark.parametrize("size", [2, 4, 40])
def test_a_shared_opening_is_no_leak_and_hides_none(frame, size):
    tasks = [f"Describe the {name} of Peru." for name in ["llamas", *(f"town{n}" for n in range(size - 1))]]
    finder = LeakFinder(benchmark_of(map(frame.format, tasks)))
    harmless = [frame.format("Describe the llamas of Chile."), frame.format("Name a river."), OPENING]
    assert list(map(finder.leaks, harmless)) == [[], [], []]
    copies = [f"So {tasks[0]}", frame.format(tasks[0]), f"{frame.format(tasks[0])} {RULES}"]
    assert [[leak.benchmark_key for leak in leaks] for leaks in map(finder.leaks, copies)] == [["0"]] * 3


def test_a_tiny_task_is_found_in_the_sentence_of_its_opening():
    prompts = benchmark_of(f"{OPENING}: define {word}." for word in ("entropy", "osmosis", "inertia"))
    texts = [f"{OPENING}: define {word}. {RULES}" for word in ("entropy", "gravity")]
    assert [len(leaks) for leaks in map(LeakFinder(prompts).leaks, texts)] == [1, 0]


def test_a_task_that_a_benchmark_asks_under_many_rules_still_leaks():
    prompts = benchmark_of(f"{LONG} Use at most {count} words." for count in range(50, 60))
    assert len(LeakFinder(prompts).leaks(LONG)) == 10


@pytest.mark.parametrize("joint", [". ", ", so ", " who must "])
def test_texts_that_share_only_an_opening_are_not_compared_with_each_prompt(monkeypatch, joint):
    monkeypatch.setattr("ifforge.data.contamination.leaks._shared_runs", pytest.fail)
    finder = LeakFinder(benchmark_of(f"{OPENING}{joint}describe town{n} today." for n in range(100)))
    assert finder.leaks(f"{OPENING}{joint}describe the lake today.") == []
