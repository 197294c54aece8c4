"""Scoring many sequences while computing each shared prefix once.

A group's answers share their prompt, and all prompts share the system text. The sequences are merged into a
tree whose nodes go through the model as one flat row without padding. Only attention needs to know the shape.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface

from ifforge.llm.local.decoding import Tokens, has_plain_attention

ATTENTION = "ifforge_prefix_tree"
LONGEST_TREE = 1536
"""Tokens. A tree keeps its attention weights, so longer rows would take too much memory."""
BRANCHES_PER_BLOCK = 6
LOGIT_ROWS = 8  # Few enough to stay in the CPU's cache while they are normalised.


@dataclass(frozen=True)
class _Branch:
    path: list[int]
    """Its nodes from the root on."""
    new: int
    """How many of the last ones it added to the tree."""


class PrefixTree:
    def __init__(self) -> None:
        self.tokens: Tokens = []
        self.positions: list[int] = []
        self.branches: list[_Branch] = []
        self._children: dict[tuple[int, int], int] = {}

    def add(self, sequence: Tokens) -> list[int]:
        """The node of each token."""
        before, path, node = len(self.tokens), [], -1
        for position, token in enumerate(sequence):
            node = self._children.setdefault((node, token), len(self.tokens))
            if node == len(self.tokens):
                self.tokens.append(token)
                self.positions.append(position)
            path.append(node)
        if len(self.tokens) > before:
            self.branches.append(_Branch(path, len(self.tokens) - before))
        return path


class _Layout:
    """The branches in blocks of similar length: each one's new nodes attend to its path."""

    def __init__(self, tree: PrefixTree) -> None:
        branches = sorted(tree.branches, key=lambda branch: branch.new)
        queries, keys, real = [], [], []
        self.masks = []
        for start in range(0, len(branches), BRANCHES_PER_BLOCK):
            block = branches[start : start + BRANCHES_PER_BLOCK]
            asking = _padded([branch.path[-branch.new :] for branch in block])
            paths = _padded([branch.path for branch in block])
            depths = torch.tensor(tree.positions)[asking.clamp(min=0)]
            later = torch.arange(paths.shape[1]) > depths[..., None]
            self.masks.append(torch.zeros(later.shape, dtype=torch.bfloat16).masked_fill(later, -torch.inf))
            queries.append(asking.flatten())
            keys.append(paths.flatten())
            real.append(asking.flatten() >= 0)
        self.queries, self.keys = torch.cat(queries).clamp(min=0), torch.cat(keys).clamp(min=0)
        slots = torch.cat(real).nonzero()[:, 0]
        self.slot_of_node = slots[self.queries[slots].argsort()]

    def blocks(self, states: torch.Tensor, nodes: torch.Tensor, axis: int) -> list[torch.Tensor]:
        """From (1, heads, node, size) to (branch, heads, node, size) for each block."""
        gathered = states.squeeze(0).transpose(0, 1).index_select(0, nodes)
        shapes = [(len(mask), mask.shape[axis]) for mask in self.masks]
        parts = gathered.split([branches * width for branches, width in shapes])
        return [part.unflatten(0, shape).transpose(1, 2) for part, shape in zip(parts, shapes, strict=True)]


def _padded(rows: list[list[int]]) -> torch.Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [-1] * (width - len(row)) for row in rows])


def _attend(module: Any, query: Any, key: Any, value: Any, mask: Any, **kwargs: Any) -> tuple[Any, None]:
    layout: _Layout | None = kwargs.pop("tree_layout", None)
    if layout is None:
        return AttentionInterface()["sdpa"](module, query, key, value, mask, **kwargs)
    scale = kwargs.get("scaling") or query.shape[-1] ** -0.5
    blocks = zip(
        layout.blocks(query * scale, layout.queries, axis=1),
        layout.blocks(key, layout.keys, axis=2),
        layout.blocks(value, layout.keys, axis=2),
        layout.masks,
        strict=True,
    )
    outputs = torch.cat([_attend_block(*block) for block in blocks])
    return outputs.index_select(0, layout.slot_of_node)[None], None


def _attend_block(query: Any, key: Any, value: Any, mask: Any) -> torch.Tensor:
    """Plain products: in bfloat16 on a CPU they are three times as fast as the fused kernel."""
    branches, heads, width, size = query.shape
    scores = query.reshape(branches, key.shape[1], -1, size) @ key.mT
    weights = (scores.view(branches, heads, width, -1) + mask[:, None]).softmax(dim=-1)
    output = weights.view_as(scores) @ value
    return output.view(branches, heads, width, -1).transpose(1, 2).flatten(0, 1)


def enable_tree_attention(model: Any) -> bool:
    """Whether the model can now score trees. Its other calls work as before."""
    if not has_plain_attention(model) or model.config._attn_implementation not in ("sdpa", ATTENTION):
        return False
    AttentionInterface.register(ATTENTION, _attend)
    AttentionMaskInterface.register(ATTENTION, AttentionMaskInterface()["sdpa"])
    model.set_attn_implementation(ATTENTION)
    return model.config._attn_implementation == ATTENTION


def score_completions(
    model: Any, prompts: list[Tokens], completions: list[Tokens], temperature: float
) -> tuple[torch.Tensor, torch.Tensor]:
    """The log-probability of every completion token, end to end, and the entropy at its place."""
    return token_log_probs(completion_logits(model, prompts, completions), completions, temperature)


def completion_logits(model: Any, prompts: list[Tokens], completions: list[Tokens]) -> torch.Tensor:
    tree = PrefixTree()
    for prompt in sorted(prompts):
        tree.add(prompt)
    predicting = [
        node
        for prompt, completion in zip(prompts, completions, strict=True)
        for node in tree.add(prompt + completion[:-1])[len(prompt) - 1 :]
    ]
    return model(
        input_ids=torch.tensor([tree.tokens]),
        position_ids=torch.tensor([tree.positions]),
        attention_mask=torch.ones(1, 1, 1, 1, dtype=torch.bool),  # Keeps transformers from building its own.
        logits_to_keep=torch.tensor(predicting),
        use_cache=False,
        tree_layout=_Layout(tree),
    ).logits.squeeze(0)  # Indexing would copy their gradient.


def token_log_probs(
    logits: torch.Tensor, completions: list[Tokens], temperature: float, *, entropy: bool = True
) -> tuple[torch.Tensor, torch.Tensor]:
    """It overwrites the logits."""
    targets = torch.tensor([token for completion in completions for token in completion])
    return _TokenLogProbs.apply(logits, targets, temperature, entropy)


class _TokenLogProbs(torch.autograd.Function):
    """Log-softmax at the targets, without the float32 copies of the logits that autograd would keep."""

    @staticmethod
    def forward(
        context: Any, logits: Any, targets: Any, temperature: float, entropy: bool
    ) -> tuple[Any, Any]:
        log_probs, entropies = torch.empty(len(targets)), torch.zeros(len(targets))
        slopes = logits.detach()
        for start, end in pairwise([*range(0, len(targets), LOGIT_ROWS), len(targets)]):
            logs = slopes[start:end].float().mul_(1 / temperature)
            logs -= logs.amax(dim=-1, keepdim=True)
            chosen, shares = (torch.arange(end - start), targets[start:end]), logs.softmax(dim=-1)
            of_likeliest = shares.amax(dim=-1).log()
            log_probs[start:end] = logs[chosen] + of_likeliest
            if entropy:
                entropies[start:end] = -logs.mul_(shares).sum(dim=-1) - of_likeliest
            shares[chosen] -= 1
            slopes[start:end] = shares
        context.slopes, context.temperature = slopes, temperature
        context.mark_non_differentiable(entropies)
        return log_probs, entropies

    @staticmethod
    def backward(context: Any, gradient: Any, _: Any) -> tuple[Any, None, None, None]:
        scale = (-gradient / context.temperature).to(context.slopes.dtype)
        return context.slopes.mul_(scale[:, None]), None, None, None
