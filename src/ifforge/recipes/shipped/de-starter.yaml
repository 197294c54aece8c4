# German data from the starter tasks, with template wording. Needs no model, key or network.
language: de
sources:
  - path: ../../languages/de/tasks.jsonl
    licence: model-written for ifforge
sizes: {single_turn: 90, multi_turn: 50, dev: 10, test: 30, multi_turn_test: 10, held_out: 30}
constraints:
  train: [ifeval, ood_train]
  held_out: [ood_held_out]
  per_prompt: [1, 5]
