# Luth-2's broadened French set. It needs the Hugging Face hub and a GPU, and has run only on stand-ins.
# The source is the instruction-following part of Luth-2's public SFT mixture. Its prompts carry rules, which
# `extract` cuts. How many tasks that leaves is unconfirmed, so run `ifforge preview fr-broadened` first.
# That reads all of the mixture's two million rows, once.
language: fr
sources:
  - hub: kurakurai/Luth-2-Post-Training-SFT
    filter: {domain: if}
    licence: CC BY 4.0
extract: {}
sizes: {single_turn: 25000, multi_turn: 25000, dev: 200, test: 500, multi_turn_test: 200, held_out: 500}
constraints:
  train: [ifeval, ood_train]
  held_out: [ood_held_out]
  per_prompt: [1, 5]
  max_answer_words: 400
benchmarks:
  - {name: ifeval-fr, hub: kurakurai/IFEval-FR, licence: Apache-2.0}
  - {name: multi-if-fr, hub: facebook/Multi-IF, filter: {language: French}, licence: CC BY-NC}
train:
  model: kurakurai/Luth-2-0.8B
  lora_rank: 0
  tokens_per_pass: 12000
  save_every: 25
  grpo: {steps: 1000, prompts_per_step: 48, group_size: 8, trl: {adam_beta1: 0.9}}
evaluate:
  protocol: sampled
