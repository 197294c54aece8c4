"""Playing an export's conversations in verl. Only verl imports this."""

import json
from typing import Any
from uuid import uuid4

from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopOutput

from ifforge.stacks.scoring import turns_of


class ConversationLoop(AgentLoopBase):
    """The turns share `response_length`. `compute_score` gets each answer, and whether it was cut off."""

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> AgentLoopOutput:
        turns, messages = turns_of(json.loads(row["reward_model"]["ground_truth"])), list(row["raw_prompt"])
        tokens, room = await self.ct_build_initial_tokens(messages), self.rollout_config.response_length
        mask: list[int] = []
        logprobs: list[float] | None = [] if sampling_params.get("logprobs") else None
        request, played, extra = uuid4().hex, list[tuple[str, bool]](), dict[str, Any]()
        for number, turn in enumerate(turns):
            if number:
                longer = [*messages, {"role": "user", "content": turn["prompts"]}]
                merged, *aligned = await self.ct_merge_context_msg(messages, longer, tokens, mask, logprobs)
                if len(aligned[0]) + len(turns) - number > room:
                    break
                messages, tokens, (mask, logprobs) = longer, merged.token_ids, aligned
            cap = max((room - len(mask)) // (len(turns) - number), 1)
            output = await self.server_manager.generate(
                request_id=request, prompt_ids=tokens, sampling_params=sampling_params | {"max_tokens": cap}
            )
            merged, mask, logprobs = await self.ct_merge_assistant_token(
                tokens, output.token_ids, mask, logprobs, None if logprobs is None else output.log_probs
            )
            tokens, extra = merged.token_ids, extra | output.extra_fields
            text = self.tokenizer.decode(output.token_ids, skip_special_tokens=True)
            messages = [*messages, {"role": "assistant", "content": text}]
            ended = len(output.token_ids) < cap or output.token_ids[-1] in self.tokenizer.all_special_ids
            played.append((text, not ended))
        start = len(tokens) - len(mask)
        return AgentLoopOutput(
            prompt_ids=tokens[:start],
            response_ids=tokens[start:][:room],
            response_mask=mask[:room],
            response_logprobs=logprobs[:room] if logprobs else None,
            num_turns=2 * len(played),
            metrics={},
            extra_fields=extra | {"played": json.dumps(played), "turn_scores": [], "tool_rewards": []},
        )
