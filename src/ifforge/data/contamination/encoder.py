"""The sentence encoder that matching by meaning needs, and why there may be none."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ifforge.errors import UserError
from ifforge.llm.local.identity import hub_revision, model_identity
from ifforge.llm.local.models import NO_HUB_KERNELS
from ifforge.recipes.schema import Recipe

Vectors = NDArray[np.float32]

_MOST_TOKENS = 128
_TEXTS_AT_ONCE, _TOKENS_AT_ONCE = 16, 256


def why_unchecked(recipe: Recipe) -> str | None:
    """Why its tasks can't be matched by meaning, if they can't. It may be published: no paths."""
    if recipe.contamination.model is None:
        return "the recipe switches it off"
    if not (find_spec("sentence_transformers") and find_spec("torch")):
        return 'it needs sentence-transformers: pip install ".[train]"'
    if not _can_be_had(recipe.contamination.model):
        return f"the model {Path(recipe.contamination.model).name} is no folder, and couldn't be downloaded"
    return None


def encoder_state(recipe: Recipe) -> str | None:
    """For a stage's key, so that a build that went unchecked is checked once it can be."""
    if not recipe.benchmarks:
        return None
    return why_unchecked(recipe) or model_identity(str(recipe.contamination.model))


@cache
def _can_be_had(model: str) -> bool:
    try:
        return bool(model_identity(model))
    except UserError:
        return False


class Encoder:
    def __init__(self, name: str) -> None:
        import torch
        import transformers
        from sentence_transformers import SentenceTransformer

        transformers.logging.disable_progress_bar()
        try:
            self._model = SentenceTransformer(
                name,
                revision=None if Path(name).is_dir() else hub_revision(name),
                model_kwargs=dict(NO_HUB_KERNELS),
                # Left to itself, it takes the first GPU and not the one that the stage holds.
                device="cuda" if torch.cuda.is_available() else None,
            )
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise UserError(
                f"Can't load the sentence encoder {name!r}: {cause} Check `contamination.model` and the "
                "network, or set it to null to leave translations and paraphrases unchecked."
            ) from error
        if not callable(getattr(self._model, "tokenizer", None)):
            raise UserError(
                f"The sentence encoder {name!r} is no transformer. Static embeddings can't be used: name "
                "another under `contamination.model`, or leave that key out."
            )
        self._model.eval().max_seq_length = min(self._model.max_seq_length or _MOST_TOKENS, _MOST_TOKENS)
        self._tokenizer = self._model.tokenizer

    def sentences(self, texts: list[str]) -> Vectors:
        """Of unit length."""
        return self._model.encode(
            texts, batch_size=_TEXTS_AT_ONCE, normalize_embeddings=True, show_progress_bar=False
        )

    def tokens(self, texts: list[str]) -> list[list[int]]:
        most = self._model.max_seq_length
        return self._tokenizer(texts, add_special_tokens=False, truncation=True, max_length=most)["input_ids"]

    def letters(self, tokens: list[int]) -> list[int]:
        return [sum(map(str.isalnum, piece)) for piece in self._tokenizer.convert_ids_to_tokens(tokens)]

    def alone(self, tokens: list[int]) -> Vectors:
        """Each token read as a text of its own. Unlike the input embeddings, these agree across languages."""
        import torch

        marks = self._tokenizer("")["input_ids"]
        texts = torch.tensor([[*marks[:1], token, *marks[1:]] for token in tokens], device=self._model.device)
        with torch.inference_mode():
            batches = (
                {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
                for ids in texts.split(_TOKENS_AT_ONCE)
            )
            return (
                torch.cat([self._model(batch)["sentence_embedding"] for batch in batches])
                .float()
                .cpu()
                .numpy()
            )
