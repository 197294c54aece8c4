"""A sentence encoder that knows a few words, and takes each for the same as its translation."""

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast


def save_tiny_encoder(folder, synonyms):
    """`synonyms` holds groups of words. Any other word means nothing to it."""
    marks = ["<pad>", "<unk>", "<s>", "</s>"]
    meanings = {word: number for number, group in enumerate(synonyms) for word in group}
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate([*marks, *meanings])}, "<unk>"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", None, [("<s>", 2), ("</s>", 3)])
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="<pad>").save_pretrained(folder)
    sizes = {"hidden_size": 256, "intermediate_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1}
    model = BertModel(BertConfig(vocab_size=len(marks) + len(meanings), **sizes))
    vectors = torch.randn(len(synonyms), 256, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        for name, weights in model.named_parameters():
            weights.fill_(name.endswith("LayerNorm.weight"))
        model.embeddings.word_embeddings.weight[len(marks) :] = vectors[list(meanings.values())]
    model.save_pretrained(folder)
    return str(folder)
