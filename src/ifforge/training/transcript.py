"""A conversation as tokens, with a note of which ones the model itself wrote."""

from typing import Any

from ifforge.llm.local.templates import chat_tokens, text_after_answer
from ifforge.llm.request import chat


class Transcript:
    """Grows only at its end, so the model learns from an answer in the very context in which it wrote it."""

    def __init__(self, tokenizer: Any, request: str, system: str | None = None) -> None:
        self._tokenizer = tokenizer
        self.prompt = chat_tokens(tokenizer, chat(request, system))
        self.completion: list[int] = []
        self.own: list[int] = []
        """For each token of the completion: 1 in an answer, 0 if the user or the template gave it."""

    @property
    def tokens(self) -> list[int]:
        return self.prompt + self.completion

    def answer(self, tokens: list[int]) -> None:
        self.completion += tokens
        self.own += [1] * len(tokens)

    def ask(self, prompt: str) -> None:
        tokens = self._tokenizer.encode(text_after_answer(self._tokenizer, prompt), add_special_tokens=False)
        if tokens[0] == self.completion[-1] and tokens[0] in self._tokenizer.added_tokens_decoder:
            del tokens[0]  # The answer has closed its turn itself.
        self.completion += tokens
        self.own += [0] * len(tokens)
