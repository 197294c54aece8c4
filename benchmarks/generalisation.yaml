# Does a broad catalog generalise better than a narrow one? Three seeds each, at equal steps.
#   ifforge run benchmarks/generalisation.yaml --study
#   ifforge report generalisation --study
# The two arms have different test prompts, so they are compared on the held-out types and the plain tasks.
sources:
  - path: ../src/ifforge/languages/en/tasks.jsonl
sizes: {single_turn: 560, dev: 80, test: 150, held_out: 150}
constraints:
  train: [include_keyword, no_commas, single_paragraph, "detectable_content:postscript"]
  per_prompt: [1, 3]
  count_distribution: uniform
  max_answer_words: 45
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
