# Danish data from the starter tasks, drawn as in da-combined but worded from templates. Needs no model, key or network.
language: da
sources:
  - path: ../../languages/da/tasks.jsonl
    licence: model-written for ifforge
sizes: {single_turn: 90, multi_turn: 30, dev: 10, test: 30, held_out: 20}
constraints:
  train: [danish, ifeval]
  held_out: [ood_held_out]
  balance: sets
  count_distribution: uniform
  per_prompt: [1, 5]
