# RECAST in small, with no key: rules mined from the starter answers, SFT, GRPO on the rule verdicts, and the
# test at four levels. It shows the path in a few minutes on a CPU; its test is too small to prove a gain.
language: en
sources:
  - path: ../../languages/en/answered_tasks.jsonl
    licence: model-written for ifforge
sizes: {single_turn: 105, dev: 8, test: 24}
constraints:
  method: mine
  per_prompt: [3, 20]
  levels: [5, 10, 15]
  max_answer_words: 80
train:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  sft: {rows_per_step: 4, learning_rate: 0.001}
  grpo: {steps: 6, prompts_per_step: 2, group_size: 8, learn_from: 4, dev_every: 3}
evaluate: {max_new_tokens: 128, plain_tasks: 8}
