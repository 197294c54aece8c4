# The question of generalisation.yaml, for SFT on fitted answers: a shorter study.
#   ifforge run benchmarks/generalisation-sft.yaml --study --parallel 6
#   ifforge report generalisation-sft --study
# The two arms have different test prompts, so they are compared on the held-out types and the plain tasks.
sources:
  - path: ../src/ifforge/languages/en/tasks.jsonl
sizes: {single_turn: 560, test: 150, held_out: 150}
constraints:
  train: [include_keyword, no_commas, single_paragraph, "detectable_content:postscript"]
  per_prompt: [1, 3]
  count_distribution: uniform
  max_answer_words: 80
fit: {rows_per_answer: 3}
train:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  lora_rank: 32
  save_every: 1000
  sft: {learning_rate: 1.0e-3, rows_per_step: 8}
  grpo: null
evaluate:
  max_new_tokens: 192
study:
  seeds: [1, 2, 3]
  variants:
    broad:
      constraints:
        train:
          - include_keyword
          - no_commas
          - single_paragraph
          - detectable_content:postscript
          - all_lowercase
          - at_least_n_words
          - at_most_n_sentences
          - at_most_n_words
          - detectable_content:number_placeholders
          - detectable_format:number_highlighted_sections
          - detectable_format:title
          - ends_with_phrase
          - in_second_person
          - starts_with_phrase
