"""Models of real shapes with random weights, and rows for them. They write noise, at a real model's cost."""

import math
import random
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast
from wordfreq import top_n_list

from ifforge.rows import Row, Task, Turn
from ifforge.store.records import row_records, write_records

SHAPES = {
    "Qwen3-0.6B": {
        "model_type": "qwen3",
        "vocab_size": 151_936,
        "hidden_size": 1024,
        "intermediate_size": 3072,
        "num_hidden_layers": 28,
        "num_attention_heads": 16,
        "num_key_value_heads": 8,
        "head_dim": 128,
    },
    "Qwen3.5-0.8B": {
        "model_type": "qwen3_5_text",
        "vocab_size": 248_320,
        "hidden_size": 1024,
        "intermediate_size": 3584,
        "num_hidden_layers": 24,
        "num_attention_heads": 8,
        "num_key_value_heads": 2,
        "head_dim": 256,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": 16,
    },
}
TEMPLATE = (
    "{% for m in messages %}{{ '<start> ' + m.content + ' <end> ' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<start> ' }}{% endif %}"
)
MARKS = ["<pad>", "<start>", "<end>"]
TASK_WORDS, FOLLOW_UP_WORDS, ANSWER_WORDS = 100, 25, 300
WORDS = [word for word in top_n_list("fr", 5000, "small") if word.isalpha() and len(word) > 1]
WEIGHTS = [1 / (rank + 100) for rank in range(len(WORDS))]
"""Flatter than Zipf's law, so that the junk guard passes most answers on to the quality scorer."""


def save_random_model(folder: Path, shape: dict) -> None:
    """A word is a token. An answer may end at any word, and does so after `ANSWER_WORDS` on average."""
    vocabulary = {word: index for index, word in enumerate(MARKS + WORDS)}
    words = Tokenizer(models.WordLevel(vocabulary, "<pad>"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token="<end>", chat_template=TEMPLATE
    ).save_pretrained(folder)
    config = AutoConfig.for_model(**shape, eos_token_id=2, tie_word_embeddings=True, initializer_range=1e-4)
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"), torch.no_grad():
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
        # Beside such small weights, one unit of the tied embedding acts as a bias on the output.
        bias = torch.full([config.vocab_size], -10.0)
        bias[: len(MARKS)] = 3
        bias[len(MARKS) : len(vocabulary)] = 18 + torch.tensor(WEIGHTS).log()
        bias[config.eos_token_id] = bias.logsumexp(0) - math.log(ANSWER_WORDS)
        model.get_input_embeddings().weight[:, 0] = bias / math.sqrt(config.hidden_size)
    model.save_pretrained(folder)


def write_rows(path: Path, turns: list[int]) -> None:
    """A row with that many turns for each number."""
    rng = random.Random(0)

    def text(words: int) -> str:
        return " ".join(rng.choices(WORDS, WEIGHTS, k=words))

    def row(number: int, count: int) -> Row:
        prompts = [text(TASK_WORDS), *(text(FOLLOW_UP_WORDS) for _ in range(count - 1))]
        rules = ["fr:length_constraints:number_words", "fr:keywords:existence"]
        kwargs = [{"relation": "at least", "num_words": 80}, {"keywords": [text(1)]}]
        own = tuple(Turn(prompt, rules, kwargs, response=text(ANSWER_WORDS)) for prompt in prompts)
        return Row(Task(str(number), prompts[0], "random", number), "single_turn", own)

    rows = [row(number, count) for number, count in enumerate(turns)]
    write_records(path, (record for one in rows for record in row_records(one)))
