"""A randomly initialised chat model, small enough to train in a test."""

import re
from pathlib import Path

CHAT_TEMPLATE = (
    "{% for message in messages %}"
    "{{ '<|start|>' + message['role'] + '\n' + message['content'] + '<|end|>\n' }}"
    "{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|start|>assistant\n' }}{% endif %}"
)
WORDS = """the a of and to in is it that for on with as was at by from they we you this have not are but
river garden window morning teacher market winter letter bridge kitchen forest music harbour village
walks reads builds carries opens watches finds keeps quiet bright old small warm green slowly often
user assistant write answer word words include use your"""


def tiny_tokenizer():
    """Encodes any text, and has whole tokens for some English words, so that random answers hold words."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast

    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        special_tokens=["<|pad|>", "<|start|>", "<|end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator([" " + " ".join(WORDS.split())], trainer)
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<|end|>", pad_token="<|pad|>", chat_template=CHAT_TEMPLATE
    )


def save_tiny_model(folder: Path, seed: int = 0, end_weight: float = 6.0) -> Path:
    """Saves a model that strings English words together and, when sampled, ends after about a dozen.

    `end_weight` is how many times likelier the end token is than one word.
    """
    import math

    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    tokenizer = tiny_tokenizer()
    config = LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        max_position_embeddings=8192,
        initializer_range=0.1,
        bos_token_id=None,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    torch.manual_seed(seed)
    model = LlamaForCausalLM(config)
    words = [tokenizer.encode(" " + word)[0] for word in re.findall(r"\w+", WORDS)]
    with torch.no_grad():
        # One large, constant hidden unit acts as a bias on the output.
        model.model.embed_tokens.weight[:, 0] = 4.0
        bias = model.lm_head.weight[:, 0]
        bias[:] = -2.0
        bias[words] = 0.0
        bias[tokenizer.eos_token_id] = math.log(end_weight) / 4.5
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
