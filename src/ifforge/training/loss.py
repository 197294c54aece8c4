"""The loss on given answers, with a weight for each token."""

from typing import Any

import torch

from ifforge.training.examples import IGNORED
from ifforge.training.margins import Margins
from ifforge.training.prefix_tree import LONGEST_TREE, completion_logits, token_log_probs


def weighted_loss(
    model: Any, batch: dict[str, Any], as_tree: bool, margins: Margins | None = None
) -> torch.Tensor:
    """Summed over the tokens."""
    tokens, labels, weights = batch["input_ids"], batch["labels"], batch["weights"]
    learnt = labels != IGNORED
    if not as_tree or tokens.shape[1] > LONGEST_TREE:
        logits = model(input_ids=tokens, attention_mask=batch.get("attention_mask"), use_cache=False).logits
        if margins:
            for row, scores in enumerate(logits.detach()[:, :-1]):
                margins.add(scores, tokens[row, 1:], learnt[row, 1:], batch["urges"][row])
        kept = learnt[:, 1:]
        losses = torch.nn.functional.cross_entropy(
            logits[:, :-1][kept].float(), labels[:, 1:][kept], reduction="none"
        )
        return (losses * weights[:, 1:][kept]).sum()
    spans = [slice(int(places[0]), int(places[-1]) + 1) for places in map(torch.nonzero, learnt)]
    prompts = [row[: span.start].tolist() for row, span in zip(tokens, spans, strict=True)]
    completions = [row[span].tolist() for row, span in zip(tokens, spans, strict=True)]
    logits = completion_logits(model, prompts, completions)
    if margins:
        for row, scores in enumerate(logits.detach().split(list(map(len, completions)))):
            margins.add(scores, tokens[row, spans[row]], learnt[row, spans[row]], batch["urges"][row])
    log_probs, _ = token_log_probs(logits, completions, temperature=1.0, entropy=False)
    return -(log_probs * torch.cat([row[span] for row, span in zip(weights, spans, strict=True)])).sum()
