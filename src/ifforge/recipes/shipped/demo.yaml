# The whole graph on a laptop: English data, SFT on fitted answers and then GRPO on a 135M model, and its scores
# before and after. Needs no key and no GPU.
language: en
sources:
  - path: demo.jsonl
    licence: model-written for ifforge
sizes: {single_turn: 1300, dev: 80, test: 200, held_out: 100}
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
    - startend:quotation
    - starts_with_phrase
    - keywords:forbidden_words
    - detectable_format:json_format
    - detectable_format:multiple_sections
    - detectable_format:number_bullet_lists
    - no_lists
    - ood:blockquote
  held_out: [ood_held_out]
  per_prompt: [1, 3]
  count_distribution: uniform
  max_answer_words: 80
fit: {rows_per_answer: 1.25, per_prompt: [1, 5]}
reward: {quality_weight: 0.7}
train:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  lora_rank: 32
  save_every: 100
  plain_tasks: 40
  sft: {optimizer: muon, learning_rate: 1.0e-3, rows_per_step: 6, repetition_margin: 2.5, rule_margin: 2}
  grpo:
    steps: 28
    prompts_per_step: 8
    group_size: 4
    learn_from: 2
    temperature: 0.7
    greedy_share: 0.25
    max_new_tokens: 128
    min_words: 24
    learning_rate: 3.0e-4
    replay_rows: 6
    dev_every: 14
evaluate:
  max_new_tokens: 192
  plain_tasks: 20
  quality_prompts: 120
