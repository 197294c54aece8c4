import shutil

import pyarrow as pa
import pytest
from support.tasks import invented_tasks, source_of, table, write_jsonl

from ifforge.data.contamination import encoder, meaning
from ifforge.data.contamination.passages import passages_of
from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.rows import EvalPrompt, Turn

WORDS = (
    "explain/explique/say ferry/bac/boat stays/reste/waits port/harbour herring/harengs/fish "
    "arrive/arrivent/come describe/décris bridge/pont recipe/recette soup/soupe onion/oignon "
    "write/écris/compose answer/réponse entire/toute lowercase/minuscules letters/lettres "
    "commas/virgules use/utilise"
)
FERRY = "Explain why the ferry stays in port when the herring arrive."
SOUP = "Write a recipe for onion soup."
RULES = "Your entire answer must be in lowercase letters. Do not use any commas."
TRANSLATED = "Explique pourquoi le bac reste au port quand les harengs arrivent."
PARAPHRASED = "When the fish come, the boat waits at the harbour: say why."


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    pytest.importorskip("sentence_transformers")
    from support.tiny_encoder import save_tiny_encoder

    return save_tiny_encoder(
        tmp_path_factory.mktemp("encoder"), [group.split("/") for group in WORDS.split()]
    )


@pytest.fixture(scope="module")
def finder(model):
    loaded = encoder.Encoder(model)

    def make(*prompts):
        benchmark = [
            EvalPrompt("bench", str(key), "en", tuple(Turn(text, [], []) for text in turns))
            for key, turns in enumerate(prompts)
        ]
        return meaning.MeaningFinder(passages_of(benchmark), loaded, 0.66)

    return make


def search(finder, texts):
    found = finder.search(pa.chunked_array([texts], pa.string()), lambda *_: None)
    return {position: [leak.benchmark_key for leak in leaks] for position, leaks in found.items()}


@pytest.fixture
def run(home, tmp_path, make_recipe):
    row = {
        "key": 7,
        "prompt": f"{FERRY} {RULES}",
        "instruction_id_list": ["punctuation:no_comma"],
        "kwargs": [{}],
    }
    settings = {
        "sources": [source_of(tmp_path, [*invented_tasks(4), FERRY, TRANSLATED, PARAPHRASED])],
        "benchmarks": [{"name": "ferry", "path": write_jsonl(tmp_path / "ferry.jsonl", [row])}],
        "pool": {"check_language": False},
        "sizes": {"single_turn": 2},
    }
    return lambda **contamination: build(
        make_recipe(**settings, contamination=contamination), home, "dataset"
    )


def test_translations_and_paraphrases_leave_the_pool_with_their_matches(run, model):
    built = run(model=model)
    matches = {match["task"]: match for match in table(built, "contamination_report", "contamination")}
    methods = {task: match["matched_by"] for task, match in matches.items()}
    assert methods == {FERRY: "wording", TRANSLATED: "meaning", PARAPHRASED: "meaning"}
    assert (matches[TRANSLATED]["benchmark_key"], matches[TRANSLATED]["matched_text"]) == ("7", FERRY)
    assert matches[TRANSLATED]["score"] == pytest.approx(0.95, abs=0.01)
    assert [task["task"] for task in table(built, "contamination_report", "tasks")] == invented_tasks(4)
    assert built.outcomes["contamination_report"].figures["by_meaning"] == 2
    assert "not checked" not in built.outcomes["dataset"].checks["prompts_uncontaminated"].detail


@pytest.mark.parametrize("lacking", ["library", "model", "setting"])
def test_what_could_not_be_checked_says_so(run, monkeypatch, lacking):
    if lacking == "library":
        monkeypatch.setattr(encoder, "find_spec", lambda name: None)
    built = run(model=None) if lacking == "setting" else run()
    outcome = built.outcomes["contamination_report"]
    assert outcome.headline.endswith("by wording: 1; by meaning: not checked")
    assert outcome.figures["by_meaning"] == "not checked"
    assert len(outcome.warnings) == (lacking != "setting")
    assert "not checked" in built.outcomes["dataset"].checks["prompts_uncontaminated"].detail


def test_a_build_that_went_unchecked_is_checked_once_the_library_is_there(run, model, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(encoder, "find_spec", lambda name: None)
        run(model=model)
    assert run(model=model).outcomes["contamination_report"].figures["by_meaning"] == 2


def test_a_broken_model_is_named(run, model, tmp_path):
    broken = shutil.copytree(model, tmp_path / "broken", ignore=shutil.ignore_patterns("*.safetensors"))
    with pytest.raises(UserError, match="Can't load the sentence encoder.*contamination.model"):
        run(model=str(broken))


def test_static_embeddings_are_refused_by_name(model, tmp_path):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from tokenizers import Tokenizer

    static = StaticEmbedding(Tokenizer.from_file(f"{model}/tokenizer.json"), embedding_dim=4)
    SentenceTransformer(modules=[static]).save(str(tmp_path), create_model_card=False)
    with pytest.raises(UserError, match="Static embeddings can't be used"):
        encoder.Encoder(str(tmp_path))


def test_a_quotation_keeps_a_word_that_is_said_twice():
    text = "Explain why the ferry had had to stay in port."
    [passage] = passages_of([EvalPrompt("bench", "1", "en", (Turn(text, [], []),))])
    assert passage.quote(passage.task) == text
    assert passage.quote({0, 4, 5, 9}) == "Explain … had had … port."


def test_a_turn_of_rules_alone_or_a_shared_preamble_gives_nothing_away(finder):
    assert search(finder([FERRY, RULES]), [RULES, "Toute ta réponse en lettres minuscules.", "?", ""]) == {}
    preamble = "Describe the bridge, the old bridge, and describe the harbour bridge for the bridge club."
    framed = finder([f"{preamble} {FERRY}"], [f"{preamble} {SOUP}"])
    assert search(framed, ["Décris le pont.", "Écris une recette de soupe à l'oignon."]) == {1: ["1"]}
    assert search(finder([RULES]), [TRANSLATED]) == search(finder([FERRY]), []) == {}


@pytest.mark.parametrize(("leaks", "read"), [(1, 40), (70, 100)])
def test_a_large_pool_is_read_from_its_likeliest_for_as_long_as_leaks_turn_up(
    finder, monkeypatch, leaks, read
):
    for name, value in {"FEWEST_READ": 40, "_READ_AT_ONCE": 20, "_ALIGNED_AT_ONCE": 150}.items():
        monkeypatch.setattr(meaning, name, value)
    ferry = finder([f"{FERRY} {RULES}"], [SOUP])
    found = search(ferry, [*invented_tasks(400), *(f"{TRANSLATED} {n}" for n in range(leaks))])
    assert found == {400 + n: ["0"] for n in range(leaks)}
    assert ferry.read == read
