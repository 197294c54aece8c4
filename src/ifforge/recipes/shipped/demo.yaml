# The whole graph on a laptop: English data, GRPO on a 135M model, and its scores before and after.
# Needs no key and no GPU.
language: en
sources:
  - path: ../../languages/en/tasks.jsonl
    licence: model-written for ifforge
sizes: {single_turn: 540, dev: 80, test: 200, held_out: 100}
constraints:
  train:
    - keywords:existence
    - detectable_format:title
    - detectable_content:postscript
    - detectable_content:number_placeholders
    - startend:end_checker
    - change_case:english_lowercase
    - punctuation:no_comma
    - single_paragraph
    - in_second_person
    - at_least_n_words
    - at_most_n_words
    - at_most_n_sentences
  held_out: [ood_held_out]
  per_prompt: [1, 3]
  count_distribution: uniform
  max_answer_words: 45
rewrite:
  llm: {model: HuggingFaceTB/SmolLM2-360M-Instruct}
  share: 0.08
  attempts: 1
train:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  grpo:
    steps: 120
    prompts_per_step: 8
    group_size: 4
    learn_from: 2
    greedy_share: 0.25
    max_new_tokens: 72
    min_words: 32
    learning_rate: 5.0e-4
    dev_every: 40
evaluate:
  max_new_tokens: 192
  plain_tasks: 30
