"""Playing an export's conversations in TRL's `GRPOTrainer`."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from ifforge.llm.local.templates import with_arguments
from ifforge.stacks.scoring import prompt_text, turns_of
from ifforge.training.transcript import Transcript


class Rollout:
    """A `rollout_func`. TRL gives it only the opening messages, by which it finds the later turns."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _later_prompts(self) -> dict[str, list[str]]:
        found = {}
        for path in self._folder.glob("*.jsonl"):
            with path.open(encoding="utf-8") as file:
                rows = (row for row in map(json.loads, file) if row.get("later_turns", "[]") != "[]")
                for first, *later in map(turns_of, rows):
                    found[first["prompts"]] = [turn["prompts"] for turn in later]
        return found

    def __call__(self, prompts: list[Any], trainer: Any) -> dict[str, Any]:
        from accelerate.utils import gather_object

        tokenizer, ends = trainer.processing_class, set(trainer.eos_token_ids)
        arguments = trainer.args.chat_template_kwargs or {}
        tokenizer = with_arguments(getattr(tokenizer, "tokenizer", tokenizer), arguments)
        scripts = [self._later_prompts.get(prompt_text(prompt), []) for prompt in prompts]
        transcripts = [Transcript(tokenizer, prompt[-1]["content"]) for prompt in prompts]
        for transcript, tokens in zip(transcripts, trainer._tokenize_prompts(prompts)[0], strict=True):
            transcript.prompt = list(tokens)  # with the system turn and the trainer's template arguments
        played: list[list[tuple[str, bool]]] = [[] for _ in prompts]
        logprobs: list[list[float]] = [[] for _ in prompts]
        # All processes generate together, and vLLM needs as many prompts from each: stand-ins fill up.
        for turn in range(1 + max(gather_object(list(map(len, scripts))))):
            live = [at for at, script in enumerate(scripts) if turn <= len(script)]
            for at in live if turn else ():
                transcripts[at].ask(scripts[at][turn - 1])
            asked = [transcripts[at].tokens for at in live]
            asked += [transcripts[0].prompt] * (max(gather_object([len(asked)])) - len(asked))
            answers, sampled, _ = trainer._generate_single_turn(asked, None, 1)
            for position, (at, tokens) in enumerate(zip(live, answers, strict=False)):
                if sampled:
                    given = len(transcripts[at].completion) - len(logprobs[at])
                    logprobs[at] += [0.0] * given + list(sampled[position])
                transcripts[at].answer(list(tokens))
                ended = tokens[-1] in ends
                text = tokenizer.decode(tokens[:-1] if ended else tokens, skip_special_tokens=True)
                played[at].append((text, not ended))
        return {
            "prompt_ids": [transcript.prompt for transcript in transcripts],
            "completion_ids": [transcript.completion for transcript in transcripts],
            "env_mask": [transcript.own for transcript in transcripts],
            "logprobs": logprobs if any(logprobs) else None,
            "played": played,
        }
