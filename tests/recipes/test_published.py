"""The three published recipes from their sources to the report, as rehearsals on local stand-ins.

Each file is the shipped one. Its datasets become folders with the real ones' columns, its endpoints a server
on loopback, and its model a tiny one of the same architecture with the real chat template.
"""

import json
import math
import re
import runpy
from importlib.resources import files
from itertools import groupby
from operator import itemgetter
from statistics import fmean
from unittest.mock import patch

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from support.command import STARTER
from support.endpoint import ScriptedEndpoint
from support.rewriter import faithful

from ifforge.data.exports.export import export_build
from ifforge.data.sources.files import read_file
from ifforge.languages import get_language
from ifforge.pipeline.model_export import export_trained_model
from ifforge.pipeline.preflight.checks import preflight
from ifforge.pipeline.runner import build
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.loading import SHIPPED, load_recipe
from ifforge.recipes.study import overridden
from ifforge.store.records import read_records, read_rows
from ifforge.training.tracking import tracker_environment

LEAKED = {
    "en": "Explain how the old harbour crane lifts heavy timber from the barges onto the quay at low tide.",
    "fr": "Expliquez comment la vieille grue du port soulève le bois des péniches à marée basse.",
    "da": "Forklar hvordan den gamle havnekran løfter tungt tømmer fra prammene op på kajen ved lavvande.",
}
RULE = {"fr": "N'utilisez aucune virgule dans votre réponse.", "da": "Brug ingen kommaer i dit svar."}
SMALL_BATCH = {"prompts_per_step": 2, "group_size": 4, "max_new_tokens": 81}


def tasks(language, count, file="tasks.jsonl"):
    return list(read_file(STARTER / language / file))[:count]


def exchange(prompt, answer):
    return [{"role": "user", "content": prompt}, {"role": "assistant", "content": answer}]


def ifeval(language, prefix=""):
    """As on the hub, each constraint's parameters are padded with the others' nulls."""
    rules = [("punctuation:no_comma", None), ("detectable_content:number_placeholders", 2)]
    return [
        {
            "key": key,
            "prompt": f"{LEAKED[language]} ({key})",
            "instruction_id_list": [prefix + id],
            "kwargs": [{"num_placeholders": count, "relation": None}],
        }
        for key, (id, count) in enumerate(rules)
    ]


def multi_if():
    def row(key, language):
        record = {"turns": None, "responses": None, "key": key, "turn_index": 0, "language": language}
        for turn in (1, 2, 3):
            record[f"turn_{turn}_prompt"] = json.dumps({"role": "user", "content": f"Parlez du pont {turn}."})
            record[f"turn_{turn}_instruction_id_list"] = json.dumps(["punctuation:no_comma"])
            record[f"turn_{turn}_kwargs"] = json.dumps(["{}"])
        return record

    return [row("1:1:fr", "French"), row("2:1:fr", "French"), row("1:1:en", "English")]


def luth():
    prompts = [*(one["prompt"] for one in tasks("fr", 60)), LEAKED["fr"]]
    return [
        {
            "messages": exchange(f"{prompt} {RULE['fr']}", "Voici une réponse."),
            "domain": "math" if number % 7 == 3 else "if",
            "source": "made up",
        }
        for number, prompt in enumerate(prompts)
    ]


def danish():
    return [
        {
            "task": task,
            "prompt": f"{task} {RULE['da']}",
            "constraints": ["no_commas"],
            "params": "[{}]",
            "n_rules": 1,
            "source": "made up",
        }
        for task in (*(one["prompt"] for one in tasks("da", 40)), LEAKED["da"])
    ]


def tulu(start, **columns):
    pairs = [(one["prompt"], one["response"]) for one in tasks("en", 40, "answered_tasks.jsonl")[start::2]]
    return [
        {"id": f"row_{number}", "messages": exchange(*pair)}
        | {name: value(number, pair[0]) for name, value in columns.items()}
        for number, pair in enumerate([*pairs, (LEAKED["en"], "It uses a winch.")])
    ]


DATASETS = {
    "kurakurai/Luth-2-Post-Training-SFT": luth,
    "kurakurai/IFEval-FR": lambda: ifeval("fr", "fr:"),
    "facebook/Multi-IF": multi_if,
    "jensjepsen/danish-instruction-following-v4": danish,
    "danish-foundation-models/ifeval-da": lambda: ifeval("da"),
    "allenai/tulu-3-sft-personas-instruction-following": lambda: tulu(
        0, prompt=lambda _, prompt: prompt, constraints=lambda *_: ["specific ending"]
    ),
    "allenai/tulu-3-sft-mixture": lambda: tulu(
        1, source=lambda number, _: f"ai2-adapt-dev/{'oasst1' if number % 5 else 'flan_v2'}_converted"
    ),
    "google/IFEval": lambda: ifeval("en"),
}
LINEAR = {f"linear_{name}": 4 for name in ("key_head_dim", "value_head_dim")}
LINEAR |= {"linear_num_key_heads": 2, "linear_num_value_heads": 2}
MODELS = {
    "kurakurai/Luth-2-0.8B": (
        "qwen3_5_text",
        "qwen3_5_think",
        {"layer_types": ["linear_attention", "full_attention"], "head_dim": 8, **LINEAR},
    ),
    "Qwen/Qwen2.5-7B-Instruct": ("qwen2", "qwen2_5", {}),
}


def save_model(folder, name, language):
    """It strings the language's words together and soon ends, so that some of its answers earn a reward."""
    import torch
    import transformers
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

    kind, template, own = MODELS[name]
    text = " ".join(get_language(language).material.filler).lower()
    words = sorted(set(re.findall(r"\w{2,}", text)))
    vocabulary = Tokenizer(models.BPE())
    vocabulary.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    vocabulary.decoder = decoders.ByteLevel()
    marks = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<think>", "</think>"]
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(special_tokens=marks, initial_alphabet=alphabet, show_progress=False)
    vocabulary.train_from_iterator([" " + " ".join(words)], trainer)
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=vocabulary, eos_token=marks[2], pad_token=marks[0]
    )
    tokenizer.chat_template = files("trl").joinpath(f"chat_templates/{template}.jinja").read_text("utf-8")
    size = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    tokens = {"vocab_size": len(tokenizer), "pad_token_id": 0, "bos_token_id": None, "eos_token_id": 2}
    config = transformers.AutoConfig.for_model(kind, **size, **tokens, **own, num_key_value_heads=2)
    transformers.set_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config)
    with torch.no_grad():
        # One large, constant hidden unit acts as a bias on the output.
        model.get_input_embeddings().weight[:, 0] = 4.0
        bias = model.get_output_embeddings().weight[:, 0]
        bias[:] = -2.0
        bias[[tokenizer.encode(f" {word}")[0] for word in words]] = 0.0
        bias[tokenizer.eos_token_id] = math.log(len(words) / 15) / math.sqrt(config.hidden_size)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def service(call):
    """Plays every LLM that the recipes call."""
    if found := re.search(r"<message>\n(.*)\n</message>", call.text, re.DOTALL):
        task = found[1].removesuffix(RULE["da"])
        return json.dumps({"task": task, "rules": [RULE["da"]] * (task != found[1])})
    if "<rules>" in call.text:
        return faithful(call)
    replies = {
        "Which of these types": "tone",
        "Write one requirement": "Keep a calm and friendly tone.",
        "Does the answer meet": "Yes",
        "numbers only": "1, 2, 3",
        "Rank the": "A",
    }
    return next((reply for asked, reply in replies.items() if asked in call.text), "OK")


@pytest.fixture
def rehearse(home, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-stand-in-key")
    monkeypatch.setenv("TRL_EXPERIMENTAL_SILENCE", "1")
    monkeypatch.setattr("ifforge.training.stages.run_job", _train_here)

    def local(value, language, url):
        if not isinstance(value, dict):
            return [local(one, language, url) for one in value] if isinstance(value, list) else value
        value = {key: local(one, language, url) for key, one in value.items()}
        if "hub" in value:
            (data := tmp_path / value["hub"] / "data").mkdir(parents=True)
            table = pa.Table.from_pylist(DATASETS[value["hub"]]())
            pq.write_table(table, data / "train-00000-of-00001.parquet")
        elif "base_url" in value:
            value["base_url"] = url
        elif "model" in value:
            save_model(tmp_path / value["model"], value["model"], language)
        return value

    def run(name, scale, **smaller):
        """A name on the hub is read as a folder beside the recipe, where there is one."""
        shipped = yaml.safe_load((SHIPPED / f"{name}.yaml").read_text())
        with ScriptedEndpoint(service, key="sk-stand-in-key") as endpoint:
            settings = overridden(local(shipped, shipped["language"], endpoint.base_url), smaller)
            (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(settings))
            recipe = load_recipe(f"{tmp_path / name}.yaml@scale{scale}")
            assert "https://" not in recipe.model_dump_json()
            assert preflight(recipe, home, "run", list(STAGES)).problems == []
            made = build(recipe, home)
        assert all(check.passed for check in made.outcomes["dataset"].checks.values())
        assert made.outcomes["dataset"].figures["splits"] == {split: n for split, n in recipe.sizes if n}
        assert made.outcomes["contamination_report"].figures["matches"]
        assert (made.artifacts["report"] / "report.html").is_file()
        return made, list(read_rows(made.artifacts["dataset"] / "rows.parquet")), endpoint

    return run


def _train_here(job, progress):
    """Spares the test a subprocess's imports."""
    from ifforge.training.grpo.run import train_grpo
    from ifforge.training.sft import train_sft

    with patch.dict("os.environ", tracker_environment(job)):
        return train_sft(job) if job.method == "sft" else train_grpo(job)


def table(made, stage, name):
    return list(read_records(made.artifacts[stage] / f"{name}.parquet"))


def test_fr_broadened_whose_export_pays_what_its_training_did(rehearse, home, tmp_path):
    shorter = {"constraints": {"max_answer_words": 80}, "evaluate": {"max_new_tokens": 12}}
    made, rows, _ = rehearse("fr-broadened", 0.0002, train={"grpo": SMALL_BATCH}, **shorter)
    assert {json.loads(row.task.old_constraints)[-1] for row in rows} == {RULE["fr"]}
    assert made.outcomes["grpo_model"].figures["steps"] == 2
    rollouts = table(made, "grpo_model", "rollouts")
    assert {one["turn"] for one in rollouts} >= {1, 2}
    gains = {(one["benchmark"], one["metric"]) for one in table(made, "benchmark_scores", "gains")}
    assert {("ifeval-fr", "prompt_strict"), ("multi-if-fr", "composite_turn_3")} <= gains
    assert {one["run"] for one in table(made, "benchmark_scores", "answers")} == {1, 2, 3}
    assert not (home / "tracking").exists()

    export_build(made, "trl", tmp_path / "rows")
    exported = {one["row_id"]: one for one in read_file(tmp_path / "rows/train.jsonl")}
    scorer, paid = runpy.run_path(str(tmp_path / "rows/ifforge_reward.py"))["scorer"], []
    for (row_id, *_), turns in groupby(rollouts, itemgetter("row_id", "step", "sample")):
        answers, cut, rewards = zip(*map(itemgetter("answer", "truncated", "reward"), turns), strict=True)
        paid += scorer.conversations([exported[row_id]], [list(zip(answers, cut, strict=True))])
        assert paid[-1] == pytest.approx(fmean(rewards))
    assert any(paid) and any(one["quality"] for one in rollouts)

    from transformers import pipeline

    export_trained_model(made, tmp_path / "out")
    chat = pipeline("text-generation", model=str(tmp_path / "out"))
    assert chat([{"role": "user", "content": "Bonjour."}], max_new_tokens=2)[0]["generated_text"][1]
    texts = [path.read_bytes() for path in (tmp_path / "out").iterdir()]
    assert not any(str(tmp_path).encode() in text for text in texts)


def test_da_combined(rehearse):
    made, rows, endpoint = rehearse("da-combined", 0.001)
    assert {row.turns[0].wording for row in rows} == {"llm"}
    assert not any(RULE["da"] in row.task.task for row in rows)
    assert {call.body["model"] for call in endpoint.calls} == {"google/gemini-3.5-flash-lite"}


def test_recast_with_its_curves_in_tensorboard(rehearse, home):
    """Without FSDP and vLLM, which need GPUs."""
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    train = {"launch": None, "sft": {"rows_per_step": 2}, "grpo": SMALL_BATCH | {"vllm": None}}
    shorter = {"constraints": {"max_answer_words": 80}, "evaluate": {"max_new_tokens": 12}}
    made, rows, endpoint = rehearse("recast", 0.0002, train=train | {"track": "tensorboard"}, **shorter)
    assert len({row.task.source for row in rows}) == 2
    assert len({call.body["model"] for call in endpoint.calls}) == 3
    assert any("requirement" in kwargs for row in rows for kwargs in row.turns[0].kwargs)
    assert made.outcomes["sft_model"].figures["training_rows"] == 6
    gains = table(made, "benchmark_scores", "gains")
    assert {(one["model"], one["against"]) for one in gains} >= {("sft", "base"), ("grpo", "sft")}
    assert {"ifeval", "level_1", "levels"} <= {one["benchmark"] for one in gains}
    for method, tag, metric in (
        ("sft", "train/loss", "loss"),
        ("grpo", "train/ifforge/junk_share", "junk_share"),
    ):
        [folder] = home.glob(f"tracking/{made.recipe_name}-{method}-*")
        logged = EventAccumulator(str(folder)).Reload().Scalars(tag)
        curve = [one["value"] for one in table(made, f"{method}_model", "curves") if one["metric"] == metric]
        assert [point.value for point in logged] == pytest.approx(curve, abs=1e-4)
