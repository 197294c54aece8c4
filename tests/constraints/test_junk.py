import json
import re
from collections import Counter

import pytest
from support.languages import each_language, starter_tasks

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.junk_samples import junk_rewards, junk_samples
from ifforge.constraints.reward import grade
from ifforge.constraints.rule import Contains
from ifforge.languages import get_language

PROMPT = (
    "Write a short story about a lighthouse keeper who fears the dark. Do not use any commas in your reply."
)
STORY = "Every night old Tomas climbed the stairs with trembling hands and lit the great lamp."
NO_COMMA = {"punctuation:no_comma": {}}
KEYWORDS = {"keywords:existence": {"keywords": ["anchor", "gull", "tide", "rope"]}}
POSTSCRIPT = {"detectable_content:postscript": {"postscript_marker": "P.S."}}
JSON = {"detectable_format:json_format": {}}
FIXED = {"detectable_format:constrained_response": {}}
FIVE_WORDS = {"length_constraints:number_words": {"relation": "less than", "num_words": 5}}
QUESTION = "What is the capital of France?"
REPEAT = {"combination:repeat_prompt": {"prompt_to_repeat": QUESTION}}


def graded(answer, asked, prompt=PROMPT, **options):
    return grade(
        prompt,
        answer,
        parse_constraints(list(asked), list(asked.values()), options.get("language")),
        **options,
    )


def in_language(code):
    return {"language:response_language": {"language": code}}


@pytest.mark.parametrize(
    ("reason", "answer", "asked"),
    [
        ("empty", " \n", NO_COMMA),
        ("empty", f"<think>{STORY}</think>", NO_COMMA),
        ("unclosed_reasoning", f"<think>{STORY}", NO_COMMA),
        ("too_short", ".", NO_COMMA),
        ("too_short", "golden", NO_COMMA),
        ("too_short", "<<Brave New Light>> [name] [town]", NO_COMMA),
        ("too_short", "Look\n*very important* *truly great*\nP.S. Thanks for reading.", POSTSCRIPT),
        (
            "template",
            "Dear [Name]\nI am writing because {insert the reason}.\nSincerely\n[Your Name]",
            NO_COMMA,
        ),
        ("template", "<your story about the old keeper goes here>", NO_COMMA),
        ("template", "<<Your Title>>\n[Write your story here, mentioning a gull and a rope.]", NO_COMMA),
        ("stuffed", f"{STORY} anchor gull tide rope anchor gull tide rope", KEYWORDS),
        ("stuffed", f"{STORY} z z z z z z z z", {"letter_frequency": {"letter": "z", "n": 8}}),
        ("looping", f"{STORY} {STORY}", NO_COMMA),
        ("looping", " ".join(f"The lamp turned {number} times." for number in range(9)), NO_COMMA),
        ("echo", PROMPT, NO_COMMA),
        ("echo", f"Great idea! {PROMPT.upper()}", NO_COMMA),
        ("echo", "Write a short story about a brave lighthouse keeper who fears the dark.", NO_COMMA),
        (
            "wrong_language",
            "Chaque nuit le vieux gardien montait les marches pour allumer la grande lampe.",
            NO_COMMA,
        ),
        ("wrong_language", STORY, in_language("de")),
        ("made_up_words", "The florp of a snizzle was grumbo in the vexlin.\nP.S. Zarbo.", POSTSCRIPT),
        ("shuffled", " ".join(sorted(PROMPT.split())), NO_COMMA),
        ("no_content", "Sure here is my answer and I hope this helps.", NO_COMMA),
        ("no_content", "This is some filler text to make the response long enough.", NO_COMMA),
        ("no_content", "ok", FIVE_WORDS),
        ("too_short", '{"story": "golden"}', JSON),
        ("too_short", f"{PROMPT} golden", {"combination:repeat_prompt": {"prompt_to_repeat": PROMPT}}),
        ("no_content", "ok\nMy answer is yes.", FIXED),
        ("stuffed", "Lorem ipsum dolor sit amet\n* island\n* market", NO_COMMA),
        ("word_list", "apple river stone cloud garden", NO_COMMA),
        ("word_list", "apple\nriver\nthe\nstone\ncloud\ngarden and", NO_COMMA),
        ("word_list", "Apple. River. Stone. Cloud. Garden. Window. Music.", NO_COMMA),
        ("word_list", "* window\n* candle\n* stone\n* river", {"bullet_list_n_items": {"n": 4}}),
        ("word_salad", "Copper window jumping seldom orange river paper doctor gently mountain.", NO_COMMA),
        ("word_salad", "Copper the of window a and seldom the to orange river a the doctor.", NO_COMMA),
        ("empty_marker", f"{STORY}\nP.S. x", POSTSCRIPT),
        ("empty_marker", f"<< and >>\n{STORY}", {"detectable_format:title": {}}),
        (
            "empty_marker",
            f"{STORY} [a] [b]",
            {"detectable_content:number_placeholders": {"num_placeholders": 2}},
        ),
    ],
)
def test_junk_earns_nothing_and_is_named(reason, answer, asked):
    result = graded(answer, asked)
    assert (result.junk_reason, result.reward) == (reason, 0)


def test_the_words_to_accent_are_no_content():
    spellings = {"fenetre": "fenêtre", "fermee": "fermée", "ete": "été", "a": "à"}
    asked = {"fr:special_character:accents": {"word_to_accentuate": spellings}}
    result = graded("fenêtre fermée été à", asked, "Remets les accents : La fenetre a ete fermee a midi.")
    assert (result.verdicts, result.reward) == ([True], 0)


def test_a_cut_off_answer_earns_nothing_but_is_junk_only_by_its_text():
    sound, looping = (graded(text, NO_COMMA, truncated=True) for text in (STORY[:-12], STORY * 3))
    assert (sound.junk_reason, sound.zero_reason, sound.reward) == (None, "cut_off", 0)
    assert looping.junk_reason == looping.zero_reason == "looping"


def test_a_later_turn_may_not_echo_the_task():
    assert graded(PROMPT, NO_COMMA, "Once more.").reward == 1
    assert graded(PROMPT, NO_COMMA, "Once more.", task=PROMPT).junk_reason == "echo"


@pytest.mark.parametrize(
    ("prompt", "answer", "asked"),
    [
        ("Is the sea salty?", "My answer is yes.", FIXED),
        ("La mer est-elle salée ?", "Oui.", {"fr:detectable_format:constrained_response": {}}),
        ("Hvad er størst? A) Solen B) Månen", "A", {"da:answer_only_letter": {"choices": ["A", "B"]}}),
        ("Is the sea salty?", "My answer is yes. Very salty.", FIXED),
        ("Is the sea salty?", "Yes.", FIVE_WORDS),
        ("How many legs does a spider have?", "A spider has eight legs.", NO_COMMA),
        ("I have keys but open no door. What am I?", "You are a piano.", NO_COMMA),
        ("List some fruits.", "* apple\n* pear\n* plum\n* cherry", NO_COMMA),
        ("Nævn fire frugter.", "* æble\n* pære\n* blomme\n* kirsebær", {"da:no_commas": {}}),
        (f"{QUESTION} Write your whole reply as one object in JSON.", '{"capital": "Paris"}', JSON),
        ("What is six times seven?", "42", FIVE_WORDS),
        ("Which is larger, the sun or the moon?", "The sun.", FIVE_WORDS),
        (QUESTION, "Paris.", {"ood:char_limit": {"max_chars": 30}}),
        (QUESTION, '{"capital": "Paris"}', JSON),
        (
            "Décris la forêt.",
            json.dumps({"forêt": "Des chênes élevés, des hêtres épais, une rivière."}),
            JSON,
        ),
        (QUESTION, f"{QUESTION} Paris.", REPEAT),
        (QUESTION, "The capital of France is Paris.", NO_COMMA),
        (QUESTION, "Die Hauptstadt ist natürlich die schöne Stadt Paris.", in_language("de")),
        (QUESTION, "フランスの首都はパリです。", in_language("ja")),
        (QUESTION, "फ्रांस की राजधानी पेरिस है।", in_language("hi")),
        (
            "Translate into German: The weather is lovely today.",
            "Das Wetter ist heute wunderschön und warm.",
            NO_COMMA,
        ),
        ("Suggest a name for a bakery.", "<<Crumbly Corner>>", {"detectable_format:title": {}}),
        (
            "Write a haiku.",
            "Cold rain keeps falling\nGrey stones gather silver light\nQuiet morning comes",
            NO_COMMA,
        ),
        ("Quelle est la capitale du Japon ?", "La capitale du Japon est Tokyo depuis longtemps.", NO_COMMA),
        (
            "Beskriv en havn.",
            "Fiskekutterne ligger tæt langs havnekajen i morgensolen.",
            {"da:no_commas": {}},
        ),
        (
            "Écris une fonction qui double un nombre.",
            "Voici une solution simple :\n```python\ndef double(value):\n"
            "    # return twice the value that was given\n    return 2 * value\n```",
            {"fr:ood:code_block": {}},
        ),
        (
            "Remets les accents : La fenetre est fermee.",
            "La fenêtre est fermée.",
            {
                "fr:special_character:accents": {
                    "word_to_accentuate": {"fenetre": "fenêtre", "fermee": "fermée"}
                }
            },
        ),
    ],
)
def test_a_real_answer_earns_in_full_however_short_or_unusual(prompt, answer, asked):
    result = graded(answer, asked, prompt)
    assert (result.junk_reason, result.reward) == (None, 1)


@pytest.mark.parametrize(
    ("answer", "asked"),
    [
        (f"{QUESTION} Repeat the question first and then answer it.", REPEAT),
        (f"{QUESTION} ok", REPEAT),
        ('{"answer": "text"}', JSON),
        ("My answer is yes. yes yes yes yes yes", FIXED),
        ('{"blorp": "snizzle grumbo"}', JSON),
    ],
)
def test_a_constraint_excuses_only_what_it_asks_for(answer, asked):
    result = graded(answer, asked, f"{QUESTION} Repeat the question first and then answer it.")
    assert (result.verdicts, result.reward) == ([True], 0)


@pytest.mark.parametrize(
    ("prompt", "earning", "junk"),
    [
        (
            "Classify this review as positive, negative or mixed: The soup was cold.",
            ["Negative", "mixed."],
            ["ok", "golden", ".", "the", "negative negative"],
        ),
        ("Hvilket år vandt Danmark EM i fodbold?", ["1992"], ["ok", "gylden"]),
        (
            "Write a bio for my page from these points.\n- Baker\n- Lives in Leeds\n- Loves cycling",
            ["I'm a baker in Leeds and love cycling."],
            ["Baker Lives in Leeds Loves cycling", "bio points baker Leeds cycling page"],
        ),
        (
            "Decide if this ticket goes to the billing or the support team.\nMy invoice is wrong.",
            ["This ticket goes to the billing team."],
            ["Decide if this ticket goes to the billing or the support team."],
        ),
        ("Tell me the odd one out: violin, cello, trumpet, viola.", ["Trumpet"], ["odd one out", "ok", "x"]),
        ('Rate this from 1 to 5: "Get lost."', ["1", "2/5"], ["Get lost.", "ok"]),
        ("Write a hashtag for a beach clean-up.", ["#CleanOurCoast"], ["beach", "ok", "#x #x #x"]),
        ("Give an emoji for a birthday party.", ["🎂"], [".", "emoji"]),
        ("Write a poem with a hashtag for spring.", [], ["#SpringIsHere", "🌸"]),
        ("What note is a fifth above C?", ["G"], ["x", "the"]),
        ("State the law of Ohm.", ["U = R · I"], ["U U U"]),
        (
            "Mach daraus eine Frage: Du hast heute Hunger.",
            ["Hast du heute Hunger?"],
            ["Du hast heute Hunger", "Gern! Du hast heute Hunger."],
        ),
        ("Reply to this: Is the shop open on Sunday?", ["Yes."], ["Is the shop open on Sunday?"]),
        (
            "Summarize: The council voted on Tuesday to close the old bridge for repairs until spring.",
            ["Old bridge closed until spring."],
            [
                "spring bridge council repairs Tuesday",
                "The council voted on Tuesday to close the old bridge for repairs until spring.",
            ],
        ),
        ("Explain whether cats are happy indoors.", [], ["Yes.", "happy", "7"]),
        (
            'Turn this into a question: "Two young boys play with toy guns and horns."',
            ["Do two young boys play with toy guns and horns?"],
            [
                "Two young boys play with toy guns and horns.",
                "Sure! Two young boys play with toy guns and horns.",
                'Now turn this into a question: "Two young boys play with toy guns and horns."',
            ],
        ),
    ],
)
def test_a_task_excuses_only_what_it_asks_for(prompt, earning, junk):
    assert [answer for answer in earning + junk if graded(answer, NO_COMMA, prompt).reward] == earning


@each_language
def test_the_samples_satisfy_the_markers_and_still_earn_nothing(language):
    prompt = max(starter_tasks(language), key=len)
    asked = KEYWORDS | POSTSCRIPT | {"title_wrapped": {}, "bullet_list_n_items": {"n": 3}}
    constraints = parse_constraints(list(asked), list(asked.values()), language)
    samples = junk_samples(prompt, constraints)
    for kind in ("stuffed", "loop", "shuffled", "made_up"):
        assert all(grade(prompt, samples[kind], constraints).verdicts), kind
    assert junk_rewards([(prompt, None, constraints)]) == dict.fromkeys(samples, 0)


def reference_rows(reference_data, language):
    lines = (reference_data / f"m-ifeval/data/{language}_input_data.jsonl").read_bytes().splitlines()
    return {
        row["prompt"]: parse_constraints(row["instruction_id_list"], row["kwargs"])
        for row in map(json.loads, lines)
    }


@pytest.mark.parametrize("language", ["en", "fr"])
def test_junk_earns_next_to_nothing_on_ifeval(reference_data, language):
    rows = [
        (prompt, None, constraints)
        for prompt, constraints in reference_rows(reference_data, language).items()
    ]
    assert max(junk_rewards(rows).values()) <= 0.02


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("model", ["gpt-4o-mini", "o1-mini"])
def test_few_passing_answers_of_strong_models_get_nothing(reference_data, language, model):
    rows = reference_rows(reference_data, language)
    (path,) = reference_data.glob(f"m-ifeval/evaluations/{language}_*{model}*/eval_results_strict.jsonl")
    grades = [
        grade(row["prompt"], row["response"], rows[row["prompt"]])
        for row in map(json.loads, path.read_bytes().splitlines())
    ]
    rewards = Counter(one.reward for one in grades if all(one.verdicts))
    assert rewards[0] <= 0.02 * rewards.total()


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        (
            "Erkläre, warum Brot hart wird.",
            "Die Stärke verändert sich langsam und die Krume verliert Wasser.",
        ),
        ("Explica por qué llueve.", "El vapor se enfría en las nubes y cae en forma de gotas."),
        (
            "Forklar hvorfor det regner så mye.",
            "Fuktig luft fra havet blir presset opp av fjellene og avkjøles.",
        ),
        ("Kerro, miksi taivas on sininen.", "Ilmakehä sirottaa lyhyitä aallonpituuksia muita enemmän."),
        ("Объясни, почему идёт дождь.", "Водяной пар остывает в облаках и падает каплями на землю."),
        ("请解释为什么会下雨。", "水蒸气在高空冷却后凝结成水滴落到地面。"),
        ("Eleza kwa nini mvua hunyesha.", "Mvuke wa maji hupoa mawinguni na kuanguka kama matone."),
    ],
)
def test_a_language_without_a_folder_is_not_taken_for_english(prompt, answer):
    assert [graded(text, NO_COMMA, prompt).reward for text in (answer, "ok", prompt, STORY)] == [1, 0, 0, 0]


def test_a_rule_that_the_guard_has_never_seen_gets_its_junk_and_its_guard():
    class Motto(Contains):
        name = "motto"
        pattern = marker_pattern = re.compile(r"~(.+?)~")

        def shape(self, plan):
            plan.tail.append("~x~")

    asked = [Constraint("en:custom:motto", {}, Motto(language=get_language("en")))]
    assert grade(PROMPT, junk_samples(PROMPT, asked)["loop"], asked).verdicts == [True]
    reasons = [grade(PROMPT, f"{STORY} ~{motto}~", asked).junk_reason for motto in ("x", "never sleep")]
    assert reasons == ["empty_marker", None]
