"""Random models of many architectures, and prompts for them."""

import torch
import transformers

SIZE = {"vocab_size": 40, "hidden_size": 32, "num_hidden_layers": 2, "initializer_range": 0.3}
ATTENTION = {**SIZE, "intermediate_size": 48, "num_attention_heads": 4, "num_key_value_heads": 2}
ARCHITECTURES = {
    "llama": ATTENTION,
    "qwen2": ATTENTION,
    "qwen3": {**ATTENTION, "head_dim": 8},
    "gpt2": {**SIZE, "n_head": 4},
    "mistral": {**ATTENTION, "sliding_window": 4},
    "bloom": {**SIZE, "n_head": 4},
    "lfm2": {**ATTENTION, "layer_types": ["conv", "full_attention"]},
    "mamba": SIZE,
    "gemma3_text": {
        **ATTENTION,
        "head_dim": 8,
        "sliding_window": 4,
        "layer_types": ["sliding_attention", "full_attention"],
    },
    "qwen3_5_text": {
        **ATTENTION,
        "head_dim": 8,
        "layer_types": ["linear_attention", "full_attention"],
        **dict.fromkeys(("linear_key_head_dim", "linear_value_head_dim"), 16),
        **dict.fromkeys(("linear_num_key_heads", "linear_num_value_heads"), 2),
    },
}
PROMPTS = [
    [5, 6, 7, 8, 9, 10, 11],
    [5, 6, 7, 12],
    [5, 6, 7, 12],
    [5, 6, 7],
    [5, 6, 13, 14, 15, 16, 17, 18, 19],
]
ENDS = [3, 21, 30, 33]


def random_model(kind="llama", **sizes):
    torch.manual_seed(0)
    tokens = {"bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 0}
    config = transformers.AutoConfig.for_model(kind, **ARCHITECTURES[kind] | sizes, **tokens)
    return transformers.AutoModelForCausalLM.from_config(config).eval()
