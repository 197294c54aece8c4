# SFT of the 135M model on IFEval's and the out-of-domain types, set against the stock 360M model on IFEval.
#     ifforge run benchmarks/ifeval.yaml
# Without the hub, give the benchmark the `path` of IFEval's input_data.jsonl.
sources:
  - path: ../src/ifforge/recipes/shipped/demo.jsonl
    licence: model-written for ifforge
sizes: {single_turn: 1500, held_out: 100}
constraints:
  train: [ifeval, ood_train]
  held_out: [ood_held_out]
  per_prompt: [1, 3]
  count_distribution: uniform
  max_answer_words: 100
benchmarks:
  - {name: ifeval, hub: google/IFEval}
fit: {rows_per_answer: 1.6, per_prompt: [1, 5]}
train:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  lora_rank: 32
  save_every: 100
  plain_tasks: 40
  sft: {optimizer: muon, learning_rate: 1.0e-3, rows_per_step: 6, repetition_margin: 2.5, rule_margin: 2}
  grpo: null
evaluate:
  llm: {model: HuggingFaceTB/SmolLM2-360M-Instruct}
  max_new_tokens: 512
  plain_tasks: 0
  quality_prompts: 120
