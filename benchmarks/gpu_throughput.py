"""Tokens a second of SFT and GRPO on a GPU, with a randomly initialised model of Qwen3-0.6B's shape.

python benchmarks/gpu_throughput.py [lora] [full] [fsdp] [deepspeed]

It downloads nothing. The model writes noise, so this proves the CUDA path and its speed, never its learning.
"""

import math
import random
import sys
import tempfile
import time
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast, Qwen3Config
from wordfreq import top_n_list

from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Task, Turn
from ifforge.store.records import read_records, row_records, write_records
from ifforge.store.stage_run import StageRun
from ifforge.training.stages import build_grpo_model, build_sft_model

SHAPE = {
    "vocab_size": 151_936,
    "hidden_size": 1024,
    "intermediate_size": 3072,
    "num_hidden_layers": 28,
    "num_attention_heads": 16,
    "num_key_value_heads": 8,
    "head_dim": 128,
}
TEMPLATE = (
    "{% for m in messages %}{{ '<start> ' + m.role + ' ' + m.content + ' <end> ' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<start> assistant ' }}{% endif %}"
)
PROMPT_WORDS, ANSWER_WORDS, CAP = 100, 200, 256
SFT_ROWS, SFT_STEPS, PROMPTS, GROUP, GRPO_STEPS = 64, 12, 32, 8, 3
VARIANTS = {
    "lora": {},
    "full": {"lora_rank": 0},
    "fsdp": {"lora_rank": 0, "launch": {"strategy": "fsdp", "processes": torch.cuda.device_count()}},
    "deepspeed": {
        "lora_rank": 0,
        "launch": {"strategy": "deepspeed", "processes": torch.cuda.device_count()},
    },
}
WORDS = [word for word in top_n_list("en", 5000) if word.isalpha()]


def save_random_model(folder: Path) -> None:
    """A word is a token. The output is biased to English words, so that some answers earn a reward."""
    vocabulary = ["<pad>", "<start>", "<end>", *WORDS]
    words = Tokenizer(models.WordLevel({word: index for index, word in enumerate(vocabulary)}, "<pad>"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token="<end>", chat_template=TEMPLATE
    ).save_pretrained(folder)
    with torch.device("cuda"), torch.no_grad():
        model = AutoModelForCausalLM.from_config(Qwen3Config(**SHAPE, eos_token_id=2), dtype=torch.bfloat16)
        # One huge, constant hidden unit acts as a bias on the output: Zipf's law, and an end now and then.
        model.model.embed_tokens.weight[:, 0] = 1000
        bias = torch.full([SHAPE["vocab_size"]], -30.0)
        bias[3 : len(vocabulary)] = -torch.arange(10, len(WORDS) + 10).log()
        bias[2] = bias.logsumexp(0) - math.log(ANSWER_WORDS)
        model.lm_head.weight[:, 0] = bias / math.sqrt(SHAPE["hidden_size"])
    model.save_pretrained(folder)


def write_rows(folder: Path) -> None:
    rng, rows = random.Random(0), []
    weights = [1 / (rank + 10) for rank in range(len(WORDS))]
    for number in range(SFT_ROWS * SFT_STEPS + PROMPTS):
        task, answer = (
            " ".join(rng.choices(WORDS, weights, k=size)) for size in (PROMPT_WORDS, ANSWER_WORDS)
        )
        kwargs = [{"relation": "at least", "num_words": 80}]
        turn = Turn(task, ["en:length_constraints:number_words"], kwargs, response=answer)
        split = "dev" if number < PROMPTS else "single_turn"
        rows.append(Row(Task(str(number), task, "random", number), split, (turn,)))
    write_records(folder / "rows.parquet", (record for row in rows for record in row_records(row)))


def timed_stage(build, recipe: Recipe, folder: Path, inputs: dict[str, Path]) -> tuple[Path, float]:
    """The artifact, and the seconds of all steps but the first."""
    times = []

    def note_time(note: str, done: int, total: int) -> None:
        if note.startswith(("loss", "reward")):
            times.append(time.monotonic())

    out = folder / "out"
    out.mkdir(parents=True)
    outcome = build(StageRun("", recipe, folder, "run", out, folder / "work", inputs, note_time))
    print(" ", outcome.headline, flush=True)
    return out, times[-1] - times[0]


def measure(variant: str, data: Path, folder: Path) -> None:
    grpo = {"steps": GRPO_STEPS, "prompts_per_step": PROMPTS, "group_size": GROUP, "max_new_tokens": CAP}
    train = {
        "model": str(data / "model"),
        "tokens_per_pass": 10_000,
        "save_every": 100,
        "sft": {"rows_per_step": SFT_ROWS, "learning_rate": 1e-6},
        "grpo": grpo | {"dev_every": 100},
    }
    settings = {
        "sources": [{"path": "unused"}],
        "sizes": {"single_turn": 1},
        "reward": {"quality_weight": 0},
        "train": train | VARIANTS[variant],
    }
    recipe = Recipe.model_validate({"name": variant, "constraints": {"max_answer_words": 150}, **settings})

    sft, seconds = timed_stage(build_sft_model, recipe, folder / "sft", {"dataset": data})
    tokens = (SFT_STEPS - 1) * SFT_ROWS * (PROMPT_WORDS + ANSWER_WORDS)
    print(f"{variant}: SFT {tokens / seconds:,.0f} tokens a second", flush=True)

    out, seconds = timed_stage(build_grpo_model, recipe, folder / "grpo", {"dataset": data, "sft_model": sft})
    tokens = sum(answer["words"] for answer in read_records(out / "rollouts.parquet") if answer["step"] > 1)
    print(f"{variant}: GRPO {tokens / seconds:,.0f} answer tokens a second")


if __name__ == "__main__":
    print(torch.cuda.get_device_name(), "torch", torch.__version__)
    with tempfile.TemporaryDirectory() as name:
        data = Path(name)
        save_random_model(data / "model")
        write_rows(data)
        for variant in sys.argv[1:] or ["lora", "full"]:
            with tempfile.TemporaryDirectory() as folder:
                measure(variant, data, Path(folder))
